// A grid that scrolls and zooms. Its canvas is only as large as the view, whatever the puzzle.

import { find } from "../ui/dom.js";
import { type Brush, frame } from "./brush.js";
import { readTheme } from "./colors.js";
import { describe } from "./describe.js";
import {
  depthOf,
  distanceTo,
  type Extent,
  fittedSize,
  type Layout,
  LEGIBLE,
  spanOf,
  startOf,
  totalOf,
} from "./layout.js";
import { paintCells } from "./paint-cells.js";
import { paintClues } from "./paint-clues.js";
import { exists, type Scene, type Spot } from "./scene.js";

const LARGEST_CELL = 64;
const ZOOM_STEP = 1.4;

export interface GridOptions {
  label: string;
  /** A grid that would fit only with smaller cells opens scrolled, with cells of this size. */
  smallestOpening?: number;
  /** Whether to keep spare room for clues that change, so that the cells stay where they are. */
  growingClues?: boolean;
}

export class GridView {
  readonly scroller: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly #sheet: HTMLElement;
  readonly #readout: HTMLElement;
  readonly #symbols: HTMLInputElement;
  readonly #options: GridOptions;
  #scene: Scene | null = null;
  #across: Extent = { cells: 0, depth: 0 };
  #down: Extent = { cells: 0, depth: 0 };
  /** A cell's size as the user chose it, or how to choose it. */
  #zoom: number | "fit" | "opening" = "opening";
  #size = LEGIBLE;
  #pointed: Spot | null = null;
  #byKeyboard = false;
  #held = false;
  #paintIsDue = false;

  constructor(host: HTMLElement, options: GridOptions) {
    host.append(find("#grid-template", HTMLTemplateElement).content.cloneNode(true));
    const within = (selector: string): HTMLElement => find(selector, HTMLElement, host);
    this.#options = options;
    this.scroller = within(".scroller");
    this.scroller.ariaLabel = options.label;
    this.canvas = find("canvas", HTMLCanvasElement, host);
    this.#sheet = within(".sheet");
    this.#readout = within(".readout");
    this.#symbols = find(".symbols input", HTMLInputElement, host);

    const repaint = (): void => this.#repaint();
    this.scroller.onscroll = this.#symbols.onchange = repaint;
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", repaint);
    new ResizeObserver(() => this.#arrange()).observe(this.scroller, { box: "border-box" });
    within(".zoom-in").onclick = () => this.zoomTo(Math.ceil(this.#size * ZOOM_STEP));
    within(".zoom-out").onclick = () => this.zoomTo(Math.floor(this.#size / ZOOM_STEP));
    within(".zoom-fit").onclick = () => {
      this.#zoom = "fit";
      this.#arrange();
    };
  }

  get scene(): Scene | null {
    return this.#scene;
  }

  get pointed(): Spot | null {
    return this.#pointed;
  }

  get layout(): Layout {
    const { clientWidth, clientHeight, scrollLeft, scrollTop } = this.scroller;
    return {
      size: this.#size,
      x: spanOf(this.#across, this.#size, clientWidth, scrollLeft),
      y: spanOf(this.#down, this.#size, clientHeight, scrollTop),
    };
  }

  show(scene: Scene): void {
    const { row: rows, column: columns } = scene.clues;
    const resized = columns.length !== this.#across.cells || rows.length !== this.#down.cells;
    this.#scene = scene;
    if (resized) {
      this.#zoom = "opening";
      this.#pointed = null;
    }
    if (resized || !this.#held) {
      const extent = (before: Extent, cells: number, needed: number): Extent => {
        if (!this.#options.growingClues) return { cells, depth: needed + 1 };
        const spare = resized ? Math.min(5, Math.ceil(cells / 3)) : before.depth;
        return { cells, depth: Math.max(needed, spare) };
      };
      this.#across = extent(this.#across, columns.length, depthOf(rows));
      this.#down = extent(this.#down, rows.length, depthOf(columns));
    }
    this.#symbols.parentElement?.toggleAttribute("hidden", scene.colors.length <= 2);
    this.#arrange();
    if (resized) this.#scrollToCells();
    this.point(this.#pointed, this.#byKeyboard);
  }

  /** While held, as during a drag, the cells stay put whatever the clues do. */
  hold(held: boolean): void {
    this.#held = held;
  }

  /** Highlights a spot, and says what is there. */
  point(spot: Spot | null, byKeyboard = false): void {
    const scene = this.#scene;
    this.#pointed = scene && spot && exists(scene, spot) ? spot : null;
    this.#byKeyboard = byKeyboard;
    this.#readout.ariaLive = byKeyboard ? "polite" : "off";
    const idle = this.#size < LEGIBLE ? "Zoom in to see the clues." : "";
    const text = scene && this.#pointed ? describe(scene, this.#pointed) : idle;
    if (text !== this.#readout.textContent) this.#readout.textContent = text;
    this.#repaint();
  }

  reveal([row, column]: Spot): void {
    // Twice, since the pinned clues may narrow as the grid scrolls.
    for (let pass = 0; pass < 2; pass++) {
      const { x, y, size } = this.layout;
      this.scroller.scrollBy(distanceTo(x, size, column), distanceTo(y, size, row));
    }
  }

  /** Brings as many of the cells into view as fit, from the first. */
  revealAll(cells: Spot[] = []): void {
    for (const cell of [cells.at(-1), cells[0]]) if (cell) this.reveal(cell);
  }

  /** Changes the size of a cell, about a point of the view. */
  zoomTo(size: number, around?: [left: number, top: number]): void {
    const before = this.layout;
    const [left, top] = around ?? [before.x.view / 2, before.y.view / 2];
    const smallest = Math.min(this.#fitted(), LEGIBLE);
    this.#zoom = Math.max(smallest, Math.min(Math.round(size), LARGEST_CELL));
    this.#arrange();
    const after = this.layout;
    const scale = after.size / before.size;
    this.scroller.scrollBy(
      after.x.origin + (left - before.x.origin) * scale - left,
      after.y.origin + (top - before.y.origin) * scale - top,
    );
  }

  #fitted(): number {
    const { offsetWidth, offsetHeight } = this.scroller;
    return fittedSize(this.#across, this.#down, offsetWidth - 1, offsetHeight - 1);
  }

  #arrange(): void {
    if (!this.#scene || this.scroller.offsetWidth === 0) return;
    const smallest = this.#zoom === "opening" ? (this.#options.smallestOpening ?? 0) : 0;
    const fitted = this.#fitted();
    const opening = fitted < Math.min(smallest, LEGIBLE + 2) ? smallest : fitted;
    this.#size = typeof this.#zoom === "number" ? this.#zoom : opening;
    this.#sheet.style.width = `${totalOf(this.#across, this.#size)}px`;
    this.#sheet.style.height = `${totalOf(this.#down, this.#size)}px`;
    this.point(this.#pointed, this.#byKeyboard);
  }

  /** Scrolls past as much of long clues as will not stay pinned. */
  #scrollToCells(): void {
    this.scroller.scrollTo(this.scroller.scrollWidth, this.scroller.scrollHeight);
    this.reveal([0, 0]);
  }

  #repaint(): void {
    if (this.#paintIsDue) return;
    this.#paintIsDue = true;
    requestAnimationFrame(() => {
      this.#paintIsDue = false;
      this.#paint();
    });
  }

  #paint(): void {
    const { canvas, layout } = this;
    const { x, y, size } = layout;
    const context = canvas.getContext("2d");
    if (!context || !this.#scene || x.view === 0) return;
    canvas.width = Math.round(x.view * devicePixelRatio);
    canvas.height = Math.round(y.view * devicePixelRatio);
    canvas.style.width = `${x.view}px`;
    canvas.style.height = `${y.view}px`;
    // A canvas has no elements for its cells, so this is how a test finds one.
    canvas.dataset.cells = [x.origin, y.origin, size].join();
    context.scale(devicePixelRatio, devicePixelRatio);
    const brush: Brush = {
      ...layout,
      context,
      theme: readTheme(),
      scene: this.#scene,
      symbols: this.#symbols.checked && this.#scene.colors.length > 2,
      pointed: this.#pointed,
    };
    paintClues(brush, "row");
    paintClues(brush, "column");
    paintCells(brush);
    if (this.#pointed && this.#byKeyboard) {
      const [row, column] = this.#pointed;
      const [left, top] = [startOf(x, size, column), startOf(y, size, row)];
      frame(brush, "#ffffff", 5, [left - 3, top - 3, size + 7, size + 7]);
      frame(brush, "#c2187a", 3, [left - 2, top - 2, size + 5, size + 5]);
    }
  }
}
