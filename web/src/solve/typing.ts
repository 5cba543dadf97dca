// The box in which clues are typed or pasted.

import { type Puzzle, UnsupportedError } from "nonorow";
import { chooseAmong } from "../files/pack.js";
import { namedFormat } from "../files/read.js";
import { find, part } from "../ui/dom.js";
import { Job } from "../ui/job.js";
import { unspoiled } from "../work/copies.js";
import type { Workspace } from "../work/workspace.js";

export class Typing {
  readonly #workspace: Workspace;
  readonly #box = find("#clues", HTMLTextAreaElement);
  readonly #job = new Job(part("file-meter"), { failed: (message) => this.#complain(message) });

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    const box = this.#box;
    let replacesAll = false;
    box.onbeforeinput = ({ inputType }) => {
      const selected = box.selectionEnd - box.selectionStart;
      replacesAll = inputType === "insertFromPaste" && selected >= box.value.trim().length;
    };
    box.oninput = () => {
      this.cancel();
      workspace.keepDraft(box.value);
      if (replacesAll) this.#read();
    };
    box.onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#read();
    };
    part("clue-form").onsubmit = (event) => {
      event.preventDefault();
      this.#read();
    };
  }

  show(): void {
    const { entry, puzzle } = this.#workspace;
    const text = entry.draft ?? entry.source ?? cluesAsText(puzzle);
    // Setting the same text again would lose the caret and the box's own undo.
    if (this.#box.value !== text) this.#box.value = text;
    this.#complain("");
  }

  cancel(): void {
    this.#job.cancel();
  }

  #complain(message: string): void {
    part("clue-error").textContent = message;
    this.#box.ariaInvalid = String(message !== "");
  }

  #read(): void {
    const [workspace, source] = [this.#workspace, this.#box.value];
    this.#job.run("Reading", async (worker, watch) => {
      const puzzles = await worker.parseAll(source, { format: namedFormat(), ...watch });
      chooseAmong(puzzles, (puzzle) => {
        workspace.keepDraft(undefined);
        workspace.open(puzzle, { tab: "solve", source });
      });
    });
  }
}

/** As `non`, which is easy to edit, unless only `json` can hold the puzzle. */
function cluesAsText(puzzle: Puzzle): string {
  const encode = (name: "json" | "non"): string =>
    new TextDecoder().decode(unspoiled(puzzle).encode(name, { warn() {} }));
  try {
    return encode("non");
  } catch (error) {
    if (!(error instanceof UnsupportedError)) throw error;
    return encode("json");
  }
}
