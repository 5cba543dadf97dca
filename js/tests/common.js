/** Oracles that share no code with the library, and puzzles for several tests. */

import init, { Puzzle } from "nonorow";

await init();

export function random(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function randomPicture(next, width, height, inks = 1) {
  const cell = () => (next() < 0.5 ? 0 : 1 + Math.floor(next() * inks));
  return Array.from({ length: height }, () => Array.from({ length: width }, cell));
}

export function runsOf(cells) {
  const runs = [];
  for (const [index, color] of cells.entries()) {
    if (color === 0) continue;
    if (color === cells[index - 1]) runs.at(-1).length += 1;
    else runs.push({ length: 1, color });
  }
  return runs;
}

export function cluesOf(picture) {
  const columns = picture[0].map((_, column) => picture.map((row) => row[column]));
  return [picture.map(runsOf), columns.map(runsOf)];
}

export function* everyLine(length, inks) {
  for (let code = 0; code < (inks + 1) ** length; code++) {
    yield Array.from(code.toString(inks + 1).padStart(length, "0"), Number);
  }
}

/** Every picture with these clues. */
export function bruteForce([rows, columns], inks) {
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  let pictures = [[]];
  for (const clue of rows) {
    const lines = [...everyLine(columns.length, inks)].filter((line) => same(runsOf(line), clue));
    pictures = pictures.flatMap((above) => lines.map((line) => [...above, line]));
  }
  return pictures.filter((picture) => same(cluesOf(picture)[1], columns));
}

/** It has `side` factorial solutions. */
export function permutations(side) {
  return new Puzzle(Array(side).fill([1]), Array(side).fill([1]));
}

/** Counting its solutions never ends. */
export function endless() {
  const clues = Array(60).fill([1, 1, 1, 1, 1]);
  return new Puzzle(clues, clues);
}

export const CORNER = new Puzzle([[2], [1]], [[1], [2]]);

/** The form does not say which clues are the rows, so reading it gives a warning. */
export const HOMEWORK = "2\n2\n1\n1\n2\n";
