import { eventually, pageTest, press, shows, solveText } from "./browser.js";
import { looksLike } from "./grid.js";
import { dominoes, HOOK, HOOK_PICTURE } from "./puzzles.js";

pageTest("Solve: each verdict, a warning, an error and the steps", async (page) => {
  await solveText(page, HOOK);
  await looksLike(page, HOOK_PICTURE);
  await shows(page, "#solve-status", /One solution\s+Level 1/);
  await press(page, "Explain the steps");
  await shows(page, "#step-count", /Step 1 of \d/);
  await shows(page, "#step-text", /(row|column) 1/i);
  await press(page, "Next");
  await shows(page, "#step-count", /Step 2 of/);
  await page.getByLabel("Step", { exact: true }).press("End");
  await looksLike(page, ["###", "#x#", "#xx"]);

  await solveText(page, "rows\n1\n1\n0\ncolumns\n1\n1\n0");
  await shows(page, "#solve-status", /More than one solution\s+These two differ in the 4 cells/);
  await looksLike(page, ["??.", "??.", "..."]);
  const corner = async (solution) => {
    await page.getByLabel(solution).check();
    await page.locator("#solve .scroller").press("Home");
    return page.locator("#solve .readout").innerText();
  };
  await eventually(
    async () => (await corner("Solution 1")) === (await corner("Solution 2")),
    false,
  );

  await solveText(page, "rows\n2\n0\n0\ncolumns\n1\n0\n1");
  await shows(page, "#solve-status", /No solution[\s\S]*conflict lies within .*row 1/);

  await solveText(page, "[[3], [1], [2]]\n[[3], [1, 1], [1]]");
  await shows(page, "#solve-warnings", /Warning: /);
  await looksLike(page, ["###", "#..", "##."]);
  await press(page, "Swap rows and columns");
  await looksLike(page, HOOK_PICTURE);

  await solveText(page, "rows\n1 0 1\ncolumns\n1\n0\n1");
  await shows(page, "#clue-error", /zero/);
  await page.reload();
  await eventually(() => page.locator("#clues").inputValue(), /1 0 1/);
});

pageTest("Solve: a hard puzzle shows progress, and stops", async (page) => {
  await solveText(page, dominoes(49));
  await shows(page, "#puzzle-size", "99×99");
  await shows(page, "#solve-meter", /Solving… \d+ s/);
  await press(page, "Stop");
  await shows(page, "#solve-status", /Stopped/);

  // Pasted clues are solved with no button pressed.
  await page.locator("#clues").fill(HOOK);
  for (const key of "axv") await page.locator("#clues").press(`ControlOrMeta+${key}`);
  await looksLike(page, HOOK_PICTURE);
});
