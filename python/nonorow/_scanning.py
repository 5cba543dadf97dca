"""From a screenshot or a photograph to the puzzle and the player's marks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _values
from ._calls import Handle, create, fetch
from ._ffi import lib
from ._options import Limits, run
from ._pixels import NumPyArray, Pixels, byte_view, file_or_pixels, read_image
from ._puzzle import Puzzle
from ._types import Line, Path

if TYPE_CHECKING:
    from typing_extensions import Buffer, Unpack

    from ._pixels import Image


@dataclass(frozen=True)
class Scan:
    """What a scan found. Trust its puzzle only if it is `confirmed`."""

    puzzle: Puzzle
    """With the player's marks as its saved game. The clues of the `doubtful` lines are missing."""
    guess: Puzzle = field(repr=False)
    """The same with the likeliest reading of every line, for a person to mend."""
    confirmed: bool
    """Whether both the clues and the marks are sure."""
    clues_confirmed: bool
    """Whether the clues are sure. That is enough to solve the puzzle, but not for a hint."""
    reason: str | None
    """Why it is not confirmed."""
    corrected: list[Line]
    """The lines in which the solver chose another reading than the likeliest."""
    doubtful: list[Line]
    """The lines to look at, if the clues are not confirmed. Others may be wrong too."""
    doubtful_cells: list[tuple[int, int]]
    """The row and column of each cell whose mark could not be told. They are left undecided."""
    _overlay: Handle | bytes = field(repr=False, compare=False)

    def overlay(self) -> bytes:
        """A PNG of what was read, drawn over the image."""
        if isinstance(self._overlay, bytes):
            return self._overlay
        return fetch(lib.nonorow_scan_overlay, self._overlay)

    def __getstate__(self) -> dict[str, object]:
        # The image stays in this process, so the overlay is drawn now.
        return {**vars(self), "_overlay": self.overlay()}

    def _repr_png_(self) -> bytes:
        return self.overlay()


def scan(image: Image, **limits: Unpack[Limits]) -> Scan:
    """Reads the puzzle in a screenshot or a photograph, and the marks on it.

    `image` is the path or the bytes of a PNG, JPEG, GIF, BMP or WebP file, a PIL image, or a NumPy
    array of `uint8` whose shape is (height, width), or (height, width, channels) for RGB or RGBA.
    Raises NoPuzzleError if it finds none, and StoppedError if a limit comes first.
    """
    data = file_or_pixels(image)
    if isinstance(data, Pixels):
        return scan_pixels(*data, **limits)
    return _read(_run(lib.nonorow_scan_image, (data, len(data)), limits))


def scan_pixels(
    pixels: Buffer | NumPyArray, width: int, height: int, **limits: Unpack[Limits]
) -> Scan:
    """As `scan`, for pixels row by row and without padding.

    Their number of bytes tells whether each is grey, grey and alpha, RGB or RGBA.
    """
    data = byte_view(pixels).tobytes()
    size = (_values.integer(width, "the width"), _values.integer(height, "the height"))
    return _read(_run(lib.nonorow_scan_pixels, (data, len(data), *size), limits))


def scan_if_sheet(file: Path, **limits: Unpack[Limits]) -> Scan | None:
    """As `scan`, for the path or the bytes of a file that may be anything.

    Gives None if `load` or `parse` should read it: it is no image, or a PNG with a pixel a cell.
    """
    data = read_image(file)
    found = _run(lib.nonorow_scan_if_sheet, (data, len(data)), limits)
    return _read(found) if found.pointer else None


def _run(function: Callable[..., int], inputs: tuple[object, ...], limits: Limits) -> Handle:
    return run(lambda options: create(lib.nonorow_scan_free, function, *inputs, options), limits)


def _read(found: Handle) -> Scan:
    view = lib.nonorow_scan_get_view(found)[0]
    return Scan(
        Puzzle._made_by(lib.nonorow_puzzle_clone, view.puzzle),
        Puzzle._made_by(lib.nonorow_puzzle_clone, view.guess),
        bool(view.confirmed),
        bool(view.clues_confirmed),
        _values.read_text(view.reason),
        [_values.read_line(line) for line in view.corrected[: view.corrected_count]],
        [_values.read_line(line) for line in view.doubtful[: view.doubtful_count]],
        _values.read_places(view.doubtful_cells, view.doubtful_cell_count),
        found,
    )
