// The Solve job: the verdict, and what shows it.

import { Board, type Cell, type Outcome, type Picture, type Report } from "nonorow";
import { newGrid } from "../grid/grid.js";
import { among, sceneOf } from "../grid/scene.js";
import { thumbnail } from "../grid/thumbnail.js";
import { button, element, newButton, part } from "../ui/dom.js";
import { Job } from "../ui/job.js";
import { tell } from "../ui/notice.js";
import { showStatus, verdictStatus } from "../ui/status.js";
import type { View } from "../ui/tabs.js";
import { counted, sentence } from "../ui/words.js";
import { bareClues } from "../work/copies.js";
import type { Workspace } from "../work/workspace.js";
import { Steps } from "./steps.js";
import { Typing } from "./typing.js";

const FIRST_LOOK_SECONDS = 1;
/** For the level, or the lines in conflict, once the verdict is known. */
const DETAIL_SECONDS = 30;

export class Solve implements View {
  readonly #workspace: Workspace;
  readonly #grid = newGrid("solve-grid", { label: "Solution. Arrow keys read its cells." });
  readonly #status = part("solve-status");
  readonly #steps = new Steps(this.#grid, () => this.#showResult());
  readonly #typing: Typing;
  readonly #job = new Job(part("solve-meter"), {
    failed: (message) => this.#interrupted("That did not work", message),
    stopped: () => this.#interrupted("Stopped"),
  });
  #result: Outcome | Report | null = null;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#typing = new Typing(workspace);
  }

  show(): void {
    this.#typing.show();
    this.#showWarnings();
    this.#solve();
  }

  hide(): void {
    this.#job.cancel();
    this.#typing.cancel();
  }

  #solve(): void {
    const { puzzle } = this.#workspace;
    const take = (result: Outcome | Report): Outcome["verdict"] => {
      this.#result = result;
      this.#showResult();
      return result.verdict;
    };
    this.#result = null;
    this.#steps.close();
    this.#showResult();
    // Stopping a worker loses what it had found, so a hard puzzle is solved in stages.
    this.#job.run("Solving", async (worker, watch) => {
      let verdict = take(await worker.solve(puzzle, { timeout: FIRST_LOOK_SECONDS, ...watch }));
      if (verdict === "unknown") {
        verdict = take(await worker.solve(puzzle, { maxSolutions: 1, ...watch }));
      }
      if (verdict === "solved") verdict = take(await worker.solve(puzzle, watch));
      if (verdict === "unique" || verdict === "none") this.#addDetails(verdict);
    });
  }

  #addDetails(verdict: "unique" | "none"): void {
    const { puzzle } = this.#workspace;
    this.#job.run(verdict === "none" ? "Finding the conflict" : "Rating", async (worker, watch) => {
      const report = await worker.check(puzzle, { timeout: DETAIL_SECONDS, ...watch });
      if (report.verdict !== verdict) return;
      this.#result = report;
      this.#showResult();
    });
  }

  #interrupted(headline: string, ...details: string[]): void {
    const verdict = this.#result?.verdict ?? "unknown";
    const settled = verdict !== "unknown" && verdict !== "solved";
    if (settled && details.length === 0) return;
    if (verdict === "solved") details.push("This is one solution. There may be others.");
    if (this.#result?.deduced) details.push("The cells shown are certain.");
    showStatus(this.#status, { tone: "bad", headline, details });
    part("solve-actions").replaceChildren(newButton("Solve again", () => this.#solve()));
  }

  #showWarnings(): void {
    const workspace = this.#workspace;
    const { warnings, mayTranspose } = workspace.entry;
    const swap = (): void => workspace.open(workspace.puzzle.transposed());
    part("solve-warnings").replaceChildren(
      ...warnings.map((text) => element("p", {}, element("b", {}, "Warning: "), sentence(text))),
      ...(mayTranspose ? [newButton("Swap rows and columns", swap)] : []),
    );
  }

  #showResult(): void {
    const { puzzle } = this.#workspace;
    const result = this.#result;
    const [first, second] = result?.solutions ?? [];
    const status = result
      ? verdictStatus(result)
      : { tone: "waiting" as const, headline: "Solving" };
    part("solutions").replaceChildren();
    if (first && second) {
      const differing = differences(first, second);
      status.details = [`These two differ in the ${counted(differing.length, "cell")} marked “?”.`];
      this.#offerBoth([first, second], differing);
    } else if (first) {
      this.#showSolution(first, []);
    } else {
      const isFaulty = among(result && "conflict" in result ? result.conflict : []);
      this.#grid.show({ ...sceneOf(puzzle, result?.deduced), crosses: true, isFaulty });
      part("solve-actions").replaceChildren();
    }
    showStatus(this.#status, status);
  }

  #offerBoth(solutions: Picture[], differing: Cell[]): void {
    solutions.forEach((picture, index) => {
      const radio = element("input", { type: "radio", name: "solution", checked: index === 0 });
      radio.onchange = () => this.#showSolution(picture, differing);
      const small = thumbnail(picture, this.#workspace.puzzle.palette);
      part("solutions").append(element("label", {}, small, radio, `Solution ${index + 1}`));
      if (index === 0) this.#showSolution(picture, differing);
    });
  }

  #showSolution(picture: Picture, ambiguous: Cell[]): void {
    const workspace = this.#workspace;
    const edit = (): void => {
      const { puzzle } = workspace;
      const same = JSON.stringify(puzzle.goal) === JSON.stringify(picture);
      if (same) button("make-tab").click();
      else workspace.open(puzzle.withSolution(picture), { tab: "make" });
    };
    this.#grid.show({ ...sceneOf(workspace.puzzle, picture), ambiguous });
    part("solve-actions").replaceChildren(
      newButton("Explain the steps", () => this.#explain(), "primary"),
      newButton("Edit the picture", edit),
    );
  }

  #explain(): void {
    const puzzle = bareClues(this.#workspace.puzzle);
    this.#job.run("Explaining", async (worker, watch) => {
      const { steps } = await worker.explain(new Board(puzzle), watch);
      if (steps.length > 0) this.#steps.open(puzzle, steps);
      else tell("There is nothing to explain: no cell is left to fill.");
    });
  }
}

function differences(first: Picture, second: Picture): Cell[] {
  return first.flatMap((cells, row) =>
    cells.flatMap((color, column): Cell[] =>
      second[row]?.[column] === color ? [] : [[row, column]],
    ),
  );
}
