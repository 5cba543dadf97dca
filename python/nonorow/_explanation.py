"""Every step from a board to its solution."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from . import _notebook, _values
from ._drawing import Drawing, Look
from ._hints import Hint
from ._puzzle import Puzzle
from ._types import Marks, Stop

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Explanation:
    """The steps that lead from `marks` to a solution. It iterates over them.

    A notebook shows each beside the board, as far as there is room.
    """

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

    def _repr_html_(self) -> str:
        size = _notebook.cell_size(self.puzzle.width, self.puzzle.height)
        marks, room = [row.copy() for row in self.marks], _notebook.MOST_CHARACTERS
        shown: list[str] = []
        for number, step in enumerate(self.steps, 1):
            if room < 0:
                shown.append(
                    f"<p>{len(self) - len(shown)} more steps are in <code>steps</code>.</p>"
                )
                break
            # The drawings stop first, so that the sentences have room to go on.
            has_drawing = size and room > _notebook.MOST_CHARACTERS // 4
            draw = partial(Drawing, self.puzzle, marks, hint=step, cell_size=size)
            shown.append(_notebook.step(step, draw if has_drawing else None, f"<b>{number}.</b> "))
            room -= len(shown[-1])
            step.apply_to(marks)
        if self.stopped_by:
            shown.append(f"<p>Not finished: stopped by <code>{self.stopped_by}</code>.</p>")
        return _notebook.scrolling("".join(shown) or "<p>No step is left.</p>")

    def __repr__(self) -> str:
        notes = f", stopped_by={self.stopped_by!r}" if self.stopped_by else ""
        return f"<Explanation of {self.puzzle!r}, steps={len(self.steps)}{notes}>"
