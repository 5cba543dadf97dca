import assert from "node:assert/strict";
import { eventually, PHONE, pageTest, press, shows, solveText, turnTo } from "./browser.js";
import { drag, looksLike, middleOf, touch } from "./grid.js";
import { cluesOf, HOOK, noise } from "./puzzles.js";

async function play(page, text, size) {
  await solveText(page, text);
  await shows(page, "#puzzle-size", size);
  await turnTo(page, "Play");
}

pageTest("Play: mouse, keyboard, undo, hints and the win", async (page) => {
  await play(page, HOOK, "3×3");
  await drag(page, [0, 0], [1, 2]);
  await drag(page, [2, 1], [2, 2], "right");
  await looksLike(page, ["###", "...", ".xx"]);
  await page.mouse.move(...(await middleOf(page, [0, -1])));
  await shows(page, "#play .readout", /Row 1, number 1, crossed off/);
  await drag(page, [1, -1]);
  await shows(page, "#play .readout", /Row 2, number 2, crossed off/);

  await page.reload();
  await looksLike(page, ["###", "...", ".xx"]);
  await press(page, "Undo");
  await press(page, "Undo");
  await looksLike(page, ["###", "...", "..."]);

  await page.locator("#play .scroller").focus();
  for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await page.keyboard.down("Space");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.up("Space");
  await shows(page, "#play .readout", /Row 3, column 2: filled[\s\S]*in conflict/);
  await page.keyboard.press("h");
  await shows(page, "#hint-text", /take back/);
  await page.keyboard.press("Control+z");
  for (const key of ["ArrowUp", "x"]) await page.keyboard.press(key);
  await shows(page, "#play .readout", /Row 2, column 2: crossed out/);

  const marked = (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.some((red, at) => red === 0xff && data[at + 1] === 0xe9 && data[at + 2] === 0xa8);
  };
  const lineIsMarked = () => page.locator("#play canvas").evaluate(marked);
  await eventually(lineIsMarked, false);
  await press(page, "Hint");
  await eventually(lineIsMarked, true);
  await press(page, "Make this move");
  while (await page.locator("#hint").isVisible()) {
    await press(page, "Hint");
    await press(page, "Make this move");
  }
  await shows(page, "#play-status", /Solved!\s+Every clue is met, with \d hints/);
  await looksLike(page, ["###", "#.#", "#.."]);
});

pageTest(
  "Play: by touch on a dark phone, and at 100×100",
  async (page) => {
    const swipe = async (from, to) =>
      touch(page, [await middleOf(page, from), await middleOf(page, to)]);
    await play(page, cluesOf(noise(100, 0.8)), "100×100");
    await swipe([0, 0], [0, 3]);
    await shows(page, "#play-status", /^4 of /);
    await page.getByLabel("Cross", { exact: true }).tap();
    await touch(page, [await middleOf(page, [1, 1])]);
    await shows(page, "#play .readout", /Row 2, column 2: crossed out/);

    const [x, y] = await middleOf(page, [4, 4]);
    const apart = (sign) => [20, 30, 40].map((distance) => [x + sign * distance, y]);
    await touch(page, apart(-1), apart(1));
    await eventually(() => page.locator("#play canvas").getAttribute("data-cells"), /,(39|40)$/);
    await shows(page, "#play-status", /^4 of /);

    await page.locator("#play .scroller").focus();
    for (const key of ["End", ...Array(10).fill("PageDown"), "Space"]) {
      await page.keyboard.press(key);
    }
    await shows(page, "#play .readout", /Row 100, column 100: filled/);
    await page.getByLabel("Fill", { exact: true }).tap();
    await swipe([98, 99], [98, 98]);
    await shows(page, "#play-status", /^7 of /);

    for (const job of ["Make", "Solve", "Play"]) {
      await turnTo(page, job);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
  },
  { ...PHONE, colorScheme: "dark" },
);
