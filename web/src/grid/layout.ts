// Where the cells and the clues lie on the canvas, in CSS pixels.

import type { Run } from "nonorow";
import type { Spot } from "./scene.js";

/** Beside smaller cells the numbers could not be read, so the clues are left out. */
export const LEGIBLE = 11;
/** Clues stay in sight while the cells scroll, but cover no more than this share of the view. */
const MOST_PINNED = 0.36;
const LARGEST_FITTED = 44;
/** Room for the frame. */
const MARGIN = 2;

/** One direction of the grid: its cells, and the most numbers in a clue that lies before them. */
export interface Extent {
  cells: number;
  depth: number;
}

export interface Span {
  /** The length of the whole, and of the part in view. */
  total: number;
  view: number;
  /** Where the clues begin and end, where cell 0 begins, and where the last cell ends. */
  clueStart: number;
  clueEnd: number;
  origin: number;
  end: number;
  /** The cells in view, without `last`. */
  first: number;
  last: number;
}

export interface Layout {
  size: number;
  x: Span;
  y: Span;
}

export const depthOf = (clues: Run[][]): number => Math.max(1, ...clues.map((clue) => clue.length));

const clueRoom = ({ depth }: Extent, size: number): number => (size >= LEGIBLE ? depth * size : 0);

export function totalOf(extent: Extent, size: number): number {
  return clueRoom(extent, size) + extent.cells * size + 2 * MARGIN;
}

export function spanOf(extent: Extent, size: number, view: number, scrolled: number): Span {
  const room = clueRoom(extent, size);
  const total = totalOf(extent, size);
  const origin = Math.round(Math.max(0, (view - total) / 2) + MARGIN + room - scrolled);
  const pinned = Math.min(room, Math.floor((MOST_PINNED * view) / size) * size);
  const clueEnd = Math.max(origin, pinned + MARGIN);
  return {
    total,
    view,
    clueStart: Math.max(0, clueEnd - room),
    clueEnd,
    origin,
    end: origin + extent.cells * size,
    first: Math.floor((clueEnd - origin) / size),
    last: Math.min(extent.cells, Math.ceil((view - origin) / size)),
  };
}

/** The largest cell with which everything is in view: with the clues, if they can be read. */
export function fittedSize(across: Extent, down: Extent, width: number, height: number): number {
  const fit = (columns: number, rows: number): number =>
    Math.min((width - 2 * MARGIN) / columns, (height - 2 * MARGIN) / rows);
  const whole = Math.floor(fit(across.cells + across.depth, down.cells + down.depth));
  if (whole >= LEGIBLE) return Math.min(whole, LARGEST_FITTED);
  const bare = Math.max(0.1, Math.min(fit(across.cells, down.cells), LEGIBLE - 1));
  return bare >= 3 ? Math.floor(bare) : bare;
}

/** Where a cell or, for a negative index, a clue number begins. */
export function startOf(span: Span, size: number, index: number): number {
  return (index < 0 ? span.clueEnd : span.origin) + index * size;
}

/** The spot under a point. It may lie off the grid. */
export function spotAt({ x, y, size }: Layout, left: number, top: number): Spot {
  const index = (span: Span, at: number): number =>
    Math.floor((at - (at < span.clueEnd ? span.clueEnd : span.origin)) / size);
  return [index(y, top), index(x, left)];
}

/** How far to scroll to bring a cell or a clue number into view. */
export function distanceTo(span: Span, size: number, index: number): number {
  const start = span.origin + index * size;
  if (index < 0) return startOf(span, size, index) < 0 ? start : 0;
  if (start < span.clueEnd) return start - span.clueEnd;
  return Math.max(0, start + size + MARGIN - span.view);
}
