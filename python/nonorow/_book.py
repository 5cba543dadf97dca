"""Puzzles on pages, to print."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_size_t
from typing import TYPE_CHECKING

from . import _notebook, _values
from ._calls import Handle, call, content, create, pointers
from ._ffi import lib
from ._options import Limits, run
from ._puzzle import Puzzle, handle_of
from ._types import Path

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Book:
    """One self-contained HTML file, of at most 64 MiB, for a browser to print.

    paper: `a4`, `a5`, `letter`, `6x9`, or a size such as `170x240mm` or `8x10in`.
    gutter: millimetres more of margin at the binding: left on odd pages, and right on even.
    per_page: from 1 to 24; by default up to four share a page.
    title: at the foot of each page, and on the title page.
    title_page, author: opens with a title page, which names the author.
    rules: adds a page of rules, with a worked example.
    puzzle_titles: shows each puzzle's title above it, and not only above its answer.
    symbols: whether colours have symbols, which tell them apart in greyscale.

    The puzzles are solved and rated at once, all within the limits. Raises ImpossibleError if one
    has no solution, and StoppedError if a limit comes first. A notebook shows its pages.
    """

    page_count: int
    """All the pages, from the title to the answers."""
    warnings: list[str]
    """A sentence for each puzzle that has several solutions, or cells too small to fill in."""

    def __init__(
        self,
        puzzles: Iterable[Puzzle],
        *,
        paper: str = "a4",
        gutter: float = 0,
        per_page: int | None = None,
        title: str | None = None,
        title_page: bool = False,
        author: str | None = None,
        rules: bool = False,
        puzzle_titles: bool = False,
        answers: bool = True,
        symbols: bool = True,
        **limits: Unpack[Limits],
    ) -> None:
        layout = create(lib.nonorow_book_options_free, lib.nonorow_book_options_new)
        call(lib.nonorow_book_options_set_paper, layout, _values.text(paper, "the paper"))
        call(lib.nonorow_book_options_set_gutter, layout, _values.real(gutter, "the gutter"))
        if per_page is not None:
            count = _values.integer(per_page, "per_page")
            call(lib.nonorow_book_options_set_per_page, layout, count)
        if title is not None:
            call(lib.nonorow_book_options_set_title, layout, _values.text(title, "the title"))
        if author is not None:
            call(lib.nonorow_book_options_set_author, layout, _values.text(author, "the author"))
        for is_on, switch in [
            (title_page, lib.nonorow_book_options_set_title_page),
            (rules, lib.nonorow_book_options_set_rules),
            (puzzle_titles, lib.nonorow_book_options_set_puzzle_titles),
            (not answers, lib.nonorow_book_options_set_without_answers),
            (not symbols, lib.nonorow_book_options_set_without_symbols),
        ]:
            if is_on:
                call(switch, layout)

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

    def _repr_html_(self) -> str:
        return _notebook.framed(self.render(), repr(self))

    def __repr__(self) -> str:
        notes = f", warnings={self.warnings!r}" if self.warnings else ""
        return f"<Book page_count={self.page_count}{notes}>"
