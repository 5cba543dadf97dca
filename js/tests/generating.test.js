/** WebAssembly counts in 32 bits and has narrower vectors, and must make the same puzzles. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { encodeAll, ParseError, Puzzle, PuzzleWorker } from "nonorow";
import "./common.js";

test("a seed gives the puzzles that the command does", () => {
  const symmetries = ["mirror", "flip", "diagonal", "rotate", "quad", "kaleidoscope"];
  const requests = [
    [10, 10, 28, {}],
    [15, 15, 28, {}],
    [20, 20, 28, { colors: 5 }],
    [7, 7, 5, {}],
    [3, 3, 40, {}],
    [90, 45, 1, { colors: 20, density: 0.6 }],
    [30, 1, 2, { density: 0.3 }],
    [15, 15, 2, { difficulty: "probe" }],
    [25, 25, 1, { difficulty: "probe" }],
    [12, 12, 1, { density: 0.4, difficulty: "search" }],
    [10, 10, 20, { style: "random", difficulty: "probe" }],
    [30, 30, 2, { style: "random" }],
    ...symmetries.map((symmetry) => [17, 17, 6, { colors: 3, symmetry }]),
    [8, 8, 1, { level: 1 }],
    ...[2, 3, 4, 5].map((level) => [15, 15, 1, { level }]),
  ];
  for (const [width, height, count, own] of requests) {
    const recipe = { ...own, seed: 7 };
    const flags = Object.entries({ ...recipe, size: `${width}x${height}`, count, to: "jsonl" });
    const words = ["generate", ...flags.map(([name, value]) => `--${name}=${value}`)];
    const made = encodeAll(Puzzle.generatePack(width, height, count, recipe), "jsonl");
    assert.equal(`${Buffer.from(made)}`, `${execFileSync(process.env.NONOROW_COMMAND, words)}`);
  }
});

test("a set is made lazily and apart from another, in a worker too", async () => {
  const recipe = { style: "random", seed: 1 };
  const goals = (puzzles) => Array.from(puzzles, ({ goal }) => String(goal));
  const exclude = Puzzle.generatePack(4, 4, 20, recipe);
  assert.deepEqual(goals(Puzzle.generateEach(4, 4, 20, recipe)), goals(exclude));
  const [first, second] = Puzzle.generateEach(4, 4, null, { ...recipe, exclude });
  assert.equal(new Set(goals([...exclude, first, second])).size, 22);
  const worker = new PuzzleWorker();
  const apart = await worker.generatePack(4, 4, 2, { ...recipe, exclude });
  worker.close();
  assert.deepEqual(goals(apart), goals([first, second]));
});

test("an answer may be text", () => {
  const puzzle = new Puzzle([[2], [1]], [[1], [2]]);
  assert.deepEqual(puzzle.parsePicture("It is\n##\n.#"), [[1, 1], [0, 1]]);
  assert.deepEqual(["11\n01", "11\n10"].map((text) => puzzle.isSolution(text)), [true, false]);
  assert.throws(() => puzzle.isSolution("##"), ParseError);
});
