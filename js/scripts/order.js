/** Puts like functions side by side, since gzip sees a likeness only within 32 kB. */

const CODE_SECTION = 10;
/** Functions are alike if they share runs of this many bytes, */
const RUN = 6;
/** unless more functions than this have the run. */
const MOST_SHARING = 100;
/** A likeness counts half once this many bytes lie between. */
const HALF_LIFE = 10_000;

/** `module` with each function named for its place in that order. It must have no names yet. */
export function namedInOrder(module) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(module));
  const first = imports.filter(({ kind }) => kind === "function").length;
  const places = [];
  for (const [place, index] of likeWithLike(bodiesOf(module)).entries()) places[index] = place;
  const names = places.flatMap((place, index) => [
    ...number(first + index),
    ...sized(Buffer.from(String(place).padStart(6, "0"))),
  ]);
  const functionNames = [1, ...sized([...number(places.length), ...names])];
  const section = [0, ...sized([...sized(Buffer.from("name")), ...functionNames])];
  return Buffer.concat([module, Buffer.from(section)]);
}

/** Takes next the function that is most like the last few. */
function likeWithLike(bodies) {
  const runsOf = (body) => {
    const starts = { length: Math.max(body.length - RUN + 1, 0) };
    return new Set(Array.from(starts, (_, at) => body.readUIntLE(at, RUN)));
  };
  const [runs, holders] = [bodies.map(runsOf), new Map()];
  for (const [index, own] of runs.entries()) {
    for (const run of own) {
      if (!holders.has(run)) holders.set(run, []);
      holders.get(run).push(index);
    }
  }
  const [order, left, likeness] = [[], new Set(bodies.keys()), bodies.map(() => 0)];
  while (left.size > 0) {
    const next = [...left].reduce((best, one) => (likeness[one] > likeness[best] ? one : best));
    order.push(next);
    left.delete(next);
    const fading = 0.5 ** (bodies[next].length / HALF_LIFE);
    for (const index of left) likeness[index] *= fading;
    for (const run of runs[next]) {
      const sharing = holders.get(run);
      if (sharing.length > MOST_SHARING) continue;
      for (const index of sharing) likeness[index] += 1 / (sharing.length * runs[index].size);
    }
  }
  return order;
}

function bodiesOf(module) {
  let at = 8;
  const readNumber = () => {
    const byte = module[at++];
    return byte < 128 ? byte : byte - 128 + 128 * readNumber();
  };
  const readSized = () => {
    const length = readNumber();
    return module.subarray(at, (at += length));
  };
  while (module[at++] !== CODE_SECTION) readSized();
  readNumber();
  return Array.from({ length: readNumber() }, readSized);
}

const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
const sized = (bytes) => [...number(bytes.length), ...bytes];
