"""What a check or a repair found, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, get_args

from . import _values
from ._calls import Handle, ask
from ._drawing import Drawing
from ._errors import InvalidArgumentError
from ._ffi import lib
from ._outcome import Outcome, read_outcome_view
from ._types import Difficulty, Line, Stop, Verdict

if TYPE_CHECKING:
    from ._puzzle import Puzzle


@dataclass(frozen=True)
class Report:
    """Whether a puzzle is unique, how hard it is, and what is wrong with it."""

    outcome: Outcome
    difficulty: Difficulty | None
    """Of a unique puzzle."""
    effort: int | None
    """Ranks puzzles within a difficulty."""
    ambiguous: list[tuple[int, int]]
    """The row and column of each cell that differs between solutions."""
    ambiguous_complete: bool
    """Whether no other cell differs."""
    conflict: list[Line]
    """Without a solution, a small set of lines that already conflict."""
    suspects: list[Line]
    """Those of them where another clue would give a solution: look there for a typing error."""
    goal_fault: str | None
    """How the stored picture fails the clues, if it does."""
    stopped_by: Stop | None
    _meets: dict[str, bool]

    @property
    def verdict(self) -> Verdict:
        """The verdict of `outcome`."""
        return self.outcome.verdict

    def meets(self, difficulty: Difficulty) -> bool:
        """Whether the puzzle is unique and no harder than `difficulty`."""
        if difficulty not in self._meets:
            names = ", ".join(self._meets)
            raise InvalidArgumentError(f"{difficulty!r} is not a difficulty: use {names}")
        return self._meets[difficulty]

    def draw(self, *, clues: bool = True) -> Drawing:
        """A solution, with the ambiguous cells marked."""
        cells = next(iter(self.outcome.solutions), self.outcome.deduced)
        return Drawing(self.outcome.puzzle, cells, highlights=self.ambiguous, clues=clues)

    def __repr__(self) -> str:
        notes = {
            "difficulty": self.difficulty,
            "effort": self.effort,
            "ambiguous": len(self.ambiguous),
            "conflict": self.conflict,
            "suspects": self.suspects,
            "goal_fault": self.goal_fault,
            "stopped_by": self.stopped_by,
        }
        return f"<Report {self.verdict}{''.join(f', {k}={v!r}' for k, v in notes.items() if v)}>"

    def _repr_svg_(self) -> str:
        return self.draw().render("svg")


class Change(NamedTuple):
    """A cell that a repair repainted or, if `before` equals `after`, made a given."""

    row: int
    column: int
    before: int
    after: int


@dataclass(frozen=True)
class Repair:
    """A repaired puzzle, and how it differs."""

    puzzle: Puzzle
    changes: list[Change]
    changed_clues: list[Line]
    stopped_by: Stop | None
    """What ended the search for fewer changes. The puzzle is good all the same."""

    def draw(self, *, clues: bool = True) -> Drawing:
        """The repaired picture, with the changed cells marked."""
        changed = [(change.row, change.column) for change in self.changes]
        return Drawing(self.puzzle, self.puzzle.goal, highlights=changed, clues=clues)

    def __repr__(self) -> str:
        return f"<Repair giving {self.puzzle!r}, changes={len(self.changes)}>"

    def _repr_svg_(self) -> str:
        return self.draw().render("svg")


def read_report(puzzle: Puzzle, report: Handle) -> Report:
    view = lib.nonorow_report_get_view(report)[0]
    return Report(
        read_outcome_view(puzzle, view.outcome[0]),
        _values.read_text(view.difficulty_name),
        view.effort[0] if view.effort else None,
        [(cell.row, cell.column) for cell in view.ambiguous[: view.ambiguous_count]],
        bool(view.ambiguous_complete),
        [_values.read_line(line) for line in view.conflict[: view.conflict_count]],
        [_values.read_line(line) for line in view.suspects[: view.suspect_count]],
        _values.read_text(view.goal_fault),
        _values.read_text(view.stopped_by_name),
        {d: bool(ask(lib.nonorow_report_meets, report, d.encode())) for d in get_args(Difficulty)},
    )


def read_repair(original: Puzzle, repair: Handle) -> Repair:
    view = lib.nonorow_repair_get_view(repair)[0]
    return Repair(
        original._made_by(lib.nonorow_puzzle_clone, view.puzzle),
        [Change(c.row, c.column, c.before, c.after) for c in view.changes[: view.change_count]],
        [_values.read_line(line) for line in view.changed_clues[: view.changed_clue_count]],
        _values.read_text(view.stopped_by_name),
    )
