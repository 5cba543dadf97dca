import assert from "node:assert/strict";
import { test } from "node:test";
import { applyHint, Board, Puzzle } from "nonorow";
import { CORNER, HOMEWORK, permutations, random, randomPicture } from "./common.js";

/** Makes every earlier object give up its place in the WebAssembly. */
function crowdOut() {
  for (let round = 0; round < 40; round++) permutations(1);
}

test("moves are judged, undone and redone", () => {
  const board = new Board(CORNER);
  board.move(() => {
    board.markSpot(0, 0);
    board.set(0, 1, "black");
  });
  assert.equal(board.lineStatus("row", 0), "satisfied");
  assert.deepEqual(board.finishedNumbers("row", 0), [true]);
  assert.equal(board.crossOutRest("column", 0), 1);
  assert.deepEqual(board.linesWithProgress(), [
    { axis: "row", index: 1 },
    { axis: "column", index: 1 },
  ]);
  const copy = board.clone();
  assert.ok(board.undo() && board.undo() && !board.undo() && board.redo());
  assert.deepEqual(board.marks, [
    [1, 1],
    [null, null],
  ]);
  assert.deepEqual([copy.get(1, 0), copy.get(1, 1), copy.undoCount], [0, null, 2]);
  assert.notEqual(String(board), String(CORNER));
  board.markSpot(1, 0);
  assert.deepEqual(board.mistakes(), [{ row: 1, column: 0, color: 1 }]);
  assert.deepEqual([board.reveal(1, 0), board.hintsUsed, board.isWon()], [0, 1, false]);
  board.setPencil(1, 1, 1);
  assert.deepEqual([board.pencil(1, 1), board.commitPencil(), board.isWon()], [1, 1, true]);
  board.clear();
  assert.ok(board.solve() && board.isWon());
  assert.throws(() => board.set(2, 0, 1), { name: "InvalidArgumentError" });
  assert.throws(() => board.set(0, 0), TypeError);
  assert.throws(() => board.endMove(), { name: "InvalidArgumentError" });
});

test("an explanation leads to the solution, and a hint keeps to its line", () => {
  const puzzle = Puzzle.generate(8, 6, { seed: 2, colors: 2 });
  const board = new Board(puzzle);
  const { marks } = board;
  for (const step of board.explain().steps) applyHint(step, marks);
  assert.deepEqual(marks, puzzle.goal);
  const line = { axis: "column", index: 1 };
  const hint = new Board(CORNER).hint({ line });
  assert.deepEqual([hint.line, hint.assumesMarks], [line, false]);
});

test("a board that is put aside between moves plays as one that is not", () => {
  const next = random(4);
  const below = (bound) => Math.floor(next() * bound);
  const puzzle = Puzzle.fromPicture(randomPicture(next, 5, 4, 2)).withGivens([
    [0, null, null, null, null],
    ...Array(3).fill(Array(5).fill(null)),
  ]);
  const moves = Array.from({ length: 150 }, () => {
    const cell = [below(4), below(5), [null, 0, 1, 2][below(4)]];
    const rare = [
      ["beginMove"],
      ["endMove"],
      ["endMove"],
      ["commitPencil"],
      ["countHint"],
      ["clear"],
    ];
    const usual = [["set", ...cell], ["set", ...cell], ["setPencil", ...cell], ["undo"], ["redo"]];
    return [...usual, ["setCrossedOff", "row", cell[0], 0, next() < 0.5], rare[below(6)]][below(7)];
  });
  const play = (between) => {
    const board = new Board(puzzle);
    return moves.map(([name, ...inputs]) => {
      between();
      let result;
      try {
        result = board[name](...inputs);
      } catch (error) {
        result = error.advice ?? assert.fail(error);
      }
      const crossed = [0, 1, 2, 3].map((row) => board.crossedOff("row", row));
      return [
        result,
        board.marks,
        board.pencilMarks,
        crossed,
        board.undoCount,
        board.redoCount,
        board.hintsUsed,
      ];
    });
  };
  assert.deepEqual(
    play(crowdOut),
    play(() => {}),
  );
});

test("a puzzle that is put aside keeps everything, its warnings included", () => {
  const makers = [
    () => Puzzle.parse(HOMEWORK),
    () => Puzzle.parse("2\n2\n0\n2\n0\n", { transpose: true }),
    () => new Puzzle([[4e9]], [[1]]).withMetadata({ title: ' "\n\0', "": "" }),
    () => Puzzle.parse(Puzzle.generate(6, 5, { seed: 1, colors: 3 }).encode("ipuz")),
  ];
  const seen = (puzzle) => [puzzle.warnings, puzzle.transposed().warnings, puzzle.solve().reason];
  for (const make of makers) {
    const puzzle = make();
    crowdOut();
    assert.ok(puzzle.equals(make()), `${make}`);
    assert.deepEqual(seen(puzzle), seen(make()));
  }
});
