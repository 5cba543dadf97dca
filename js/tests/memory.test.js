import assert from "node:assert/strict";
import { test } from "node:test";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Board, Puzzle, printRow } from "nonorow";
import instanceOf from "../dist/core.js";
import { CORNER } from "./common.js";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const { memory } = await instanceOf();

const TEN_CALLS = [
  () => Puzzle.parse("2x2:1/2/2/1"),
  () => CORNER.solve({ timeout: 5, progress() {} }),
  () => CORNER.withMetadata({ title: "A corner" }),
  () => CORNER.encode("non"),
  () => CORNER.draw().render("svg"),
  () => CORNER.check(),
  () => new Board(CORNER).hint(),
  () => printRow(3, 5, 2, 4, 18),
  () => assert.throws(() => Puzzle.parse("width x", { format: "non" })),
  () => assert.throws(() => CORNER.withGoal([[1]])),
];

function memoryAfter(rounds) {
  for (let round = 0; round < rounds; round++) for (const call of TEN_CALLS) call();
  collectGarbage();
  return { inside: memory.buffer.byteLength, outside: process.memoryUsage().heapUsed };
}

// It never yields, so no finalizer can help.
test("100,000 calls leak nothing", () => {
  const before = memoryAfter(2000);
  const after = memoryAfter(10_000);
  assert.ok(after.inside - before.inside <= 65_536, `${before.inside} grew to ${after.inside}`);
  assert.ok(after.outside - before.outside < 1e6, `${before.outside} grew to ${after.outside}`);
});
