/** Results are plain objects: the records of the command line, with their keys in camel case. */

import type {
  Cell,
  Change,
  Color,
  Difficulty,
  Engine,
  Line,
  Mark,
  Marks,
  Picture,
  Stop,
  Verdict,
} from "./types.js";

/** What every result says of its puzzle. */
export interface Result {
  width: number;
  height: number;
  palette: Color[];
  /** What had to be assumed in reading it. Show them. */
  warnings: string[];
  /** The limit that ended the call. */
  stoppedBy: Stop | null;
}

export interface Outcome extends Result {
  verdict: Verdict;
  /** Different solutions, each as `solution[row][column]`. */
  solutions: Picture[];
  /** Whether these are all the solutions. */
  complete: boolean;
  /** Under the verdict `unknown`, the cells deduced so far. */
  deduced: Marks | null;
  /** Under the verdict `none`, why there is no solution. */
  reason: string | null;
  seconds: number;
  work: number;
  workBy: Partial<Record<Engine, number>>;
  /** The engine whose result ended the search. */
  settledBy: Engine | null;
}

/** A DIMACS formula and a DRAT proof, which are whole only under `unique` or `none`. */
export interface Proof extends Outcome {
  formula: Uint8Array<ArrayBuffer>;
  proof: Uint8Array<ArrayBuffer>;
}

export interface Count extends Result {
  /** In decimal, for `BigInt`. */
  count: string;
  /** Whether that is all of them. Otherwise it is a lower bound. */
  exact: boolean;
  seconds: number;
  work: number;
}

export interface Report extends Outcome {
  /** Whether the puzzle is unique, and no harder than was required. */
  passed: boolean;
  /** Of a unique puzzle, as are the next six. */
  difficulty: Difficulty | null;
  /** Ranks puzzles within a difficulty. */
  effort: number | null;
  /** An estimate of a person's work. */
  rating: number | null;
  /** The rating as a level from 1 to 5. */
  level: number | null;
  /** How often each rule is needed, the simplest first. */
  rules: Record<string, number>;
  /** The cells that line logic leaves open. */
  lineStall: Cell[];
  /** Those that probing leaves open too. */
  probeStall: Cell[];
  /** The cells that differ between solutions. */
  ambiguous: Cell[];
  /** Whether no other cell differs. */
  ambiguousComplete: boolean;
  /** Without a solution, a small set of lines that already conflict. */
  conflict: Line[];
  /** Those of them where another clue would give a solution: look there for a typing error. */
  suspects: Line[];
  /** How the stored picture fails the clues, if it does. */
  goalFault: string | null;
}

/** One change, the ambiguous cells that it `removes`, and those `remaining`. */
export interface Suggestion extends Change {
  removes: number;
  remaining: number;
  /** Whether it breaks a line or leaves a lone cell. */
  harmsPicture: boolean;
}

export interface Suggestions extends Result {
  /** How many cells differ between solutions or, for the goal `line`, stay open to line logic. */
  ambiguous: number;
  /** The best first. */
  changes: Suggestion[];
}

export type HintKind =
  | "deduction"
  | "mistake"
  | "ambiguous"
  | "done"
  | "unknown"
  | "stuck"
  | "assumption"
  | "contradiction";

/** A hint, a step of an explanation or a link of a chain. */
export interface Hint {
  /** `stuck` says that the line asked for tells nothing. The last two occur only in chains. */
  kind: HintKind;
  technique: "overlap" | "line" | "probe" | "search" | null;
  /** For a deduction from a line, the rule's name, such as `anchored`. */
  rule: string | null;
  /** The values to mark, those of `needs` first, or, for a mistake, the marks to take back. */
  cells: Mark[];
  /** A sentence for the player. It counts from 1. */
  reason: string;
  /** The line to look at. */
  line: Line | null;
  /** The numbers of that line's clue that matter, as indexes into it. */
  numbers: number[];
  /** The positions along the line that the rule speaks of, without `end`. */
  stretch: { start: number; end: number } | null;
  /** Under `anchored`, the position that stops the run, unless the edge does. */
  wall: number | null;
  /** Colours that cells cannot take, where that leaves them undecided. */
  excluded: Mark[];
  /** For a probe: the assumption, what follows from it, and the contradiction. */
  chain: Hint[];
  /** The steps to tell first: the crosses that a fill needs, or colours to set aside. */
  needs: Hint[];
  /** Whether the player's marks were taken on trust, since judging them takes a long search. */
  assumesMarks: boolean;
  stoppedBy: Stop | null;
}

export interface Explanation extends Result {
  steps: Hint[];
}
