/** Puzzles on pages, to print. */

import { copies } from "./handles.js";
import { core } from "./instance.js";
import { run } from "./limits.js";
import { BOOK, type BookOptions } from "./options.js";
import type { Puzzle } from "./puzzle.js";

/** One self-contained HTML file, of at most 64 MiB, for a browser to print. */
export class Book {
  /** All the pages, from the title to the answers. */
  readonly pageCount: number;
  /** A sentence for each puzzle that has several solutions, or cells too small to fill in. */
  readonly warnings: string[];
  private readonly html: string;

  /**
   * Solves and rates the puzzles, all within the limits. Throws ImpossibleError if one has no
   * solution, and StoppedError if a limit comes first.
   */
  constructor(puzzles: Iterable<Puzzle>, options?: BookOptions) {
    const [html, pageCount, warnings] = run(options, BOOK, (settings) =>
      core().book(copies(puzzles), settings),
    );
    this.html = new TextDecoder().decode(html);
    this.pageCount = pageCount;
    this.warnings = warnings;
  }

  /** The HTML. */
  render(): string {
    return this.html;
  }
}
