import os
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nonorow
import pytest
from nonorow import Board


def test_the_nonogrid_exercise(tmp_path):
    (tmp_path / "grid.txt").write_text("3\n3\n1\n1 1\n1 1\n2\n1 1\n")
    grid = nonorow.Nonogrid(tmp_path / "grid.txt")
    grid.mark_spot(1, 2)
    grid.mark_spot(0, 0)
    grid.erase_spot(0, 0)
    assert str(grid).split("\n") == [
        "      1",
        "    311",
        "    ---",
        "1 1|   |",
        "  2|  *|",
        "1 1|   |",
        "    ---",
    ]
    assert repr(grid) == "<Nonogrid of <Puzzle 3x3>, 1 marked>"
    assert grid.solve() is True
    assert (grid.marks, grid.is_won()) == ([[1, 0, 1], [1, 1, 0], [1, 0, 1]], True)


@pytest.mark.skipif(not os.environ.get("NONOROW_SHARED"), reason="NONOROW_SHARED is not set")
def test_public_cases():
    cases = Path(os.environ["NONOROW_SHARED"], "puzzles/cases")
    grid = nonorow.Nonogrid(cases / "homework.txt")
    grid.solve()
    assert grid.draw(clues=False).render().split() == ["...##", "##...", "####.", "##...", ".#.##"]
    assert nonorow.load(cases / "latin1-blank-clue.non").metadata["title"] == 'Café "Nord"'
    board = Board(nonorow.load(cases / "other-solution-in-progress.ipuz"))
    assert board.mistakes() == []
    board.mark_spot(board.puzzle.height - 1, 0)
    assert board.is_won()


@pytest.mark.parametrize("cell", [(2, 0), (0, 3), (-1, 0), (2**64, 0), (0, 2**64 + 1)])
def test_out_of_range_changes_nothing(corner, cell):
    board = Board(corner)
    with pytest.raises(IndexError, match="there is no"):
        board.mark_spot(*cell)
    assert board.marks == [[None] * 3] * 2


def test_marks_and_lines(flag):
    board = Board(flag)
    board.set(0, 0, "r")
    assert (board.get(0, 0), board.get(0, 1)) == (1, None)
    assert board.finished_numbers("row", 0) == [True, False]
    board.set(0, 1, 0)
    assert [board.line_status("column", i) for i in (0, 1)] == ["satisfied", "impossible"]
    board.set_crossed_off("row", 0, 1)
    assert board.crossed_off("row", 0) == [False, True]
    for bad in (3, 255, 257):
        with pytest.raises(ValueError, match="colour"):
            board.set(0, 0, bad)
    with pytest.raises(IndexError):
        board.set_crossed_off("row", 0, 2)
    with pytest.raises(ValueError, match="'row' or 'column'"):
        board.line_status("col", 0)
    board.clear()
    assert (board.marks, board.line_status("row", 0)) == ([[None, None]], "open")


def test_hints_lead_to_the_solution():
    puzzle = nonorow.Puzzle.generate(8, 7, colors=2, seed=3)
    board = Board(puzzle)
    while (hint := board.hint()).kind == "deduction":
        assert f"{hint.line.axis} {hint.line.index + 1}" in str(hint).lower()
        for row, column, color in hint.cells:
            assert (board.get(row, column), puzzle.goal[row][column]) == (None, color)
            board.set(row, column, color)
    assert (hint.kind, board.is_won()) == ("done", True)


def test_mistakes_and_refusals(corner, impossible, hard):
    board = Board(corner)
    board.mark_spot(0, 0)
    board.mark_spot(1, 0)
    assert board.mistakes() == board.hint().cells == [nonorow.Mark(row=1, column=0, color=1)]
    assert Board(impossible).solve() is False
    with pytest.raises(nonorow.ImpossibleError):
        Board(impossible).hint()
    assert Board(hard).hint(work_limit=1).stopped_by == "work_limit"
    with pytest.raises(nonorow.StoppedError):
        Board(hard).solve(timeout=0.01)


@pytest.mark.parametrize("name", ["game.json", "game.ipuz"])
def test_a_game_resumes(flag, name, tmp_path):
    board = Board(flag)
    board.set(0, 1, "b")
    board.set_crossed_off("row", 0, 1)
    board.save(tmp_path / name)
    resumed = Board(nonorow.load(tmp_path / name))
    assert (resumed.marks, resumed.crossed_off("row", 0)) == ([[None, 2]], [False, True])


def test_threads_take_turns_on_a_board():
    board = Board(nonorow.Puzzle.generate(8, 8, seed=1))

    def play(row):
        rng = random.Random(row)
        for _ in range(50):
            board.set(row, rng.randrange(8), rng.choice([0, 1, None]))
            board.hint()
        for column, color in enumerate(board.puzzle.goal[row]):
            board.set(row, column, color)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, range(8)))
    assert board.is_won()


def test_a_callback_cannot_change_the_board_in_use(hard):
    board = Board(hard)
    with pytest.raises(RuntimeError, match="its own calls"):
        board.solve(progress=lambda _: board.clear())
    assert board.get(0, 0) is None


def test_undo_and_redo(corner):
    board = Board(corner)
    with pytest.raises(IndexError), board.move():
        board.mark_spot(0, 0)
        board.mark_spot(0, 1)
        board.mark_spot(0, 3)
    assert board.lines_with_progress()[:2] == [("row", 0), ("column", 0)]
    assert (board.cross_out_rest("row", 1), board.cross_out_rest("row", 0)) == (0, 1)
    clone = board.clone()
    assert [board.undo() for _ in range(3)] == [True, True, False]
    assert (board.marks, board.redo_count) == (Board(corner).marks, 2)
    assert (board.redo(), board.marks[0]) == (True, [1, 1, None])
    assert (clone.marks[0], clone.undo_count) == ([1, 1, 0], 2)
    clone.forget_history()
    assert not clone.undo()
    with pytest.raises(ValueError, match="move"):
        board.end_move()


@pytest.mark.parametrize("name", ["game.json", "game.ipuz"])
def test_pencil_marks_hints_and_history_are_saved(flag, name, tmp_path):
    board = Board(flag)
    board.set_pencil(0, 1, "b")
    assert board.reveal(0, 0) == 1
    board.count_hint()
    board.save(tmp_path / name)
    assert nonorow.load(tmp_path / name).pencil_marks == [[None, 2]]
    resumed = Board(nonorow.load(tmp_path / name))
    assert (resumed.pencil(0, 1), resumed.hints_used, resumed.undo_count) == (2, 2, 2)
    assert (resumed.commit_pencil(), resumed.is_won()) == (1, True)
    assert (board.clear_pencil(), board.pencil_marks) == (1, [[None, None]])


def test_a_lone_pencil_mark_is_drawn(corner):
    board = Board(corner)
    board.set_pencil(0, 1, 1)
    assert "2| o |" in str(board)
