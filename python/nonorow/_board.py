"""A player's board, with its mistakes and hints."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import c_uint8
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from . import _header, _notebook, _values, _writing
from ._calls import Handle, ask, call, counted, create
from ._drawing import Drawing, Look
from ._explanation import Explanation
from ._ffi import lib
from ._files import load
from ._hints import Hint, read_hint, read_hint_view
from ._options import BusyError, Limits, in_turn, run, run_with_callback
from ._puzzle import Puzzle, handle_of
from ._types import Axis, Line, LineStatus, Mark, Marks, Path

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Self, Unpack

_T = TypeVar("_T")

_STATUSES: dict[int, LineStatus] = {
    _header.LINE_OPEN: "open",
    _header.LINE_SATISFIED: "satisfied",
    _header.LINE_IMPOSSIBLE: "impossible",
}


class Board:
    """A game in progress, judged by the clues and never by the stored picture.

    It starts with the puzzle's given cells and its saved game. Rows and columns count from 0, and
    a call that fails changes nothing. Threads may share a board: they take turns, and the wait
    counts toward a call's limits.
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
        return self._grid(lib.nonorow_board_marks)

    def get(self, row: int, column: int) -> int | None:
        """None if the cell is undecided, 0 if it is ruled out, or else its colour."""
        return self._mark_at(lib.nonorow_board_get, row, column)

    def set(self, row: int, column: int, mark: int | str | None) -> None:
        """Sets a cell to a value as from `get`, or to a colour by its name."""
        self._put(lib.nonorow_board_set, row, column, mark)

    def mark_spot(self, row: int, column: int) -> None:
        """Fills a cell with colour 1."""
        self._use(call, lib.nonorow_board_mark_spot, *self._puzzle._cell(row, column))

    def erase_spot(self, row: int, column: int) -> None:
        """Makes a cell undecided."""
        self._use(call, lib.nonorow_board_erase_spot, *self._puzzle._cell(row, column))

    def clear(self) -> None:
        """Starts again, with the given cells alone. It can be undone."""
        self._use(call, lib.nonorow_board_clear)

    def undo(self) -> bool:
        """Takes back the last move, and says whether there was one."""
        return bool(self._use(ask, lib.nonorow_board_undo))

    def redo(self) -> bool:
        """Makes again the move that was last undone, and says whether there was one."""
        return bool(self._use(ask, lib.nonorow_board_redo))

    @property
    def undo_count(self) -> int:
        """The number of moves that can be undone."""
        return self._use(_directly, lib.nonorow_board_get_undo_count)

    @property
    def redo_count(self) -> int:
        """The number of moves that can be redone."""
        return self._use(_directly, lib.nonorow_board_get_redo_count)

    def begin_move(self) -> None:
        """Makes the changes from here to `end_move`, by any thread, one move. These may nest."""
        self._use(call, lib.nonorow_board_begin_move)

    def end_move(self) -> None:
        """Ends what `begin_move` began."""
        self._use(call, lib.nonorow_board_end_move)

    @contextmanager
    def move(self) -> Iterator[None]:
        """Makes the changes in a `with` block one move, as a drag is."""
        self.begin_move()
        try:
            yield
        finally:
            self.end_move()

    def forget_history(self) -> None:
        """Leaves the board as it is, with nothing to undo or redo."""
        self._use(call, lib.nonorow_board_forget_history)

    @property
    def pencil_marks(self) -> Marks:
        """A copy of every cell's pencil mark."""
        return self._grid(lib.nonorow_board_pencil_marks)

    def pencil(self, row: int, column: int) -> int | None:
        """The value that the player is trying in a cell. Nothing is judged by it."""
        return self._mark_at(lib.nonorow_board_pencil, row, column)

    def set_pencil(self, row: int, column: int, mark: int | str | None) -> None:
        """Pencils a value into an undecided cell, or erases it. Deciding the cell does so too."""
        self._put(lib.nonorow_board_set_pencil, row, column, mark)

    def commit_pencil(self) -> int:
        """Makes marks of all the pencil marks, in one move, and returns their number."""
        return self._use(counted, lib.nonorow_board_commit_pencil)

    def clear_pencil(self) -> int:
        """Erases all the pencil marks, in one move, and returns their number."""
        return self._use(counted, lib.nonorow_board_clear_pencil)

    def crossed_off(self, axis: Axis, index: int) -> list[bool]:
        """For each number of a line's clue, whether the player has crossed it off."""
        return self._flags(lib.nonorow_board_crossed_off, axis, index)

    def set_crossed_off(self, axis: Axis, index: int, number: int, crossed: bool = True) -> None:
        """Crosses off the clue number with index `number`, or restores it."""
        count = self._puzzle._number_count(axis, index)
        place = (*self._puzzle._line(axis, index), _values.position(number, "clue number", count))
        self._use(call, lib.nonorow_board_set_crossed_off, *place, bool(crossed))

    def finished_numbers(self, axis: Axis, index: int) -> list[bool]:
        """For each number of a line's clue, whether the marks on that line force its exact run."""
        return self._flags(lib.nonorow_board_finished_numbers, axis, index)

    def line_status(self, axis: Axis, index: int) -> LineStatus:
        """How a line's marks stand to its clue. The crossing lines are not looked at."""
        line = self._puzzle._line(axis, index)
        return _STATUSES[self._use(ask, lib.nonorow_board_line_status, *line)]

    def cross_out_rest(self, axis: Axis, index: int) -> int:
        """Rules out the undecided cells of a line if it is satisfied, and returns their number."""
        line = self._puzzle._line(axis, index)
        return self._use(counted, lib.nonorow_board_cross_out_rest, *line)

    def lines_with_progress(self) -> list[Line]:
        """The lines whose own clue and marks decide one more cell, rows first."""
        lines = (_header.Line * (self._puzzle.width + self._puzzle.height))()
        count = self._use(counted, lib.nonorow_board_lines_with_progress, lines, len(lines))
        return list(map(_values.read_line, lines[:count]))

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
            view = lib.nonorow_mistakes_get_view(mistakes)[0]
            return _values.read_cells(view.cells, view.cell_count)

        return self._run(work, limits)

    def hint(
        self, *, line: tuple[Axis, int] | None = None, fill: bool = False, **limits: Unpack[Limits]
    ) -> Hint:
        """The easiest next step, mistakes first. Raises ImpossibleError if there is no solution.

        `line`, such as `("row", 3)`, asks what that line shows. `fill` asks for a cell to fill,
        with only the crosses that it needs.
        """
        chosen = None if line is None else _header.Line(*self._puzzle._line(*line))

        def work(options: Handle) -> Hint:
            hint = Handle(lib.nonorow_hint_free)
            self._use(call, lib.nonorow_board_hint_for, chosen, bool(fill), options, hint.pointer)
            found, puzzle = read_hint(hint), self._puzzle
            if size := _notebook.cell_size(puzzle.width, puzzle.height):
                found._shown_by(partial(Drawing, puzzle, self.marks, cell_size=size))
            return found

        try:
            return self._run(work, limits)
        except BusyError as error:
            return Hint("unknown", None, [], None, [], f"Not settled: {error}.", error.stopped_by)

    def explain(self, **limits: Unpack[Limits]) -> Explanation:
        """Every step from here to a solution. Raises ImpossibleError if there is none."""
        steps: list[Hint] = []

        def work(options: Handle, receive: object) -> Marks:
            self._use(call, lib.nonorow_board_explain, options, receive, None)
            return self.marks

        try:
            marks = run_with_callback(
                in_turn(self._turn, work, limits),
                _header.StepCallback,
                lambda _context, step: steps.append(read_hint_view(step[0])),
                limits,
            )
        except BusyError as error:
            return Explanation(self._puzzle, [], [], error.stopped_by)
        stopped_by = steps.pop().stopped_by if steps and steps[-1].kind == "unknown" else None
        return Explanation(self._puzzle, marks, steps, stopped_by)

    def reveal(self, row: int, column: int, **limits: Unpack[Limits]) -> int:
        """Sets a cell to its value in the solution closest to the board, and returns that.

        It counts a hint, and raises as `mistakes` does.
        """
        place, cell = self._puzzle._cell(row, column), c_uint8()
        self._run(lambda o: self._use(call, lib.nonorow_board_reveal, *place, o, cell), limits)
        return cell.value

    @property
    def hints_used(self) -> int:
        """The cells revealed, and the hints counted. Neither undoing nor clearing lowers it."""
        return self._use(_directly, lib.nonorow_board_get_hints_used)

    def count_hint(self) -> None:
        """Counts a hint that the player was shown. Asking for a `hint` counts none."""
        self._use(call, lib.nonorow_board_count_hint)

    def clone(self) -> Self:
        """A board of its own in the same state, with the same history."""
        board, handle = object.__new__(type(self)), Handle(lib.nonorow_board_free)
        self._use(call, lib.nonorow_board_clone, handle.pointer)
        vars(board).update(vars(self), _handle=handle, _turn=threading.RLock(), _is_busy=False)
        return board

    def to_puzzle(self) -> Puzzle:
        """The puzzle with this board as its saved game, pencil marks and history included."""
        return self._use(Puzzle._made_by, lib.nonorow_board_to_puzzle)

    def to_numpy(self) -> NDArray[np.int8]:
        """The marks, with -1 for undecided. This needs NumPy."""
        import numpy as np

        return np.array([[-1 if c is None else c for c in row] for row in self.marks], np.int8)

    def save(self, path: Path, format: str | None = None, **limits: Unpack[Limits]) -> None:
        """As `Puzzle.save`. `json` and `ipuz` keep the whole game; `Board(load(path))` resumes."""
        game = self._run(lambda _options: self.to_puzzle(), limits)
        _writing.save([handle_of(game)], path, format, limits)

    def draw(self, *, clues: bool = True, **look: Unpack[Look]) -> Drawing:
        """The board as it is now."""
        return Drawing(self.to_puzzle(), clues=clues, **look, saved_game=True)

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
        cells = self._puzzle.width * self._puzzle.height
        return run(in_turn(self._turn, work, limits), limits, cells)

    def _copy_out(self, function: object, capacity: int, *inputs: object) -> bytes:
        items = (c_uint8 * capacity)()
        count = self._use(counted, function, *inputs, items, capacity)
        return bytes(items)[:count]

    def _grid(self, function: object) -> Marks:
        width, height = self._puzzle.width, self._puzzle.height
        return _values.read_marks(self._copy_out(function, width * height), width, height)

    def _mark_at(self, function: object, row: int, column: int) -> int | None:
        cell = c_uint8()
        self._use(call, function, *self._puzzle._cell(row, column), cell)
        return None if cell.value == _header.UNDECIDED else cell.value

    def _put(self, function: object, row: int, column: int, mark: int | str | None) -> None:
        cell = _header.UNDECIDED if mark is None else _values.color(mark, self._puzzle.palette)
        self._use(call, function, *self._puzzle._cell(row, column), cell)

    def _flags(self, function: object, axis: Axis, index: int) -> list[bool]:
        count = self._puzzle._number_count(axis, index)
        return list(map(bool, self._copy_out(function, count, *self._puzzle._line(axis, index))))


class Nonogrid(Board):
    """The board of the Nonogrid exercise, read from a file in any format."""

    def __init__(
        self,
        filename: Path,
        *,
        format: str | None = None,
        index: int | None = None,
        transpose: bool = False,
    ):
        super().__init__(load(filename, format=format, index=index, transpose=transpose))


def _directly(getter: Callable[[Handle], int], board: Handle) -> int:
    return getter(board)
