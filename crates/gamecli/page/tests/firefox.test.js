// One pass through the page in a second browser. Playwright needs its own build of Firefox, so
// this is driven by Puppeteer, which takes the system's.

import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { expectInSight, expectMove, findProgram, PHONES, WITH_SIDE_LINES, writePage } from "./support.js";

const NO_NETWORK = {
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

test("Firefox goes from the index through a game and its side lines, on every phone", async (t) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram(["firefox", "firefox-esr"]),
    extraPrefsFirefox: { ...NO_NETWORK, "ui.prefersReducedMotion": 1 },
    defaultViewport: { width: 1280, height: 720 },
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(writePage(t, WITH_SIDE_LINES, { isFolder: true }));
  await Promise.all([page.waitForNavigation(), page.click("td a")]);
  await expectMove(page, "f5d6c3", 3);
  await page.click("#numbers");
  await expectInSight(page, "#board .number text");

  await page.click("[aria-label^='Side line: Move 2']");
  await page.keyboard.press("ArrowRight");
  assert.equal(await page.evaluate(() => document.activeElement?.ariaLabel), "Move 3, Black, e6, flips 1 disc");
  await page.reload();
  await expectMove(page, "f5f6e6", 3);
  for (const screen of PHONES) {
    await page.setViewport(screen);
    for (const part of ["#board", "nav button", ".score", "#leave", "#key"]) await expectInSight(page, part);
  }
  await page.click("#leave");
  await expectMove(page, "f5", 1);
  assert.deepEqual(errors, []);
});
