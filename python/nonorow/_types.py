"""The small values that calls take and return."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from os import PathLike
from typing import Literal, NamedTuple, Optional, SupportsIndex, Union

from . import _header

Axis = Literal["row", "column"]
Verdict = Literal["unique", "multiple", "solved", "none", "unknown"]
Stop = Literal["max_solutions", "timeout", "work_limit", "cancelled", "memory_limit"]
Strategy = Literal["auto", "line", "probe", "backtrack", "belief", "clauses"]
Difficulty = Literal["line", "probe", "search"]
LineStatus = Literal["open", "satisfied", "impossible"]
Style = Literal["text", "ansi", "svg", "png"]
Engine = Literal["line", "stored", "probe", "nearby", "belief", "backtrack", "clauses"]
RepairGoal = Literal["unique", "line"]
RepairMethod = Literal["picture", "givens"]
PictureStyle = Literal["picture", "random"]
Symmetry = Literal["none", "mirror", "flip", "diagonal", "rotate", "quad", "kaleidoscope"]

Picture = list[list[int]]
"""A palette index for every cell, as `picture[row][column]`. 0 is the background."""
Marks = list[list[Optional[int]]]
"""As a picture, with None for a cell that is undecided."""


class Unknown(IntEnum):
    """The lengths that are no number of cells. They print as `?` and `*`."""

    HIDDEN = _header.HIDDEN
    MISSING = _header.MISSING

    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return "?" if self is Unknown.HIDDEN else "*"


HIDDEN = Unknown.HIDDEN
"""The length of a hidden number: a run of its colour, of one cell or more."""
MISSING = Unknown.MISSING
"""The only length of a clue that is missing, which any line meets."""


class Run(NamedTuple):
    """One number of a colour clue, with its palette index."""

    length: int
    color: int


class Color(NamedTuple):
    """One entry of a palette. `rgb` is written `#rrggbb`."""

    name: str
    rgb: str


class Line(NamedTuple):
    """One row or column, counting from 0."""

    axis: Axis
    index: int  # type: ignore[assignment]  # The name is the C interface's; it hides tuple.index.


class Mark(NamedTuple):
    """A palette index in a cell. The background stands for a cell that is ruled out."""

    row: int
    column: int
    color: int


class SavedGame(NamedTuple):
    """A player's marks, and the clue numbers crossed off by hand: a line, and an index."""

    marks: Marks
    crossed_off: list[tuple[Line, int]]


LengthLike = Optional[SupportsIndex]
ClueLike = Optional[Iterable[Union[LengthLike, tuple[LengthLike, Union[str, SupportsIndex]]]]]
"""Lengths, or pairs of a length and a colour's name or index. As in `json`, None is a hidden number
or a missing clue."""
GridLike = Iterable[Iterable[Optional[SupportsIndex]]]
"""Rows of palette indexes, or a NumPy array. Among marks, None or -1 is undecided."""
ColorsLike = Union[Mapping[str, str], Sequence[Color]]
"""Colours by name, numbered from 1 on white; or a whole palette, with its background first."""
Path = Union[str, bytes, PathLike[str], PathLike[bytes]]
