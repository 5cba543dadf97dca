/**
 * The options of calls. Each is declared here alone: its check gives its type, and the Rust side
 * reads it by its key. An unknown key is an error; null and undefined are as leaving one out.
 */

import type { Puzzle } from "./puzzle.js";
import type {
  Difficulty,
  Hint,
  Paper,
  PictureStyle,
  RepairGoal,
  RepairMethod,
  Strategy,
  Symmetry,
} from "./records.js";
import {
  amount,
  type Check,
  callback,
  fields,
  flag,
  integer,
  integers,
  lineObject,
  list,
  markList,
  places,
  signal,
  text,
  uint64,
} from "./values.js";

export type Checks = Record<string, Check<unknown>>;

type OptionsOf<Table extends Checks> = {
  -readonly [Key in keyof Table]?: ReturnType<Table[Key]> | null | undefined;
};

/** The options that were given, once each has passed its check. */
export function checked(options: unknown, checks: Checks): object {
  const passed: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(fields(options ?? {}, "the options"))) {
    if (!Object.hasOwn(checks, key)) {
      throw new TypeError(`there is no option "${key}": use ${Object.keys(checks).join(", ")}`);
    }
    if (value !== undefined && value !== null) passed[key] = checks[key](value, key);
  }
  return passed;
}

/** How far a long call has come: `done` of `total` cells or, in a batch, puzzles. */
export interface Progress {
  done: number;
  total: number;
  work: number;
  seconds: number;
}

/** The options of every call that may search. */
export type Limits = OptionsOf<typeof LIMITS>;
export const LIMITS = {
  /** In seconds; in a batch, for each puzzle. */
  timeout: amount,
  /** Counted work, which repeats exactly. */
  workLimit: uint64,
  /** Bytes for the solver's tables and the solutions. */
  memoryLimit: integer,
  /** Seeds every random choice. */
  seed: uint64,
  /** Stops the call. Outside a `PuzzleWorker`, only `progress` has the chance to abort it. */
  cancel: signal,
  /** Called about twenty times a second. If it throws, the call stops and throws the same. */
  progress: callback as Check<(progress: Progress) => void>,
};

export type SolveOptions = Limits & OptionsOf<typeof SOLVE>;
export const SOLVE = {
  /** Two by default, and 0 for all that fit in `memoryLimit`. */
  maxSolutions: integer,
  strategy: text as Check<Strategy>,
};

export type CheckOptions = Limits & OptionsOf<typeof CHECK>;
export const CHECK = {
  /** The hardest that a puzzle may be, and have `passed`. */
  require: text as Check<Difficulty>,
};

export type RepairOptions = Limits & OptionsOf<typeof REPAIR>;
export const REPAIR = {
  /** `unique` by default. */
  goal: text as Check<RepairGoal>,
  /** `picture` by default. */
  method: text as Check<RepairMethod>,
  /** Cells to leave alone. */
  locked: places,
};

export type SuggestOptions = RepairOptions & OptionsOf<typeof SUGGEST>;
export const SUGGEST = {
  /** The most to suggest, 10 by default. */
  count: integer,
};

export type HintOptions = Limits & OptionsOf<typeof HINT>;
export const HINT = {
  /** Asks what this line shows. */
  line: lineObject,
  /** Asks for a cell to fill, with only the crosses that it needs. */
  fill: flag,
};

export type ParseAllOptions = Limits & OptionsOf<typeof PARSE_ALL>;
export const PARSE_ALL = {
  /** The file's name appears in errors, and its suffix breaks ties. */
  name: text,
  /** Without it, the content decides. */
  format: text,
  /** Swaps the rows and the columns. */
  transpose: flag,
};

export type ParseOptions = ParseAllOptions & OptionsOf<typeof PARSE>;
export const PARSE = {
  /** Picks one of several puzzles. */
  index: integer,
};

export type EncodeOptions = Limits & OptionsOf<typeof ENCODE>;
export const ENCODE = {
  /** Is told what the format does not keep, such as the title. By default, `console.warn`. */
  warn: callback as Check<(loss: string) => void>,
};

export type GenerateOptions = Limits & OptionsOf<typeof GENERATE>;
export const GENERATE = {
  /** `picture` by default, or `random` cells. */
  style: text as Check<PictureStyle>,
  /** Puzzles to keep out, however they are turned, mirrored or recoloured. */
  exclude: (puzzles: unknown) => puzzles as Iterable<Puzzle>,
  /** How many beside the background; 1 by default. */
  colors: integer,
  /** The share of filled cells; by default 0.5, or what suits a picture. */
  density: amount,
  /** With neither this nor a level, line logic solves the puzzle. */
  difficulty: text as Check<Difficulty>,
  /** From 1 to 5. */
  level: (level: unknown, what: string) => integer(level, what, 5, 1),
  symmetry: text as Check<Symmetry>,
};

type Crop = readonly [left: number, top: number, width: number, height: number];

export type ImageSettings = OptionsOf<typeof IMAGE>;
export const IMAGE = {
  /** In cells. A side that is left out follows the subject's proportions. */
  width: integer,
  height: integer,
  /** The most beside the background; 1, the default, is black on white. */
  colors: integer,
  /** Gives enlarged pixel art a cell for each of its own pixels. */
  autoSize: flag,
  /** Just these colours on white, such as `["#000", "#d22"]`. */
  palette: (inks: unknown, what: string): readonly string[] =>
    list(inks, what).map((ink) => text(ink, "a colour")),
  /** In a plain puzzle, fills just what is no brighter than this, where white is 255. */
  threshold: (brightness: unknown, what: string) => integer(brightness, what, 255),
  /** In a plain puzzle, swaps the filled and the blank cells. */
  invert: flag,
  /** The part to use, in pixels of the upright image. */
  crop: (part: unknown, what: string) => integers(part, what, 4) as readonly number[] as Crop,
  /** Whether to trim the margins around the subject; true by default. */
  trim: flag,
  /** In a plain puzzle, fills the whole subject and all that it encloses. */
  silhouette: flag,
  /**
   * Repairs the picture until it is `unique`, or solvable by `line` logic. The default is `unique`,
   * or `none` with a warning where each pixel is a cell.
   */
  goal: text as Check<RepairGoal | "none">,
  /** From 1 to 5. Without a width or a height, this picks them. */
  level: GENERATE.level,
};

export type ScanOptions = Limits & OptionsOf<typeof SCAN>;
export const SCAN = {
  /** Also draws what was read over the image. */
  overlay: flag,
};

export type Look = OptionsOf<typeof LOOK>;
export const LOOK = {
  /** True by default. */
  clues: flag,
  /** A heading above an SVG. */
  title: text,
  /** From 4 to 256 pixels in an SVG or a PNG; 28 by default. */
  cellSize: integer,
  /** Gives each colour a symbol and a legend, in an SVG or a PNG. */
  symbols: flag,
  /** A row or column to mark. */
  line: lineObject,
  /** A step to show, with its line, its clue numbers and its cells. */
  hint: (hint: unknown, what: string) => {
    const checks = { line: lineObject, numbers: integers, cells: markList, excluded: markList };
    const shown = (step: unknown): object => {
      const { line, numbers, cells, excluded } = fields(step, what);
      return checked({ line, numbers, cells, excluded }, checks);
    };
    const chain = list(fields(hint, what).chain ?? [], "a chain").map(shown);
    return { ...shown(hint), chain } as Hint;
  },
  /** Cells to draw attention to. */
  highlights: places,
  /** Shows the puzzle's game in progress. */
  savedGame: flag,
};

export type BookOptions = Limits & OptionsOf<typeof BOOK>;
export const BOOK = {
  paper: text as Check<Paper>,
  /** Millimetres more of margin at the binding: left on odd pages, and right on even. */
  gutter: amount,
  /** From 1 to 24. By default, up to four share a page. */
  perPage: integer,
  /** At the foot of each page, and on the title page. */
  title: text,
  /** Opens with a title page. */
  titlePage: flag,
  /** On the title page. */
  author: text,
  /** Adds a page of rules, with a worked example. */
  rules: flag,
  /** Shows each puzzle's title above it, and not only above its answer. */
  puzzleTitles: flag,
  /** True by default. */
  answers: flag,
  /** Whether colours have symbols, which tell them apart in greyscale. True by default. */
  symbols: flag,
};
