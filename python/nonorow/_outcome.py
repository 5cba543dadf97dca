"""What a solve found, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from . import _values
from ._drawing import Drawing
from ._ffi import lib
from ._types import Marks, Picture, Stop, Verdict

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._puzzle import Puzzle


@dataclass(frozen=True)
class Outcome:
    """The result of a solve."""

    puzzle: Puzzle
    verdict: Verdict
    solutions: list[Picture]
    """Different solutions, each as `solution[row][column]`."""
    complete: bool
    """Whether these are all the solutions."""
    stopped_by: Stop | None
    deduced: Marks | None
    """Under the verdict `unknown`, the cells deduced so far."""
    reason: str | None
    """Under the verdict `none`, why there is no solution."""
    work: int = field(compare=False)
    seconds: float = field(compare=False)

    def draw(self, *, clues: bool = True) -> Drawing:
        """The first solution or, without one, what was deduced."""
        cells = self.solutions[0] if self.solutions else self.deduced
        return Drawing(self.puzzle, cells, clues=clues)

    def to_numpy(self) -> NDArray[np.uint8]:
        """The solutions, indexed by solution, row and column. This needs NumPy."""
        import numpy as np

        shape = (len(self.solutions), self.puzzle.height, self.puzzle.width)
        return np.array(self.solutions, dtype=np.uint8).reshape(shape)

    def __repr__(self) -> str:
        notes = self.reason or f"solutions={len(self.solutions)}"
        if self.stopped_by:
            notes += f", stopped_by={self.stopped_by!r}"
        return f"<Outcome {self.verdict}: {notes}>"

    def _repr_svg_(self) -> str:
        return self.draw().render("svg")


def read_outcome(puzzle: Puzzle, outcome: object) -> Outcome:
    """Copies everything out of a handle."""
    return read_outcome_view(puzzle, lib.nonorow_outcome_get_view(outcome)[0])


def read_outcome_view(puzzle: Puzzle, view: Any) -> Outcome:
    size = (puzzle.width, puzzle.height)
    return Outcome(
        puzzle,
        _values.read_text(view.verdict_name),
        [_values.read_picture(cells, *size) for cells in view.solutions[: view.solution_count]],
        bool(view.complete),
        _values.read_text(view.stopped_by_name),
        _values.read_marks(view.deduced, *size) if view.deduced else None,
        _values.read_text(view.reason),
        view.work,
        view.seconds,
    )
