/** What passes between a `PuzzleWorker` and its thread. */

import { Board } from "./board.js";
import { errorOf, NonorowError } from "./errors.js";
import { adopt, BOARDS, ofBoard, ofPuzzle, PUZZLES, tieBoard } from "./handles.js";
import type { Progress } from "./options.js";
import { Puzzle } from "./puzzle.js";

export interface Request {
  name: string;
  inputs: unknown[];
  /** Without its functions and its signal. */
  options: object;
  wantsProgress: boolean;
}

type Failure = Pick<NonorowError, "name" | "advice" | "line" | "remedy"> | Error;

export type Reply =
  { progress: Progress } | { loss: string } | { result: unknown } | { failure: Failure };

const HOLDERS = ["puzzle", "guess", "exclude"];

/** Puts snapshots in place of the puzzles and boards in a value, so that it can be cloned. */
export function packed(value: unknown): unknown {
  if (value instanceof Puzzle) return { puzzleSnapshot: ofPuzzle(value).snapshot() };
  if (value instanceof Board) return { boardSnapshot: ofBoard(value).snapshot() };
  return within(value, packed);
}

export function unpacked(value: unknown): unknown {
  const { puzzleSnapshot, boardSnapshot } = Object(value);
  if (puzzleSnapshot) return adopt(Puzzle, PUZZLES.restore(puzzleSnapshot));
  if (!boardSnapshot) return within(value, unpacked);
  const handle = BOARDS.restore(boardSnapshot);
  return tieBoard(Object.create(Board.prototype), handle, adopt(Puzzle, handle.puzzle()));
}

/** A puzzle is found only in a collection, or under one of the `HOLDERS` of a result or of options. */
function within(value: unknown, convert: (part: unknown) => unknown): unknown {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>, convert);
  const held = Object.entries(value).filter(([key, part]) => part && HOLDERS.includes(key));
  if (held.length === 0) return value;
  return { ...value, ...Object.fromEntries(held.map(([key, part]) => [key, convert(part)])) };
}

/** Cloning keeps the class of a built-in error, but not of ours. */
export function packedFailure(error: unknown): Failure {
  if (!(error instanceof NonorowError)) return error instanceof Error ? error : Error(`${error}`);
  const { name, advice, line, remedy } = error;
  return { name, advice, line, remedy };
}

export function unpackedFailure(failure: Failure): Error {
  if (!("advice" in failure)) return failure;
  return errorOf(failure.name, failure.advice, failure.line, failure.remedy);
}
