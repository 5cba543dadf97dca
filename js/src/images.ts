/** From an ordinary image to a puzzle. */

import { adopt, readRecord } from "./handles.js";
import { core } from "./instance.js";
import { run } from "./limits.js";
import { checked, IMAGE, type ImageSettings, type Limits } from "./options.js";
import { Puzzle } from "./puzzle.js";
import type { Imported } from "./results.js";
import type { Bytes, Pixels } from "./types.js";
import { bytes, pixelsOf } from "./values.js";

/** How a PNG, JPEG, GIF, BMP or WebP file, or an `ImageData`, becomes a puzzle. */
export class ImageImport {
  private readonly settings: object;

  constructor(image?: ImageSettings) {
    this.settings = checked(image, IMAGE);
  }

  /**
   * Throws ImpossibleError if the level is out of reach, and StoppedError if a limit comes before a
   * puzzle that meets the goal and the level.
   */
  run(image: Bytes | Pixels, limits?: Limits): Imported {
    return run(limits, {}, (settings) => imported(image, { ...this.settings, ...settings }));
  }
}

/** As `ImageImport`, in one call and for the puzzle alone. */
export function importImage(image: Bytes | Pixels, options?: ImageSettings & Limits): Puzzle {
  return importWithChanges(image, options).puzzle;
}

export function importWithChanges(image: Bytes | Pixels, options?: ImageSettings & Limits): Imported {
  return run(options, IMAGE, (settings) => imported(image, settings));
}

function imported(image: Bytes | Pixels, settings: object): Imported {
  const { data, width, height } = Object(image) as Pixels;
  const [content, ...size] = data ? pixelsOf(data, width, height) : [bytes(image, "the image")];
  const [record, handle] = core().import_image(content, Uint32Array.from(size), settings);
  const puzzle = adopt(Puzzle, handle);
  return { ...readRecord<Imported>(record, puzzle), puzzle };
}
