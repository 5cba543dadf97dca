// Where the built site lies, and a server for it.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

export const TOP = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(TOP, "build/web");

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves the site to this machine alone.
 * @param {number} port 0 for any free one
 * @returns {Promise<{server: import("node:http").Server, url: string}>}
 */
export function serve(port) {
  const server = createServer(async (request, response) => {
    const path = normalize(`/${request.url?.split("?")[0]}`).replace(/[\\/]$/, "/index.html");
    try {
      const body = await readFile(join(SITE, path));
      response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(body);
    } catch {
      response.writeHead(404).end("not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject);
    server.listen(port, "127.0.0.1", () => {
      resolve({ server, url: `http://127.0.0.1:${server.address().port}/` });
    });
  });
}
