// Generated from the Rust types by `make types`. Do not edit.

import type { Result } from "./results.js";
import type { Cell, Marks, Picture } from "./types.js";

/**
 * The direction of a line.
 */
export type Axis = "row" | "column";

/**
 * A cell that a repair repainted or, if `before` equals `after`, made a given.
 */
export interface Change { row: number, column: number, before: number, after: number, }

export interface Count extends Result {
/**
 * In decimal, since a JSON number need not keep all its digits.
 */
count: string,
/**
 * Whether that is all of them. Otherwise it is a lower bound.
 */
exact: boolean, seconds: number, work: number, stoppedBy: Stop | null, }

export type Difficulty = "line" | "probe" | "search";

export type Engine = "line" | "stored" | "probe" | "nearby" | "belief" | "backtrack" | "clauses";

export interface Explanation extends Result { steps: Array<Hint>, stoppedBy: Stop | null, }

/**
 * One step for a player, as data and in words.
 */
export interface Hint {
/**
 * What it has to say. An assumption and a contradiction occur only in a chain.
 */
kind: HintKind,
/**
 * For a deduction, how it is reached.
 */
technique: Technique | null,
/**
 * For a deduction from a line, the rule.
 */
rule: Rule | null,
/**
 * The values to mark, those of `needs` first, or, for a mistake, the marks to take back.
 */
cells: Array<Mark>,
/**
 * A sentence for the player. It counts from 1.
 */
reason: string,
/**
 * The line to look at. For a probe or a mistake, one that cannot meet its clue.
 */
line: Line | null,
/**
 * The numbers of that line's clue that matter, as indexes into it.
 */
numbers: Array<number>,
/**
 * The positions along the line that the rule speaks of, without `end`: filled cells, a gap
 * or a span.
 */
stretch: { start: number, end: number, } | null,
/**
 * Under the rule `anchored`, the position that stops the run, unless the edge does.
 */
wall: number | null,
/**
 * Colours that cells cannot take, where that leaves them undecided.
 */
excluded: Array<Mark>,
/**
 * For a probe: the assumption, what follows from it, and the contradiction.
 */
chain: Array<Hint>,
/**
 * The steps that come first: the crosses that a fill needs, or colours to set aside.
 */
needs: Array<Hint>,
/**
 * Whether the player's marks were taken on trust, since judging them takes a long search.
 */
assumesMarks: boolean,
/**
 * Under the kind `unknown`, the limit that was reached.
 */
stoppedBy: Stop | null, }

export type HintKind = "deduction" | "mistake" | "ambiguous" | "done" | "unknown" | "stuck" | "assumption" | "contradiction";

export interface Imported extends Result {
/**
 * What the goal changed.
 */
changes: Array<Change>, stoppedBy: Stop | null, }

/**
 * One row or column. Sentences name it counting from 1.
 */
export interface Line {
/**
 * Row or column.
 */
axis: Axis,
/**
 * Counting from 0.
 */
index: number, }

export type LineStatus = "open" | "satisfied" | "impossible";

/**
 * A value in a cell.
 */
export interface Mark {
/**
 * Counting from 0.
 */
row: number,
/**
 * Counting from 0.
 */
column: number,
/**
 * A palette index. The background stands for a cell that is ruled out.
 */
color: number, }

export interface Outcome extends Result { verdict: Verdict, seconds: number, work: number, workBy: Partial<Record<Engine, number>>,
/**
 * The engine whose result ended the search.
 */
settledBy: Engine | null,
/**
 * Whether `solutions` are all of them.
 */
complete: boolean, stoppedBy: Stop | null,
/**
 * Different solutions, each as `solution[row][column]`.
 */
solutions: Picture[],
/**
 * Under the verdict `unknown`, the cells deduced so far.
 */
deduced: Marks | null,
/**
 * Under the verdict `none`, why there is no solution.
 */
reason: string | null, }

export type Paper = "a4" | "a5" | "letter" | "6x9" | `${number}x${number}${"mm" | "in"}`;

export type PictureStyle = "picture" | "random";

export interface Repair extends Result { changes: Array<Change>, changedClues: Array<Line>, stoppedBy: Stop | null, }

export type RepairGoal = "unique" | "line";

export type RepairMethod = "picture" | "givens";

export interface Report extends Result {
/**
 * Of a unique puzzle, as are the next six.
 */
difficulty: Difficulty | null,
/**
 * Ranks puzzles within a difficulty.
 */
effort: number | null,
/**
 * An estimate of a person's work.
 */
rating: number | null,
/**
 * The rating as a level from 1 to 5.
 */
level: number | null,
/**
 * How often each rule is needed, the simplest first.
 */
rules: Record<string, number>,
/**
 * The cells that line logic leaves open.
 */
lineStall: Cell[],
/**
 * Those that probing leaves open too.
 */
probeStall: Cell[],
/**
 * The cells that differ between solutions.
 */
ambiguous: Cell[],
/**
 * Whether no other cell differs.
 */
ambiguousComplete: boolean,
/**
 * Without a solution, a small set of lines that already conflict.
 */
conflict: Array<Line>,
/**
 * Those of them where another clue would give a solution: look there for a typing error.
 */
suspects: Array<Line>,
/**
 * How the stored picture fails the clues, if it does.
 */
goalFault: string | null,
/**
 * Whether the puzzle is unique, and no harder than was required.
 */
passed: boolean, verdict: Verdict, seconds: number, work: number, workBy: Partial<Record<Engine, number>>,
/**
 * The engine whose result ended the search.
 */
settledBy: Engine | null,
/**
 * Whether `solutions` are all of them.
 */
complete: boolean, stoppedBy: Stop | null,
/**
 * Different solutions, each as `solution[row][column]`.
 */
solutions: Picture[],
/**
 * Under the verdict `unknown`, the cells deduced so far.
 */
deduced: Marks | null,
/**
 * Under the verdict `none`, why there is no solution.
 */
reason: string | null, }

export type Rule = "full_line" | "overlap" | "finished_line" | "finished_run" | "anchored" | "joining" | "splitting" | "small_gap" | "out_of_reach" | "confined" | "color_reach" | "crossing" | "placements";

export interface Scan extends Result {
/**
 * Whether both the clues and the marks are sure.
 */
confirmed: boolean,
/**
 * Whether the clues are sure, which is enough to solve the puzzle.
 */
cluesConfirmed: boolean,
/**
 * Why it is not confirmed.
 */
reason: string | null,
/**
 * The likeliest reading of each row, doubtful or not, as pairs of a length and a colour.
 */
rows: Array<Array<[number, number]>>,
/**
 * The same for each column.
 */
columns: Array<Array<[number, number]>>,
/**
 * The player's marks, if there are any.
 */
marks: Marks | null,
/**
 * The lines in which the solver chose another reading than the likeliest.
 */
corrected: Array<Line>,
/**
 * The lines to look at. Others may be wrong too.
 */
doubtful: Array<Line>,
/**
 * The cells whose marks could not be told.
 */
doubtfulCells: Cell[], }

export type Stop = "max_solutions" | "timeout" | "work_limit" | "cancelled" | "memory_limit";

export type Strategy = "auto" | "line" | "probe" | "backtrack" | "belief" | "clauses";

export type Style = "text" | "ansi" | "svg" | "png";

/**
 * One change, the ambiguous cells that it `removes`, and those `remaining`.
 */
export interface Suggestion { removes: number, remaining: number,
/**
 * Whether it breaks a line or leaves a lone cell.
 */
harmsPicture: boolean, row: number, column: number, before: number, after: number, }

export interface Suggestions extends Result {
/**
 * How many cells differ between solutions or, for the goal `line`, stay open to line logic.
 */
ambiguous: number,
/**
 * The best first.
 */
changes: Array<Suggestion>, stoppedBy: Stop | null, }

export type Symmetry = "none" | "mirror" | "flip" | "diagonal" | "rotate" | "quad" | "kaleidoscope";

export type Technique = "overlap" | "line" | "probe" | "search";

export type Verdict = "unique" | "multiple" | "solved" | "none" | "unknown";
