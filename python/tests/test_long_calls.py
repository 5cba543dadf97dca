"""Limits, Ctrl-C, callbacks and threads."""

import io
import os
import random
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import nonorow
import oracles
import pytest
from nonorow import Board, Puzzle, _options

LONG_CALLS = {
    "solve": lambda puzzle, **limits: puzzle.solve(**limits),
    "solve_all": lambda puzzle, **limits: nonorow.solve_all([puzzle] * 3, threads=2, **limits),
    "check": lambda puzzle, **limits: puzzle.check(**limits),
    "repair": lambda puzzle, **limits: puzzle.repair(**limits),
    "generate": lambda _, **limits: Puzzle.generate(2000, 2000, seed=1, **limits),
    "count": lambda puzzle, **limits: puzzle.count(**limits),
    "prove": lambda puzzle, **limits: puzzle.prove(io.BytesIO(), io.BytesIO(), **limits),
    "suggest": lambda puzzle, **limits: puzzle.suggest_changes(**limits),
    "book": lambda puzzle, **limits: nonorow.Book([puzzle], **limits),
    "explain": lambda puzzle, **limits: Board(puzzle).explain(**limits),
    "reveal": lambda puzzle, **limits: Board(puzzle).reveal(0, 0, **limits),
    "hint": lambda puzzle, **limits: Board(puzzle).hint(**limits),
    "board": lambda puzzle, **limits: Board(puzzle).solve(**limits),
    "encode": lambda puzzle, **limits: puzzle.encode("ipuz", **limits),
}


@pytest.fixture
def ctrl_c():
    # A shell starts background jobs with the signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: os.kill(os.getpid(), signal.SIGINT)
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("name", LONG_CALLS)
def test_ctrl_c_stops_the_call_and_nothing_else(name, hard, ctrl_c):
    token, presses, threads = nonorow.CancelToken(), [ctrl_c], threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        LONG_CALLS[name](hard, cancel=token, progress=lambda _: presses and presses.pop()())
    assert (threading.active_count(), token.is_cancelled) == (threads, False)


def test_ctrl_c_stops_a_small_puzzle_without_callbacks(ctrl_c):
    rooks, timer = Puzzle([[1]] * 30, [[1]] * 30), threading.Timer(0.1, ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        rooks.solve(max_solutions=0)
    timer.join()


@pytest.mark.parametrize("name", LONG_CALLS)
def test_an_exception_in_progress_is_raised(name, hard):
    with pytest.raises(ZeroDivisionError):
        LONG_CALLS[name](hard, progress=lambda _: 1 / 0)


def test_limits_say_why_they_stopped(hard):
    assert hard.solve(timeout=0.01).stopped_by == "timeout"
    assert hard.solve(work_limit=1000, memory_limit=2**20).stopped_by == "work_limit"
    token, seen = nonorow.CancelToken(), []
    outcome = hard.solve(cancel=token, progress=lambda now: (seen.append(now), token.cancel()))
    assert (outcome.verdict, outcome.stopped_by, seen[0].total) == ("unknown", "cancelled", 150**2)
    assert hard.solve(cancel=token).stopped_by == "cancelled"


@pytest.mark.parametrize(
    ("limits", "kind", "cause"),
    [
        ({"timeout": -1}, ValueError, "-1"),
        ({"timeout": float("nan")}, ValueError, "NaN"),
        ({"timeout": "5"}, TypeError, "timeout must be a number"),
        ({"seed": 2**64}, ValueError, "seed must be from"),
        ({"max_solutions": -1}, ValueError, "max_solutions must be from"),
        ({"strategy": "luck"}, ValueError, "not a strategy"),
        ({"cancel": threading.Event()}, TypeError, "CancelToken"),
        ({"time_out": 5}, TypeError, "'time_out'"),
    ],
)
def test_bad_limits_name_the_cause(diagonals, limits, kind, cause):
    with pytest.raises(kind, match=cause):
        diagonals.solve(**limits)


def test_the_quick_attempt_changes_no_result():
    rng, outgrown = random.Random(4), set()
    for side in range(4, 24):
        puzzle = Puzzle.from_picture(oracles.random_picture(rng, side, side, 1))
        # A token rules the quick attempt out.
        direct = puzzle.solve(cancel=nonorow.CancelToken())
        assert (puzzle.solve(), puzzle.solve().work) == (direct, direct.work)
        outgrown.add(direct.work > _options._QUICK_WORK)
    assert outgrown == {False, True}


def test_threads_solve_at_the_same_time(hard):
    token, inside = nonorow.CancelToken(), set()

    def progress(_):
        inside.add(threading.get_ident())
        if len(inside) == 3:
            token.cancel()

    with ThreadPoolExecutor(3) as pool:
        outcomes = pool.map(lambda _: hard.solve(cancel=token, progress=progress), range(3))
        assert [outcome.stopped_by for outcome in outcomes] == ["cancelled"] * 3


@pytest.fixture(params=[2, 60], ids=["quick", "on a worker"])
def held(request):
    """A board that another thread has until the test ends."""
    board = Board(Puzzle.from_picture([[1] * request.param] * request.param))
    taken, released = threading.Event(), threading.Event()

    def hold():
        with board._turn:
            taken.set()
            # A wait that is not given up fails the test instead of hanging it.
            released.wait(60)

    holder = threading.Thread(target=hold)
    holder.start()
    taken.wait()
    yield board
    assert holder.is_alive()
    released.set()
    holder.join()
    assert board.undo_count == 0
    assert board.hint().kind == "deduction"


def test_waiting_for_a_board_counts_toward_the_limits(held, tmp_path):
    assert held.hint(timeout=0.05).stopped_by == held.explain(timeout=0).stopped_by == "timeout"
    for call in (
        held.solve,
        held.mistakes,
        lambda **limits: held.save(tmp_path / "a.json", **limits),
    ):
        with pytest.raises(nonorow.StoppedError, match="time ran out"):
            call(timeout=0.01)
    token = nonorow.CancelToken()
    threading.Timer(0.05, token.cancel).start()
    assert held.hint(cancel=token).stopped_by == "cancelled"


def test_ctrl_c_ends_the_wait_for_a_board(held, ctrl_c):
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.05, ctrl_c).start()
        held.solve()


def test_batches_keep_their_order(corner, diagonals, impossible):
    puzzles = [corner, diagonals, impossible] * 20
    assert nonorow.solve_all(iter(puzzles), threads=3) == [puzzle.solve() for puzzle in puzzles]
    assert nonorow.solve_all([]) == []
    seen = []

    def receive(index, outcome):
        seen.append(index)
        if outcome.verdict == "none":
            raise LookupError

    with pytest.raises(LookupError):
        nonorow.solve_each(puzzles, receive, threads=2)
    assert seen == [0, 1, 2]
    with pytest.raises(TypeError, match="a Puzzle is needed"):
        nonorow.solve_all(["a.non"])
