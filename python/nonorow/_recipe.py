"""What to generate."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from typing import Any, cast

from . import _values
from ._calls import Handle, call, create, pointers
from ._ffi import lib
from ._options import Limits, run
from ._parts import PuzzleParts, PuzzleT
from ._types import Difficulty, PictureStyle, Symmetry


class Recipe(Limits, total=False):
    """The keywords of the calls that generate, with those of `Limits`.

    style: "picture" by default, or "random" cells.
    colors: how many beside the background; 1 by default.
    density: the share of filled cells; by default 0.5, or what suits a picture.
    difficulty: exactly this. With neither it nor a level, line logic solves the puzzle.
    level: exactly this, from 1 to 5.
    symmetry: "none" by default.
    exclude: puzzles to keep out, however they are turned, mirrored or recoloured.
    """

    style: PictureStyle | None
    colors: int | None
    density: float | None
    difficulty: Difficulty | None
    level: int | None
    symmetry: Symmetry | None
    exclude: Iterable[PuzzleParts] | None


_SETTERS: dict[str, tuple[Callable[..., int], Callable[[Any, str], object]]] = {
    "style": (lib.nonorow_recipe_set_style, _values.text),
    "colors": (lib.nonorow_recipe_set_colors, _values.integer),
    "density": (lib.nonorow_recipe_set_density, _values.real),
    "difficulty": (lib.nonorow_recipe_set_difficulty, _values.text),
    "level": (lib.nonorow_recipe_set_level, lambda level, what: _values.integer(level, what, 5, 1)),
    "symmetry": (lib.nonorow_recipe_set_symmetry, _values.text),
}


def _split(width: int, height: int, keywords: Recipe) -> tuple[Handle, Limits]:
    size = (_values.integer(width, "the width"), _values.integer(height, "the height"))
    recipe = create(lib.nonorow_recipe_free, lib.nonorow_recipe_new, *size)
    rest: dict[str, Any] = {name: value for name, value in keywords.items() if value is not None}
    for name, (setter, convert) in _SETTERS.items():
        if name in rest:
            call(setter, recipe, convert(rest.pop(name), name))
    excluded = list(rest.pop("exclude", ()))
    if not all(isinstance(puzzle, PuzzleParts) for puzzle in excluded):
        raise TypeError("exclude takes puzzles, such as those of load_all")
    handles = pointers(puzzle._handle for puzzle in excluded)
    call(lib.nonorow_recipe_exclude, recipe, handles, len(handles))
    rest.setdefault("seed", int.from_bytes(os.urandom(8), "big"))
    return recipe, cast(Limits, rest)


def pack(
    kind: type[PuzzleT], width: int, height: int, count: int, keywords: Recipe
) -> list[PuzzleT]:
    recipe, limits = _split(width, height, keywords)
    inputs = (lib.nonorow_puzzle_generate_pack, recipe, _values.integer(count, "the count"))
    return run(lambda options: kind._listed_by(*inputs, options), limits)


def each(
    kind: type[PuzzleT], width: int, height: int, count: int | None, keywords: Recipe
) -> Iterator[PuzzleT]:
    recipe, limits = _split(width, height, keywords)
    total = 0 if count is None else _values.integer(count, "the count", low=1)
    inputs = (lib.nonorow_generator_free, lib.nonorow_puzzle_generate_each, recipe, total)
    generator = run(lambda options: create(*inputs, options), limits)

    def make(options: Handle) -> PuzzleT:
        return kind._made_by(lib.nonorow_generator_next, generator, options)

    # Apart from the rest, so that a bad recipe is refused at once.
    def puzzles() -> Iterator[PuzzleT]:
        while (puzzle := run(make, limits, width * height))._handle.pointer:
            yield puzzle

    return puzzles()
