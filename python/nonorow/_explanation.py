"""Every step from a board to its solution."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from . import _values
from ._drawing import Drawing, Look
from ._hints import Hint
from ._puzzle import Puzzle
from ._types import Marks, Stop

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Explanation:
    """The steps that lead from `marks` to a solution. It iterates over them."""

    puzzle: Puzzle
    marks: Marks
    steps: list[Hint]
    stopped_by: Stop | None
    """The limit that came before the last step."""

    def draw(self, index: int, *, clues: bool = True, **look: Unpack[Look]) -> Drawing:
        """The board at one of the steps, with that step's line and cells marked."""
        index = _values.position(index, "step", len(self.steps))
        marks = [row.copy() for row in self.marks]
        for step in self.steps[: index + 1]:
            step.apply_to(marks)
        look.setdefault("hint", self.steps[index])
        return Drawing(self.puzzle, marks, clues=clues, **look)

    def __iter__(self) -> Iterator[Hint]:
        return iter(self.steps)

    def __len__(self) -> int:
        return len(self.steps)

    def __repr__(self) -> str:
        notes = f", stopped_by={self.stopped_by!r}" if self.stopped_by else ""
        return f"<Explanation of {self.puzzle!r}, steps={len(self.steps)}{notes}>"
