"""Steps for a player, as plain data."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from . import _notebook, _values
from ._ffi import lib
from ._types import Line, Mark, Marks, Stop

if TYPE_CHECKING:
    from ._drawing import Drawing

HintKind = Literal[
    "deduction", "mistake", "ambiguous", "done", "unknown", "stuck", "assumption", "contradiction"
]


@dataclass(frozen=True)
class Hint:
    """A hint, a step of an explanation or a link of a chain. It prints as its sentence.

    In a notebook, one from `Board.hint` also shows that board, with its line and cells marked.
    """

    kind: HintKind
    """`stuck` says that the line asked for tells nothing. The last two occur only in chains."""
    technique: Literal["overlap", "line", "probe", "search"] | None
    cells: list[Mark]
    """The values to mark, those of `needs` first, or, for a mistake, the marks to take back."""
    line: Line | None
    """The line to look at."""
    numbers: list[int]
    """The numbers of that line's clue that matter, as indexes into it."""
    reason: str
    """A sentence for the player. It counts from 1."""
    stopped_by: Stop | None
    rule: str | None = None
    """For a deduction from a line, the rule's name, such as `anchored`."""
    stretch: range | None = None
    """The positions along the line that the rule speaks of."""
    wall: int | None = None
    """Under `anchored`, the position that stops the run, unless the edge does."""
    excluded: list[Mark] = field(default_factory=list)
    """Colours that cells cannot take, where that leaves them undecided."""
    chain: list[Hint] = field(default_factory=list)
    """For a probe: the assumption, what follows from it, and the contradiction."""
    needs: list[Hint] = field(default_factory=list)
    """The steps to tell first: the crosses that a fill needs, or colours to set aside."""
    assumes_marks: bool = False
    """Whether the player's marks were taken on trust, since judging them takes a long search."""

    def apply_to(self, marks: Marks) -> None:
        """Makes its marks in a grid or, for a mistake, takes them back."""
        for row, column, color in self.cells:
            marks[row][column] = None if self.kind == "mistake" else color

    def __str__(self) -> str:
        return self.reason

    def _shown_by(self, draw: Callable[..., Drawing]) -> None:
        # No field, so that a hint stays plain data to compare, pickle or turn into a dict.
        vars(self)["_draw"] = draw

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_draw"}

    def _repr_html_(self) -> str:
        draw = vars(self).get("_draw")
        return _notebook.step(self, draw and (lambda: draw(hint=self)))


def read_hint(hint: object) -> Hint:
    """Copies everything out of a handle."""
    return read_hint_view(lib.nonorow_hint_get_view(hint)[0])


def read_hint_view(view: Any) -> Hint:
    return Hint(
        _values.read_text(view.kind_name),
        _values.read_text(view.technique_name),
        _values.read_cells(view.cells, view.cell_count),
        _values.read_line(view.line[0]) if view.line else None,
        view.numbers[: view.number_count],
        view.reason.decode(),
        _values.read_text(view.stopped_by_name),
        _values.read_text(view.rule),
        range(view.stretch[0].start, view.stretch[0].end) if view.stretch else None,
        view.wall[0] if view.wall else None,
        _values.read_cells(view.excluded, view.excluded_count),
        [read_hint(link) for link in view.chain[: view.chain_count]],
        [read_hint(step) for step in view.needs[: view.need_count]],
        bool(view.assumes_marks),
    )
