/** The one instance of the WebAssembly on this thread. */

import * as exported from "./core.js";

let running: WebAssembly.Module | undefined;
let memory: WebAssembly.Memory | undefined;

export async function instantiate(module: WebAssembly.Module): Promise<void> {
  ({ memory } = await exported.default({ module_or_path: module }));
  running = module;
}

/** What a worker needs for an instance of its own. */
export function compiled(): WebAssembly.Module {
  if (!running) throw new Error("nonorow is not loaded: call `await init()` first");
  return running;
}

/** The calls of the Rust side. */
export function core(): typeof exported {
  compiled();
  return exported;
}

export function memoryBytes(): number {
  return memory?.buffer.byteLength ?? 0;
}
