import copy
import json
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor

import nonorow
import pytest
from nonorow import Board, Puzzle


def pickled(thing):
    return pickle.loads(pickle.dumps(thing))


def test_puzzles_lose_nothing(flag, impossible):
    foreign = json.loads(flag.encode("ipuz")) | {"org.example:stars": [1, {"of": 5}]}
    whole = flag.with_givens([[1, None]]).with_goal([[2, 2]])
    whole = whole.with_saved([[0, 2]], [(("row", 0), 1)])
    for puzzle in (
        whole.with_metadata(title=' "\x1b\né ', rows="", **{"odd key": "&amp;"}),
        nonorow.parse(json.dumps(foreign)),
        impossible,
        Puzzle([[2**32 - 1, 1, 1]], [[]]),
        Puzzle([[1]], [[1]], {"": "#123456"}),
        Puzzle([[(1, "a")]], [[(1, "a")]], {"a": "#fff", "b": "#fff"}),
    ):
        assert pickled(puzzle) == copy.deepcopy(puzzle) == puzzle


def test_results_and_errors(diagonals):
    for result in (
        diagonals.solve(),
        diagonals.check(),
        diagonals.repair(),
        diagonals.count(),
        diagonals.suggest_changes(),
        Board(diagonals).hint(),
    ):
        assert pickled(result) == result
    assert b"nonorow._" not in pickle.dumps(diagonals.check())
    with pytest.raises(FileNotFoundError) as caught:
        nonorow.load("gone.non")
    back = pickled(caught.value)
    assert (type(back), str(back), back.errno) == (
        caught.type,
        str(caught.value),
        caught.value.errno,
    )


@pytest.mark.parametrize("duplicate", [pickled, copy.copy, copy.deepcopy])
def test_a_copied_board_is_its_own(diagonals, duplicate):
    board = Board(diagonals)
    board.mark_spot(0, 0)
    other = duplicate(board)
    other.mark_spot(1, 1)
    assert (board.is_won(), other.is_won()) == (False, True)


@pytest.mark.parametrize("start", ["spawn", "fork"])
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_process_pool(start, corner, diagonals, flag):
    puzzles = [corner, diagonals, flag]
    with ProcessPoolExecutor(2, multiprocessing.get_context(start)) as pool:
        assert list(pool.map(Puzzle.solve, puzzles)) == [puzzle.solve() for puzzle in puzzles]
        error = pool.submit(nonorow.parse, "width 1\nheight x\n", format="non").exception()
    assert (type(error), error.line) == (nonorow.ParseError, 2)
