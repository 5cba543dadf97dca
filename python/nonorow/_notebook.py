"""The HTML that a notebook shows. It takes the notebook's own colours and fonts."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import TYPE_CHECKING

from ._errors import LimitError

if TYPE_CHECKING:
    from ._drawing import Drawing
    from ._hints import Hint

MOST_CHARACTERS = 2_000_000
"""A notebook stores all that it shows, and its server drops a larger burst."""
_LARGEST_DRAWN = 10_000


def cell_size(width: int, height: int) -> int | None:
    """The pixels of a cell beside a sentence, or None if the grid is too large to be followed."""
    return max(8, min(20, 400 // max(width, height))) if width * height <= _LARGEST_DRAWN else None


def step(hint: Hint, draw: Callable[[], Drawing] | None, label: str = "") -> str:
    """The sentences of a hint: first what it needs, then itself, and under each its chain."""
    words = ""
    for part in [*hint.needs, hint]:
        links = "".join(f"<li>{escape(link.reason)}</li>" for link in part.chain)
        words += f"<p>{label}{escape(part.reason)}</p>" + (f"<ul>{links}</ul>" if links else "")
        label = ""
    try:
        picture = draw().render("svg") if draw else ""
    except LimitError:
        picture = ""
    return (
        '<div style="display: flex; flex-wrap: wrap; gap: 0 1em; align-items: center">'
        f'{picture}<div style="flex: 1 16em; max-width: 40em">{words}</div></div>'
    )


def scrolling(content: str) -> str:
    return (
        f'<div style="display: grid; gap: 0.5em; max-height: 40em; overflow: auto">{content}</div>'
    )


def framed(page: str, name: str) -> str:
    """A whole document, whose styles must not reach the notebook."""
    source = page.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;")
    if len(source) > 2 * MOST_CHARACTERS:
        return f"<p>{escape(name)} is too large to show here: save it.</p>"
    frame = f"<iframe sandbox title='Book' width='100%' height='700' srcdoc='{source}'></iframe>"
    return f"<p>{escape(name)}</p>{frame}"
