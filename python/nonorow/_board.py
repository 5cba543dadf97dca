"""A player's board, with its mistakes and hints."""

from __future__ import annotations

import threading
from collections.abc import Callable
from ctypes import c_size_t, c_uint8
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from . import _structs, _values, _writing
from ._calls import Handle, ask, call, create
from ._drawing import Drawing
from ._ffi import lib
from ._files import load
from ._options import Limits, run
from ._puzzle import Puzzle, handle_of
from ._types import Axis, Line, LineStatus, Mark, Marks, Path, Stop

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

_T = TypeVar("_T")

_STATUSES: dict[int, LineStatus] = {
    _structs.LINE_OPEN: "open",
    _structs.LINE_SATISFIED: "satisfied",
    _structs.LINE_IMPOSSIBLE: "impossible",
}


@dataclass(frozen=True)
class Hint:
    """One step for a player, as data and in words. It prints as its sentence."""

    kind: Literal["deduction", "mistake", "ambiguous", "done", "unknown"]
    technique: Literal["overlap", "line", "probe", "search"] | None
    cells: list[Mark]
    """The values to mark or, for a mistake, the marks to take back."""
    line: Line | None
    """The line to look at."""
    numbers: list[int]
    """The numbers of that line's clue that matter, as indexes into it."""
    reason: str
    """A sentence for the player. It counts from 1."""
    stopped_by: Stop | None

    def __str__(self) -> str:
        return self.reason


class Board:
    """A game in progress, judged by the clues and never by the stored picture.

    It starts with the puzzle's given cells and its saved game. Rows and columns count from 0, and
    a call that fails changes nothing. Threads may share a board: they take turns.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self._handle = create(lib.nonorow_board_free, lib.nonorow_board_new, handle_of(puzzle))
        self._puzzle = puzzle
        self._turn = threading.RLock()
        self._is_busy = False

    @property
    def puzzle(self) -> Puzzle:
        """The puzzle that the board was started from."""
        return self._puzzle

    @property
    def marks(self) -> Marks:
        """A copy of every cell, as from `get`."""
        width, height = self._puzzle.width, self._puzzle.height
        cells = self._copy_out(lib.nonorow_board_marks, width * height)
        return _values.read_marks(cells, width, height)

    def get(self, row: int, column: int) -> int | None:
        """None if the cell is undecided, 0 if it is ruled out, or else its colour."""
        cell = c_uint8()
        self._use(call, lib.nonorow_board_get, *self._puzzle._cell(row, column), cell)
        return None if cell.value == _structs.UNDECIDED else cell.value

    def set(self, row: int, column: int, mark: int | str | None) -> None:
        """Sets a cell to a value as from `get`, or to a colour by its name."""
        cell = _structs.UNDECIDED if mark is None else _values.color(mark, self._puzzle.palette)
        self._use(call, lib.nonorow_board_set, *self._puzzle._cell(row, column), cell)

    def mark_spot(self, row: int, column: int) -> None:
        """Fills a cell with colour 1."""
        self._use(call, lib.nonorow_board_mark_spot, *self._puzzle._cell(row, column))

    def erase_spot(self, row: int, column: int) -> None:
        """Makes a cell undecided."""
        self._use(call, lib.nonorow_board_erase_spot, *self._puzzle._cell(row, column))

    def clear(self) -> None:
        """Starts again, with the given cells alone and no clue number crossed off."""
        self._use(call, lib.nonorow_board_clear)

    def crossed_off(self, axis: Axis, index: int) -> list[bool]:
        """For each number of a line's clue, whether the player has crossed it off."""
        return self._flags(lib.nonorow_board_crossed_off, axis, index)

    def set_crossed_off(self, axis: Axis, index: int, number: int, crossed: bool = True) -> None:
        """Crosses off the clue number with index `number`, or restores it."""
        count = self._puzzle._clue(axis, index).run_count
        place = (*self._puzzle._line(axis, index), _values.position(number, "clue number", count))
        self._use(call, lib.nonorow_board_set_crossed_off, *place, bool(crossed))

    def finished_numbers(self, axis: Axis, index: int) -> list[bool]:
        """For each number of a line's clue, whether the marks on that line force its exact run."""
        return self._flags(lib.nonorow_board_finished_numbers, axis, index)

    def line_status(self, axis: Axis, index: int) -> LineStatus:
        """How a line's marks stand to its clue. The crossing lines are not looked at."""
        line = self._puzzle._line(axis, index)
        return _STATUSES[self._use(ask, lib.nonorow_board_line_status, *line)]

    def is_won(self) -> bool:
        """Whether the filled cells meet every clue. The others need not be ruled out."""
        return bool(self._use(ask, lib.nonorow_board_is_won))

    def solve(self, **limits: Unpack[Limits]) -> bool:
        """Replaces the marks with a solution: one that agrees with them, if there is one.

        Returns False if there is no solution, and raises StoppedError if a limit comes first.
        """
        return self._run(lambda o: bool(self._use(ask, lib.nonorow_board_solve, o)), limits)

    def mistakes(self, **limits: Unpack[Limits]) -> list[Mark]:
        """The marks to take back so that some solution agrees with the board.

        Raises ImpossibleError if there is no solution, and StoppedError if a limit comes first.
        """

        def work(options: Handle) -> list[Mark]:
            mistakes = Handle(lib.nonorow_mistakes_free)
            self._use(call, lib.nonorow_board_mistakes, options, mistakes.pointer)
            return _read_cells(lib.nonorow_mistakes_get_view(mistakes)[0])

        return self._run(work, limits)

    def hint(self, **limits: Unpack[Limits]) -> Hint:
        """The easiest next step, mistakes first. Raises ImpossibleError if there is no solution."""

        def work(options: Handle) -> Hint:
            hint = Handle(lib.nonorow_hint_free)
            self._use(call, lib.nonorow_board_hint, options, hint.pointer)
            view = lib.nonorow_hint_get_view(hint)[0]
            return Hint(
                _values.read_text(view.kind_name),
                _values.read_text(view.technique_name),
                _read_cells(view),
                _values.read_line(view.line[0]) if view.line else None,
                view.numbers[: view.number_count],
                view.reason.decode(),
                _values.read_text(view.stopped_by_name),
            )

        return self._run(work, limits)

    def to_puzzle(self) -> Puzzle:
        """The puzzle with this board as its saved game."""
        return self._use(Puzzle._made_by, lib.nonorow_board_to_puzzle)

    def to_numpy(self) -> NDArray[np.int8]:
        """The marks, with -1 for undecided. This needs NumPy."""
        import numpy as np

        return np.array([[-1 if c is None else c for c in row] for row in self.marks], np.int8)

    def save(self, path: Path, format: str | None = None, **limits: Unpack[Limits]) -> None:
        """As `Puzzle.save`. `json` and `ipuz` keep the whole game; `Board(load(path))` resumes."""
        _writing.save([handle_of(self.to_puzzle())], path, format, limits)

    def draw(self, *, clues: bool = True) -> Drawing:
        """The board as it is now."""
        return Drawing(self.to_puzzle(), clues=clues, saved_game=True)

    def __str__(self) -> str:
        return str(self.draw())

    def __repr__(self) -> str:
        marked = sum(cell is not None for row in self.marks for cell in row)
        return f"<{type(self).__name__} of {self._puzzle!r}, {marked} marked>"

    def _repr_svg_(self) -> str:
        return self.draw().render("svg")

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_handle": self.to_puzzle(), "_turn": None, "_is_busy": False}

    def __setstate__(self, state: dict[str, Any]) -> None:
        resumed = Board(state["_handle"])
        vars(self).update(state, _handle=resumed._handle, _turn=resumed._turn)

    def _use(self, caller: Callable[..., _T], function: object, *arguments: object) -> _T:
        """The library needs a board to itself, and ctypes lets other threads run meanwhile."""
        with self._turn:
            if self._is_busy:
                raise RuntimeError("a board cannot be used from within one of its own calls")
            try:
                self._is_busy = True
                return caller(function, self._handle, *arguments)
            finally:
                self._is_busy = False

    def _run(self, work: Callable[[Handle], _T], limits: Limits) -> _T:
        return run(work, limits, self._puzzle.width * self._puzzle.height)

    def _copy_out(self, function: object, capacity: int, *inputs: object) -> bytes:
        items, count = (c_uint8 * capacity)(), c_size_t()
        self._use(call, function, *inputs, items, capacity, count)
        return bytes(items)[: count.value]

    def _flags(self, function: object, axis: Axis, index: int) -> list[bool]:
        count = self._puzzle._clue(axis, index).run_count
        return list(map(bool, self._copy_out(function, count, *self._puzzle._line(axis, index))))


class Nonogrid(Board):
    """The board of the Nonogrid exercise, read from a file in any format."""

    def __init__(self, filename: Path, *, format: str | None = None, index: int | None = None):
        super().__init__(load(filename, format=format, index=index))


def _read_cells(view: Any) -> list[Mark]:
    return [Mark(cell.row, cell.column, cell.color) for cell in view.cells[: view.cell_count]]
