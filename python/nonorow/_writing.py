"""Puzzles to files and to bytes."""

from __future__ import annotations

import warnings
from collections.abc import Sequence

from . import _values
from ._calls import Handle, call, content, pointers
from ._errors import LossWarning
from ._ffi import lib
from ._options import Limits, run
from ._types import Path


def encode(puzzles: Sequence[Handle], format: str, limits: Limits) -> bytes:
    name = _values.text(format, "a format")
    encoded, losses = Handle(lib.nonorow_buffer_free), Handle(lib.nonorow_buffer_free)

    def work(options: Handle) -> None:
        inputs = (pointers(puzzles), len(puzzles), name, options)
        call(lib.nonorow_puzzle_encode_all, *inputs, encoded.pointer, losses.pointer)

    run(work, limits)
    _warn(losses)
    return content(encoded)


def save(puzzles: Sequence[Handle], path: Path, format: str | None, limits: Limits) -> None:
    target = (_values.path(path), _values.optional_text(format, "a format"))
    losses = Handle(lib.nonorow_buffer_free)

    def work(options: Handle) -> None:
        inputs = (pointers(puzzles), len(puzzles), *target, options)
        call(lib.nonorow_puzzle_save_all, *inputs, losses.pointer)

    run(work, limits)
    _warn(losses)


def _warn(losses: Handle) -> None:
    for loss in content(losses).decode().splitlines():
        # Past this module and the public function, to its caller.
        warnings.warn(loss, LossWarning, stacklevel=4)
