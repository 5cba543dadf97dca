// The Make job: drawing, with undo.

import type { Cell, Puzzle } from "nonorow";
import type { Action, Stroke } from "../grid/editor.js";
import { newGrid } from "../grid/grid.js";
import { type Scene, sceneOf } from "../grid/scene.js";
import type { GridView } from "../grid/view.js";
import { button, input, part } from "../ui/dom.js";
import { warn } from "../ui/notice.js";
import type { View } from "../ui/tabs.js";
import { Tools } from "../ui/tools.js";
import { causeOf, counted, sentence } from "../ui/words.js";
import type { Workspace } from "../work/workspace.js";
import { Review } from "./review.js";
import * as sketch from "./sketch.js";

const MOST_UNDOS = 500;
const BLANK_SIDE = 15;

export class Make implements View {
  readonly #workspace: Workspace;
  readonly #tools = new Tools("make");
  readonly #grid: GridView;
  readonly #review: Review;
  #markings: Partial<Scene> = {};
  #undos: Puzzle[] = [];
  #redos: Puzzle[] = [];
  /** The opening that the history belongs to. */
  #opening = -1;
  #drawing = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#grid = newGrid(
      "make-grid",
      { label: "Drawing. Arrow keys move, and Space draws.", growingClues: true },
      {
        straight: false,
        tool: () => this.#tools.tool,
        begin: (cell, action) => this.#beginStroke(cell, action),
      },
    );
    this.#review = new Review({
      mark: (markings) => {
        this.#markings = { outlined: this.#markings.outlined ?? [], ...markings };
        this.#draw(workspace.puzzle);
      },
      accept: (puzzle, changed) => this.#change(() => puzzle, changed),
    });
    this.#connectControls();
  }

  show(): void {
    if (this.#opening !== this.#workspace.openings) {
      this.#opening = this.#workspace.openings;
      [this.#undos, this.#redos] = [[], []];
    }
    this.#markings = {};
    this.#review.clear();
    this.#refresh();
  }

  hide(): void {
    this.#review.suspend();
  }

  press(key: string): boolean {
    if (key === "undo") this.#travel(this.#undos, this.#redos);
    else if (key === "redo") this.#travel(this.#redos, this.#undos);
    else return this.#tools.press(key);
    return true;
  }

  #connectControls(): void {
    const [workspace, tools] = [this.#workspace, this.#tools];
    const [title, width, height] = [input("title"), input("width"), input("height")];
    const picker = input("change-color");
    tools.onColor = () => this.#showControls();
    title.oninput = () => workspace.update(workspace.puzzle.withMetadata({ title: title.value }));
    width.onchange = height.onchange = () => {
      if (!width.reportValidity() || !height.reportValidity()) return;
      this.#change((puzzle) => sketch.resized(puzzle, width.valueAsNumber, height.valueAsNumber));
    };
    picker.onchange = () =>
      this.#change((puzzle) => sketch.withColorChanged(puzzle, tools.color, picker.value));
    button("add-color").onclick = () => {
      tools.color = workspace.puzzle.palette.length;
      this.#change(sketch.withNewColor);
    };
    button("remove-color").onclick = () =>
      this.#change((puzzle) => sketch.withoutColor(puzzle, tools.color));
    button("make-undo").onclick = () => this.press("undo");
    button("make-redo").onclick = () => this.press("redo");
    button("blank").onclick = () => workspace.open(sketch.blank(BLANK_SIDE));
  }

  #beginStroke([row, column]: Cell, action: Action): Stroke | null {
    const { puzzle } = this.#workspace;
    const picture = puzzle.goal;
    if (!picture || this.#drawing) return null;
    const { color } = this.#tools;
    const value = action === "fill" && picture[row]?.[column] !== color ? color : 0;
    let drawn = puzzle;
    this.#drawing = true;
    return {
      cover: (cells) => {
        const fresh = cells.filter(([r, c]) => picture[r]?.[c] !== value);
        if (fresh.length === 0) return;
        for (const [r, c] of fresh) picture[r]?.fill(value, c, c + 1);
        drawn = sketch.repainted(puzzle, picture);
        this.#review.suspend();
        this.#markings = {};
        this.#draw(drawn);
      },
      end: () => {
        this.#drawing = false;
        if (drawn !== puzzle) this.#change(() => drawn);
      },
    };
  }

  /** Makes one change that can be undone. */
  #change(edit: (puzzle: Puzzle) => Puzzle, outlined: Cell[] = []): void {
    const before = this.#workspace.puzzle;
    try {
      this.#take(edit(before));
      this.#undos = [...this.#undos.slice(1 - MOST_UNDOS), before];
      this.#redos = [];
    } catch (error) {
      warn(sentence(causeOf(error)));
    }
    this.#markings = { outlined };
    const changed = outlined.length;
    this.#refresh(changed ? `${counted(changed, "cell")} changed, outlined in blue.` : undefined);
  }

  #travel(from: Puzzle[], to: Puzzle[]): void {
    const puzzle = this.#drawing ? undefined : from.pop();
    if (!puzzle) return;
    to.push(this.#workspace.puzzle);
    this.#take(puzzle);
    this.#markings = {};
    this.#refresh();
  }

  /** The title is typed, not drawn, so it stays as it is now. */
  #take(puzzle: Puzzle): void {
    this.#workspace.redraw(puzzle.withMetadata(this.#workspace.puzzle.metadata));
  }

  #refresh(note?: string): void {
    const { puzzle } = this.#workspace;
    this.#showControls();
    this.#draw(puzzle);
    this.#review.start(puzzle, note);
  }

  #draw(puzzle: Puzzle): void {
    this.#grid.show({ ...sceneOf(puzzle, puzzle.goal), ...this.#markings });
  }

  #showControls(): void {
    const { puzzle } = this.#workspace;
    const { palette } = puzzle;
    part("make-toolbar").inert = part("make-settings").hidden = puzzle.goal === null;
    this.#tools.showPalette(puzzle);
    input("title").value = puzzle.metadata.title ?? "";
    input("width").valueAsNumber = puzzle.width;
    input("height").valueAsNumber = puzzle.height;
    input("change-color").value = palette[this.#tools.color]?.rgb ?? "#000000";
    button("remove-color").disabled = palette.length <= 2;
    button("make-undo").disabled = this.#undos.length === 0;
    button("make-redo").disabled = this.#redos.length === 0;
  }
}
