"""The C interface's rules for errors and ownership."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from ctypes import Array, c_int32, c_size_t, c_void_p, string_at
from functools import partial
from operator import attrgetter

from ._errors import from_status
from ._ffi import lib


class Handle:
    """Frees its object when the last reference goes, so never during a call that was given it."""

    def __init__(self, free: Callable[[c_void_p], None]) -> None:
        self._as_parameter_ = self.pointer = c_void_p()
        self._free = partial(free, self.pointer)

    # No Python code may run here: a Ctrl-C that arrived during it would be swallowed.
    __del__ = property(attrgetter("_free"))


def call(function: Callable[..., int], *arguments: object) -> None:
    """Calls a function whose last argument is `error`, and raises that."""
    error = c_void_p()
    if status := function(*arguments, error):
        cause = lib.nonorow_error_get_cause(error).decode()
        remedy = lib.nonorow_error_get_remedy(error)
        line, os_code = lib.nonorow_error_get_line(error), lib.nonorow_error_get_os_code(error)
        lib.nonorow_error_free(error)
        raise from_status(status, cause, remedy and remedy.decode(), line, os_code)


def create(free: Callable[..., None], function: Callable[..., int], *inputs: object) -> Handle:
    """Calls a function whose one output is a handle."""
    handle = Handle(free)
    call(function, *inputs, handle.pointer)
    return handle


def ask(function: Callable[..., int], *inputs: object) -> int:
    """Calls a function whose one output is an int32_t."""
    answer = c_int32()
    call(function, *inputs, answer)
    return answer.value


def counted(function: Callable[..., int], *inputs: object) -> int:
    """Calls a function whose one output is a size_t."""
    count = c_size_t()
    call(function, *inputs, count)
    return count.value


def fetch(function: Callable[..., int], *inputs: object) -> bytes:
    """Calls a function whose one output is a buffer."""
    return content(create(lib.nonorow_buffer_free, function, *inputs))


def content(buffer: Handle) -> bytes:
    return string_at(lib.nonorow_buffer_get_data(buffer), lib.nonorow_buffer_get_size(buffer))


def pointers(handles: Iterable[Handle]) -> Array[c_void_p]:
    """The array does not keep the handles alive: the caller must."""
    addresses = [handle.pointer.value for handle in handles]
    return (c_void_p * len(addresses))(*addresses)
