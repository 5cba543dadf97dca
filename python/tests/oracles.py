"""Brute force, which shares nothing with the library."""

import itertools


def runs(cells):
    return [(len(list(run)), color) for color, run in itertools.groupby(cells) if color]


def placements(clue, length, inks):
    lines = itertools.product(range(inks + 1), repeat=length)
    return [list(line) for line in lines if runs(line) == clue]


def clues(picture):
    return [runs(row) for row in picture], [runs(column) for column in zip(*picture)]


def solutions(rows, columns, inks):
    pictures = itertools.product(*(placements(clue, len(columns), inks) for clue in rows))
    return sorted(list(picture) for picture in pictures if clues(picture)[1] == columns)


def random_picture(random, width, height, inks):
    return [[random.choice([0, *range(inks + 1)]) for _ in range(width)] for _ in range(height)]
