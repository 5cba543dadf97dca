/** `node shrink.js MODULE.wasm` makes the module about a tenth smaller once gzipped. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { namedInOrder } from "./order.js";

const FEATURES =
  "simd bulk-memory sign-ext nontrapping-float-to-int reference-types multivalue".split(" ");
/** These, like inlining, save bytes but make the rest compress worse. */
const SKIPPED = ["merge-similar-functions", "local-cse", "code-pushing", "reorder-functions"];

const file = process.argv[2];

function optimise(...flags) {
  const features = FEATURES.map((name) => `--enable-${name}`);
  execFileSync("wasm-opt", [...features, ...flags, file, "-o", file], { stdio: "inherit" });
}

optimise(
  "--gufa",
  "-Oz",
  "--one-caller-inline-max-function-size=0",
  "--always-inline-max-function-size=0",
  // The lowest kilobyte is the far end of the stack, and a call that gets there overflows anyway.
  "--low-memory-unused",
  ...SKIPPED.map((name) => `--skip-pass=${name}`),
);
writeFileSync(file, namedInOrder(readFileSync(file)));
optimise("--reorder-functions-by-name", "--optimize-level=2", "--shrink-level=2");
