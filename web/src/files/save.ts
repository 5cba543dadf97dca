// The Save dialog.

import { Drawing, formatInfo, formats, type Puzzle } from "nonorow";
import { button, dialog, element, input, part, select } from "../ui/dom.js";
import { Job } from "../ui/job.js";
import { showStatus } from "../ui/status.js";
import { sentence, titleOf } from "../ui/words.js";
import { unspoiled } from "../work/copies.js";
import type { Workspace } from "../work/workspace.js";

type Contents = Uint8Array<ArrayBuffer> | string;

const DRAWINGS = { "svg drawing": "svg", "png drawing": "png" } as const;

export function offerSaving(workspace: Workspace): void {
  const [box, choice, status] = [dialog("save-dialog"), select("save-format"), part("save-status")];
  // A sentence that began with a bare format name would read "Nin cannot…".
  const worded = (text: string): string =>
    sentence(text.replace(new RegExp(`^${choice.value}\\b`, "i"), `the ${choice.value} format`));
  const job = new Job(part("save-meter"), {
    failed: (cause) =>
      showStatus(status, { tone: "bad", headline: "Not saved", details: [worded(cause)] }),
  });
  const names = [...formats(), "dimacs"].sort();
  const option = (name: string): HTMLOptionElement => {
    const label = `${name} (${suffixOf(name)})${name === "json" ? ": keeps everything" : ""}`;
    return new Option(label, name, name === "json", name === "json");
  };
  const drawings = Object.entries(DRAWINGS).map(
    ([name, style]) => new Option(`${style.toUpperCase()} with the clues`, name),
  );
  choice.append(
    element("optgroup", { label: "Puzzle files" }, ...names.map(option)),
    element("optgroup", { label: "Drawings" }, ...drawings),
  );

  button("save").onclick = () => {
    status.replaceChildren();
    box.showModal();
  };
  box.onclose = () => job.cancel();
  button("download").onclick = () =>
    job.run("Saving", async (worker, watch) => {
      status.replaceChildren();
      const bare = input("save-clues-only").checked;
      const puzzle = bare ? unspoiled(workspace.puzzle) : workspace.puzzle;
      const format = names.find((name) => name === choice.value);
      const details: string[] = [];
      let saved: string;
      if (format) {
        const warn = (loss: string): void => void details.push(worded(loss));
        const bytes = await worker.encode(puzzle, format, { warn, ...watch });
        saved = download(puzzle, suffixOf(format), bytes);
      } else {
        const style = DRAWINGS[choice.value as keyof typeof DRAWINGS];
        saved = download(puzzle, `.${style}`, drawingOf(puzzle, style));
      }
      showStatus(status, { tone: "good", headline: `Saved ${saved}`, details });
    });
}

function suffixOf(format: string): string {
  return `.${formatInfo(format).suffix}`;
}

function drawingOf(puzzle: Puzzle, style: "svg" | "png"): Contents {
  const drawing = new Drawing(puzzle, puzzle.goal, { title: puzzle.metadata.title });
  return style === "svg" ? drawing.render("svg") : drawing.render("png");
}

/** Returns the name that the file was given. */
function download(puzzle: Puzzle, suffix: string, contents: Contents): string {
  const words = titleOf(puzzle).match(/[\p{L}\p{N}]+/gu) ?? ["puzzle"];
  const name = words.join("-").toLowerCase().slice(0, 60) + suffix;
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}
