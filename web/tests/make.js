import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESK, mainTest, pageTest } from "./browser.js";
import { drag, looksLike, pointsOf, putDown } from "./grid.js";
import {
  control,
  download,
  fill,
  focused,
  keys,
  openFile,
  press,
  reload,
  shows,
  textOf,
  textsOf,
} from "./user.js";

async function blank(page, side) {
  await press(page, "Make", "Blank");
  for (const id of ["#width", "#height"]) {
    await fill(page, id, String(side));
    await keys(page, "Enter");
  }
  await shows(page, "#puzzle-size", `${side}×${side}`);
}

async function pressByKey(page, name) {
  await (await control(page, name)).focus();
  await keys(page, "Enter");
}

mainTest("Make: the clues and the verdict follow each stroke, and it mends", DESK, async (page) => {
  await blank(page, 4);
  const [start, end] = await pointsOf(page, [3, 0], [3, 3]);
  const mouse = await putDown(page, start);
  await mouse.move(end);
  await shows(page, "#make .spoken", /Across: 4 · Down: 1/);
  await mouse.lift();
  await drag(page, [0, 0]);
  await drag(page, [1, 1]);
  await shows(page, "#make-status", /More than one solution\s+4 cells marked/);
  await shows(page, ".suggestion:first-child", /one solution/);
  await pressByKey(page, "1*");
  await shows(page, "#make-status", /One solution\s+1 cell changed/);
  assert.equal(await focused(page), "make-status");

  await press(page, "Undo");
  await shows(page, "#make-status", /More than one/);
  await pressByKey(page, "Repair");
  await shows(page, "#make-status", /One solution[\s\S]*changed/);
  assert.equal(await focused(page), "make-status");
  await keys(page, "Control+z", "Control+z");
  await looksLike(page, ["#...", "....", "....", "####"]);

  await press(page, "Add a colour");
  await drag(page, [1, 1], [1, 2]);
  await shows(page, "#make .spoken", /Across: 2 red/);
  await reload(page);
  const saved = JSON.parse((await download(page, "json")).bytes);
  assert.deepEqual(saved.goal.map(String), ["1,0,0,0", "0,2,2,0", "0,0,0,0", "1,1,1,1"]);
  await press(page, "Red", "Remove colour");
  await drag(page, [3, 1]);
  await looksLike(page, ["#...", "....", "....", "#.##"]);
});

mainTest("Make: cropping says so and can be taken back, even after leaving", DESK, async (page) => {
  await blank(page, 6);
  await drag(page, [0, 0], [0, 5]);
  await fill(page, "#width", "2");
  await keys(page, "Enter");
  await shows(page, "#make-status", /Cropped 4 filled cells/);
  await keys(page, "Control+z", "Tab");
  await shows(page, "#puzzle-size", "6×6");
  await looksLike(page, ["######"]);

  await fill(page, "#width", "3");
  await keys(page, "Enter");
  await press(page, "Blank", "Go back");
  await shows(page, "#puzzle-size", "3×6");
  await press(page, "Undo");
  await looksLike(page, ["######"]);
});

pageTest("Make: Blank is ready to draw on, and is no puzzle yet", DESK, async (page) => {
  await blank(page, 4);
  await press(page, "Move", "Blank");
  await shows(page, "#make-status", /^Nothing drawn yet/);
  await press(page, "Play");
  await shows(page, "#play-status", "Nothing to play");
  await press(page, "Make");
  await drag(page, [0, 0]);
  await looksLike(page, ["#."]);
});

pageTest("Make: a colour cannot become the background's or another's", DESK, async (page) => {
  const pick = (rgb) =>
    page.$eval(
      "#change-color",
      (picker, value) => Object.assign(picker, { value }).dispatchEvent(new Event("change")),
      rgb,
    );
  await press(page, "Make", "Blank", "Add a colour");
  const before = await textOf(page, "#change-color");
  for (const [rgb, like] of [
    ["#ffffff", /the background/],
    ["#000000", /the black/],
  ]) {
    await pick(rgb);
    await shows(page, "#notice", like);
    await shows(page, "#change-color", before);
  }
  await pick("#00aa00");
  await control(page, "Green");
});

pageTest("Make: an image is adjusted, and a puzzle is generated", DESK, async (page) => {
  const bytes = [...readFileSync(new URL("../../examples/snowman.png", import.meta.url))];
  await press(page, "Make");
  await page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "snowman.png", { type: "image/png" }));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, bytes);
  assert.doesNotMatch(await shows(page, "#image-note", /^\d+×\d+/), /pixel art/);
  await press(page, "Use this picture");
  await shows(page, "#puzzle-title", "snowman");
  await press(page, "Solve");
  assert.deepEqual(await textsOf(page, "#notice p, #solve-warnings p"), []);

  await press(page, "Make");
  await openFile(page, "again.png", Buffer.from(bytes), "#image-file");
  await page.waitForSelector("#image-dialog[open]");
  await fill(page, "#image-width", "12");
  await fill(page, "#image-colors", "3");
  await page.select("#image-level", "2");
  await shows(page, "#image-note", /^12×\d+/);
  await press(page, "Use this picture");
  await shows(page, "#puzzle-name", /again\s+12×/);
  await shows(page, "#make-status", /One solution/);
  assert.equal((await textsOf(page, "#make-colors label")).length, 3);

  await press(page, "Generate…", "Generate");
  await shows(page, "#puzzle-size", "15×15");
  await shows(page, "#make-status", /One solution/);
});
