/** From a screenshot or a photograph to the puzzle and the player's marks. */

import type * as rust from "./core.js";
import { adopt, readRecord } from "./handles.js";
import { core } from "./instance.js";
import { run } from "./limits.js";
import { SCAN, type ScanOptions } from "./options.js";
import { Puzzle } from "./puzzle.js";
import type { Scan } from "./results.js";
import type { Bytes, Pixels } from "./types.js";
import { bytes, pixelsOf } from "./values.js";

/**
 * Reads the puzzle in a PNG, JPEG, GIF, BMP or WebP file, or in an `ImageData`, and the marks on it.
 * Throws NoPuzzleError if it finds none, and StoppedError if a limit comes first.
 */
export function scan(image: Bytes | Pixels, options?: ScanOptions): Scan {
  const { data, width, height } = Object(image) as Pixels;
  if (data) return scanPixels(data, width, height, options);
  return run(options, SCAN, (settings) => read(core().scan(bytes(image, "the image"), settings)));
}

/**
 * As `scan`, for pixels row by row and without padding. Their number of bytes tells whether each
 * is grey, grey and alpha, RGB or RGBA.
 */
export function scanPixels(
  pixels: Pixels["data"],
  width: number,
  height: number,
  options?: ScanOptions,
): Scan {
  const image = pixelsOf(pixels, width, height);
  return run(options, SCAN, (settings) => read(core().scan_pixels(...image, settings)));
}

/**
 * As `scan`, for a file that may be anything. It gives null if `Puzzle.parse` should read the
 * file: it is no image, or a PNG with a pixel a cell.
 */
export function scanIfSheet(content: Bytes, options?: ScanOptions): Scan | null {
  return run(options, SCAN, (settings) => {
    const parts = core().scan_if_sheet(bytes(content, "the content"), settings);
    return parts ? read(parts) : null;
  });
}

function read([record, sure, guess, overlay]: ReturnType<typeof rust.scan>): Scan {
  const puzzle = adopt(Puzzle, sure);
  return {
    ...readRecord<Scan>(record, puzzle),
    puzzle,
    guess: adopt(Puzzle, guess),
    overlay: (overlay ?? null) as Scan["overlay"],
  };
}
