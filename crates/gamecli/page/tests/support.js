// Opens the pages that `gamecli show` writes, in headless browsers that have no network.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/**
 * @typedef {object} Page What the drivers of both browsers can do.
 * @property {<T>(inPage: (text: string) => T, text: string) => Promise<T>} evaluate
 */

/** @typedef {{args?: string[], status?: number, isFolder?: boolean}} Options */

export const OPENING = "f5d6c3d3c4";
/** The game is f5 d6 c3. One side line is f6 e6 f4, and another leaves that with c4. */
export const WITH_SIDE_LINES =
  "(;GM[2]PB[Ann]PW[Bo];B[f5](;W[d6];B[c3])(;W[f6]C[The diagonal.](;B[e6];W[f4])(;B[c4])))";
export const PHONES = [
  { width: 390, height: 720 },
  { width: 667, height: 375 },
  { width: 844, height: 390 },
];

const repository = fileURLToPath(new URL("../../../..", import.meta.url));
const target = process.env.CARGO_TARGET_DIR ?? "target";
const binary = process.env.GAMECLI ?? path.resolve(repository, target, "debug/gamecli");

/** @type {(name: string) => string} */
export const fixture = (name) => readFileSync(path.join(repository, "fixtures", name), "utf8");

/** @type {(args: string[], input?: string, status?: number) => string} */
export function gamecli(args, input = "", status = 0) {
  const ran = spawnSync(binary, args, { input, encoding: "utf8" });
  assert.equal(ran.status, status, ran.error?.message ?? ran.stderr);
  return ran.stdout;
}

/** @param {string[]} names */
export function findProgram(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((it) => path.join(it, name))).find(existsSync);
  assert.ok(found, `none of ${names.join(", ")} is on PATH`);
  return found;
}

/**
 * Writes the page of `records`, or with `isFolder` all their pages, and gives the address to open.
 *
 * @param {import("node:test").TestContext} t
 * @param {string} records
 * @param {Options} options
 */
export function writePage(t, records, { args = [], status = 0, isFolder }) {
  const folder = mkdtempSync(path.join(tmpdir(), "gamecli-page-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const file = path.join(folder, isFolder ? "index.html" : "game.html");
  gamecli(["show", "-o", isFolder ? folder : file, ...args], records, status);
  return pathToFileURL(file).href;
}

/** Starts Chromium for the tests of one file, and gives the function that opens a page in it. */
export function useChromium() {
  /** @type {import("playwright-core").Browser} */
  let browser;
  before(async () => {
    browser = await chromium.launch({
      executablePath: findProgram(["chromium", "chromium-browser", "google-chrome"]),
      // Chromium refuses to start its sandbox as root.
      chromiumSandbox: process.getuid?.() !== 0,
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND",
      ],
    });
  });
  after(() => browser?.close());

  /**
   * The test fails if the page errs, or asks for anything from outside its folder.
   *
   * @param {import("node:test").TestContext} t
   * @param {string} records
   * @param {Options & import("playwright-core").BrowserContextOptions} options
   */
  return async function open(t, records, { args, status, isFolder, ...device } = {}) {
    const url = writePage(t, records, { args, status, isFolder });
    const page = await browser.newPage({ offline: true, reducedMotion: "reduce", ...device });
    /** @type {string[]} */
    const problems = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => problems.push(message.text()));
    page.on("request", (it) => it.url().startsWith(new URL(".", url).href) || problems.push(it.url()));
    t.after(async () => {
      await page.close();
      assert.deepEqual(problems, []);
    });
    await page.goto(url);
    return page;
  };
}

/**
 * The Reversi board as the browser has laid it out, in the rows of `show --json`.
 *
 * @param {Page} page
 */
export function discsOn(page) {
  return page.evaluate((selector) => {
    const ground = document.querySelector("#board .ground path")?.getBoundingClientRect() ?? new DOMRect();
    const rows = Array.from({ length: 8 }, () => Array(8).fill("."));
    for (const disc of document.querySelectorAll(selector)) {
      const { x, y, width } = disc.getBoundingClientRect();
      const cell = (/** @type {number} */ offset) => Math.floor((8 * (offset + width / 2)) / ground.width);
      const red = Number(getComputedStyle(disc).fill.match(/\d+/));
      if (width > 0) rows[cell(y - ground.y)][cell(x - ground.x)] = red < 128 ? "X" : "O";
    }
    return rows.map((row) => row.join(""));
  }, "#board :is(.disc, .printed) circle");
}

/** @type {(page: Page, record: string, at: number) => Promise<void>} */
export async function expectMove(page, record, at) {
  const { board, score } = JSON.parse(gamecli(["show", "--json", "--at", `${at}`], record));
  assert.deepEqual(await discsOn(page), board);
  /** @type {(selector: string) => (string | null)[]} */
  const read = (selector) =>
    [...document.querySelectorAll(selector)].map((it) => (it instanceof HTMLInputElement ? it.value : it.textContent));
  assert.deepEqual(await page.evaluate(read, ".score, #slider"), [score.X, score.O, at].map(String));
}

/**
 * Fails unless each element that `selector` matches is wholly on the screen, with nothing over it.
 *
 * @type {(page: Page, selector: string) => Promise<void>}
 */
export async function expectInSight(page, selector) {
  /** @type {(selector: string) => boolean[]} */
  const look = (wanted) =>
    [...document.querySelectorAll(wanted)].map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const isOnTop = (/** @type {number} */ y) => element.contains(document.elementFromPoint((left + right) / 2, y));
      return left >= 0 && right <= innerWidth && isOnTop(top + 2) && isOnTop(bottom - 2);
    });
  const inSight = await page.evaluate(look, selector);
  assert.ok(inSight.length > 0 && inSight.every(Boolean), `${selector} is out of sight: ${inSight}`);
}
