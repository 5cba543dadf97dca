"""The exceptions. A verdict is never one."""

from __future__ import annotations

import errno
import re

from . import _structs


class Error(Exception):
    """The base of the exceptions here. Its text names the cause and, for a file, the place."""

    line: int | None = None
    """The line of the file at fault, counting from 1."""


class InvalidArgumentError(Error, ValueError):
    """An argument is out of range, or does not agree with another."""


class OutOfRangeError(InvalidArgumentError, IndexError):
    """A row, a column or a clue number does not exist."""


class LimitError(Error, ValueError):
    """A limit on size was passed, such as 2,000 cells a side."""


class ParseError(Error, ValueError):
    """A file's content cannot be read."""


class UnsupportedError(Error, ValueError):
    """The format cannot hold this puzzle, or the file holds a kind that is not solved here."""


class FileError(Error, OSError):
    """The operating system could not read or write a file."""


class MissingFileError(FileError, FileNotFoundError):
    """A file or its folder does not exist."""


class ImpossibleError(Error):
    """The request has no answer, such as a hint for a puzzle without a solution."""


class StoppedError(Error):
    """A time limit, work limit or cancellation came first, and there is no partial answer."""


class LossWarning(UserWarning):
    """A file was written, but its format could not hold something, such as the title."""


_CLASSES: dict[int, type[Error]] = {
    _structs.ERROR_INVALID_ARGUMENT: InvalidArgumentError,
    _structs.ERROR_LIMIT: LimitError,
    _structs.ERROR_PARSE: ParseError,
    _structs.ERROR_IO: FileError,
    _structs.ERROR_UNSUPPORTED: UnsupportedError,
    _structs.ERROR_IMPOSSIBLE: ImpossibleError,
    _structs.ERROR_STOPPED: StoppedError,
}


def from_errno(number: int | None, message: str) -> FileError:
    return (MissingFileError if number == errno.ENOENT else FileError)(number, message)


def from_status(status: int, message: str, line: int) -> Error:
    """The exception for a failed call. `line` is 0 if there is none."""
    error = _CLASSES.get(status, Error)(message)
    if isinstance(error, FileError) and (
        parts := re.fullmatch(r"(.*) \(os error (\d+)\)", message)
    ):
        error = from_errno(int(parts[2]), parts[1])
    error.line = line or None
    return error
