// Takes the screenshot in docs/show.md. It runs as a test only to share the tests' browser.

import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { gamecli, PHONES, useChromium, WITH_SIDE_LINES } from "./support.js";

const open = useChromium();
const path = fileURLToPath(new URL("../../../../docs/images/page.png", import.meta.url));

test("the screenshot is taken", async (t) => {
  const [upright, , onItsSide] = PHONES;
  const sideLine = await open(t, WITH_SIDE_LINES, { viewport: upright });
  await sideLine.click("#moves .choices button:has-text('f6')");
  const game = gamecli(["blokus", "random", "--seed", "3"]);
  const dark = await open(t, game, { viewport: onItsSide, colorScheme: "dark" });
  const shots = [await sideLine.screenshot(), await dark.screenshot()];
  const images = shots.map((shot) => `<img style="border: 1px solid gray" src="data:image/png;base64,${shot.toString("base64")}">`);
  await sideLine.goto("about:blank");
  await sideLine.setViewportSize({ width: upright.width + onItsSide.width + 28, height: upright.height + 2 });
  await sideLine.setContent(`<body style="display: flex; align-items: center; gap: 24px; margin: 0">${images.join("")}`);
  await sideLine.screenshot({ path, omitBackground: true });
});
