// The Open dialog: a file, an example, or anything worked on before.

import { button, dialog, element, input, newButton, part } from "../ui/dom.js";
import { warn } from "../ui/notice.js";
import { capitalized, causeOf, sentence } from "../ui/words.js";
import type { Entry } from "../work/shelf.js";
import type { Workspace } from "../work/workspace.js";
import { EXAMPLES, loadExample } from "./examples.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function offerOpening(workspace: Workspace, generate: () => void): void {
  const box = dialog("open-dialog");
  const leaving = (action: () => void) => (): void => {
    box.close();
    action();
  };

  const item = (entry: Entry): HTMLElement => {
    const current = entry.id === workspace.entry.id;
    const when = current ? "open now" : WHEN.format(entry.stored);
    const open = newButton(
      "",
      leaving(() => workspace.resume(entry)),
      "entry quiet",
    );
    open.append(element("bdi", {}, entry.title), element("small", {}, `${entry.size} · ${when}`));
    const row = element("li", {}, open);
    if (!current) row.append(removeButton(entry, row));
    return row;
  };

  const removeButton = (entry: Entry, row: HTMLElement): HTMLElement => {
    const confirm = newButton("Remove for good", () => {
      workspace.remove(entry.id);
      row.remove();
      button("open-file").focus();
    });
    const remove = newButton(
      "✕",
      () => {
        remove.replaceWith(confirm);
        confirm.focus();
      },
      "icon quiet",
    );
    remove.ariaLabel = `Remove ${entry.title}`;
    return remove;
  };

  for (const name of EXAMPLES) {
    const open = (): Promise<void> =>
      loadExample(name).then(
        (puzzle) => workspace.open(puzzle),
        (error) => warn(sentence(causeOf(error))),
      );
    part("examples").append(newButton(capitalized(name), leaving(open)));
  }
  button("open-file").onclick = leaving(() => input("puzzle-file").click());
  button("open-generate").onclick = leaving(generate);
  button("open").onclick = () => {
    part("shelf").replaceChildren(...workspace.entries().map(item));
    box.showModal();
  };
}
