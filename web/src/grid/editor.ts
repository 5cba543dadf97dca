// What the pointer and the keyboard do to a grid.

import type { Cell, Line } from "nonorow";

export type Action = "fill" | "cross" | "erase";
export type Tool = Action | "move";

/** One drag, which is one step to undo. */
export interface Stroke {
  /** Takes the cells newly passed over, the first one included. */
  cover(cells: Cell[]): void;
  end(): void;
}

export interface Editor {
  /** Whether a pointer's drag keeps to one row or column. */
  straight: boolean;
  tool(): Tool;
  /** Null if the grid cannot be changed now. */
  begin(cell: Cell, action: Action): Stroke | null;
  toggleNumber?(line: Line, number: number): void;
}
