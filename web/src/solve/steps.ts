// Stepping through an explanation.

import { applyHint, Board, type Hint, type Puzzle } from "nonorow";
import { hintMarkings, sceneOf } from "../grid/scene.js";
import type { GridView } from "../grid/view.js";
import { button, input, part } from "../ui/dom.js";
import { reasons } from "../ui/status.js";

export class Steps {
  readonly #card = part("steps");
  readonly #slider = input("step");
  readonly #grid: GridView;

  constructor(grid: GridView, onClose: () => void) {
    this.#grid = grid;
    const move = (by: number) => (): void => {
      this.#slider.valueAsNumber += by;
      this.#slider.dispatchEvent(new Event("input"));
    };
    button("previous-step").onclick = move(-1);
    button("next-step").onclick = move(1);
    button("close-steps").onclick = () => {
      this.close();
      onClose();
    };
  }

  /** `puzzle` has no saved game, since the steps begin on an empty board. */
  open(puzzle: Puzzle, steps: Hint[]): void {
    this.#slider.max = String(steps.length);
    this.#slider.value = "1";
    this.#slider.oninput = () => this.#show(puzzle, steps);
    this.#card.hidden = false;
    part("result").hidden = true;
    this.#show(puzzle, steps);
    button("next-step").focus({ preventScroll: true });
  }

  close(): void {
    this.#card.hidden = true;
    part("result").hidden = false;
  }

  #show(puzzle: Puzzle, steps: Hint[]): void {
    const number = this.#slider.valueAsNumber;
    const step = steps[number - 1];
    if (!step) return;
    const { marks } = new Board(puzzle);
    for (const taken of steps.slice(0, number)) applyHint(taken, marks);
    const markings = hintMarkings(step);
    this.#grid.show({ ...sceneOf(puzzle, marks), crosses: true, ...markings });
    this.#grid.revealAll(markings.outlined);
    part("step-count").textContent = `Step ${number} of ${steps.length}`;
    part("step-text").replaceChildren(...reasons(step));
    button("previous-step").disabled = number === 1;
    button("next-step").disabled = number === steps.length;
  }
}
