/** The options of calls. An unknown key is an error; null and undefined are as leaving one out. */

import type { Hint } from "./results.js";
import type {
  Cell,
  Difficulty,
  Line,
  RepairGoal,
  RepairMethod,
  Strategy,
  Symmetry,
} from "./types.js";

type Optional<T> = { [Key in keyof T]?: T[Key] | null | undefined };

/** How far a long call has come: `done` of `total` cells or, in a batch, puzzles. */
export interface Progress {
  done: number;
  total: number;
  work: number;
  seconds: number;
}

/** The options of every call that may search. */
export type Limits = Optional<{
  /** In seconds; in a batch, for each puzzle. */
  timeout: number;
  /** Counted work, which repeats exactly. */
  workLimit: number | bigint;
  /** Bytes for the solver's tables and the solutions, 256 MiB by default. */
  memoryLimit: number;
  /** Seeds every random choice. */
  seed: number | bigint;
  /** Stops the call. Outside a `PuzzleWorker`, only `progress` has the chance to abort it. */
  cancel: AbortSignal;
  /** Called about twenty times a second. If it throws, the call stops and throws the same. */
  progress: (progress: Progress) => void;
}>;

export type SolveOptions = Limits &
  Optional<{
    /** Two by default, and 0 for all that fit in `memoryLimit`. */
    maxSolutions: number;
    strategy: Strategy;
  }>;

export type CheckOptions = Limits &
  Optional<{
    /** The hardest that a puzzle may be, and have `passed`. */
    require: Difficulty;
  }>;

export type RepairOptions = Limits &
  Optional<{
    /** `unique` by default. */
    goal: RepairGoal;
    /** `picture` by default. */
    method: RepairMethod;
    /** Cells to leave alone. */
    locked: Iterable<Readonly<Cell>>;
  }>;

export type SuggestOptions = RepairOptions &
  Optional<{
    /** The most to suggest, 10 by default. */
    count: number;
  }>;

export type HintOptions = Limits &
  Optional<{
    /** Asks what this line shows. */
    line: Line;
    /** Asks for a cell to fill, with only the crosses that it needs. */
    fill: boolean;
  }>;

export type ParseAllOptions = Limits &
  Optional<{
    /** The file's name appears in errors, and its suffix breaks ties. */
    name: string;
    /** Without it, the content decides. */
    format: string;
    /** Swaps the rows and the columns. */
    transpose: boolean;
  }>;

export type ParseOptions = ParseAllOptions &
  Optional<{
    /** Picks one of several puzzles. */
    index: number;
  }>;

export type EncodeOptions = Limits &
  Optional<{
    /** Is told what the format does not keep, such as the title. By default, `console.warn`. */
    warn: (loss: string) => void;
  }>;

export type GenerateOptions = Limits &
  Optional<{
    /** How many beside the background; 1 by default. */
    colors: number;
    /** The share of filled cells; 0.5 by default. */
    density: number;
    /** With neither this nor a level, line logic solves the puzzle. */
    difficulty: Difficulty;
    /** From 1 to 5. */
    level: number;
    symmetry: Symmetry;
  }>;

export type ImageSettings = Optional<{
  /** In cells. A side that is left out follows the subject's proportions. */
  width: number;
  height: number;
  /** The most beside the background; 1, the default, is black on white. */
  colors: number;
  /** Gives enlarged pixel art a cell for each of its own pixels. */
  autoSize: boolean;
  /** Just these colours on white, such as `["#000", "#d22"]`. */
  palette: readonly string[];
  /** In a plain puzzle, fills just what is no brighter than this, where white is 255. */
  threshold: number;
  /** In a plain puzzle, swaps the filled and the blank cells. */
  invert: boolean;
  /** The part to use, in pixels of the upright image. */
  crop: readonly [left: number, top: number, width: number, height: number];
  /** Whether to trim the margins around the subject; true by default. */
  trim: boolean;
  /** Repairs the picture until it is `unique`, or solvable by `line` logic. */
  goal: RepairGoal;
}>;

export type Look = Optional<{
  /** True by default. */
  clues: boolean;
  /** A heading above an SVG. */
  title: string;
  /** From 4 to 256 pixels in an SVG or a PNG; 28 by default. */
  cellSize: number;
  /** Gives each colour a symbol and a legend, in an SVG or a PNG. */
  symbols: boolean;
  /** A row or column to mark. */
  line: Line;
  /** A step to show, with its line, its clue numbers and its cells. */
  hint: Hint;
  /** Cells to draw attention to. */
  highlights: Iterable<Readonly<Cell>>;
  /** Shows the puzzle's game in progress. */
  savedGame: boolean;
}>;

export type BookOptions = Limits &
  Optional<{
    paper: "a4" | "letter";
    /** From 1 to 24. By default, up to four share a page. */
    perPage: number;
    title: string;
    /** True by default. */
    answers: boolean;
  }>;
