/** Long calls on another thread. */

import type { Board } from "./board.js";
import { ofBoard, ofPuzzle } from "./handles.js";
import type { Imported } from "./images.js";
import type {
  BookOptions,
  CheckOptions,
  EncodeOptions,
  GenerateOptions,
  HintOptions,
  ImageSettings,
  Limits,
  ParseAllOptions,
  ParseOptions,
  RepairOptions,
  SolveOptions,
  SuggestOptions,
} from "./options.js";
import type { Puzzle, Repair } from "./puzzle.js";
import { Queue } from "./queue.js";
import type {
  Count,
  Explanation,
  Hint,
  Outcome,
  Proof,
  Report,
  Result,
  Suggestions,
} from "./results.js";
import type { Bytes, Change, Mark } from "./types.js";
import { list } from "./values.js";

/**
 * Makes the calls of the same names on a thread of its own, in the order that they are asked for.
 * Each takes its puzzle or board first, as it is at that moment, and leaves it unchanged.
 *
 * Aborting the `cancel` of a call rejects it at once with StoppedError. The others go on.
 */
export class PuzzleWorker {
  private readonly queue = new Queue();

  parse(data: string | Bytes, options?: ParseOptions): Promise<Puzzle> {
    return this.call("parse", () => [data], options);
  }

  parseAll(data: string | Bytes, options?: ParseAllOptions): Promise<Puzzle[]> {
    return this.call("parseAll", () => [data], options);
  }

  generate(width: number, height: number, options?: GenerateOptions): Promise<Puzzle> {
    return this.call("generate", () => [width, height], options);
  }

  generatePack(
    width: number,
    height: number,
    count: number,
    options?: GenerateOptions,
  ): Promise<Puzzle[]> {
    return this.call("generatePack", () => [width, height, count], options);
  }

  /** As `ImageImport.run`, with its settings among the options. */
  importImage(image: Bytes, options?: ImageSettings & Limits): Promise<Imported> {
    return this.call("importImage", () => [image], options);
  }

  solve(puzzle: Puzzle, options?: SolveOptions): Promise<Outcome> {
    return this.call("solve", () => [aPuzzle(puzzle)], options);
  }

  solveAll(puzzles: Iterable<Puzzle>, options?: SolveOptions): Promise<Outcome[]> {
    return this.call("solveAll", () => [somePuzzles(puzzles)], options);
  }

  count(puzzle: Puzzle, limits?: Limits): Promise<Count> {
    return this.call("count", () => [aPuzzle(puzzle)], limits);
  }

  prove(puzzle: Puzzle, limits?: Limits): Promise<Proof> {
    return this.call("prove", () => [aPuzzle(puzzle)], limits);
  }

  check(puzzle: Puzzle, options?: CheckOptions): Promise<Report> {
    return this.call("check", () => [aPuzzle(puzzle)], options);
  }

  repair(puzzle: Puzzle, options?: RepairOptions): Promise<Repair> {
    return this.call("repair", () => [aPuzzle(puzzle)], options);
  }

  suggestChanges(puzzle: Puzzle, options?: SuggestOptions): Promise<Suggestions> {
    return this.call("suggestChanges", () => [aPuzzle(puzzle)], options);
  }

  applyChange(puzzle: Puzzle, change: Change, limits?: Limits): Promise<Puzzle> {
    return this.call("applyChange", () => [aPuzzle(puzzle), change], limits);
  }

  encode(
    puzzle: Puzzle,
    format: string,
    options?: EncodeOptions,
  ): Promise<Uint8Array<ArrayBuffer>> {
    return this.encodeAll([puzzle], format, options);
  }

  encodeAll(
    puzzles: Iterable<Puzzle>,
    format: string,
    options?: EncodeOptions,
  ): Promise<Uint8Array<ArrayBuffer>> {
    return this.call("encodeAll", () => [somePuzzles(puzzles), format], options);
  }

  /** What a `Book` holds. */
  book(
    puzzles: Iterable<Puzzle>,
    options?: BookOptions,
  ): Promise<{ html: string; pageCount: number; warnings: string[] }> {
    return this.call("book", () => [somePuzzles(puzzles)], options);
  }

  hint(board: Board, options?: HintOptions): Promise<Hint & Result> {
    return this.call("hint", () => [aBoard(board)], options);
  }

  explain(board: Board, limits?: Limits): Promise<Explanation> {
    return this.call("explain", () => [aBoard(board)], limits);
  }

  mistakes(board: Board, limits?: Limits): Promise<Mark[]> {
    return this.call("mistakes", () => [aBoard(board)], limits);
  }

  /** A new board after `Board.solve`, or null if there is no solution. */
  solveBoard(board: Board, limits?: Limits): Promise<Board | null> {
    return this.call("solveBoard", () => [aBoard(board)], limits);
  }

  /** A new board after `Board.reveal`. */
  reveal(board: Board, row: number, column: number, limits?: Limits): Promise<Board> {
    return this.call("reveal", () => [aBoard(board), row, column], limits);
  }

  /** Stops every call and ends the thread, which gives back its memory. A new call starts another. */
  close(): void {
    this.queue.close();
  }

  /** `inputs` is a function so that a wrong one rejects the promise, as any other failure does. */
  private async call<T>(name: string, inputs: () => unknown[], options: unknown): Promise<T> {
    return (await this.queue.call(name, inputs(), options)) as T;
  }
}

function aPuzzle(puzzle: unknown): unknown {
  return ofPuzzle(puzzle) && puzzle;
}

function somePuzzles(puzzles: unknown): unknown[] {
  return list(puzzles, "the puzzles").map(aPuzzle);
}

function aBoard(board: unknown): unknown {
  return ofBoard(board) && board;
}
