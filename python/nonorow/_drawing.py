"""Pictures of a blank puzzle, a board or a solution."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, overload

from . import _structs, _values
from ._calls import call, fetch
from ._ffi import lib
from ._types import GridLike, Path, Style

if TYPE_CHECKING:
    from ._puzzle import Puzzle

_STYLE_OF_SUFFIX = {"txt": "text", "ans": "ansi"}


class Drawing:
    """A puzzle with what is to be shown on its grid. It prints as text, and in a notebook as SVG.

    `cells` is a solution or a grid of marks. `highlights` are `(row, column)` pairs to draw
    attention to. `saved_game` shows the puzzle's game in progress.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        cells: GridLike | None = None,
        *,
        highlights: Iterable[tuple[int, int]] = (),
        clues: bool = True,
        saved_game: bool = False,
    ) -> None:
        self._puzzle = puzzle
        self._cells = b"" if cells is None else puzzle._fitted(cells, marks=True)
        self._highlights = [_structs.Cell(*puzzle._cell(row, column)) for row, column in highlights]
        self._flags = 0 if clues else _structs.DRAW_WITHOUT_CLUES
        self._flags |= _structs.DRAW_SAVED_GAME if saved_game else 0

    @overload
    def render(self, style: Literal["text", "ansi", "svg"] = "text") -> str: ...
    @overload
    def render(self, style: Literal["png"]) -> bytes: ...
    def render(self, style: Style = "text") -> str | bytes:
        """Plain `text`, `ansi` text in a terminal's colours, `svg`, or the bytes of a `png`."""
        drawn = self._bytes(style)
        return drawn if style == "png" else drawn.decode()

    def save(self, path: Path, style: Style | None = None) -> None:
        """Replaces a file atomically. Without `style`, the suffix picks it."""
        suffix = os.path.splitext(os.fsdecode(path))[1][1:].lower()
        drawn = self._bytes(style or _STYLE_OF_SUFFIX.get(suffix, suffix))
        call(lib.nonorow_file_write_atomically, _values.path(path), drawn, len(drawn))

    def _bytes(self, style: str) -> bytes:
        highlights = (_structs.Cell * len(self._highlights))(*self._highlights)
        shown = (self._cells, len(self._cells), highlights, len(highlights), self._flags)
        style_name = _values.text(style, "a style")
        return fetch(lib.nonorow_puzzle_draw, self._puzzle._handle, *shown, style_name)

    def __str__(self) -> str:
        return self.render().removesuffix("\n")

    def __repr__(self) -> str:
        return f"<Drawing of {self._puzzle!r}>"

    def _repr_svg_(self) -> str:
        return self.render("svg")


def printable(text: str) -> str:
    """Text from a file, such as a title, with its control codes spelled out for a terminal."""
    return fetch(lib.nonorow_text_printable, _values.text(text, "the text")).decode()
