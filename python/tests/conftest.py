import random

import nonorow
import pytest


@pytest.fixture(scope="session")
def hard():
    """A puzzle that no search finishes."""
    chance = random.Random(1).random
    drawn = nonorow.Puzzle.from_picture([[chance() < 0.35 for _ in range(150)] for _ in range(150)])
    return nonorow.Puzzle(drawn.rows, drawn.columns)


@pytest.fixture
def diagonals():
    return nonorow.Puzzle(rows=[[1], [1]], columns=[[1], [1]])


@pytest.fixture
def corner():
    """Its one solution is `##.` over `.#.`."""
    return nonorow.Puzzle(rows=[[2], [1]], columns=[[1], [2], []])


@pytest.fixture
def impossible():
    return nonorow.Puzzle(rows=[[2], []], columns=[[2], []])


@pytest.fixture
def flag():
    return nonorow.Puzzle(
        rows=[[(1, "r"), (1, "b")]],
        columns=[[(1, "r")], [(1, "b")]],
        colors={"r": "#ff0000", "b": "#0000ff"},
    )
