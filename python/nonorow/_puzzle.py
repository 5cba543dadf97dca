"""Making a puzzle, and all that can be asked of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from ctypes import c_uint8, string_at
from typing import TYPE_CHECKING, BinaryIO

from . import _header, _recipe, _values, _writing
from ._calls import Handle, ask, call, content, create
from ._drawing import Drawing, Look
from ._ffi import lib
from ._options import Limits, run, run_with_callback
from ._outcome import Count, Outcome, read_count, read_outcome, solutions_that_fit
from ._parts import Note, PuzzleParts
from ._recipe import Recipe
from ._repairs import Change, Repair, Suggestions, read_repair, read_suggestions
from ._reports import Report, read_report
from ._types import (
    ClueLike,
    ColorsLike,
    GridLike,
    Line,
    Path,
    Picture,
    RepairGoal,
    RepairMethod,
    Strategy,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Puzzle(PuzzleParts):
    """A nonogram. It never changes, so threads may share it.

    A plain clue is a list of lengths. A colour clue is a list of `(length, name)` pairs, with
    `colors` such as `{"r": "#ff0000"}`. Clues that cannot be met still make a puzzle, whose verdict
    is `none`. `givens` is a grid of marks that binds the solver. A length of `HIDDEN` or None is a
    hidden number, and a clue of `[MISSING]` or None is missing.

    Every call that may search takes the keywords of `Limits`.
    """

    def __init__(
        self,
        rows: Iterable[ClueLike],
        columns: Iterable[ClueLike],
        colors: ColorsLike | None = None,
        *,
        givens: GridLike | None = None,
    ) -> None:
        named = _values.whole_palette(colors)
        arrays = (_values.clues(rows, named), _values.clues(columns, named), _values.palette(named))
        inputs = [part for array in arrays for part in (array, len(array))]
        self._handle = create(lib.nonorow_puzzle_free, lib.nonorow_puzzle_new, *inputs)
        if givens is not None:
            # On a copy, so that this puzzle caches nothing of the handle that it gives up.
            self._handle = self._copy(lib.nonorow_puzzle_clone).with_givens(givens)._handle

    @classmethod
    def from_picture(cls, picture: GridLike, colors: ColorsLike | None = None) -> Puzzle:
        """The puzzle whose clues describe `picture`, which it keeps as its goal."""
        cells, *size = _values.grid(picture)
        palette = _values.palette(_values.whole_palette(colors))
        function = lib.nonorow_puzzle_from_picture
        return cls._made_by(function, cells, len(cells), *size, palette, len(palette))

    @classmethod
    def generate(cls, width: int, height: int, **recipe: Unpack[Recipe]) -> Puzzle:
        """A unique puzzle, with its picture and its title. It takes the keywords of `Recipe`.

        Within one version, a `seed` gives the same puzzle on every platform; without one, each call
        picks its own. Raises ImpossibleError if there is no such puzzle, and StoppedError if a
        limit comes first.
        """
        return _recipe.pack(cls, width, height, 1, recipe)[0]

    @classmethod
    def generate_pack(
        cls, width: int, height: int, count: int, **recipe: Unpack[Recipe]
    ) -> list[Puzzle]:
        """As `generate`, for `count` puzzles that differ however they are turned or mirrored.

        The limits cover the whole pack.
        """
        return _recipe.pack(cls, width, height, count, recipe)

    @classmethod
    def generate_each(
        cls, width: int, height: int, count: int | None = None, **recipe: Unpack[Recipe]
    ) -> Iterator[Puzzle]:
        """The puzzles of `generate_pack`, each made when it is asked for and with all the limits.

        Without a `count`, they go on until no new one is found, which raises ImpossibleError.
        """
        return _recipe.each(cls, width, height, count, recipe)

    def with_givens(self, givens: GridLike) -> Puzzle:
        """A copy whose given cells are these marks."""
        cells = self._fitted(givens, marks=True)
        return self._copy(lib.nonorow_puzzle_with_givens, cells, len(cells))

    def with_goal(self, goal: GridLike) -> Puzzle:
        """A copy that stores this picture."""
        cells = self._fitted(goal)
        return self._copy(lib.nonorow_puzzle_with_goal, cells, len(cells))

    def with_solution(self, solution: GridLike) -> Puzzle:
        """As `with_goal`, for saving a solved puzzle: the picture must be a solution."""
        cells = self._fitted(solution)
        return self._copy(lib.nonorow_puzzle_with_solution, cells, len(cells))

    def fill_in(self, **limits: Unpack[Limits]) -> Puzzle:
        """A copy with the hidden numbers and missing clues filled in from the only solution.

        Raises ImpossibleError if there is none or several, and StoppedError if a limit comes first.
        """
        return run(lambda options: self._copy(lib.nonorow_puzzle_fill_in, options), limits)

    def filled_from(self, solution: GridLike) -> Puzzle:
        """A copy with the whole clues that a solution shows. Any other picture is an error."""
        cells = self._fitted(solution)
        return self._copy(lib.nonorow_puzzle_filled_from, cells, len(cells))

    def with_saved(self, marks: GridLike, crossed_off: Iterable[tuple[Line, int]] = ()) -> Puzzle:
        """A copy with this game in progress, in the parts of a `SavedGame`."""
        cells = self._fitted(marks, marks=True)
        items = [
            _header.ClueNumber(self._line(*line), _values.integer(number, "a clue number"))
            for line, number in crossed_off
        ]
        crossed = (_header.ClueNumber * len(items))(*items)
        return self._copy(lib.nonorow_puzzle_with_saved, cells, len(cells), crossed, len(items))

    def with_metadata(self, **entries: str) -> Puzzle:
        """A copy with these added to its metadata, such as `title` and `author`."""
        puzzle = self
        for key, value in entries.items():
            entry = (_values.text(key, "a key"), _values.text(value, key))
            puzzle = puzzle._copy(lib.nonorow_puzzle_with_metadata, *entry)
        return puzzle

    def transposed(self) -> Puzzle:
        """A copy with its rows and columns swapped, in the clues and in every grid."""
        return self._copy(lib.nonorow_puzzle_transposed)

    def parse_picture(self, text: str) -> Picture:
        """The grid in `text`, such as rows of `#` and `.`, lists of numbers, or our own drawing.

        Other text may stand around it. Raises ParseError unless there is just one of this size.
        """
        if not isinstance(text, str):
            raise TypeError(f"the answer must be text, not {text!r}")
        data, cells = text.encode(errors="replace"), (c_uint8 * (self.width * self.height))()
        call(lib.nonorow_puzzle_parse_picture, self._handle, data, len(data), cells, len(cells))
        return _values.read_picture(cells, self.width, self.height)

    def is_solution(self, picture: GridLike | str) -> bool:
        """Whether a picture of this size meets every clue and keeps every given cell.

        Text is read as by `parse_picture`.
        """
        cells = self._fitted(self.parse_picture(picture) if isinstance(picture, str) else picture)
        return bool(ask(lib.nonorow_puzzle_is_solution, self._handle, cells, len(cells)))

    def solve(
        self,
        *,
        max_solutions: int | None = None,
        strategy: Strategy | None = None,
        **limits: Unpack[Limits],
    ) -> Outcome[Puzzle]:
        """Looks for `max_solutions`: two by default, and 0 for all that fit in `memory_limit`.

        Reaching a limit is not an error.
        """
        wanted = solutions_that_fit(self, max_solutions, limits)

        def work(options: Handle) -> Outcome[Puzzle]:
            inputs = (lib.nonorow_puzzle_solve, self._handle, options)
            outcome = create(lib.nonorow_outcome_free, *inputs)
            return read_outcome(self, outcome, None if wanted == max_solutions else wanted)

        cells = self.width * self.height
        return run(work, limits, cells, max_solutions=wanted, strategy=strategy)

    def count(self, **limits: Unpack[Limits]) -> Count:
        """Counts the solutions without keeping them. Reaching a limit leaves a lower bound."""

        def work(options: Handle) -> Count:
            inputs = (lib.nonorow_puzzle_count, self._handle, options)
            return read_count(create(lib.nonorow_count_free, *inputs))

        return run(work, limits, self.width * self.height)

    def prove(
        self, formula: BinaryIO, proof: BinaryIO, **limits: Unpack[Limits]
    ) -> Outcome[Puzzle]:
        """Solves the puzzle, and writes a DIMACS formula and a DRAT proof to two binary files.

        The formula is the `dimacs` export and, for a unique puzzle, one clause more that forbids
        its solution. Both are whole only if the verdict is `unique` or `none`.
        """

        def work(options: Handle, write: object) -> Outcome[Puzzle]:
            inputs = (lib.nonorow_puzzle_prove, self._handle, options, write, None, 1)
            return read_outcome(self, create(lib.nonorow_outcome_free, *inputs))

        def write(is_proof: int | None, text: int, size: int) -> None:
            (proof if is_proof else formula).write(string_at(text, size))

        return run_with_callback(work, _header.WriteCallback, write, limits)

    def save_proof(self, base: Path, **limits: Unpack[Limits]) -> Outcome[Puzzle]:
        """As `prove`, into `base` with `.cnf` and `.drat` added, and only if there is a proof."""
        inputs = (lib.nonorow_puzzle_save_proof, self._handle, _values.path(base))
        free = lib.nonorow_outcome_free
        return run(lambda options: read_outcome(self, create(free, *inputs, options)), limits)

    def check(self, **limits: Unpack[Limits]) -> Report[Puzzle]:
        """The verdict, then the difficulty and rating, the ambiguous cells or the conflict."""

        def work(options: Handle) -> Report[Puzzle]:
            inputs = (lib.nonorow_puzzle_check, self._handle, options)
            return read_report(self, create(lib.nonorow_report_free, *inputs))

        return run(work, limits, self.width * self.height)

    def repair(
        self,
        goal: RepairGoal = "unique",
        method: RepairMethod = "picture",
        *,
        locked: Iterable[tuple[int, int]] = (),
        **limits: Unpack[Limits],
    ) -> Repair[Puzzle]:
        """Makes a copy that is unique, or solvable by line logic, with few changed or given cells.

        `locked` are `(row, column)` pairs to leave alone. Raises ImpossibleError if no repair
        spares them, or if there is neither a stored picture nor a solution to start from; and
        StoppedError if a limit comes before any repair.
        """
        rules = self._rules(goal, method, locked)

        def work(options: Handle) -> Repair[Puzzle]:
            inputs = (self._handle, *rules, options)
            repair = create(lib.nonorow_repair_free, lib.nonorow_puzzle_repair_with, *inputs)
            return read_repair(type(self), repair)

        return run(work, limits)

    def suggest_changes(
        self,
        goal: RepairGoal = "unique",
        method: RepairMethod = "picture",
        *,
        locked: Iterable[tuple[int, int]] = (),
        count: int = 10,
        **limits: Unpack[Limits],
    ) -> Suggestions:
        """Ranks up to `count` single changes for `apply_change`. The rest is as in `repair`."""
        rules = (*self._rules(goal, method, locked), _values.integer(count, "the count"))

        def work(options: Handle) -> Suggestions:
            free, function = lib.nonorow_suggestions_free, lib.nonorow_puzzle_suggest_changes
            return read_suggestions(create(free, function, self._handle, *rules, options))

        return run(work, limits)

    def apply_change(self, change: Change, **limits: Unpack[Limits]) -> Puzzle:
        """A copy with one change made to the picture that a repair would start from."""
        row, column, *colors = change
        values = (*self._cell(row, column), *(_values.color(c, self.palette) for c in colors))
        inputs = (lib.nonorow_puzzle_apply_change, _header.Change(*values))
        return run(lambda options: self._copy(*inputs, options), limits)

    def encode(self, format: str, **limits: Unpack[Limits]) -> bytes:
        """The content of a file. A format that stores only a picture may have to solve it first.

        Raises UnsupportedError if the format cannot hold the puzzle. Lesser losses only warn.
        """
        return _writing.encode([self._handle], format, limits)

    def save(self, path: Path, format: str | None = None, **limits: Unpack[Limits]) -> None:
        """As `encode`, replacing a file atomically. Without `format`, the suffix picks it."""
        _writing.save([self._handle], path, format, limits)

    def draw(self, *, clues: bool = True, **look: Unpack[Look]) -> Drawing:
        """The blank puzzle: its clues and its given cells."""
        return Drawing(self, clues=clues, **look)

    def __str__(self) -> str:
        return str(self.draw())

    def __repr__(self) -> str:
        title = self.metadata.get("title")
        colors = "" if self.is_plain else f" in {len(self.palette) - 1} colours"
        return f"<Puzzle {f'{title!r} ' if title else ''}{self.width}x{self.height}{colors}>"

    def _repr_svg_(self) -> str:
        return self.draw().render("svg")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Puzzle):
            return NotImplemented
        return bool(ask(lib.nonorow_puzzle_equals, self._handle, other._handle))

    def __hash__(self) -> int:
        return hash((self.width, *map(tuple, self.rows)))

    def __getstate__(self) -> bytes | tuple[bytes, list[Note]]:
        encoded = Handle(lib.nonorow_buffer_free)
        call(lib.nonorow_puzzle_encode, self._handle, b"json", None, encoded.pointer, None)
        return (content(encoded), self._notes) if self._notes else content(encoded)

    def __setstate__(self, state: bytes | tuple[bytes, list[Note]]) -> None:
        if isinstance(state, tuple):
            state, self._notes = state
        inputs = (state, len(state), None, b"json", _header.ONLY_PUZZLE)
        self._handle = create(lib.nonorow_puzzle_free, lib.nonorow_puzzle_parse, *inputs)

    def _rules(
        self, goal: RepairGoal, method: RepairMethod, locked: Iterable[tuple[int, int]]
    ) -> tuple[object, ...]:
        cells = self._cells(locked)
        return _values.text(goal, "the goal"), _values.text(method, "the method"), cells, len(cells)


def handle_of(puzzle: Puzzle) -> Handle:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"a Puzzle is needed, not {puzzle!r}")
    return puzzle._handle
