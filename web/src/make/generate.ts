// The dialog that generates a puzzle. It opens in the job that is showing, so Play spoils nothing.

import type { Symmetry } from "nonorow";
import { button, dialog, input, part, select } from "../ui/dom.js";
import { Job } from "../ui/job.js";
import type { Workspace } from "../work/workspace.js";

/** Returns the function that opens the dialog. */
export function offerGenerating(workspace: Workspace): () => void {
  const [box, error] = [dialog("generate-dialog"), part("generate-error")];
  const job = new Job(part("generate-meter"), {
    failed(message) {
      error.textContent = message;
    },
  });
  const number = (name: string): number => input(`recipe-${name}`).valueAsNumber;

  part("recipe").onsubmit = (event) => {
    event.preventDefault();
    error.textContent = "";
    job.run("Generating", async (worker, watch) => {
      const seed = Math.floor(Math.random() * 1e6);
      const puzzle = await worker.generate(number("width"), number("height"), {
        colors: number("colors"),
        level: Number(select("recipe-level").value) || undefined,
        symmetry: select("recipe-symmetry").value as Symmetry,
        seed,
        ...watch,
      });
      box.close();
      workspace.open(puzzle.withMetadata({ title: `No. ${seed}` }));
    });
  };
  box.onclose = () => job.cancel();
  button("generate-cancel").onclick = () => box.close();

  const open = (): void => {
    error.textContent = "";
    box.showModal();
  };
  button("generate").onclick = button("another").onclick = open;
  return open;
}
