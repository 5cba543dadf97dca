// Builds the static site: the compiled page, with the package and the examples beside it.

import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE, TOP } from "./site.js";

const PACKAGE = join(TOP, "build/npm/package");
const COPIED = {
  nonorow: join(PACKAGE, "dist"),
  examples: join(TOP, "examples/puzzles"),
  styles: join(TOP, "web/styles"),
  "icon.svg": join(TOP, "web/icon.svg"),
  LICENSE: join(TOP, "LICENSE"),
  NOTICES: join(PACKAGE, "NOTICES"),
};

for (const name of ["index.html", "src", ...Object.keys(COPIED)]) {
  rmSync(join(SITE, name), { recursive: true, force: true });
}
execSync(`tsc --outDir "${join(SITE, "src")}"`, { stdio: "inherit" });
for (const [name, from] of Object.entries(COPIED)) {
  cpSync(from, join(SITE, name), { recursive: true, filter: (path) => !path.endsWith(".d.ts") });
}

// The page's security policy allows one inline script, the import map, by its hash.
const html = readFileSync(join(TOP, "web/index.html"), "utf8");
const [, importMap] = html.match(/<script type="importmap">(.*?)<\/script>/);
const hash = createHash("sha256").update(importMap).digest("base64");
writeFileSync(join(SITE, "index.html"), html.replace("IMPORT_MAP_HASH", `sha256-${hash}`));
