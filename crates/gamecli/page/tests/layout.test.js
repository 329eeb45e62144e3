// The page fits its reader's screen and theme.

import assert from "node:assert/strict";
import { test } from "node:test";

import { expectInSight, fixture, gamecli, PHONES, useChromium } from "./support.js";

const open = useChromium();
const SCREENS = [...PHONES, { width: 1024, height: 768 }, { width: 1280, height: 720 }];
const GAMES = {
  Reversi: gamecli(["reversi", "random", "--seed", "5"]),
  Duo: gamecli(["blokus", "random", "--seed", "3"]),
  Classic: gamecli(["blokus", "random", "--seed", "2", "--variant", "classic"]),
};

/** @type {(color: string) => number} */
const greenOf = (color) => Number(color.match(/\d+/g)?.[1]);

for (const [name, game] of Object.entries(GAMES)) {
  test(`${name} has its board, buttons, scores and current move in sight on every screen`, async (t) => {
    const page = await open(t, game, { hasTouch: true });
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await page.locator("#moves .step button").nth(20).tap();
      assert.match(await page.innerText("#status"), /^Move 20 /);
      for (const part of ["#board", "nav button", ".score", "#status", "#key", "[aria-current=true]"]) {
        await expectInSight(page, part);
      }
      await page.tap("#last");
      for (const part of ["#board", "#ending", "[aria-current=true]"]) await expectInSight(page, part);
      const { width, height, lettering } = await page.locator("#board .coordinates text").first().evaluate((text) => ({
        width: document.documentElement.scrollWidth,
        height: document.documentElement.scrollHeight,
        lettering: parseFloat(getComputedStyle(text).fontSize) * (/** @type {SVGTextElement} */ (text).getScreenCTM()?.a ?? 0),
      }));
      assert.deepEqual({ width, height }, screen);
      assert.ok(lettering >= 11, `coordinates are ${lettering} px at ${screen.width}`);
    }
  });
}

test("on a phone the options take the place of the moves, and the board stays", async (t) => {
  const page = await open(t, GAMES.Duo);
  for (const screen of PHONES) {
    await page.setViewportSize(screen);
    await page.click("#more");
    await page.check("#numbers");
    await page.click("#plot", { position: { x: 5, y: 20 } });
    await expectInSight(page, "#board");
    await page.click("#last");
    await page.click("#more");
    await page.waitForFunction(() => document.querySelector("#moves")?.scrollTop);
    await expectInSight(page, "[aria-current=true]");
  }
});

test("a board alone has its options and its words on the smallest phone", async (t) => {
  const viewport = { width: 320, height: 568 };
  const page = await open(t, fixture("blokus/sample-board.txt"), { viewport });
  for (const part of ["#board", ".score", "#status", "#legal"]) await expectInSight(page, part);
});

test("the paper follows the theme, and the list's discs lie on green in both", async (t) => {
  const page = await open(t, GAMES.Reversi);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(greenOf(paper) < 128, colorScheme === "dark");
    const [black, white] = await page.locator("#moves .mark").evaluateAll((marks) =>
      marks.map((mark) => [null, "::before"].map((part) => getComputedStyle(mark, part).backgroundColor)),
    );
    const [ground, disc] = black.map(greenOf);
    assert.ok(disc + 90 < ground && ground + 90 < greenOf(white[1]), `${black} ${white}`);
  }
});
