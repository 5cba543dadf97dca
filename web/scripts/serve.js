// Serves the site on localhost, and opens it in a browser if there is one.

import { spawn } from "node:child_process";
import { serve } from "./site.js";

// The browser keeps work by address, so the port stays the same from run to run.
const port = Number(process.env.PORT ?? 8015);
try {
  const { url } = await serve(port);
  console.log(`The page is at ${url} (Ctrl-C ends it)`);
  if (process.stdout.isTTY) {
    const opener = { darwin: "open", win32: "explorer" }[process.platform] ?? "xdg-open";
    spawn(opener, [url], { stdio: "ignore" }).on("error", () => {});
  }
} catch (error) {
  console.error(`cannot serve on port ${port}: ${error.message}. Set PORT to another.`);
  process.exitCode = 1;
}
