// Printing gives the empty puzzle, whichever job is showing.

import { Drawing } from "nonorow";
import { button, part } from "../ui/dom.js";
import { causeOf, sentence } from "../ui/words.js";
import { bareClues } from "../work/copies.js";
import type { Workspace } from "../work/workspace.js";

export function offerPrinting(workspace: Workspace): void {
  const printout = part("printout");
  button("print").onclick = () => print();
  addEventListener("beforeprint", () => {
    const { puzzle } = workspace;
    const look = { title: puzzle.metadata.title, symbols: !puzzle.isPlain, cellSize: 36 };
    try {
      const svg = new Drawing(bareClues(puzzle), puzzle.givens, look).render("svg");
      printout.replaceChildren(
        new DOMParser().parseFromString(svg, "image/svg+xml").documentElement,
      );
    } catch (error) {
      printout.replaceChildren(sentence(causeOf(error)));
    }
  });
}
