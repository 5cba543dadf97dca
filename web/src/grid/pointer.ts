// The mouse, a pen and fingers on a grid: drawing, moving and pinching.

import type { Cell } from "nonorow";
import type { Action, Editor, Stroke } from "./editor.js";
import { spotAt } from "./layout.js";
import { exists, isCell, numberAt, type Spot } from "./scene.js";
import type { GridView } from "./view.js";

type Point = [left: number, top: number];

/** What the pointers that are down are doing. */
interface Gesture {
  move(point: Point): void;
  /** `lifted` is false when a second finger or the browser took over. */
  end(lifted: boolean): void;
}

const TAP_SLOP = 8;

export function followPointer(view: GridView, editor?: Editor): void {
  const { canvas } = view;
  const down = new Map<number, Point>();
  let gesture: Gesture | null = null;
  const pointOf = (event: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  };

  canvas.classList.toggle("editable", editor !== undefined);
  // Otherwise a quick stroke counts as a fling, and the browser swallows the next tap.
  canvas.addEventListener("touchstart", (event) => editor && event.preventDefault());
  canvas.oncontextmenu = (event) => editor && event.preventDefault();
  canvas.onpointerleave = (event) => event.pointerType === "mouse" && view.point(null);
  canvas.onpointerdown = (event) => {
    const point = pointOf(event);
    down.set(event.pointerId, point);
    canvas.setPointerCapture(event.pointerId);
    view.point(spotAt(view.layout, ...point));
    gesture?.end(false);
    // Without an editor the browser itself scrolls for a finger.
    if (!editor && event.pointerType === "touch") gesture = null;
    else if (down.size > 1) gesture = pinch(view, down);
    else gesture = press(view, editor, event, point);
  };
  canvas.onpointermove = (event) => {
    const point = pointOf(event);
    if (down.has(event.pointerId)) down.set(event.pointerId, point);
    if (gesture) gesture.move(point);
    else view.point(spotAt(view.layout, ...point));
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    down.delete(event.pointerId);
    gesture?.end(event.type === "pointerup");
    gesture = null;
  };
  const zoom = (event: WheelEvent): void => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const { size } = view.layout;
    view.zoomTo(size - Math.sign(event.deltaY) * Math.max(1, size / 10), pointOf(event));
  };
  canvas.addEventListener("wheel", zoom, { passive: false });
}

function press(
  view: GridView,
  editor: Editor | undefined,
  event: PointerEvent,
  point: Point,
): Gesture {
  const spot = spotAt(view.layout, ...point);
  const tool = editor?.tool() ?? "move";
  const { scene } = view;
  if (!editor || !scene || tool === "move" || event.button === 1) return pan(view, point);
  if (isCell(spot) && exists(scene, spot)) {
    const action = event.button === 2 ? "cross" : tool;
    return draw(view, editor, spot, action, event.pointerType === "touch");
  }
  const number = numberAt(scene, spot);
  return pan(view, point, () => number && editor.toggleNumber?.(number, number.number));
}

function draw(view: GridView, editor: Editor, start: Cell, action: Action, wait: boolean): Gesture {
  let stroke: Stroke | null | undefined;
  let last = start;
  const cover = (cells: Cell[]): void => {
    view.hold(true);
    if (stroke === undefined) stroke = editor.begin(start, action);
    stroke?.cover(cells);
  };
  // A finger may be the first of two, so it marks nothing until it moves or lifts.
  if (!wait) cover([start]);
  return {
    move(point) {
      let cell = nearestCell(view, spotAt(view.layout, ...point));
      if (editor.straight) cell = inLine(start, last, cell);
      if (cell[0] === last[0] && cell[1] === last[1]) return;
      cover(path(last, cell));
      view.point(cell);
      last = cell;
    },
    end(lifted) {
      if (lifted && stroke === undefined) cover([start]);
      view.hold(false);
      stroke?.end();
    },
  };
}

function nearestCell({ layout: { x, y } }: GridView, [row, column]: Spot): Cell {
  return [
    Math.max(y.first, Math.min(row, y.last - 1)),
    Math.max(x.first, Math.min(column, x.last - 1)),
  ];
}

/** Moves a cell onto the row or the column along which the drag set out. */
function inLine(start: Cell, last: Cell, cell: Cell): Cell {
  const [row, column] = last[0] === start[0] && last[1] === start[1] ? cell : last;
  const across = Math.abs(column - start[1]) >= Math.abs(row - start[0]);
  return across ? [start[0], cell[1]] : [cell[0], start[1]];
}

/** The cells from one to another, since a quick pointer skips some. */
function path(from: Cell, to: Cell): Cell[] {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const steps = Math.max(Math.abs(down), Math.abs(across));
  return Array.from({ length: steps + 1 }, (_, step) => [
    from[0] + Math.round((down * step) / steps),
    from[1] + Math.round((across * step) / steps),
  ]);
}

function pan(view: GridView, start: Point, tap?: () => void): Gesture {
  let last = start;
  let moved = false;
  return {
    move(point) {
      moved ||= Math.hypot(point[0] - start[0], point[1] - start[1]) > TAP_SLOP;
      view.scroller.scrollBy(last[0] - point[0], last[1] - point[1]);
      last = point;
    },
    end(lifted) {
      if (lifted && !moved) tap?.();
    },
  };
}

function pinch(view: GridView, down: Map<number, Point>): Gesture {
  const measure = (): [middle: Point, apart: number] => {
    const [[x1, y1] = [0, 0], [x2, y2] = [0, 0]] = down.values();
    return [[(x1 + x2) / 2, (y1 + y2) / 2], Math.max(1, Math.hypot(x2 - x1, y2 - y1))];
  };
  const [start, apartAtFirst] = measure();
  const { size } = view.layout;
  const moving = pan(view, start);
  return {
    move() {
      const [middle, apart] = measure();
      moving.move(middle);
      view.zoomTo((size * apart) / apartAtFirst, middle);
    },
    end() {},
  };
}
