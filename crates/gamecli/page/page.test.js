// Drives the page that `gamecli show` writes, in headless Chromium with no network.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const repository = fileURLToPath(new URL("../../..", import.meta.url));
const target = process.env.CARGO_TARGET_DIR ?? "target";
const binary = process.env.GAMECLI ?? path.resolve(repository, target, "debug/gamecli");
const folder = mkdtempSync(path.join(tmpdir(), "gamecli-page-"));
const OPENING = "f5d6c3d3c4";
let browser;

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(path.delimiter);
  const found = names.flatMap((name) => folders.map((it) => path.join(it, name))).find(existsSync);
  assert.ok(found, `none of ${names.join(", ")} is on PATH`);
  return found;
}

function gamecli(args, input = "", status = 0) {
  const ran = spawnSync(binary, args, { input, encoding: "utf8" });
  assert.equal(ran.status, status, ran.error?.message ?? ran.stderr);
  return ran.stdout;
}

/** Opens the replay of `record`, and fails the test if the page errs or asks for anything. */
async function open(t, record, { args = [], status = 0, ...device } = {}) {
  const file = path.join(mkdtempSync(path.join(folder, "game-")), "game.html");
  gamecli(["show", "-o", file, ...args], record, status);
  const page = await browser.newPage({ offline: true, reducedMotion: "reduce", ...device });
  const [url, problems] = [pathToFileURL(file).href, []];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  t.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(url);
  return page;
}

/** The Reversi board as the browser has laid it out, in the rows of `show --json`. */
function discsOn(page) {
  return page.evaluate(() => {
    const ground = document.querySelector("#board .ground path").getBBox();
    const rows = Array.from({ length: 8 }, () => Array(8).fill("."));
    for (const disc of document.querySelectorAll("#board .disc circle")) {
      const box = disc.getBBox();
      const [row, column] = ["y", "x"].map((axis) => (8 * (box[axis] - ground[axis])) / ground.width);
      const [red] = getComputedStyle(disc).fill.match(/\d+/);
      rows[Math.floor(row)][Math.floor(column)] = red < 128 ? "X" : "O";
    }
    return rows.map((row) => row.join(""));
  });
}

async function expectMove(page, record, at) {
  const { board, score } = JSON.parse(gamecli(["show", "--json", "--at", `${at}`], record));
  assert.deepEqual(await discsOn(page), board);
  assert.deepEqual(await page.locator(".score").allTextContents(), [`${score.X}`, `${score.O}`]);
  assert.equal(await page.inputValue("#slider"), `${at}`);
}

before(async () => {
  browser = await chromium.launch({
    executablePath: findChromium(),
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"],
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

test("the page opens at the final position", async (t) => {
  const game = gamecli(["reversi", "random", "--seed", "5"]);
  const page = await open(t, game);
  await expectMove(page, game, game.trim().length / 2);
  assert.match(await page.textContent("#status"), /Play is over/);
});

test("the buttons, the slider, the move list and the plot step through the game", async (t) => {
  const page = await open(t, OPENING, { args: ["--at", "2"] });
  await expectMove(page, OPENING, 2);
  for (const [button, at] of [["#forward", 3], ["#first", 0], ["#last", 5], ["#back", 4]]) {
    await page.click(button);
    await expectMove(page, OPENING, at);
  }
  await page.fill("#slider", "1");
  await expectMove(page, OPENING, 1);
  await page.click("#moves button:has-text('c3')");
  await expectMove(page, OPENING, 3);
  assert.match(await page.textContent("#moves [aria-current=true]"), /c3.*flips 1/);
  assert.equal(await page.locator("#board .flipped").count(), 1);
  await page.click("#plot", { position: { x: 5, y: 20 } });
  await expectMove(page, OPENING, 0);
});

test("a key takes one step, also on the slider, and none past either end", async (t) => {
  const page = await open(t, OPENING);
  const keys = { ArrowRight: 5, ArrowLeft: 4, Home: 0, End: 5 };
  for (const focus of ["body", "#slider"]) {
    await page.focus(focus);
    for (const [key, at] of [...Object.entries(keys), ["Home", 0], ["ArrowLeft", 0], ["End", 5]]) {
      await page.keyboard.press(key);
      await expectMove(page, OPENING, at);
    }
  }
});

test("legal moves and numbers can be switched on", async (t) => {
  const page = await open(t, OPENING, { args: ["--numbers"] });
  const { legal_moves: legal } = JSON.parse(gamecli(["show", "--json"], OPENING));
  assert.equal(await page.locator("#board .number:visible").count(), 5);
  assert.equal(await page.locator("#board .legal:visible").count(), 0);
  await page.check("#legal");
  assert.equal(await page.locator("#board .legal:visible").count(), legal.length);
});

test("names and comments stay text", async (t) => {
  const [black, white] = ["</script>", "<!--<script>{{data}}"];
  const comment = "</script><img src=x onerror=console.log(1)>";
  const page = await open(t, `(;GM[2]PB[${black}]PW[${white}];B[f5];W[d6]C[${comment}])`);
  assert.deepEqual(await page.locator(".player").allTextContents(), [black, white]);
  assert.equal(await page.title(), `${black} – ${white}`);
  assert.equal(await page.textContent("#comments"), comment);
  assert.equal(await page.locator("img").count(), 0);
  await page.keyboard.press("ArrowLeft");
  await expectMove(page, OPENING, 1);
});

test("a solved Blokus board replays, and the pieces leave the hands", async (t) => {
  const board = readFileSync(path.join(repository, "fixtures/blokus/sample-board.txt"), "utf8");
  const page = await open(t, gamecli(["blokus", "solve"], board));
  const counts = () =>
    Promise.all(["#board .piece", ".hand :not(.laid)[data-piece]"].map((it) => page.locator(it).count()));
  assert.deepEqual(await counts(), [11, 31]);
  assert.deepEqual(await page.locator(".score").allTextContents(), ["22", "21"]);
  await page.keyboard.press("Home");
  assert.deepEqual(await counts(), [0, 42]);
});

test("an invalid game replays up to its fault", async (t) => {
  const page = await open(t, "f5d6a1c3", { status: 1 });
  await expectMove(page, OPENING, 2);
  assert.match(await page.textContent("#fault"), /move 3: X plays a1, which flips nothing/);
  assert.equal(await page.locator("#board .fault").count(), 1);
  await page.click("#back");
  assert.equal(await page.textContent("#fault"), "");
  assert.equal(await page.locator("#board .fault").count(), 0);
});

test("a 20x20 game fits a phone, and follows dark mode", async (t) => {
  const game = gamecli(["blokus", "random", "--seed", "2", "--variant", "classic"]);
  const page = await open(t, game, { viewport: { width: 320, height: 640 }, colorScheme: "dark" });
  const brightness = () =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  assert.ok((await brightness()) < 64);
  await page.emulateMedia({ colorScheme: "light" });
  assert.ok((await brightness()) > 192);
});
