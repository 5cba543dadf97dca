/** Checks arguments, and turns grids and clues into the arrays of `rust/values.rs` and back. */

import { InvalidArgumentError, LimitError } from "./errors.js";
import type { Line, Mark } from "./records.js";
import type { Cell, Color, Marks, Pixels, Run, Signal } from "./types.js";

/** Returns the value as the Rust side takes it, or throws an error that names `what`. */
export type Check<T> = (value: unknown, what: string) => T;

/** The length of a hidden number: a run of its colour, of one cell or more. */
export const HIDDEN: number = 0x3f3f3f3f;
/** The only length of a clue that is missing, which any line meets. */
export const MISSING: number = 0x2a2a2a2a;

const UNDECIDED = 255;
const MAX_COLOR = 63;
const MAX_SIDE = 2000;
const MAX_FILE_BYTES = 64 << 20;

export function wrongType(what: string, expected: string, value: unknown): TypeError {
  const isComplex = typeof value === "object" && value !== null;
  const shown = isComplex ? Object.prototype.toString.call(value) : String(value).slice(0, 40);
  const quote = typeof value === "string" ? '"' : "";
  return new TypeError(`${what} must be ${expected}, not ${quote}${shown}${quote}`);
}

export function text(value: unknown, what: string): string {
  if (typeof value !== "string") throw wrongType(what, "a string", value);
  return value;
}

export function flag(value: unknown, what: string): boolean {
  if (typeof value !== "boolean") throw wrongType(what, "true or false", value);
  return value;
}

export function amount(value: unknown, what: string): number {
  if (typeof value !== "number") throw wrongType(what, "a number", value);
  if (!(value >= 0)) throw new InvalidArgumentError(`${what} must be 0 or more, not ${value}`);
  return value;
}

/** WebAssembly would wrap or round any other number without a word. */
export function integer(value: unknown, what: string, most = 2 ** 32 - 1, least = 0): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw wrongType(what, "a whole number", value);
  }
  if (value < least || value > most) {
    throw new InvalidArgumentError(`${what} must be from ${least} to ${most}, not ${value}`);
  }
  return value;
}

export function uint64(value: unknown, what: string): number | bigint {
  if (typeof value !== "bigint") return integer(value, what, Number.MAX_SAFE_INTEGER);
  if (BigInt.asUintN(64, value) === value) return value;
  throw new InvalidArgumentError(`${what} must be from 0 to 2^64 - 1, not ${value}`);
}

export function callback(value: unknown, what: string): (...inputs: unknown[]) => void {
  if (typeof value !== "function") throw wrongType(what, "a function", value);
  return value as () => void;
}

export function signal(value: unknown, what: string): Signal {
  if (!(value instanceof AbortSignal)) throw wrongType(what, "an AbortSignal", value);
  return value;
}

export function fields(value: unknown, what: string): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Symbol.iterator in value) {
    throw wrongType(what, "a plain object", value);
  }
  return value as Record<string, unknown>;
}

export function list(value: unknown, what: string, length?: number): unknown[] {
  if (typeof value !== "object" || value === null || !(Symbol.iterator in value)) {
    throw wrongType(what, "an array", value);
  }
  const items = [...(value as Iterable<unknown>)];
  if (length !== undefined && items.length !== length) {
    throw new InvalidArgumentError(`${what} must have ${length} items, not ${items.length}`);
  }
  return items;
}

export function integers(value: unknown, what: string, length?: number): number[] {
  return list(value, what, length).map((item) => integer(item, `a number in ${what}`));
}

export function bytes(value: unknown, what: string): Uint8Array {
  const isBuffer = Object.prototype.toString.call(value) === "[object ArrayBuffer]";
  const view = isBuffer ? new Uint8Array(value as ArrayBuffer) : value;
  if (!ArrayBuffer.isView(view)) throw wrongType(what, "a Uint8Array or an ArrayBuffer", value);
  // Refused here, because WebAssembly never gives back the memory for a copy.
  if (view.byteLength > MAX_FILE_BYTES) throw new LimitError(`${what} passes the limit of 64 MiB`);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

export function content(value: unknown): Uint8Array {
  return bytes(typeof value === "string" ? new TextEncoder().encode(value) : value, "the content");
}

export function place(row: unknown, column: unknown): [number, number] {
  return [integer(row, "a row"), integer(column, "a column")];
}

export function places(value: unknown, what: string): Iterable<Readonly<Cell>> {
  return list(value, what).map((cell) => integers(cell, `a cell of ${what}`, 2) as Cell);
}

export function line(axis: unknown, index: unknown): Line {
  if (axis === "row" || axis === "column") return { axis, index: integer(index, `a ${axis}`) };
  throw new InvalidArgumentError(`an axis is "row" or "column", not "${text(axis, "an axis")}"`);
}

export function lineObject(value: unknown, what: string): Line {
  const { axis, index } = fields(value, what);
  return line(axis, index);
}

export function markList(value: unknown, what: string): Mark[] {
  return list(value, what).map((item) => {
    const mark = fields(item, `a mark of ${what}`);
    const [row, column] = place(mark.row, mark.column);
    return { row, column, color: color(mark.color) };
  });
}

/** Empty if there are no colours, which leaves the choice to the library. */
export function palette(colors: unknown): Color[] {
  if (colors === undefined || colors === null) return [];
  const entry = (name: unknown, rgb: unknown): Color => ({
    name: text(name, "a colour's name"),
    rgb: text(rgb, "a colour"),
  });
  if (Array.isArray(colors)) {
    return colors
      .map((color) => fields(color, "a colour"))
      .map(({ name, rgb }) => entry(name, rgb));
  }
  const named = fields(colors, "the colours");
  const background = ["white", "background"].find((name) => !(name in named)) ?? "";
  return [entry(background, "#ffffff"), ...Object.entries(named).map((pair) => entry(...pair))];
}

export function flatPalette(colors: Color[]): string[] {
  return colors.flatMap(({ name, rgb }) => [name, rgb]);
}

/** The palette index that a name or a number stands for. */
export function color(value: unknown, colors: readonly Color[] = []): number {
  if (typeof value !== "string") return integer(value, "a colour", MAX_COLOR);
  const names = colors.map(({ name }) => name);
  if (names.includes(value)) return names.indexOf(value);
  const advice = names.length ? `use one of ${names.join(", ")}` : "here they are numbers from 1";
  throw new InvalidArgumentError(`no colour is named "${value}": ${advice}`);
}

export function clue(runs: unknown, colors: Color[] = []): number[] {
  return list(runs === null ? [MISSING] : runs, "a clue").flatMap((run) => {
    const [length, ink] = partsOfRun(run, colors);
    return [integer(length === null ? HIDDEN : length, "a run's length"), color(ink, colors)];
  });
}

function partsOfRun(run: unknown, colors: Color[]): unknown[] {
  if (Array.isArray(run)) return list(run, "a length with its colour", 2);
  if (typeof run === "object" && run !== null) return [(run as Run).length, (run as Run).color];
  if (colors.length <= 2 || run === 0 || run === MISSING) return [run, 1];
  throw new InvalidArgumentError(`the run ${run} needs a colour, as in [3, "red"]`);
}

export function clues(lines: unknown, colors: Color[]): Uint32Array {
  const flat = list(lines, "the clues").map((runs) => clue(runs, colors));
  return Uint32Array.from(flat.flatMap((runs) => [runs.length / 2].concat(runs)));
}

export interface Size {
  width: number;
  height: number;
}

export function grid(value: unknown, kind: "picture" | "marks"): Size & { cells: Uint8Array } {
  const rows = list(value, "a grid").map((row) => list(row, "a row"));
  const [width, height] = [rows[0]?.length ?? 0, rows.length];
  if (Math.max(width, height) > MAX_SIDE) {
    throw new LimitError(`the grid is ${width}x${height}, and the limit is 2,000 cells a side`);
  }
  const cells = new Uint8Array(width * height);
  for (const [index, row] of rows.entries()) {
    if (row.length !== width) {
      throw new InvalidArgumentError(`row ${index + 1} has ${row.length} cells, not ${width}`);
    }
    for (const [column, cell] of row.entries()) {
      const isOpen = kind === "marks" && (cell === null || cell === -1);
      cells[index * width + column] = isOpen ? UNDECIDED : integer(cell, "a cell", MAX_COLOR);
    }
  }
  return { cells, width, height };
}

/** The Rust side counts the cells, which would let a transposed grid through. */
export function fitted(value: unknown, kind: "picture" | "marks", size: Size): Uint8Array {
  const { cells, width, height } = grid(value, kind);
  if (width === size.width && height === size.height) return cells;
  const sizes = `${width}x${height}, but the puzzle is ${size.width}x${size.height}`;
  throw new InvalidArgumentError(`the grid is ${sizes}`);
}

export function groups<T>(flat: ArrayLike<T>, size: number): T[][] {
  const all: T[][] = [];
  for (let start = 0; start + size <= flat.length; start += size) {
    const group = Array<T>(size);
    for (let index = 0; index < size; index++) group[index] = flat[start + index];
    all.push(group);
  }
  return all;
}

export function readMarks(cells: Uint8Array, width: number): Marks {
  return groups(cells, width).map((row) => row.map((cell) => (cell === UNDECIDED ? null : cell)));
}

/** Pixels row by row, with their width and their height. */
export function pixelsOf(data: Pixels["data"], width: number, height: number) {
  // Wider samples would pass for more channels.
  if (data?.BYTES_PER_ELEMENT !== 1) throw wrongType("the pixels", "a Uint8Array", data);
  const size = [integer(width, "the width"), integer(height, "the height")] as const;
  return [bytes(data, "the image"), ...size] as const;
}
