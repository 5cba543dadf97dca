"""A host's memory, measured in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import nonorow
import pytest
from nonorow import Puzzle

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc or caps memory")


def printed_by(code, folder):
    env = {**os.environ, "PYTHONPATH": str(Path(nonorow.__file__).parents[1])}
    env["NONOROW_LIBRARY"] = str(Path(nonorow._ffi.lib._name).resolve())
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=folder, env=env, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.split()


@needs_linux
@pytest.mark.parametrize("side", [9, 14])
def test_all_solutions_stay_within_the_memory_limit(side, tmp_path):
    code = f"""
import nonorow
def peak():
    return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) * 1024
rooks = nonorow.Puzzle([[1]] * {side}, [[1]] * {side})
rooks.solve(cancel=nonorow.CancelToken())
before = peak()
outcome = rooks.solve(max_solutions=0, memory_limit=2**24)
print(outcome.stopped_by, peak() - before)
"""
    stopped_by, growth = printed_by(code, tmp_path)
    assert stopped_by == "memory_limit"
    assert 2**23 < int(growth) < 2**24 * 1.1


def test_each_puzzle_of_a_batch_has_the_memory_limit(diagonals):
    small, large = (Puzzle([[1]] * side, [[1]] * side) for side in (5, 8))
    limits = {"max_solutions": 0, "memory_limit": 50_000}
    alone = [puzzle.solve(**limits) for puzzle in (diagonals, small, large)]
    assert [outcome.stopped_by for outcome in alone] == [None, "memory_limit", "memory_limit"]
    for one, other in zip(alone, nonorow.solve_all([diagonals, small, large], **limits)):
        assert (len(one.solutions), one.stopped_by) == (len(other.solutions), other.stopped_by)
    assert small.solve(max_solutions=3, memory_limit=50_000).stopped_by == "max_solutions"
    assert small.solve(max_solutions=100, memory_limit=50_000).stopped_by == "memory_limit"


@needs_linux
def test_a_capped_host_outlives_a_huge_drawing(tmp_path):
    code = """
import os, random, resource
import nonorow
resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
rng = random.Random(1)
picture = [rng.choices(range(6), k=1200) for _ in range(1200)]
drawing = nonorow.Drawing(nonorow.Puzzle.from_picture(picture), picture)
for style in ("svg", "ansi"):
    try:
        drawing.render(style)
    except nonorow.LimitError:
        print("refused")
drawing.save("huge.svg")
print(os.path.getsize("huge.svg") > 2**26)
os.remove("huge.svg")
"""
    assert printed_by(code, tmp_path) == ["refused", "refused", "True"]
