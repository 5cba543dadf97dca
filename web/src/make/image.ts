// The dialog that turns an image into a picture, with a preview that follows its settings.

import type { ImageSettings, Puzzle } from "nonorow";
import { thumbnail } from "../grid/thumbnail.js";
import { button, dialog, find, input, onFilePicked, part, select } from "../ui/dom.js";
import { Job } from "../ui/job.js";
import { counted, sentence, sizeOf, withoutSuffix } from "../ui/words.js";
import type { Workspace } from "../work/workspace.js";

const PAUSE_MS = 150;
const REPAIR_SECONDS = 10;

/** Returns the function that opens the dialog on a file, in which a scan may have failed. */
export function offerImages(workspace: Workspace): (file: File, wasScanned?: boolean) => void {
  const [box, use] = [dialog("image-dialog"), button("image-use")];
  const [preview, note, error] = [part("image-preview"), part("image-note"), part("image-error")];
  const form = find("#image-settings", HTMLFormElement);
  const job = new Job(part("image-meter"), {
    failed(message) {
      error.textContent = message;
    },
  });
  let image: File | null = null;
  let timer = 0;

  const stop = (): void => {
    clearTimeout(timer);
    job.cancel();
    use.disabled = true;
    preview.ariaBusy = "true";
    note.textContent = error.textContent = "";
  };
  const convert = (file: File): Promise<void> =>
    job.run("Converting", async (worker, watch) => {
      const bytes = await file.arrayBuffer();
      const options = { ...settings(), timeout: REPAIR_SECONDS, ...watch };
      const { puzzle, changes } = await worker.importImage(bytes, options);
      showPreview(preview, puzzle);
      const mended = changes.length > 0 ? `, with ${counted(changes.length, "cell")} changed` : "";
      // Nobody asked for pixel art, and the automatic size is an empty Width.
      const advice = puzzle.advice
        .filter((text) => !text.includes("no grid of pixel art"))
        .map((text) => text.replace("ask for the automatic size", "clear the width"));
      note.textContent = [sizeOf(puzzle) + mended, ...advice].map(sentence).join(" ");
      const named = puzzle.withMetadata({ title: withoutSuffix(file.name) });
      use.onclick = () => workspace.open(named, "make", { warnings: [] });
      use.disabled = false;
    });
  const refresh = (): void => {
    stop();
    find("#image-plain", HTMLFieldSetElement).disabled = input("image-colors").valueAsNumber !== 1;
    // Only a unique puzzle has a level.
    select("image-level").disabled = !input("image-unique").checked;
    const invalid = form.querySelector<HTMLInputElement>("input:invalid");
    if (invalid) error.textContent = invalid.validationMessage;
    else timer = setTimeout(() => image && convert(image), PAUSE_MS);
  };
  const open = (file: File, wasScanned = false): void => {
    part("image-unscanned").hidden = !wasScanned;
    image = file;
    preview.replaceChildren();
    if (!box.open) box.showModal();
    refresh();
  };

  input("image-threshold").oninput = () => {
    input("image-auto").checked = false;
  };
  form.oninput = refresh;
  box.onclose = stop;
  onFilePicked(input("image-file"), open);
  button("pick-image").onclick = () => input("image-file").click();
  return open;
}

function settings(): ImageSettings {
  const width = input("image-width").valueAsNumber;
  const colors = input("image-colors").valueAsNumber;
  const [plain, unique] = [colors === 1, input("image-unique").checked];
  return {
    ...(width ? { width } : { autoSize: true }),
    colors,
    threshold:
      plain && !input("image-auto").checked ? input("image-threshold").valueAsNumber : undefined,
    invert: plain && input("image-invert").checked,
    silhouette: plain && input("image-silhouette").checked,
    level: (unique && Number(select("image-level").value)) || undefined,
    trim: input("image-trim").checked,
    goal: unique ? "unique" : "none",
  };
}

function showPreview(preview: HTMLElement, puzzle: Puzzle): void {
  const picture = thumbnail(puzzle.goal ?? [], puzzle.palette);
  picture.role = "img";
  picture.ariaLabel = "Preview";
  preview.ariaBusy = null;
  preview.replaceChildren(picture);
}
