"""Reading puzzles, and writing several at once."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _structs, _values, _writing
from ._calls import Handle, create, fetch
from ._errors import from_errno
from ._ffi import lib
from ._options import Limits
from ._puzzle import Puzzle, handle_of
from ._types import GridLike, Path

if TYPE_CHECKING:
    from typing_extensions import Unpack


def formats() -> list[str]:
    """The name of every format."""
    return fetch(lib.nonorow_format_list).decode().split()


def load(path: Path, *, format: str | None = None, index: int | None = None) -> Puzzle:
    """Reads a file, a Pattern game ID or a puzz.link address.

    Without `format`, the content decides. A file of several puzzles needs `index`, from 0.
    """
    name = _values.optional_text(format, "a format")
    return Puzzle._made_by(lib.nonorow_puzzle_load, _values.path(path), name, _index(index))


def load_all(path: Path, *, format: str | None = None) -> list[Puzzle]:
    """As `load`, for every puzzle in the file."""
    inputs = (_values.path(path), _values.optional_text(format, "a format"))
    return _puzzles(create(lib.nonorow_list_free, lib.nonorow_puzzle_load_all, *inputs))


def parse(
    data: str | bytes,
    *,
    name: str | None = None,
    format: str | None = None,
    index: int | None = None,
) -> Puzzle:
    """As `load`, from a file's content. `name` appears in errors, and its suffix breaks ties."""
    return Puzzle._made_by(lib.nonorow_puzzle_parse, *_source(data, name, format), _index(index))


def parse_all(
    data: str | bytes, *, name: str | None = None, format: str | None = None
) -> list[Puzzle]:
    """As `parse`, for every puzzle in the content."""
    source = _source(data, name, format)
    return _puzzles(create(lib.nonorow_list_free, lib.nonorow_puzzle_parse_all, *source))


def import_image(
    image: Path, *, width: int | None = None, height: int | None = None, colors: int = 1
) -> Puzzle:
    """Makes a puzzle of a PNG or JPEG: a path, or the file's bytes.

    A side that is left out follows the image's proportions. `colors` is the most beside the
    background.
    """
    data = image if isinstance(image, bytes) else _read(image)
    size = (_values.integer(width or 0, "the width"), _values.integer(height or 0, "the height"))
    inks = _values.integer(colors, "colors")
    return Puzzle._made_by(lib.nonorow_puzzle_import_image, data, len(data), *size, inks)


def encode_all(puzzles: Iterable[Puzzle], format: str, **limits: Unpack[Limits]) -> bytes:
    """As `Puzzle.encode`, for a format that holds several puzzles."""
    return _writing.encode([handle_of(puzzle) for puzzle in puzzles], format, limits)


def save_all(
    puzzles: Iterable[Puzzle], path: Path, format: str | None = None, **limits: Unpack[Limits]
) -> None:
    """As `Puzzle.save`, for a format that holds several puzzles."""
    _writing.save([handle_of(puzzle) for puzzle in puzzles], path, format, limits)


def tournament_answer(number: int, picture: GridLike) -> str:
    """One entry of a tournament's answer file: `$number`, then rows of 0 and 1."""
    (cells, *size), number = _values.grid(picture), _values.integer(number, "the number")
    return fetch(lib.nonorow_tournament_answer, number, cells, len(cells), *size).decode()


def _index(index: int | None) -> int:
    only = _structs.ONLY_PUZZLE
    return only if index is None else _values.integer(index, "the index", only - 1)


def _source(data: str | bytes, name: str | None, format: str | None) -> tuple[object, ...]:
    raw = data.encode() if isinstance(data, str) else bytes(memoryview(data))
    names = (_values.optional_text(name, "a name"), _values.optional_text(format, "a format"))
    return (raw, len(raw), *names)


def _puzzles(handle: Handle) -> list[Puzzle]:
    view = lib.nonorow_list_get_view(handle)[0]
    return [Puzzle._made_by(lib.nonorow_puzzle_clone, p) for p in view.puzzles[: view.puzzle_count]]


def _read(path: Path) -> bytes:
    try:
        with open(_values.path(path), "rb") as file:
            # One byte past the limit is enough for the library to refuse it.
            return file.read(_structs.MAX_FILE_BYTES + 1)
    except OSError as cause:
        raise from_errno(cause.errno, f"{os.fsdecode(path)}: {cause.strerror}") from None
