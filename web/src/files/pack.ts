// Choosing one puzzle of several.

import type { Puzzle } from "nonorow";
import { button, dialog, select } from "../ui/dom.js";
import { sizeOf, titleOf } from "../ui/words.js";

/** Hands over the only puzzle at once, or else the one that the user picks, if any. */
export function chooseAmong(puzzles: Puzzle[], receive: (puzzle: Puzzle) => void): void {
  const choice = select("pack-choice");
  const take = (index: number): void => {
    const puzzle = puzzles[index];
    if (puzzle) receive(puzzle);
  };
  if (puzzles.length === 1) {
    take(0);
    return;
  }
  choice.replaceChildren();
  puzzles.forEach((puzzle, index) => {
    choice.add(new Option(`${index + 1}. ${titleOf(puzzle)}, ${sizeOf(puzzle)}`));
  });
  button("pack-open").onclick = () => take(choice.selectedIndex);
  dialog("pack-dialog").showModal();
}
