import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as declared from "../dist/options.js";

// A key that is spelled differently on one side would be ignored without a word.
test("the Rust side reads just the options that are declared", () => {
  const folder = new URL("../rust/", import.meta.url);
  const rust = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const calls = rust.join().matchAll(/\.(?:get|named)\b[^(]*\("(\w+)"\)/g);
  const read = Array.from(calls, ([, key]) => key);
  const keys = Object.values(declared).flatMap(Object.keys);
  const readInTypeScript = ["warn", "exclude"];
  assert.deepEqual(new Set([...read, ...readInTypeScript]), new Set(keys));
});
