/** Finding and compiling the WebAssembly. */

import { instantiate } from "./instance.js";
import { fromNode, isNode } from "./node.js";

export type ModuleSource = string | URL | Response | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;

/**
 * Loads the library, from beside this file unless `source` says otherwise. It may be called again:
 * that does nothing, or tries again after a failure.
 */
export function init(source?: ModuleSource | Promise<ModuleSource>): Promise<void> {
  loading ??= Promise.resolve(source ?? new URL("./core_bg.wasm", import.meta.url))
    .then(compile)
    .then(instantiate)
    .catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
  return loading;
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) {
    if (!(isNode && String(source).startsWith("file:"))) return compile(await fetch(source));
    return compile(await (await fromNode("fs/promises")).readFile(new URL(source)));
  }
  const content = source as Response | BufferSource;
  if (!("status" in content)) return WebAssembly.compile(content);
  if (!content.ok) throw new Error(`nonorow cannot load ${content.url}: status ${content.status}`);
  return content.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(content)
    : WebAssembly.compile(await content.arrayBuffer());
}
