"""The ctypes declarations agree with include/nonorow.h, type for type."""

import ctypes
import re
from pathlib import Path

from nonorow import _ffi, _structs

HEADER = (Path(__file__).parents[2] / "include/nonorow.h").read_text()
CODE = re.sub(r"/\*.*?\*/|//[^\n]*", "", HEADER, flags=re.S)
OPAQUE = {"void", *re.findall(r"typedef struct (\w+) \1;", CODE)}


def declared(c_name):
    return getattr(_structs, c_name.removeprefix("nonorow_").title().replace("_", ""))


def choices(c_type):
    """The ctypes that may stand for a C type."""
    name, depth = re.sub(r"\bconst\b|[*\s]", "", c_type), c_type.count("*")
    if depth == 0:
        if name.startswith("nonorow_"):
            return [declared(name)]
        scalar = name if name == "size_t" else name.removesuffix("_t")
        return [None if name == "void" else getattr(ctypes, f"c_{scalar}")]
    if depth == 1 and name in OPAQUE:
        return [ctypes.c_void_p]
    if depth == 1 and name == "char":
        return [ctypes.c_char_p, ctypes.c_void_p]
    pointers = [ctypes.POINTER(target) for target in choices(name + "*" * (depth - 1))]
    return [*pointers, ctypes.c_void_p] if (name, depth) == ("uint8_t", 1) else pointers


def split(declarations, separator):
    """The type and the name of each."""
    parts = (part.strip() for part in declarations.split(separator))
    return [re.fullmatch(r"(.*?)(\w+)", p, re.S).groups() for p in parts if p not in ("", "void")]


def assert_signature(name, result, parameters, restype, argtypes):
    types = [result, *(c_type for c_type, _ in split(parameters, ","))]
    assert len(types) == 1 + len(argtypes), name
    for c_type, python_type in zip(types, [restype, *argtypes]):
        assert python_type in choices(c_type), f"{name}: {c_type}"


def test_functions():
    functions = re.findall(r"^(?!typedef)(\w[\w ]*[ *])(\w+)\(([^)]*)\);", CODE, re.M)
    assert sorted(name for _, name, _ in functions) == sorted([*_ffi.FALLIBLE, *_ffi.DIRECT])
    for result, name, parameters in functions:
        function = getattr(_ffi.lib, name)
        assert_signature(name, result, parameters, function.restype, function.argtypes)


def test_callbacks():
    callbacks = re.findall(r"typedef (\w+) \(\*(\w+)\)\(([^)]*)\);", CODE)
    assert len(callbacks) == sum(name.endswith("Callback") for name in vars(_structs))
    for result, name, parameters in callbacks:
        prototype = declared(name)
        assert_signature(name, result, parameters, prototype._restype_, prototype._argtypes_)


def test_structs():
    structs = re.findall(r"typedef struct \{(.*?)\} (\w+);", CODE, re.S)
    assert {declared(name) for _, name in structs} == {
        value for value in vars(_structs).values() if hasattr(value, "_fields_")
    }
    for body, name in structs:
        fields, wanted = declared(name)._fields_, split(body, ";")
        assert [field for field, _ in fields] == [field for _, field in wanted], name
        for (field, python_type), (c_type, _) in zip(fields, wanted):
            assert python_type in choices(c_type), f"{name}.{field}"


def test_constants():
    defined = dict(re.findall(r"#define NONOROW_(\w+) (.+)", CODE))
    named = {"UINT64_MAX": 2**64 - 1, "(size_t)UINT64_MAX": ctypes.c_size_t(-1).value}
    constants = {name: value for name, value in vars(_structs).items() if type(value) is int}
    assert constants
    for name, value in constants.items():
        assert value == (named.get(defined[name]) or int(defined[name])), name
