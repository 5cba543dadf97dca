"""From an ordinary image to a puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from ctypes import c_uint32
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from . import _values
from ._calls import Handle, call, create
from ._errors import InvalidArgumentError
from ._ffi import lib
from ._options import Limits, run
from ._pixels import Pixels, file_or_pixels
from ._puzzle import Puzzle
from ._repairs import Change, read_repair
from ._types import Stop

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._pixels import Image

ImportGoal = Literal["unique", "line", "none"]


@dataclass(frozen=True)
class Imported:
    """The puzzle of an image, and the cells that were changed for its goal or its level."""

    puzzle: Puzzle
    changes: list[Change]
    stopped_by: Stop | None
    """What ended the search for gentler changes. The puzzle meets the goal all the same."""


@dataclass(frozen=True)
class ImageImport:
    """How a PNG, JPEG, GIF, BMP or WebP image becomes a puzzle.

    width, height: in cells. A side that is left out follows the subject's proportions.
    colors: the most beside the background; 1 is black on white.
    auto_size: gives enlarged pixel art a cell for each of its own pixels.
    palette: just these colours on white, such as `["#000", "#d22"]`.
    threshold: in a plain puzzle, fills just what is no brighter than this, where white is 255.
    invert: in a plain puzzle, swaps the filled and the blank cells.
    crop: the left, top, width and height of the part to use, in pixels of the upright image.
    trim: whether to trim the margins around the subject.
    goal: repairs the picture until it is `unique` or solvable by `line` logic; `none` leaves
        it. The default is `unique`, or `none` with a warning where each pixel is a cell.
    level: how hard it is for a person, from 1 to 5. Without a width or a height, this picks them.
    silhouette: in a plain puzzle, fills the whole subject and all that it encloses.
    """

    width: int | None = None
    height: int | None = None
    colors: int = 1
    auto_size: bool = False
    palette: Sequence[str] | None = None
    threshold: int | None = None
    invert: bool = False
    crop: tuple[int, int, int, int] | None = None
    trim: bool = True
    goal: ImportGoal | None = None
    level: int | None = None
    silhouette: bool = False

    def run(self, image: Image, **limits: Unpack[Limits]) -> Imported:
        """Makes the puzzle of a path, a file's bytes, a PIL image or a NumPy array, as in `scan`.

        Raises ImpossibleError if the level is out of reach, and StoppedError if a limit comes
        before a puzzle that meets the goal and the level.
        """
        data = file_or_pixels(image)
        inputs: tuple[Any, ...]
        if isinstance(data, Pixels):
            pixels = (data.data, len(data.data), data.width, data.height)
            inputs = (lib.nonorow_image_import_run_pixels, self._handle(), *pixels)
        else:
            inputs = (lib.nonorow_image_import_run, self._handle(), data, len(data))
        free = lib.nonorow_repair_free
        made = run(lambda options: read_repair(Puzzle, create(free, *inputs, options)), limits)
        return Imported(made.puzzle, made.changes, made.stopped_by)

    def _handle(self) -> Handle:
        settings = create(lib.nonorow_image_import_free, lib.nonorow_image_import_new)
        width = _values.integer(self.width or 0, "the width")
        height = _values.integer(self.height or 0, "the height")
        call(lib.nonorow_image_import_set_size, settings, width, height)
        call(lib.nonorow_image_import_set_colors, settings, _values.integer(self.colors, "colors"))
        call(lib.nonorow_image_import_set_invert, settings, bool(self.invert))
        call(lib.nonorow_image_import_set_trim, settings, bool(self.trim))
        call(lib.nonorow_image_import_set_silhouette, settings, bool(self.silhouette))
        if self.level is not None:
            level = _values.integer(self.level, "the level", 255)
            call(lib.nonorow_image_import_set_level, settings, level)
        if self.auto_size:
            if width or height:
                raise InvalidArgumentError("auto_size finds the size: give no width or height")
            call(lib.nonorow_image_import_set_auto_size, settings)
        if self.palette is not None:
            inks = list(map(_values.rgb, _values.listed(self.palette, "the palette")))
            packed = (c_uint32 * len(inks))(*inks)
            call(lib.nonorow_image_import_set_palette, settings, packed, len(inks))
        if self.threshold is not None:
            brightness = _values.integer(self.threshold, "the threshold", 255)
            call(lib.nonorow_image_import_set_threshold, settings, brightness)
        if self.crop is not None:
            box = [_values.integer(part, "crop") for part in _values.listed(self.crop, "crop")]
            if len(box) != 4:
                raise InvalidArgumentError(f"crop is left, top, width and height, not {self.crop}")
            call(lib.nonorow_image_import_set_crop, settings, *box)
        if self.goal is not None:
            call(lib.nonorow_image_import_set_goal, settings, _values.text(self.goal, "the goal"))
        return settings


def import_image(
    image: Image,
    *,
    width: int | None = None,
    height: int | None = None,
    colors: int = 1,
    auto_size: bool = False,
    palette: Sequence[str] | None = None,
    threshold: int | None = None,
    invert: bool = False,
    crop: tuple[int, int, int, int] | None = None,
    trim: bool = True,
    goal: ImportGoal | None = None,
    level: int | None = None,
    silhouette: bool = False,
    **limits: Unpack[Limits],
) -> Puzzle:
    """Makes a puzzle of a file, a PIL image or a NumPy array. `ImageImport` has the keywords."""
    settings = ImageImport(
        width,
        height,
        colors,
        auto_size,
        palette,
        threshold,
        invert,
        crop,
        trim,
        goal,
        level,
        silhouette,
    )
    return settings.run(image, **limits).puzzle
