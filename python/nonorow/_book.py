"""Puzzles on pages, to print."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_size_t
from typing import TYPE_CHECKING, Literal

from . import _values
from ._calls import Handle, call, content, create, pointers
from ._ffi import lib
from ._options import Limits, run
from ._puzzle import Puzzle, handle_of
from ._types import Path

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Book:
    """One self-contained HTML file, of at most 64 MiB, for a browser to print.

    `per_page` is from 1 to 24; by default up to four share a page. The puzzles are solved and rated
    at once, all within the limits. Raises ImpossibleError if one has no solution, and StoppedError
    if a limit comes first.
    """

    page_count: int
    """With the pages of the answers."""
    warnings: list[str]
    """A sentence for each puzzle that has several solutions, or cells too small to fill in."""

    def __init__(
        self,
        puzzles: Iterable[Puzzle],
        *,
        paper: Literal["a4", "letter"] = "a4",
        per_page: int | None = None,
        title: str | None = None,
        answers: bool = True,
        **limits: Unpack[Limits],
    ) -> None:
        layout = create(lib.nonorow_book_options_free, lib.nonorow_book_options_new)
        call(lib.nonorow_book_options_set_paper, layout, _values.text(paper, "the paper"))
        if per_page is not None:
            count = _values.integer(per_page, "per_page")
            call(lib.nonorow_book_options_set_per_page, layout, count)
        if title is not None:
            call(lib.nonorow_book_options_set_title, layout, _values.text(title, "the title"))
        if not answers:
            call(lib.nonorow_book_options_set_without_answers, layout)

        handles, pages = [handle_of(puzzle) for puzzle in puzzles], c_size_t()
        html, warnings = Handle(lib.nonorow_buffer_free), Handle(lib.nonorow_buffer_free)
        inputs = (lib.nonorow_book_render, pointers(handles), len(handles), layout)
        run(lambda options: call(*inputs, options, html.pointer, pages, warnings.pointer), limits)
        self._html, self.page_count = content(html), pages.value
        self.warnings = [line.decode() for line in content(warnings).splitlines()]

    def render(self) -> str:
        """The HTML."""
        return self._html.decode()

    def save(self, path: Path) -> None:
        """Replaces a file atomically."""
        call(lib.nonorow_file_write_atomically, _values.path(path), self._html, len(self._html))

    def __repr__(self) -> str:
        notes = f", warnings={self.warnings!r}" if self.warnings else ""
        return f"<Book page_count={self.page_count}{notes}>"
