// The Play job.

import { applyHint, Board, type Cell, type Hint } from "nonorow";
import type { Action, Stroke } from "../grid/editor.js";
import { newGrid } from "../grid/grid.js";
import { hintMarkings, type Scene, sceneOf } from "../grid/scene.js";
import type { GridView } from "../grid/view.js";
import { button, element, part } from "../ui/dom.js";
import { Job } from "../ui/job.js";
import { reasons, showStatus } from "../ui/status.js";
import type { View } from "../ui/tabs.js";
import { Tools } from "../ui/tools.js";
import type { Workspace } from "../work/workspace.js";
import { gameStatus, lineMarkings } from "./progress.js";

export class Play implements View {
  readonly #workspace: Workspace;
  readonly #tools = new Tools("play");
  readonly #grid: GridView;
  readonly #hintText = part("hint-text");
  readonly #job = new Job(part("play-meter"), {
    failed: (message) => this.#hintText.replaceChildren(element("p", {}, message)),
  });
  #board: Board;
  #clues: Scene;
  #hint: Hint | null = null;
  #dragging = false;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#board = new Board(workspace.puzzle);
    this.#clues = sceneOf(workspace.puzzle);
    this.#grid = newGrid(
      "play-grid",
      { label: "Board. Arrow keys move, Space fills, and X crosses out.", smallestOpening: 20 },
      {
        straight: true,
        tool: () => this.#tools.tool,
        begin: (cell, action) => this.#beginStroke(cell, action),
        toggleNumber: ({ axis, index }, number) =>
          this.#move((board) =>
            board.setCrossedOff(axis, index, number, !board.crossedOff(axis, index)[number]),
          ),
      },
    );
    button("play-undo").onclick = () => this.press("undo");
    button("play-redo").onclick = () => this.press("redo");
    button("restart").onclick = () => this.#move((board) => board.clear());
    button("hint").onclick = () => this.#askForHint();
    button("take-hint").onclick = () => this.#takeHint();
  }

  show(): void {
    const { puzzle } = this.#workspace;
    this.#board = new Board(puzzle);
    this.#clues = sceneOf(puzzle);
    this.#tools.showPalette(puzzle);
    part("play-inks").hidden = puzzle.isPlain;
    this.#showHint(null);
    this.#refresh();
  }

  hide(): void {
    this.#job.cancel();
  }

  press(key: string): boolean {
    if (key === "undo") this.#move((board) => board.undo());
    else if (key === "redo") this.#move((board) => board.redo());
    else if (key === "h") this.#askForHint();
    else return this.#tools.press(key);
    return true;
  }

  /** A drag changes only cells like its first, so that it spares the marks in its way. */
  #beginStroke(first: Cell, action: Action): Stroke | null {
    const board = this.#board;
    if (this.#dragging || board.isWon()) return null;
    const before = board.get(...first);
    const wanted = { fill: this.#tools.color, cross: 0, erase: null }[action];
    const value = wanted === before ? null : wanted;
    const changes = ([row, column]: Cell): boolean => {
      if (typeof this.#clues.givens?.[row]?.[column] === "number") return false;
      const now = board.get(row, column);
      return action === "erase" || now === before || now === null;
    };
    this.#job.cancel();
    this.#dragging = true;
    board.beginMove();
    return {
      cover: (cells) => {
        for (const cell of cells.filter(changes)) board.set(...cell, value);
        this.#draw(false);
      },
      end: () => {
        this.#dragging = false;
        board.endMove();
        if (board === this.#board) this.#keep(this.#isHintOpen() ? this.#hint : null);
      },
    };
  }

  /** A hint stays while the player makes its marks one by one. */
  #isHintOpen(): boolean {
    const hint = this.#hint;
    if (!hint || this.#board.isWon()) return false;
    return hint.cells.some(({ row, column, color }) => {
      const mark = this.#board.get(row, column);
      return hint.kind === "mistake" ? mark === color : mark === null;
    });
  }

  #move(change: (board: Board) => void): void {
    if (this.#dragging) return;
    this.#job.cancel();
    change(this.#board);
    this.#keep(null);
  }

  #keep(hint: Hint | null): void {
    this.#workspace.update(this.#board.toPuzzle());
    this.#showHint(hint);
    this.#refresh();
  }

  #askForHint(): void {
    if (this.#dragging || this.#board.isWon()) return;
    this.#job.run("Looking for a hint", async (worker, watch) => {
      const hint = await worker.hint(this.#board, watch);
      if (hint.reason !== this.#hint?.reason) this.#board.countHint();
      this.#keep(hint);
      this.#grid.revealAll(hintMarkings(hint).outlined);
    });
  }

  #takeHint(): void {
    const hint = this.#hint;
    if (!hint) return;
    this.#move((board) => {
      const { marks } = board;
      applyHint(hint, marks);
      board.move(() => {
        for (const { row, column } of hint.cells)
          board.set(row, column, marks[row]?.[column] ?? null);
      });
    });
    button(this.#board.isWon() ? "another" : "hint").focus({ preventScroll: true });
  }

  #showHint(hint: Hint | null): void {
    if (!hint || hint !== this.#hint)
      this.#hintText.replaceChildren(...(hint ? reasons(hint) : []));
    this.#hint = hint;
    button("take-hint").hidden = !hint?.cells.length;
  }

  #draw(won: boolean): Scene {
    const scene = {
      ...this.#clues,
      cells: this.#board.marks,
      crosses: true,
      finished: won,
      ...lineMarkings(this.#board),
      ...(this.#hint && hintMarkings(this.#hint)),
    };
    if (won) scene.cells = scene.cells.map((cells) => cells.map((cell) => cell ?? 0));
    this.#grid.show(scene);
    return scene;
  }

  #refresh(): void {
    const board = this.#board;
    const won = board.isWon();
    showStatus(part("play-status"), gameStatus(board, this.#draw(won)));
    part("game").classList.toggle("won", won);
    if (won) part("game").scrollIntoView({ block: "nearest" });
    button("hint").hidden = won;
    button("another").hidden = !won;
    button("play-undo").disabled = board.undoCount === 0;
    button("play-redo").disabled = board.redoCount === 0;
  }
}
