// A grid, ready for the pointer and the keyboard.

import { part } from "../ui/dom.js";
import type { Editor } from "./editor.js";
import { followKeyboard } from "./keyboard.js";
import { followPointer } from "./pointer.js";
import { type GridOptions, GridView } from "./view.js";

/** Without an editor it can only be looked over. */
export function newGrid(id: string, options: GridOptions, editor?: Editor): GridView {
  const view = new GridView(part(id), options);
  followPointer(view, editor);
  followKeyboard(view, editor);
  return view;
}
