"""Check, repair and generate."""

import itertools
import json
import pickle
import random

import nonorow
import oracles
import pytest
from nonorow import Puzzle


def test_check_reports_what_is_wrong(corner, impossible):
    report = corner.with_goal([[1, 1, 1], [1, 1, 1]]).check()
    assert (report.difficulty, report.meets("line"), report.ambiguous) == ("line", True, [])
    assert report.effort > 0
    assert "row 1" in report.goal_fault
    conflict = impossible.check().conflict
    assert {line.axis for line in conflict} == {"row", "column"}
    with pytest.raises(ValueError, match="not a difficulty"):
        report.meets("easy")


def test_repair(diagonals, impossible):
    picture = [[1, 0], [0, 1]]
    repair = diagonals.with_goal(picture).repair()
    ((row, column, before, after),) = repair.changes
    assert picture[row][column] == before
    picture[row][column] = after
    assert oracles.solutions(*oracles.clues(picture), 1) == [repair.puzzle.goal] == [picture]
    assert repair.changed_clues == [("row", row), ("column", column)]
    given = diagonals.repair("line", "givens").puzzle
    assert (given.rows, given.solve().verdict) == (diagonals.rows, "unique")
    with pytest.raises(nonorow.ImpossibleError):
        impossible.repair()


def test_a_set_is_made_lazily_apart_from_another_and_keeps_its_grades():
    recipe = {"style": "random", "density": 0.6, "seed": 1}
    training = Puzzle.generate_pack(4, 4, 30, **recipe)
    assert list(Puzzle.generate_each(4, 4, 30, **recipe)) == training
    endless = Puzzle.generate_each(4, 4, exclude=iter(training), **recipe)
    test = list(itertools.islice(endless, 30))
    assert len(test) == 30
    assert not {*test, *(puzzle.transposed() for puzzle in test)} & {*training}
    line = json.loads(pickle.loads(pickle.dumps(test[0])).encode("jsonl"))
    assert (line["goal"], line["rating"]) == (test[0].goal, test[0].check().rating)
    with pytest.raises(ValueError, match="style"):
        Puzzle.generate_each(4, 4, style="cubist")
    with pytest.raises(TypeError, match="puzzles"):
        Puzzle.generate(4, 4, exclude="train.jsonl")
    with pytest.raises(nonorow.StoppedError):
        next(Puzzle.generate_each(30, 30, work_limit=10))


def test_an_answer_may_be_text():
    puzzle = Puzzle.generate(12, 10, colors=2, seed=1)
    drawing = str(puzzle.solve().draw())
    assert puzzle.parse_picture(drawing) == puzzle.goal
    assert puzzle.is_solution(drawing)
    assert not puzzle.is_solution(str(puzzle.goal[::-1]))
    with pytest.raises(nonorow.ParseError, match="10 rows of 12"):
        puzzle.is_solution("I give up")


def test_generate():
    puzzle = Puzzle.generate(9, 8, difficulty="probe", seed=1)
    assert puzzle == Puzzle.generate(9, 8, difficulty="probe", seed=1, threads=2)
    report = puzzle.check()
    assert (puzzle.width, report.meets("line"), report.meets("probe")) == (9, False, True)
    assert len(Puzzle.generate(6, 6, colors=3, density=0.7, seed=1).palette) == 4
    assert Puzzle.generate(20, 20).goal != Puzzle.generate(20, 20).goal
    with pytest.raises(nonorow.ImpossibleError):
        Puzzle.generate(1, 1, difficulty="search")


def test_packs_levels_and_symmetry():
    recipe = {"level": 2, "symmetry": "mirror", "seed": 3}
    pack = Puzzle.generate_pack(15, 15, 3, **recipe)
    assert (len(set(pack)), pack[0]) == (3, Puzzle.generate(15, 15, **recipe))
    for puzzle in pack:
        assert (puzzle.check().level, puzzle.goal) == (2, [row[::-1] for row in puzzle.goal])


def test_locked_cells_and_suggestions(diagonals):
    puzzle, locked = diagonals.with_goal([[1, 0], [0, 1]]), [(0, 0), (0, 1), (1, 1)]
    assert puzzle.repair(locked=locked).changes == [(1, 0, 0, 1)]
    with pytest.raises(nonorow.ImpossibleError):
        puzzle.repair(locked=[*locked, (1, 0)])
    with pytest.raises(IndexError):
        puzzle.repair(locked=[(2, 0)])
    assert len(puzzle.suggest_changes(count=2).changes) == 2
    suggestions = puzzle.suggest_changes(locked=locked)
    (best,) = suggestions.changes
    assert (suggestions.ambiguous, best.removes, best.remaining) == (4, 4, 0)
    assert puzzle.apply_change(best.change).solve().solutions == [[[1, 0], [1, 1]]]


def test_a_mistyped_clue_is_a_suspect():
    report = Puzzle([[2], [1]], [[2], []]).check()
    assert (report.verdict, report.suspects) == ("none", [("row", 0), ("column", 1)])
    assert "suspects" in repr(report)


def test_a_notebook_shows_the_ambiguous_and_the_changed_cells(diagonals):
    report, repair = diagonals.check(), diagonals.repair()
    assert repr(report) == "<Report multiple, ambiguous=4>"
    marked = nonorow.Drawing(diagonals, report.outcome.solutions[0], highlights=report.ambiguous)
    assert report._repr_svg_() == marked.render("svg") != report.outcome._repr_svg_()
    assert repr(repair) == "<Repair giving <Puzzle 2x2>, changes=1>"
    assert repair._repr_svg_() != repair.puzzle.solve()._repr_svg_()


@pytest.mark.parametrize("inks", [1, 2])
def test_repaired_and_generated_puzzles_are_unique_by_brute_force(inks):
    rng = random.Random(inks)
    for seed in range(10):
        drawn = Puzzle.from_picture(oracles.random_picture(rng, 4, 4, inks))
        for puzzle in (drawn.repair().puzzle, Puzzle.generate(5, 4, colors=inks, seed=seed)):
            assert oracles.solutions(*oracles.clues(puzzle.goal), inks) == [puzzle.goal]


def test_limits_give_a_partial_report_or_an_error(hard):
    report = hard.check(work_limit=1000)
    assert (report.stopped_by, report.ambiguous_complete) == ("work_limit", False)
    assert not report.meets("search")
    with pytest.raises(nonorow.StoppedError, match="work limit"):
        hard.repair(work_limit=1000)
    with pytest.raises(nonorow.StoppedError, match="work limit"):
        Puzzle.generate(50, 50, work_limit=1000)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda puzzle: puzzle.repair("easy"), "not a goal"),
        (lambda puzzle: puzzle.repair(method="luck"), "not a method"),
        (lambda _: Puzzle.generate(5, 5, difficulty="easy"), "not a difficulty"),
        (lambda _: Puzzle.generate(5, 5, density=1), "density"),
        (lambda _: Puzzle.generate(5, 5, level=257), "level"),
        (lambda _: Puzzle.generate(5, 4, symmetry="diagonal"), "square"),
        (lambda puzzle: puzzle.apply_change((0, 0, 1, 7)), "colour"),
        (lambda _: Puzzle.generate(5, 5, colors=0), "colour"),
        (lambda _: Puzzle.generate(2**64 + 5, 5), "the width"),
    ],
)
def test_bad_requests_name_the_cause(diagonals, call, cause):
    with pytest.raises(ValueError, match=cause):
        call(diagonals)
