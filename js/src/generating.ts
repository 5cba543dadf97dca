/** New puzzles, as they are asked for. */

import type * as rust from "./core.js";
import { copies } from "./handles.js";
import { core } from "./instance.js";
import { run } from "./limits.js";
import { GENERATE, type GenerateOptions } from "./options.js";
import { integer } from "./values.js";

/** Makes `atOnce` puzzles at a time, within limits that cover those. */
export function* generated(
  [width, height, count]: [number, number, number | undefined],
  atOnce: number,
  options?: GenerateOptions,
): IterableIterator<rust.Puzzle> {
  const size = [integer(width, "the width"), integer(height, "the height")] as const;
  const seed = Math.floor(Math.random() * 2 ** 53);
  const generator = run(options, GENERATE, (settings) =>
    core().Generator.begin(...size, count, copies(options?.exclude ?? []), { seed, ...settings }),
  );
  try {
    for (;;) {
      const made = run(options, GENERATE, (settings) => generator.take(atOnce, settings));
      if (made.length === 0) return;
      yield* made;
    }
  } finally {
    generator.free();
  }
}
