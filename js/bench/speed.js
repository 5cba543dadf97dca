/** `node speed.js COMMAND PACK` measures the package against its aims, and fails if it misses one. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeAll, Puzzle, parseAll, solveAll } from "nonorow";
import { cluesOf, random, randomPicture } from "../tests/common.js";

const MOST_KILOBYTES = 700;
const MOST_RATIO = 2.5;
const ROUNDS = Number(process.env.ROUNDS ?? 5);

const next = random(1);
const clues = Array.from({ length: 1000 }, () => cluesOf(randomPicture(next, 25, 25)));
const pack = encodeAll(
  clues.map((lines) => new Puzzle(...lines)),
  "tournament",
);
const folder = mkdtempSync(join(tmpdir(), "nonorow-"));
const file = join(folder, "pack.txt");
writeFileSync(file, pack);

/** Each side reads the pack, settles uniqueness on one thread, and gives its records. */
const native = () => {
  const flags = ["solve", file, "--json", "--threads", "1"];
  const records = execFileSync(process.argv[2], flags, { encoding: "utf8", maxBuffer: 1 << 28 });
  return records.trim().split("\n");
};
const wasm = () => solveAll(parseAll(pack));

function timed(work) {
  const began = performance.now();
  return { results: work(), seconds: (performance.now() - began) / 1000 };
}

const rounds = Array.from({ length: ROUNDS }, () => [timed(native), timed(wasm)]);
rmSync(folder, { recursive: true });

for (const [theirs, ours] of rounds) {
  assert.equal(ours.results.length, clues.length);
  for (const [index, { verdict, solutions }] of ours.results.entries()) {
    assert.equal(verdict, JSON.parse(theirs.results[index]).verdict);
    assert.equal(new Set(solutions.map(String)).size, { unique: 1, multiple: 2 }[verdict]);
    for (const solution of solutions) assert.deepEqual(cluesOf(solution), clues[index]);
  }
}

const median = (side) =>
  rounds.map((round) => round[side].seconds).sort((a, b) => a - b)[ROUNDS >> 1];
const ratio = median(1) / median(0);
const kilobytes = statSync(process.argv[3]).size / 1000;

console.log(`1,000 random 25×25 at 50%, uniqueness; the median of ${ROUNDS} rounds`);
console.log(`  the command  ${median(0).toFixed(3)} s`);
console.log(
  `  the package  ${median(1).toFixed(3)} s, ${ratio.toFixed(2)} times that (aim: ${MOST_RATIO})`,
);
console.log(`The whole package, gzipped: ${kilobytes.toFixed(0)} kB (aim: ${MOST_KILOBYTES})`);
process.exitCode = Number(ratio > MOST_RATIO || kilobytes > MOST_KILOBYTES);
