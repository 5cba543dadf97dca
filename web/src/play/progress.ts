// What a board says of its lines and of the whole game.

import type { Axis, Board } from "nonorow";
import type { Scene } from "../grid/scene.js";
import type { Status } from "../ui/status.js";
import { counted } from "../ui/words.js";

/** Asks about a line only once it is in view, and then only once. */
function remembered<T>(ask: (axis: Axis, index: number) => T): (axis: Axis, index: number) => T {
  const answers: Record<Axis, T[]> = { row: [], column: [] };
  return (axis, index) => {
    answers[axis][index] ??= ask(axis, index);
    return answers[axis][index];
  };
}

/** Holds until the board next changes. */
export function lineMarkings(board: Board): Pick<Scene, "crossedOff" | "isFaulty"> {
  return {
    isFaulty: remembered((axis, index) => board.lineStatus(axis, index) === "impossible"),
    crossedOff: remembered((axis, index) => {
      const finished = board.finishedNumbers(axis, index);
      return board.crossedOff(axis, index).map((byHand, number) => byHand || !!finished[number]);
    }),
  };
}

export function gameStatus(board: Board, { clues, cells }: Scene): Status {
  const hints = board.hintsUsed > 0 ? counted(board.hintsUsed, "hint") : "no hints";
  if (board.isWon()) {
    return { tone: "good", headline: "Solved!", details: [`Every clue is met, with ${hints}.`] };
  }
  const wanted = clues.row.flat().reduce((sum, { length }) => sum + length, 0);
  const filled = cells.flat().filter(Boolean).length;
  const headline = `${filled.toLocaleString("en")} of ${counted(wanted, "cell")} filled`;
  return { tone: "plain", headline };
}
