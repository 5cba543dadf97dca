// A puzzle as the fragment of a link: its `json`, gzipped, in URL-safe base64. A browser never
// sends a fragment to the server.

import type { Puzzle } from "nonorow";
import { unspoiled } from "../work/copies.js";

const PREFIX = "#puzzle=";
const MOST_BYTES = 16 << 20;

export async function fragmentOf(puzzle: Puzzle): Promise<string> {
  const json = new Blob([unspoiled(puzzle).encode("json")]);
  const packed = new Response(json.stream().pipeThrough(new CompressionStream("gzip")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function jsonOf(fragment: string): Promise<string> {
  if (!fragment.startsWith(PREFIX)) throw new Error("it was not made by this page");
  let length = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      length += chunk.length;
      if (length > MOST_BYTES) output.error();
      else output.enqueue(chunk);
    },
  });
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
    const json = packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(bounded);
    return await new Response(json).text();
  } catch {
    throw new Error(
      length > MOST_BYTES ? "it unpacks to over 16 MiB" : "it is damaged, or was cut short",
    );
  }
}
