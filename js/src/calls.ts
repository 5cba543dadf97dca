/** The calls that a worker's thread makes. Each takes its options last. */

import { solveAll } from "./batch.js";
import type { Board } from "./board.js";
import { Book } from "./book.js";
import { encodeAll } from "./files.js";
import { importWithChanges } from "./images.js";
import type * as options from "./options.js";
import { Puzzle } from "./puzzle.js";
import type { Change } from "./types.js";

type Limits = options.Limits;

export const CALLS = {
  parse: Puzzle.parse,
  parseAll: Puzzle.parseAll,
  generate: Puzzle.generate,
  generatePack: Puzzle.generatePack,
  importImage: importWithChanges,
  encodeAll,
  solveAll,
  solve: (puzzle: Puzzle, given?: options.SolveOptions) => puzzle.solve(given),
  count: (puzzle: Puzzle, given?: Limits) => puzzle.count(given),
  prove: (puzzle: Puzzle, given?: Limits) => puzzle.prove(given),
  check: (puzzle: Puzzle, given?: options.CheckOptions) => puzzle.check(given),
  repair: (puzzle: Puzzle, given?: options.RepairOptions) => puzzle.repair(given),
  suggestChanges: (puzzle: Puzzle, given?: options.SuggestOptions) => puzzle.suggestChanges(given),
  applyChange: (puzzle: Puzzle, change: Change, given?: Limits) =>
    puzzle.applyChange(change, given),
  book: (puzzles: Puzzle[], given?: options.BookOptions) => {
    const book = new Book(puzzles, given);
    return { html: book.render(), pageCount: book.pageCount, warnings: book.warnings };
  },
  hint: (board: Board, given?: options.HintOptions) => board.hint(given),
  explain: (board: Board, given?: Limits) => board.explain(given),
  mistakes: (board: Board, given?: Limits) => board.mistakes(given),
  solveBoard: (board: Board, given?: Limits) => (board.solve(given) ? board : null),
  reveal: (board: Board, row: number, column: number, given?: Limits) => {
    board.reveal(row, column, given);
    return board;
  },
};
