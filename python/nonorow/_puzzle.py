"""Clues, a palette, and whatever else a file says about them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from . import _structs, _values, _writing
from ._calls import Handle, ask, call, content, create
from ._drawing import Drawing
from ._errors import InvalidArgumentError
from ._ffi import lib
from ._options import Limits, run
from ._outcome import Outcome, read_outcome
from ._reports import Repair, Report, read_repair, read_report
from ._types import (
    Axis,
    ClueLike,
    Color,
    ColorsLike,
    Difficulty,
    GridLike,
    Line,
    Marks,
    Path,
    Picture,
    Run,
    SavedGame,
    Strategy,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Puzzle:
    """A nonogram. It never changes, so threads may share it.

    A plain clue is a list of lengths. A colour clue is a list of `(length, name)` pairs, with
    `colors` such as `{"r": "#ff0000"}`. Clues that cannot be met still make a puzzle, whose verdict
    is `none`. `givens` is a grid of marks that binds the solver.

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
    def generate(
        cls,
        width: int,
        height: int,
        *,
        colors: int = 1,
        density: float = 0.5,
        difficulty: Difficulty = "line",
        **limits: Unpack[Limits],
    ) -> Puzzle:
        """A unique puzzle of exactly this difficulty, with `colors` beside the background.

        The same `seed` gives the same puzzle; without one, each call picks its own. Raises
        ImpossibleError if there is no such puzzle, and StoppedError if a limit comes first.
        """
        recipe = (
            _values.integer(width, "the width"),
            _values.integer(height, "the height"),
            _values.integer(colors, "colors"),
            _values.real(density, "the density"),
            _values.text(difficulty, "a difficulty"),
        )
        if limits.get("seed") is None:
            limits["seed"] = int.from_bytes(os.urandom(8), "big")
        return run(lambda o: cls._made_by(lib.nonorow_puzzle_generate, *recipe, o), limits)

    @cached_property
    def width(self) -> int:
        """The number of columns."""
        return int(self._view.width)

    @cached_property
    def height(self) -> int:
        """The number of rows."""
        return int(self._view.height)

    @property
    def rows(self) -> list[list[int] | list[Run]]:
        """A copy of the row clues, from the top, each as from `clue`."""
        return [self.clue("row", index) for index in range(self.height)]

    @property
    def columns(self) -> list[list[int] | list[Run]]:
        """A copy of the column clues, from the left."""
        return [self.clue("column", index) for index in range(self.width)]

    def clue(self, axis: Axis, index: int) -> list[int] | list[Run]:
        """The lengths of one line's runs or, in a colour puzzle, each length with its colour."""
        clue = self._clue(axis, index)
        lengths: list[int] = clue.lengths[: clue.run_count]
        return lengths if self.is_plain else list(map(Run, lengths, clue.colors[: clue.run_count]))

    @cached_property
    def palette(self) -> tuple[Color, ...]:
        """The colours, with the background first."""
        colors = self._view.palette[: self._view.color_count]
        return tuple(Color(color.name.decode(), f"#{color.rgb:06x}") for color in colors)

    @property
    def is_plain(self) -> bool:
        """Whether there is one colour beside the background."""
        return len(self.palette) == 2

    @property
    def givens(self) -> Marks | None:
        """The given cells, if there are any."""
        cells = self._view.givens
        return _values.read_marks(cells, self.width, self.height) if cells else None

    @property
    def goal(self) -> Picture | None:
        """The stored picture, if there is one. Nothing is judged by it."""
        cells = self._view.goal
        return _values.read_picture(cells, self.width, self.height) if cells else None

    @property
    def saved(self) -> SavedGame | None:
        """The game in progress, if there is one. It never binds the solver."""
        view = self._view
        if not view.saved:
            return None
        crossed = view.crossed_off[: view.crossed_off_count]
        marks = _values.read_marks(view.saved, self.width, self.height)
        return SavedGame(marks, [(_values.read_line(item.line), item.number) for item in crossed])

    @property
    def metadata(self) -> dict[str, str]:
        """A copy of the title, author and so on."""
        entries = self._view.metadata[: self._view.metadata_count]
        return {entry.key.decode(): entry.value.decode() for entry in entries}

    def with_givens(self, givens: GridLike) -> Puzzle:
        """A copy whose given cells are these marks."""
        cells = self._fitted(givens, marks=True)
        return self._copy(lib.nonorow_puzzle_with_givens, cells, len(cells))

    def with_goal(self, goal: GridLike) -> Puzzle:
        """A copy that stores this picture."""
        cells = self._fitted(goal)
        return self._copy(lib.nonorow_puzzle_with_goal, cells, len(cells))

    def with_saved(self, marks: GridLike, crossed_off: Iterable[tuple[Line, int]] = ()) -> Puzzle:
        """A copy with this game in progress, in the parts of a `SavedGame`."""
        cells = self._fitted(marks, marks=True)
        items = [
            _structs.ClueNumber(self._line(*line), _values.integer(number, "a clue number"))
            for line, number in crossed_off
        ]
        crossed = (_structs.ClueNumber * len(items))(*items)
        return self._copy(lib.nonorow_puzzle_with_saved, cells, len(cells), crossed, len(items))

    def with_metadata(self, **entries: str) -> Puzzle:
        """A copy with these added to its metadata, such as `title` and `author`."""
        puzzle = self
        for key, value in entries.items():
            entry = (_values.text(key, "a key"), _values.text(value, key))
            puzzle = puzzle._copy(lib.nonorow_puzzle_with_metadata, *entry)
        return puzzle

    def is_solution(self, picture: GridLike) -> bool:
        """Whether a picture of this size meets every clue and keeps every given cell."""
        cells = self._fitted(picture)
        return bool(ask(lib.nonorow_puzzle_is_solution, self._handle, cells, len(cells)))

    def solve(
        self,
        *,
        max_solutions: int | None = None,
        strategy: Strategy | None = None,
        **limits: Unpack[Limits],
    ) -> Outcome:
        """Looks for `max_solutions`: two by default, and 0 for all. A limit is not an error."""

        def work(options: Handle) -> Outcome:
            inputs = (lib.nonorow_puzzle_solve, self._handle, options)
            return read_outcome(self, create(lib.nonorow_outcome_free, *inputs))

        cells = self.width * self.height
        return run(work, limits, cells, max_solutions=max_solutions, strategy=strategy)

    def check(self, **limits: Unpack[Limits]) -> Report:
        """The verdict, then the difficulty, the ambiguous cells or the conflicting lines."""

        def work(options: Handle) -> Report:
            inputs = (lib.nonorow_puzzle_check, self._handle, options)
            return read_report(self, create(lib.nonorow_report_free, *inputs))

        return run(work, limits, self.width * self.height)

    def repair(
        self,
        goal: Literal["unique", "line"] = "unique",
        method: Literal["picture", "givens"] = "picture",
        **limits: Unpack[Limits],
    ) -> Repair:
        """Makes a copy that is unique, or solvable by line logic, with few changed or given cells.

        Raises ImpossibleError if there is neither a stored picture nor a solution to start from,
        and StoppedError if a limit comes before any repair.
        """
        choices = (_values.text(goal, "the goal"), _values.text(method, "the method"))

        def work(options: Handle) -> Repair:
            inputs = (lib.nonorow_puzzle_repair, self._handle, *choices, options)
            return read_repair(self, create(lib.nonorow_repair_free, *inputs))

        return run(work, limits)

    def encode(self, format: str, **limits: Unpack[Limits]) -> bytes:
        """The content of a file. A format that stores only a picture may have to solve it first.

        Raises UnsupportedError if the format cannot hold the puzzle. Lesser losses only warn.
        """
        return _writing.encode([self._handle], format, limits)

    def save(self, path: Path, format: str | None = None, **limits: Unpack[Limits]) -> None:
        """As `encode`, replacing a file atomically. Without `format`, the suffix picks it."""
        _writing.save([self._handle], path, format, limits)

    def draw(self, *, clues: bool = True) -> Drawing:
        """The blank puzzle: its clues and its given cells."""
        return Drawing(self, clues=clues)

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

    def __getstate__(self) -> bytes:
        encoded = Handle(lib.nonorow_buffer_free)
        call(lib.nonorow_puzzle_encode, self._handle, b"json", None, encoded.pointer, None)
        return content(encoded)

    def __setstate__(self, state: bytes) -> None:
        inputs = (state, len(state), None, b"json", _structs.ONLY_PUZZLE)
        self._handle = create(lib.nonorow_puzzle_free, lib.nonorow_puzzle_parse, *inputs)

    @classmethod
    def _made_by(cls, function: Callable[..., int], *inputs: object) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._handle = create(lib.nonorow_puzzle_free, function, *inputs)
        return puzzle

    def _copy(self, function: Callable[..., int], *inputs: object) -> Puzzle:
        return self._made_by(function, self._handle, *inputs)

    @cached_property
    def _view(self) -> Any:
        return lib.nonorow_puzzle_get_view(self._handle)[0]

    def _cell(self, row: int, column: int) -> tuple[int, int]:
        row = _values.position(row, "row", self.height)
        return row, _values.position(column, "column", self.width)

    def _line(self, axis: Axis, index: int) -> tuple[int, int]:
        count = self.height if axis == "row" else self.width
        return _values.axis(axis), _values.position(index, axis, count)

    def _clue(self, axis: Axis, index: int) -> Any:
        _, index = self._line(axis, index)
        return (self._view.rows if axis == "row" else self._view.columns)[index]

    def _fitted(self, cells: GridLike, *, marks: bool = False) -> bytes:
        """The library counts the cells, which would let a transposed grid through."""
        packed, width, height = _values.grid(cells, marks=marks)
        if (width, height) != (self.width, self.height):
            sizes = f"{width}x{height}, but the puzzle is {self.width}x{self.height}"
            raise InvalidArgumentError(f"the grid is {sizes}")
        return packed


def handle_of(puzzle: Puzzle) -> Handle:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"a Puzzle is needed, not {puzzle!r}")
    return puzzle._handle
