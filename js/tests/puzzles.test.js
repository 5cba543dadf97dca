import assert from "node:assert/strict";
import { test } from "node:test";
import * as nonorow from "nonorow";
import { CORNER, cluesOf, HOMEWORK, permutations, random, randomPicture } from "./common.js";

const { Board, Book, Drawing, ImageImport, Puzzle } = nonorow;

test("a puzzle gives back what it was made of", () => {
  const picture = [
    [1, 2, 2],
    [0, 1, 0],
  ];
  const puzzle = Puzzle.fromPicture(picture, { r: "#f00", b: "#0000ff" });
  assert.deepEqual([puzzle.width, puzzle.height, puzzle.isPlain], [3, 2, false]);
  assert.deepEqual([puzzle.rows, puzzle.columns], cluesOf(picture));
  assert.deepEqual(puzzle.palette[1], { name: "r", rgb: "#ff0000" });
  assert.deepEqual(puzzle.colorWords.slice(1), ["red", "blue"]);
  assert.ok(
    new Puzzle(puzzle.rows, puzzle.columns, puzzle.palette).withSolution(picture).equals(puzzle),
  );
  assert.ok(!puzzle.equals(CORNER));
  assert.deepEqual(puzzle.transposed().goal, [
    [1, 0],
    [2, 1],
    [2, 0],
  ]);
  assert.deepEqual(CORNER.rows, [[2], [1]]);
  assert.ok(new Puzzle([[[0, 3], 1]], [[1]]).isPlain);
  assert.deepEqual(CORNER.runs("column")[1], [{ length: 2, color: 1 }]);
  assert.deepEqual(
    [CORNER.givens, CORNER.goal, CORNER.saved, CORNER.pencilMarks],
    Array(4).fill(null),
  );
});

test("givens bind the solver, and a saved game does not", () => {
  const marks = [
    [null, 1],
    [null, null],
  ];
  const given = new Puzzle([[1], [1]], [[1], [1]], null, { givens: marks });
  assert.deepEqual(given.solve().solutions, [
    [
      [0, 1],
      [1, 0],
    ],
  ]);
  assert.ok(given.equals(permutations(2).withGivens(marks)));
  assert.ok(
    !given.isSolution([
      [1, 0],
      [0, 1],
    ]),
  );
  const crossedOff = [[{ axis: "column", index: 1 }, 0]];
  const saved = permutations(2).withSaved(marks, crossedOff);
  assert.deepEqual(saved.saved, { marks, crossedOff });
  assert.equal(saved.solve().verdict, "multiple");
});

test("every format reads what it wrote", () => {
  const puzzle = Puzzle.fromPicture(randomPicture(random(3), 6, 6));
  assert.ok(nonorow.formats().length > 10);
  for (const format of nonorow.formats()) {
    const name = `puzzle.${nonorow.formatInfo(format).suffix}`;
    const copy = nonorow.parse(puzzle.encode(format, { warn() {} }), { name, format });
    assert.deepEqual([copy.rows, copy.columns], [puzzle.rows, puzzle.columns], format);
  }
  const pack = nonorow.encodeAll([puzzle, CORNER], "xml");
  assert.deepEqual(
    nonorow.parseAll(pack).map(({ width }) => width),
    [6, 2],
  );
  assert.equal(Puzzle.parse(pack.buffer, { index: 1 }).width, 2);
  assert.throws(() => Puzzle.parse(pack), { remedy: "pick_index", message: /\(index: …\)$/ });
  assert.match(nonorow.tournamentAnswer(7, [[1, 0]]), /^\$7\n1\s0/);
});

test("losses and assumptions are told", () => {
  const [titled, losses] = [CORNER.withMetadata({ title: "Ecke ◪" }), []];
  assert.deepEqual(Puzzle.parse(titled.encode("non")).metadata, { title: "Ecke ◪" });
  titled.encode("pattern", { warn: (loss) => losses.push(loss) });
  assert.match(losses.join(), /title/);
  const assumed = Puzzle.parse(HOMEWORK);
  assert.deepEqual(assumed.remedies, ["transpose"]);
  assert.deepEqual(assumed.solve().warnings, [`${assumed.advice[0]} (transpose: true)`]);
  assert.deepEqual(Puzzle.parse(HOMEWORK, { transpose: true }).warnings, []);
  assert.ok(!nonorow.printable("\u001b[2J").includes("\u001b"));
});

test("check finds ambiguity, conflicts and the level", () => {
  assert.equal(permutations(2).check().ambiguous.length, 4);
  assert.ok(new Puzzle([[2], []], [[], [2]]).check().conflict.length > 0);
  const report = CORNER.check({ require: "line" });
  assert.deepEqual([report.passed, report.difficulty, report.level], [true, "line", 1]);
  assert.ok(new Board(CORNER).hint().rule in report.rules);
});

test("repairs and suggestions make a puzzle unique", () => {
  const puzzle = Puzzle.fromPicture([
    [1, 0],
    [0, 1],
  ]);
  const repair = puzzle.repair({
    locked: [
      [0, 0],
      [0, 1],
      [1, 1],
    ],
  });
  assert.deepEqual(repair.changes, [{ row: 1, column: 0, before: 0, after: 1 }]);
  assert.equal(repair.puzzle.solve().verdict, "unique");
  assert.ok(puzzle.repair({ method: "givens" }).puzzle.givens);
  const { ambiguous, changes } = puzzle.suggestChanges({ count: 2 });
  assert.deepEqual([ambiguous, changes.length, changes[0].remaining], [4, 2, 0]);
  assert.equal(puzzle.applyChange(changes[0]).solve().verdict, "unique");
});

test("a seed gives one puzzle, and no seed a new one", () => {
  const recipe = { seed: 5, colors: 2, symmetry: "mirror" };
  const pack = Puzzle.generatePack(10, 8, 2, recipe);
  assert.ok(pack[0].equals(Puzzle.generate(10, 8, recipe)) && !pack[0].equals(pack[1]));
  assert.deepEqual(
    pack[1].goal.map((row) => row.toReversed()),
    pack[1].goal,
  );
  assert.equal(pack[1].palette.length, 3);
  assert.equal(pack[1].solve().verdict, "unique");
  assert.notDeepEqual(Puzzle.generate(15, 15).goal, Puzzle.generate(15, 15).goal);
});

test("a drawn picture is imported again", () => {
  const picture = [
    [1, 1, 0],
    [0, 1, 1],
  ];
  const png = new Drawing(Puzzle.fromPicture(picture), picture, {
    clues: false,
    cellSize: 64,
  }).render("png");
  const size = { width: 3, height: 2, trim: false, goal: "none" };
  assert.deepEqual(nonorow.importImage(png, size).goal, picture);
  const { puzzle, changes } = new ImageImport({ ...size, invert: true }).run(png);
  assert.deepEqual(
    [puzzle.goal, changes],
    [
      [
        [0, 0, 1],
        [1, 0, 0],
      ],
      [],
    ],
  );
});

test("a probe is drawn as its chain", () => {
  const puzzle = Puzzle.generate(8, 8, { difficulty: "probe", seed: 1 });
  const hint = new Board(puzzle).explain().steps.find((step) => step.technique === "probe");
  const tentative = hint.chain.flatMap((link) => link.cells);
  assert.equal(puzzle.draw({ hint }).render().match(/[o,]/g).length, tentative.length);
});

test("each part of a look changes the drawing, and a book has its pages", () => {
  const hint = new Board(CORNER).hint();
  const looks = [
    {},
    { clues: false },
    { title: "T" },
    { cellSize: 9 },
    { hint },
    { line: hint.line },
    { highlights: [[1, 0]] },
  ];
  assert.equal(new Set(looks.map((look) => CORNER.draw(look).render("svg"))).size, looks.length);
  const book = new Book([CORNER, permutations(2)], { perPage: 1, answers: false, title: "A <b>" });
  assert.deepEqual([book.pageCount, book.warnings.length], [2, 1]);
  assert.match(book.render(), /A &lt;b/);
});

test("bad input is refused with its cause", () => {
  const { ImpossibleError, InvalidArgumentError, LimitError, ParseError, UnsupportedError } =
    nonorow;
  const refusals = [
    [() => Puzzle.parse("width 2\nheight x\n", { format: "non" }), ParseError, /line 2/],
    [() => Puzzle.parse(new Uint8Array((64 << 20) + 1)), LimitError, /64 MiB/],
    [() => Puzzle.parse(5), TypeError, /content/],
    [() => permutations(2001), LimitError, /2,?000/],
    [() => new Puzzle([[1.5]], [[1]]), TypeError, /whole number/],
    [() => new Puzzle([[-1]], [[1]]), InvalidArgumentError, /length/],
    [() => new Puzzle([[[1, "g"]]], [[1]], { r: "#f00" }), InvalidArgumentError, /named "g"/],
    [() => Puzzle.fromPicture([[1], [1, 0]]), InvalidArgumentError, /row 2/],
    [() => Puzzle.fromPicture([[257]]), InvalidArgumentError, /257/],
    [() => Puzzle.fromPicture([[1, 2]]).encode("pattern"), UnsupportedError, /colour/],
    [() => CORNER.withGoal([[1, 1, 0, 1]]), InvalidArgumentError, /4x1/],
    [() => CORNER.clue("row", 2 ** 32), InvalidArgumentError, /row/],
    [() => CORNER.solve({ timeOut: 1 }), TypeError, /timeOut/],
    [() => CORNER.solve({ timeout: NaN }), InvalidArgumentError, /timeout/],
    [() => CORNER.solve({ strategy: "luck" }), InvalidArgumentError, /luck/],
    [() => CORNER.solve(5), TypeError, /options/],
    [() => new Board({}), TypeError, /Puzzle/],
    [() => new Board(new Puzzle([[1]], [[]])).hint(), ImpossibleError, /solution/],
    [() => new Board(new Puzzle([[1]], [[]])).explain(), ImpossibleError, /solution/],
  ];
  for (const [call, type, cause] of refusals) {
    assert.throws(call, (error) => error instanceof type && cause.test(error.message), `${call}`);
  }
  assert.throws(refusals[0][0], { line: 2 });
});

test("text that is not Unicode is decoded", () => {
  const withTitle = (format, bytes, change = (text) => text) => {
    const file = Buffer.from(CORNER.withMetadata({ title: "@" }).encode(format)).toString();
    return Puzzle.parse(Buffer.from(change(file).replace("@", bytes), "latin1")).metadata.title;
  };
  assert.equal(withTitle("non", "\x93caf\xe9\x94"), "“café”");
  const declared = (xml) => xml.replace(/<\?xml.*?>/, '<?xml version="1.0" encoding="Shift_JIS"?>');
  assert.equal(withTitle("xml", "\x94\x4c", declared), "猫");
});

test("an import takes pixels, a level and a silhouette, and is unique by default", () => {
  const side = 120;
  const onRing = (at) => Math.abs(Math.hypot((at % side) - 60, at / side - 60) - 50) < 2;
  const data = Uint8Array.from({ length: side * side }, (_, at) => (onRing(at) ? 0 : 255));
  const ring = (options) => nonorow.importImage({ data, width: side, height: side }, options);
  assert.equal(ring({ width: 12 }).solve().verdict, "unique");
  assert.equal(ring({ level: 1 }).check().level, 1);
  const middle = (silhouette) => ring({ width: 9, goal: "none", silhouette }).goal[4][4];
  assert.deepEqual([middle(false), middle(true)], [0, 1]);
});

test("each option of a book changes it", () => {
  const flag = Puzzle.fromPicture([[1, 2]]).withMetadata({ title: "Flag" });
  const options = [{}, { paper: "170x240mm" }, { gutter: 4.5 }, { rules: true }];
  options.push({ titlePage: true }, { titlePage: true, author: "Ann" });
  options.push({ puzzleTitles: true }, { symbols: false });
  const books = options.map((option) => new Book([flag], option).render());
  assert.equal(new Set(books).size, options.length);
});
