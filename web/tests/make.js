import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { download, eventually, pageTest, press, shows } from "./browser.js";
import { drag, looksLike, middleOf } from "./grid.js";

async function resize(page, side) {
  for (const id of ["#width", "#height"]) {
    await page.locator(id).fill(String(side));
    await page.locator(id).press("Enter");
  }
  await shows(page, "#puzzle-size", `${side}×${side}`);
}

pageTest("Make: the clues and the verdict follow each stroke, and it mends", async (page) => {
  await shows(page, "#puzzle-title", "Sailboat");
  await shows(page, "#make-status", /One solution\s+Level \d of 5/);
  await press(page, "Blank");
  await resize(page, 4);

  await page.mouse.move(...(await middleOf(page, [3, 0])));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, [3, 3])));
  await shows(page, "#make .readout", /Across: 4 · Down: 1/);
  await page.mouse.up();
  await drag(page, [0, 0]);
  await drag(page, [1, 1]);
  await shows(page, "#make-status", /More than one solution\s+4 cells marked/);
  await page.locator(".suggestion", { hasText: "Leaves one solution" }).first().click();
  await shows(page, "#make-status", /One solution[\s\S]*1 cell changed/);

  await press(page, "Undo");
  await shows(page, "#make-status", /More than one/);
  await press(page, "Repair");
  await shows(page, "#make-status", /One solution[\s\S]*changed/);
  for (let undo = 0; undo < 2; undo++) await page.keyboard.press("Control+z");
  await looksLike(page, ["#...", "....", "....", "####"]);

  await press(page, "Add a colour");
  await drag(page, [1, 1], [1, 2]);
  await shows(page, "#make .readout", /Across: 2 red/);
  await page.reload();
  const saved = JSON.parse((await download(page, "json")).bytes);
  assert.deepEqual(saved.goal.map(String), ["1,0,0,0", "0,2,2,0", "0,0,0,0", "1,1,1,1"]);
  await page.getByRole("radio", { name: "Red" }).check();
  await press(page, "Remove colour");
  await drag(page, [3, 1]);
  await looksLike(page, ["#...", "....", "....", "#.##"]);
  await shows(page, "#make .readout", /Across: 1 2 · Down: 0/);
});

pageTest("Make: a dropped image is adjusted, and a puzzle is generated", async (page) => {
  const bytes = [...readFileSync(new URL("../../examples/snowman.png", import.meta.url))];
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([new Uint8Array(bytes)], "snowman.png", { type: "image/png" }));
    return dropped;
  }, bytes);
  await page.dispatchEvent("#make-grid", "drop", { dataTransfer });
  await page.locator("#image-width").fill("12");
  await page.locator("#image-colors").fill("3");
  await shows(page, "#image-note", /^12×\d+/);
  await press(page, "Use this picture");
  await shows(page, "#puzzle-name", /snowman\s+12×/);
  await shows(page, "#make-status", /One solution/);
  await eventually(() => page.locator("#make-colors input").count(), 3);

  await press(page, "Generate…");
  await page.locator("#recipe-width").fill("10");
  await page.locator("#recipe-height").fill("10");
  await page.locator("#recipe-level").selectOption("1");
  await press(page, "Generate");
  await shows(page, "#puzzle-size", "10×10");
  await shows(page, "#make-status", /One solution\s+Level 1 of 5/);
});
