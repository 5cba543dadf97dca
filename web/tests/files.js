import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { download, eventually, pageTest, press, shows, solveText, turnTo } from "./browser.js";
import { drag, looksLike } from "./grid.js";
import { HOOK, HOOK_PICTURE } from "./puzzles.js";

const TITLE = "<img src=x> & <b>co</b>";

function openFile(page, name, contents) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) };
  return page.locator("#puzzle-file").setInputFiles(file);
}

pageTest("A link hides the picture, a title stays text, and a bad link is told", async (page) => {
  await openFile(page, "hook.json", JSON.stringify(drawnHook()));
  await shows(page, "#puzzle-title", TITLE);
  await looksLike(page, HOOK_PICTURE);
  await press(page, "Share");
  await page.locator("#link").waitFor();
  const link = await page.locator("#link").inputValue();
  const shared = JSON.parse(gunzipSync(Buffer.from(link.split("=")[1], "base64url")));
  assert.deepEqual([shared.goal, shared.saved, shared.rows.length], [undefined, undefined, 3]);

  const friend = await page.context().newPage();
  await friend.goto(link);
  await shows(friend, "#play-status", "0 of 6 cells filled");
  await shows(friend, "#puzzle-title", TITLE);
  await drag(friend, [0, 0]);
  await shows(friend, "#play-status", /^1 of 6/);
  await friend.goto(link.slice(0, -12));
  await shows(friend, "#notice", /This link holds no puzzle.*cut short/);
  await looksLike(friend, ["#..", "...", "..."]);

  await press(friend, "Open");
  await shows(friend, "#shelf", /<img src=x> & <b>co<\/b>/);
  await friend.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await friend.emulateMedia({ media: "print" });
  await friend.locator("#printout svg", { hasText: TITLE }).waitFor();
  assert.equal(await friend.locator("#page").isVisible(), false);
  assert.equal(await friend.locator("img[src=x]").count(), 0);
});

function drawnHook() {
  const runs = (...clues) => clues.map((clue) => clue.map((length) => [length, 1]));
  return {
    nonorow_version: 1,
    rows: runs([3], [1, 1], [1]),
    columns: runs([3], [1], [2]),
    metadata: { title: TITLE },
    goal: HOOK_PICTURE.map((row) => [...row].map((cell) => Number(cell === "#"))),
  };
}

pageTest("Files are saved and opened, and there is always a way back", async (page) => {
  await press(page, "Save");
  await page.locator("#save-format").selectOption("nin");
  await press(page, "Download");
  await shows(page, "#save-status", /Not saved\s+The nin format cannot hold a colour/);
  await press(page, "Close");
  assert.match(String((await download(page, "svg drawing")).bytes), /^<svg /m);

  await solveText(page, HOOK);
  await shows(page, "#puzzle-title", "Hook");
  const text = await download(page, "text");
  assert.deepEqual([text.name, String(text.bytes)], ["hook.txt", `${HOOK_PICTURE.join("\n")}\n`]);
  await turnTo(page, "Play");
  await drag(page, [2, 0]);
  const game = await download(page, "ipuz");

  await openFile(page, "notes.txt", "nothing of the kind");
  await shows(page, "#notice", /That file was not opened/);
  await openFile(page, "two.nonpack", `${HOOK}====\n${HOOK.replace("Hook", "Second")}`);
  await page.locator("#pack-choice").selectOption({ index: 1 });
  await page.locator("#pack-open").click();
  await shows(page, "#puzzle-title", "Second");
  await looksLike(page, ["...", "...", "..."]);
  await page.reload();
  await press(page, "Open");
  await page.getByRole("button", { name: /^Hook/ }).click();
  await looksLike(page, ["...", "...", "#.."]);

  await openFile(page, "bare.txt", "[[1], [2]]\n[[2], [1]]");
  await shows(page, "#notice", /taken as the rows/);
  await press(page, "Go back");
  await looksLike(page, ["...", "...", "#.."]);

  // Drawing changes the clues, so the game is kept as a puzzle of its own.
  await openFile(page, game.name, String(game.bytes).replace("Hook", "Game"));
  await shows(page, "#puzzle-title", "Game");
  await looksLike(page, ["...", "...", "#.."]);
  await turnTo(page, "Make");
  await drag(page, [1, 1]);
  await looksLike(page, ["###", "###", "#.."]);
  await press(page, "Open");
  await eventually(() => page.getByRole("button", { name: /^Game/ }).count(), 2);
});

pageTest("Every control has a name, and a browser that keeps nothing says so", async (page) => {
  for (const job of ["Make", "Solve", "Play"]) {
    await turnTo(page, job);
    const controls =
      /- (button|textbox|spinbutton|radio|checkbox|combobox|slider|application)\b.*/g;
    const found = (await page.locator("#page").ariaSnapshot()).match(controls);
    assert(found.length > 8);
    for (const control of found) assert.match(control, /^- \w+ "/);
  }
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await drag(page, [0, 0]);
  await shows(page, "#notice", /will not keep this puzzle/);
  await turnTo(page, "Make");
  await press(page, "Blank");
  await turnTo(page, "Play");
  await press(page, "Open");
  await page.getByRole("button", { name: /^Sailboat.*15×15/ }).click();
  await shows(page, "#play-status", /^1 of /);
});
