// Puzzles for the tests to type.

export const HOOK = "title Hook\nwidth 3\nheight 3\nrows\n3\n1 1\n1\n\ncolumns\n3\n1\n2\n";
export const HOOK_PICTURE = ["###", "#.#", "#.."];

/** A seeded random picture, as text. */
export function noise(side, density) {
  let state = 1;
  const cell = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647 < density ? "#" : ".";
  };
  return Array.from({ length: side }, () => Array.from({ length: side }, cell).join(""));
}

export function cluesOf(picture) {
  const clue = (line) => (line.match(/#+/g) ?? [""]).map((run) => run.length).join(" ");
  const columns = [...picture[0]].map((_, column) => picture.map((row) => row[column]).join(""));
  return ["rows", ...picture.map(clue), "columns", ...columns.map(clue)].join("\n");
}

/** Jan Wolter's n-Dom. It is unique, and the work of proving so grows exponentially. */
export function dominoes(count) {
  const repeated = (clue) => Array(count - 1).fill([clue, "1"]).flat();
  const rows = ["3", "1", ...repeated("3 1"), "1"];
  return ["rows", ...rows, "columns", "1", "1", ...repeated("1 3"), "3"].join("\n");
}
