// A picture at one pixel a cell, for the page's styles to enlarge.

import type { Color, Picture } from "nonorow";
import { element } from "../ui/dom.js";

export function thumbnail(picture: Picture, palette: Color[]): HTMLCanvasElement {
  const [width, height] = [picture[0]?.length ?? 1, picture.length];
  const canvas = element("canvas", { className: "thumbnail", width, height });
  const pixels = new ImageData(width, height);
  const view = new DataView(pixels.data.buffer);
  const opaque = palette.map(({ rgb }) => Number.parseInt(`${rgb.slice(1)}ff`, 16));
  picture.flat().forEach((color, index) => {
    view.setUint32(4 * index, opaque[color] ?? 0);
  });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
