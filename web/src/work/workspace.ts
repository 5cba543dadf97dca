// The puzzle that the three jobs share. Each change is stored at once, and nothing is overwritten
// by opening something else.

import { Puzzle } from "nonorow";
import { newButton } from "../ui/dom.js";
import { tell, warn } from "../ui/notice.js";
import type { TabName } from "../ui/tabs.js";
import { causeOf, sentence, sizeOf, titleOf } from "../ui/words.js";
import {
  type Entry,
  readEntry,
  removeEntry,
  storedEntries,
  writeEntry,
  writeSetting,
} from "./shelf.js";

export interface Opening {
  /** The job to turn to. */
  tab?: TabName | undefined;
  source?: string | undefined;
  link?: string;
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

function contents(puzzle: Puzzle): Pick<Entry, "title" | "size" | "json"> {
  const json = new TextDecoder().decode(puzzle.encode("json", { warn }));
  return { title: titleOf(puzzle), size: sizeOf(puzzle), json };
}

export function newEntry(puzzle: Puzzle): Entry {
  return {
    ...contents(puzzle),
    id: newId(),
    stored: 0,
    warnings: puzzle.advice,
    mayTranspose: puzzle.remedies.includes("transpose"),
  };
}

const puzzleOf = (entry: Entry): Puzzle => Puzzle.parse(entry.json, { format: "json" });

export class Workspace {
  #entry: Entry;
  #puzzle: Puzzle;
  /** Entries that the browser would not store. They last until the page closes. */
  readonly #unstored = new Map<string, Entry>();
  /** How many times another puzzle has been opened. */
  openings = 0;
  onOpen: (tab?: TabName) => void = () => {};
  onChange: () => void = () => {};

  constructor(entry: Entry) {
    this.#puzzle = puzzleOf(entry);
    this.#entry = entry;
    if (entry.stored === 0) this.#store();
  }

  get puzzle(): Puzzle {
    return this.#puzzle;
  }

  get entry(): Readonly<Entry> {
    return this.#entry;
  }

  /** All that is kept, the latest first. */
  entries(): Entry[] {
    const stored = storedEntries().filter(({ id }) => !this.#unstored.has(id));
    return [...stored, ...this.#unstored.values()].sort((a, b) => b.stored - a.stored);
  }

  remove(id: string): void {
    this.#unstored.delete(id);
    removeEntry(id);
  }

  open(puzzle: Puzzle, { tab, source, link }: Opening = {}): void {
    const fresh = { ...newEntry(puzzle), source, link };
    const same = (entry: Entry): boolean =>
      link
        ? entry.link === link
        : entry.json === fresh.json &&
          entry.source === source &&
          entry.draft === undefined &&
          entry.warnings.join() === fresh.warnings.join();
    this.resume(this.entries().find(same) ?? fresh, tab);
  }

  resume(entry: Entry, tab?: TabName): void {
    try {
      this.#puzzle = puzzleOf(entry);
    } catch (error) {
      warn(`That puzzle cannot be opened. ${sentence(causeOf(error))}`);
      return;
    }
    const before = this.#entry;
    this.#entry = entry;
    this.openings++;
    if (before.id !== entry.id) {
      const back = newButton("Go back", () => this.resume(before));
      // Solve shows the warnings itself.
      const warnings = tab === "solve" ? [] : entry.warnings.map(sentence);
      if (warnings.length > 0) warn(warnings.join(" "), back);
      else tell(`“${before.title}” is kept under Open.`, back);
    }
    this.#store();
    this.onOpen(tab);
  }

  /** Takes a new picture. A game or typed clues would not survive that, so they are kept apart. */
  redraw(puzzle: Puzzle): void {
    const { id, stored, source, draft } = this.#entry;
    const keepApart = this.#puzzle.saved !== null || (source ?? draft) !== undefined;
    if (keepApart) tell("The puzzle as it was is kept under Open, with your marks and typing.");
    this.#entry = keepApart ? newEntry(puzzle) : { ...newEntry(puzzle), id, stored };
    this.#puzzle = puzzle;
    this.#store();
  }

  /** Takes the same clues with another game, title or stored solution. */
  update(puzzle: Puzzle): void {
    this.#entry = { ...this.#entry, ...contents(puzzle) };
    this.#puzzle = puzzle;
    this.#store();
  }

  keepDraft(draft: string | undefined): void {
    this.#entry = { ...this.#entry, draft };
    this.#store();
  }

  #store(): void {
    const { id, stored } = this.#entry;
    const changedElsewhere =
      !this.#unstored.has(id) && (readEntry(id)?.stored ?? stored) !== stored;
    this.#entry = { ...this.#entry, id: changedElsewhere ? newId() : id, stored: Date.now() };
    if (writeEntry(this.#entry)) {
      this.#unstored.delete(id);
      writeSetting("current", this.#entry.id);
    } else {
      if (!this.#unstored.has(id)) {
        warn(
          "This browser will not keep this puzzle. Save it as a file, or remove some under Open.",
        );
      }
      this.#unstored.set(this.#entry.id, this.#entry);
    }
    this.onChange();
  }
}
