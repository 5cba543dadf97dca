/** Making a puzzle, and all that can be asked of it. */

import type * as rust from "./core.js";
import { Drawing } from "./drawing.js";
import { encodeAll } from "./files.js";
import { generated } from "./generating.js";
import {
  adopt,
  notesOf,
  ofPuzzle,
  readOutcome,
  readRecord,
  tiePuzzle,
  warningsOf,
} from "./handles.js";
import { core } from "./instance.js";
import { run } from "./limits.js";
import {
  CHECK,
  type CheckOptions,
  checked,
  type EncodeOptions,
  type GenerateOptions,
  type Limits,
  type Look,
  PARSE,
  PARSE_ALL,
  type ParseAllOptions,
  type ParseOptions,
  REPAIR,
  type RepairOptions,
  SOLVE,
  type SolveOptions,
  SUGGEST,
  type SuggestOptions,
} from "./options.js";
import type {
  Axis,
  Change,
  Count,
  Line,
  Outcome,
  Proof,
  Repair,
  Report,
  Suggestions,
} from "./results.js";
import type {
  Bytes,
  ClueLike,
  Color,
  Colors,
  GridLike,
  Marks,
  Picture,
  Run,
  SavedGame,
} from "./types.js";
import * as values from "./values.js";

const { groups, integer, text } = values;

/** A nonogram. It never changes: each array and object that it gives out is a copy. */
export class Puzzle {
  declare readonly width: number;
  declare readonly height: number;

  /**
   * A plain clue is a list of lengths. A colour clue is a list of `[length, name]` pairs, with
   * `colors` such as `{ r: "#ff0000" }`. Clues that cannot be met still make a puzzle, whose verdict
   * is `none`. `givens` is a grid of marks that binds the solver. A length of `HIDDEN` or null is
   * a hidden number, and a clue of `[MISSING]` or null is missing.
   */
  constructor(
    rows: Iterable<ClueLike>,
    columns: Iterable<ClueLike>,
    colors?: Colors | null,
    options?: { givens?: GridLike | null },
  ) {
    checked(options, { givens: (givens) => givens });
    const palette = values.palette(colors);
    const clues = [values.clues(rows, palette), values.clues(columns, palette)] as const;
    const handle = core().Puzzle.from_clues(...clues, values.flatPalette(palette));
    const givens = options?.givens ?? null;
    if (givens === null) {
      tiePuzzle(this, handle);
    } else {
      const bare = adopt(Puzzle, handle);
      const cells = values.fitted(givens, "marks", bare);
      tiePuzzle(
        this,
        use(bare, (puzzle) => puzzle.with_givens(cells)),
      );
    }
  }

  /** The puzzle whose clues describe `picture`, which it keeps as its goal. */
  static fromPicture(picture: GridLike, colors?: Colors | null): Puzzle {
    const { cells, width, height } = values.grid(picture, "picture");
    const palette = values.flatPalette(values.palette(colors));
    return adopt(Puzzle, core().Puzzle.from_picture(cells, width, height, palette));
  }

  /** Reads a file's content, a Pattern game ID or a puzz.link address. Show its `warnings`. */
  static parse(data: string | Bytes, options?: ParseOptions): Puzzle {
    return run(options, { ...PARSE_ALL, ...PARSE }, (settings) =>
      adopt(Puzzle, core().parse(values.content(data), settings)),
    );
  }

  /** As `parse`, for every puzzle in the content. */
  static parseAll(data: string | Bytes, options?: ParseAllOptions): Puzzle[] {
    return run(options, PARSE_ALL, (settings) =>
      core()
        .parse_all(values.content(data), settings)
        .map((handle) => adopt(Puzzle, handle)),
    );
  }

  /**
   * A unique puzzle, with its picture and its title. Within one version, a `seed` gives the same one
   * on every platform; without one, each call picks its own. Throws ImpossibleError if there is no
   * such puzzle, and StoppedError if a limit comes first.
   */
  static generate(width: number, height: number, options?: GenerateOptions): Puzzle {
    return Puzzle.generatePack(width, height, 1, options)[0];
  }

  /**
   * As `generate`, for `count` puzzles that differ however they are turned or mirrored. The limits
   * cover the whole pack.
   */
  static generatePack(
    width: number,
    height: number,
    count: number,
    options?: GenerateOptions,
  ): Puzzle[] {
    const total = integer(count, "the count");
    return Array.from(generated([width, height, total], total, options), (handle) =>
      adopt(Puzzle, handle),
    );
  }

  /**
   * The puzzles of `generatePack`, each made when it is asked for and with all of every limit.
   * Without a `count`, they go on until no new one is found, which throws ImpossibleError.
   */
  static *generateEach(
    width: number,
    height: number,
    count?: number | null,
    options?: GenerateOptions,
  ): IterableIterator<Puzzle> {
    const total = count === undefined || count === null ? undefined : integer(count, "the count");
    for (const handle of generated([width, height, total], 1, options)) yield adopt(Puzzle, handle);
  }

  /** Whether there is one colour beside the background. */
  get isPlain(): boolean {
    return use(this, (puzzle) => puzzle.is_plain());
  }

  /** The row clues, from the top, each as from `clue`. */
  get rows(): (number[] | Run[])[] {
    return Array.from({ length: this.height }, (_, index) => this.clue("row", index));
  }

  /** The column clues, from the left. */
  get columns(): (number[] | Run[])[] {
    return Array.from({ length: this.width }, (_, index) => this.clue("column", index));
  }

  /** The lengths of one line's runs or, in a colour puzzle, each length with its colour. */
  clue(axis: Axis, index: number): number[] | Run[] {
    const runs = runsOf(this, axis, index);
    return this.isPlain ? runs.map((run) => run.length) : runs;
  }

  /** The clues of the rows or of the columns, as runs even if the puzzle is plain. */
  runs(axis: Axis): Run[][] {
    const length = axis === "row" ? this.height : this.width;
    return Array.from({ length }, (_, index) => runsOf(this, axis, index));
  }

  /** The lines whose clue is `[MISSING]` or has a `HIDDEN` length, the rows first. */
  get unknownLines(): Line[] {
    return use(this, (puzzle) => puzzle.unknown_lines());
  }

  /** The colours, with the background first. */
  get palette(): Color[] {
    return use(this, (puzzle) => puzzle.palette());
  }

  /** What hints call each entry of the palette, such as `light blue`. */
  get colorWords(): string[] {
    return use(this, (puzzle) => puzzle.color_words());
  }

  /** The given cells, if there are any. */
  get givens(): Marks | null {
    return marksOf(this, (puzzle) => puzzle.givens());
  }

  /** The stored picture, if there is one. Nothing is judged by it. */
  get goal(): Picture | null {
    return marksOf(this, (puzzle) => puzzle.goal()) as Picture | null;
  }

  /** The game in progress, if there is one. It never binds the solver. */
  get saved(): SavedGame | null {
    const marks = marksOf(this, (puzzle) => puzzle.saved_marks());
    return marks && { marks, crossedOff: use(this, (puzzle) => puzzle.crossed_off()) };
  }

  /** The pencil marks of the game in progress, if there are any. */
  get pencilMarks(): Marks | null {
    return marksOf(this, (puzzle) => puzzle.pencil_marks());
  }

  /** The title, the author and so on. */
  get metadata(): Record<string, string> {
    return Object.fromEntries(use(this, (puzzle) => puzzle.metadata()));
  }

  /** What had to be assumed in reading it, such as which clues are the rows. */
  get warnings(): string[] {
    return warningsOf(this);
  }

  /** Each warning without the name of any option, to show to a person who is not the programmer. */
  get advice(): string[] {
    return notesOf(this).map(([advice]) => advice);
  }

  /** For each warning, what the caller can do, such as `transpose`. */
  get remedies(): (string | null)[] {
    return notesOf(this).map(([, remedy]) => remedy);
  }

  /** A copy whose given cells are these marks. */
  withGivens(givens: GridLike): Puzzle {
    return derive(this, (puzzle) => puzzle.with_givens(values.fitted(givens, "marks", this)));
  }

  /** A copy that stores this picture. */
  withGoal(goal: GridLike): Puzzle {
    return derive(this, (puzzle) => puzzle.with_goal(values.fitted(goal, "picture", this)));
  }

  /** As `withGoal`, for saving a solved puzzle: the picture must be a solution. */
  withSolution(solution: GridLike): Puzzle {
    return derive(this, (puzzle) => puzzle.with_solution(values.fitted(solution, "picture", this)));
  }

  /**
   * A copy with the hidden numbers and missing clues filled in from the only solution. Throws
   * ImpossibleError if there is none or several, and StoppedError if a limit comes first.
   */
  fillIn(limits?: Limits): Puzzle {
    return run(limits, {}, (settings) => derive(this, (puzzle) => puzzle.fill_in(settings)));
  }

  /** A copy with the whole clues that a solution shows. Any other picture is an error. */
  filledFrom(solution: GridLike): Puzzle {
    return derive(this, (puzzle) => puzzle.filled_from(values.fitted(solution, "picture", this)));
  }

  /** A copy with this game in progress, in the parts of a `SavedGame`. */
  withSaved(marks: GridLike, crossedOff: Iterable<readonly [Line, number]> = []): Puzzle {
    const numbers = values.list(crossedOff, "crossedOff").map((item) => {
      const [line, number] = values.list(item, "a line with a clue number", 2);
      return [values.lineObject(line, "a line"), integer(number, "a clue number")];
    });
    const cells = values.fitted(marks, "marks", this);
    return derive(this, (puzzle) => puzzle.with_saved(cells, numbers));
  }

  /** A copy with these added to its metadata, such as `title` and `author`. */
  withMetadata(entries: Readonly<Record<string, string>>): Puzzle {
    const pairs = Object.entries(values.fields(entries, "the metadata"));
    const flat = pairs.flatMap(([key, value]) => [key, text(value, key)]);
    return derive(this, (puzzle) => puzzle.with_metadata(flat));
  }

  /** A copy with its rows and columns swapped, in the clues and in every grid. */
  transposed(): Puzzle {
    return derive(this, (puzzle) => puzzle.transposed());
  }

  /** Whether the other holds all the same, apart from its warnings. */
  equals(other: Puzzle): boolean {
    return use(this, (puzzle) => use(other, (another) => puzzle.equals(another)));
  }

  /**
   * The grid in `answer`, such as rows of `#` and `.`, lists of numbers, or our own drawing. Other
   * text may stand around it. Throws ParseError unless there is just one of this size.
   */
  parsePicture(answer: string): Picture {
    const cells = use(this, (puzzle) => puzzle.parse_picture(text(answer, "the answer")));
    return groups(cells, this.width);
  }

  /** Whether a picture, or the text of one, meets every clue and keeps every given cell. */
  isSolution(picture: GridLike | string): boolean {
    const grid = typeof picture === "string" ? this.parsePicture(picture) : picture;
    return use(this, (puzzle) => puzzle.is_solution(values.fitted(grid, "picture", this)));
  }

  /** Looks for `maxSolutions`. Reaching a limit is not an error. */
  solve(options?: SolveOptions): Outcome {
    return run(options, SOLVE, (settings) =>
      use(this, (puzzle) => {
        const [record, cells] = puzzle.solve(settings);
        const outcome = readOutcome(record, this);
        outcome.solutions = groups(groups(cells, this.width), this.height);
        return outcome;
      }),
    );
  }

  /** Counts the solutions without keeping them. Reaching a limit leaves a lower bound. */
  count(limits?: Limits): Count {
    return run(limits, {}, (settings) =>
      use(this, (puzzle) => readRecord(puzzle.count(settings), this)),
    );
  }

  /**
   * Solves the puzzle, with a proof. The formula is the `dimacs` export and, for a unique puzzle,
   * one clause more that forbids its solution. If either outgrows the default `memoryLimit`,
   * it throws LimitError.
   */
  prove(limits?: Limits): Proof {
    return run(limits, {}, (settings) => {
      const [record, formula, proof] = use(this, (puzzle) => puzzle.prove(settings));
      return { ...readOutcome(record, this), formula, proof } as Proof;
    });
  }

  /** The verdict, then the difficulty and rating, the ambiguous cells or the conflict. */
  check(options?: CheckOptions): Report {
    return run(options, CHECK, (settings) =>
      use(this, (puzzle) => readOutcome(puzzle.check(settings), this)),
    );
  }

  /**
   * Makes a copy that is unique, or solvable by line logic, with few changed or given cells.
   * Throws ImpossibleError if no repair spares the locked cells, or if there is neither a stored
   * picture nor a solution to start from; and StoppedError if a limit comes before any repair.
   */
  repair(options?: RepairOptions): Repair {
    return run(options, REPAIR, (settings) =>
      use(this, (original) => {
        const [record, handle] = original.repair(settings);
        const puzzle = adopt(Puzzle, handle);
        return { ...readRecord<Repair>(record, puzzle), puzzle };
      }),
    );
  }

  /** Ranks single changes for `applyChange`. The rest is as in `repair`. */
  suggestChanges(options?: SuggestOptions): Suggestions {
    return run(options, { ...REPAIR, ...SUGGEST }, (settings) =>
      use(this, (puzzle) => readRecord(puzzle.suggest_changes(settings), this)),
    );
  }

  /** A copy with one change made to the picture that a repair would start from. */
  applyChange(change: Change, limits?: Limits): Puzzle {
    const { row, column, before, after } = values.fields(change, "a change");
    const parts = [
      ...values.place(row, column),
      values.color(before),
      values.color(after),
    ] as const;
    return run(limits, {}, (settings) =>
      derive(this, (puzzle) => puzzle.apply_change(...parts, settings)),
    );
  }

  /**
   * The content of a file. A format that stores only a picture may have to solve it first.
   * Throws UnsupportedError if the format cannot hold the puzzle. Lesser losses only warn.
   */
  encode(format: string, options?: EncodeOptions): Uint8Array<ArrayBuffer> {
    return encodeAll([this], format, options);
  }

  /** The blank puzzle: its clues and its given cells. */
  draw(look?: Look): Drawing {
    return new Drawing(this, null, look);
  }

  toString(): string {
    return String(this.draw());
  }
}

function use<T>(puzzle: Puzzle, work: (handle: rust.Puzzle) => T): T {
  return ofPuzzle(puzzle).use(work);
}

function derive(puzzle: Puzzle, work: (handle: rust.Puzzle) => rust.Puzzle): Puzzle {
  return adopt(Puzzle, use(puzzle, work));
}

function marksOf(
  puzzle: Puzzle,
  read: (handle: rust.Puzzle) => Uint8Array | undefined,
): Marks | null {
  const cells = use(puzzle, read);
  return cells ? values.readMarks(cells, puzzle.width) : null;
}

function runsOf(puzzle: Puzzle, axis: Axis, index: number): Run[] {
  const flat = use(puzzle, (handle) => handle.clue(values.line(axis, index)));
  return groups(flat, 2).map(([length, color]) => ({ length, color }));
}
