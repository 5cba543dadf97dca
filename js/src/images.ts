/** From an ordinary image to a puzzle. */

import { adopt, readRecord } from "./handles.js";
import { core } from "./instance.js";
import { type Checks, run, settings } from "./limits.js";
import type { ImageSettings, Limits } from "./options.js";
import { Puzzle } from "./puzzle.js";
import type { Result } from "./results.js";
import type { Bytes, Change } from "./types.js";
import { bytes, flag, integer, integers, list, text } from "./values.js";

const IMAGE: Checks = {
  width: integer,
  height: integer,
  colors: integer,
  autoSize: flag,
  palette: (inks, what) => list(inks, what).map((ink) => text(ink, "a colour")),
  threshold: (brightness, what) => integer(brightness, what, 255),
  invert: flag,
  crop: (part, what) => integers(part, what, 4),
  trim: flag,
  goal: text,
};

/** The puzzle of an image. If a limit ended the search, it meets the goal all the same. */
export interface Imported extends Result {
  puzzle: Puzzle;
  /** What the goal changed. */
  changes: Change[];
}

/** How a PNG, JPEG, GIF, BMP or WebP image becomes a puzzle. */
export class ImageImport {
  private readonly checked: object;

  constructor(image?: ImageSettings) {
    this.checked = settings(image, IMAGE);
  }

  /** Throws StoppedError if a limit comes before a puzzle that meets the goal. */
  run(image: Bytes, limits?: Limits): Imported {
    return run(limits, {}, (checked) => imported(image, { ...this.checked, ...checked }));
  }
}

/** As `ImageImport`, in one call and for the puzzle alone. */
export function importImage(image: Bytes, options?: ImageSettings & Limits): Puzzle {
  return importWithChanges(image, options).puzzle;
}

export function importWithChanges(image: Bytes, options?: ImageSettings & Limits): Imported {
  return run(options, IMAGE, (checked) => imported(image, checked));
}

function imported(image: Bytes, checked: object): Imported {
  const [record, handle] = core().import_image(bytes(image, "the image"), checked);
  const puzzle = adopt(Puzzle, handle);
  return { ...readRecord<Imported>(record, puzzle), puzzle };
}
