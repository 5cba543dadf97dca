// Paints the clues of the lines that are in view.

import type { Axis, Run } from "nonorow";
import { type Box, type Brush, clipped, fill, frame, setFont } from "./brush.js";
import { contrasting, symbolOf } from "./colors.js";
import { LEGIBLE } from "./layout.js";

export function paintClues(brush: Brush, axis: Axis): void {
  const { size, scene, theme, pointed } = brush;
  if (size < LEGIBLE) return;
  const [along, across] = axis === "row" ? [brush.x, brush.y] : [brush.y, brush.x];
  /** A box given along the lines and across them. */
  const box = (start: number, side: number, length: number, breadth: number): Box =>
    axis === "row" ? [start, side, length, breadth] : [side, start, breadth, length];
  const room = along.clueEnd - along.clueStart - 1;
  const slots = Math.floor(along.clueEnd / size);

  clipped(brush, box(along.clueStart, across.clueEnd, room, across.end - across.clueEnd), () => {
    for (let index = across.first; index < across.last; index++) {
      const side = across.origin + index * size;
      const slot = (depth: number): Box => box(along.clueEnd - depth * size, side, size, size);
      const marked = scene.marked?.axis === axis && scene.marked.index === index;
      const faulty = scene.isFaulty?.(axis, index);
      let band = pointed?.[axis === "row" ? 0 : 1] === index ? theme["band-active"] : theme.band;
      if (faulty) band = theme["band-faulty"];
      if (marked) band = theme["band-marked"];
      fill(brush, band, box(along.clueStart, side, room, size));
      const rule = index % 5 === 0 && index > 0 ? theme.edge : theme.surface;
      fill(brush, rule, box(along.clueStart, side, room, 1));

      const clue = scene.clues[axis][index] ?? [];
      const crossed = scene.crossedOff?.(axis, index) ?? [];
      if (clue.length === 0) paintText(brush, "0", theme.muted, slot(1));
      const shown = clue.length > slots ? slots - 1 : clue.length;
      if (shown < clue.length) paintText(brush, "…", theme.text, slot(slots));
      clue.forEach((run, number) => {
        if (clue.length - number > shown) return;
        const place = slot(clue.length - number);
        paintNumber(brush, run, crossed[number] ?? false, place);
        if (marked && scene.marked?.numbers.includes(number)) frame(brush, theme.text, 2, place);
      });
      if (faulty) paintText(brush, "!", theme.bad, slot(Math.max(1, clue.length) + 1), 800);
    }
  });
}

function paintNumber(brush: Brush, run: Run, crossed: boolean, place: Box): void {
  const { context, size, scene, theme } = brush;
  const [left, top] = place;
  const rgb = scene.colors.length > 2 ? scene.colors[run.color] : undefined;
  let ink = crossed ? theme.muted : theme.text;
  if (rgb) {
    context.beginPath();
    context.roundRect(left + 1.5, top + 1.5, size - 2, size - 2, size / 7);
    context.fillStyle = crossed ? `${rgb}24` : rgb;
    context.fill();
    context.strokeStyle = "rgb(128 128 128 / 45%)";
    context.lineWidth = 1;
    context.stroke();
    if (!crossed) ink = contrasting(rgb);
  }
  if (rgb && brush.symbols) {
    setFont(brush, size < 22 ? 0.42 : 0.34, 400);
    context.fillStyle = ink;
    context.fillText(symbolOf(run.color), left + size * 0.78, top + size * 0.25);
    paintText(brush, String(run.length), ink, [left, top + size * 0.1, size * 0.88, size]);
  } else {
    paintText(brush, String(run.length), ink, place, crossed ? 400 : 600);
  }
  if (crossed) {
    context.strokeStyle = theme.muted;
    context.lineWidth = Math.max(1, size / 18);
    const reach = size * 0.64;
    context.stroke(new Path2D(`M${left + size * 0.2} ${top + size * 0.84}l${reach} ${-reach}`));
  }
}

function paintText(brush: Brush, text: string, color: string, box: Box, weight = 600): void {
  const { context, size } = brush;
  const [left, top, width, height] = box;
  setFont(brush, size < 22 ? 0.64 : 0.54, weight);
  context.fillStyle = color;
  context.fillText(text, left + width / 2 + 0.5, top + height * 0.56, width * 0.76);
}
