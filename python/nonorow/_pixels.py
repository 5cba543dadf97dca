"""The kinds of image that are taken: a file, a PIL image or an array."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

from . import _header, _values
from ._errors import InvalidArgumentError, from_errno
from ._types import Path

if TYPE_CHECKING:
    from typing_extensions import Buffer, TypeAlias

    Image: TypeAlias = "Path | Buffer | PilImage | NumPyArray"


@runtime_checkable
class PilImage(Protocol):
    @property
    def mode(self) -> str: ...
    def convert(self, mode: str, /) -> Any: ...


class NumPyArray(Protocol):
    @property
    def __array_interface__(self) -> dict[str, Any]: ...


class Pixels(NamedTuple):
    """Row by row, and without padding."""

    data: bytes
    width: int
    height: int


def file_or_pixels(image: Image) -> bytes | Pixels:
    if isinstance(image, (str, bytes, os.PathLike)):
        return read_image(image)
    if isinstance(image, PilImage):
        return _pil_pixels(image)
    view = byte_view(image)
    return view.tobytes() if view.ndim == 1 else Pixels(view.tobytes(), *_size_of(view.shape or ()))


def read_image(image: Path) -> bytes:
    """Bytes are the file's content, and anything else is its path."""
    if isinstance(image, bytes):
        return image
    try:
        with open(_values.path(image), "rb") as file:
            # One byte past the limit is enough for the library to refuse it.
            return file.read(_header.MAX_FILE_BYTES + 1)
    except OSError as cause:
        raise from_errno(cause.errno, f"{os.fsdecode(image)}: {cause.strerror}") from None


def _pil_pixels(image: PilImage) -> Pixels:
    if image.mode.startswith(("I", "F")):
        # PIL would clip such samples, which leaves a white page.
        raise InvalidArgumentError(f"an image needs 8 bits a sample, not the mode {image.mode}")
    pixels = image.convert("RGB" if image.mode in ("1", "L", "RGB", "CMYK") else "RGBA")
    return Pixels(pixels.tobytes(), pixels.width, pixels.height)


def _size_of(shape: tuple[int, ...]) -> tuple[int, int]:
    if len(shape) < 2 or shape[2:] not in ((), (1,), (2,), (3,), (4,)):
        raise InvalidArgumentError(f"an image's shape is (height, width, 1 to 4), not {shape}")
    return shape[1], shape[0]


def byte_view(samples: Any) -> memoryview:
    try:
        view = memoryview(samples)
    except TypeError:
        raise TypeError(f"an image cannot be a {type(samples).__name__}") from None
    if view.format[-1] != "B":
        raise InvalidArgumentError("an image's samples must be uint8, from 0 to 255")
    return view
