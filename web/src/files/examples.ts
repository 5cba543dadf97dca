// The puzzles of examples/puzzles, which the build copies beside the page.

import { Puzzle } from "nonorow";

export const EXAMPLES = ["sailboat", "teacup"] as const;

export async function loadExample(name: (typeof EXAMPLES)[number]): Promise<Puzzle> {
  const response = await fetch(`examples/${name}.non`);
  if (!response.ok) throw new Error(`the example is missing (${response.status})`);
  return Puzzle.parse(await response.text(), { format: "non" });
}
