"""What to generate."""

from __future__ import annotations

import os

from . import _values
from ._calls import Handle, call, create
from ._ffi import lib
from ._options import Limits, run
from ._parts import PuzzleT
from ._types import Difficulty, Symmetry


def new(
    width: int,
    height: int,
    colors: int,
    density: float,
    difficulty: Difficulty | None,
    level: int | None,
    symmetry: Symmetry,
) -> Handle:
    size = (_values.integer(width, "the width"), _values.integer(height, "the height"))
    recipe = create(lib.nonorow_recipe_free, lib.nonorow_recipe_new, *size)
    call(lib.nonorow_recipe_set_colors, recipe, _values.integer(colors, "colors"))
    call(lib.nonorow_recipe_set_density, recipe, _values.real(density, "the density"))
    call(lib.nonorow_recipe_set_symmetry, recipe, _values.text(symmetry, "a symmetry"))
    if difficulty is not None:
        call(lib.nonorow_recipe_set_difficulty, recipe, _values.text(difficulty, "a difficulty"))
    if level is not None:
        call(lib.nonorow_recipe_set_level, recipe, _values.integer(level, "the level", 5, 1))
    return recipe


def generate(kind: type[PuzzleT], recipe: Handle, count: int, limits: Limits) -> list[PuzzleT]:
    if limits.get("seed") is None:
        limits["seed"] = int.from_bytes(os.urandom(8), "big")
    function = lib.nonorow_puzzle_generate_pack
    return run(lambda options: kind._listed_by(function, recipe, count, options), limits)
