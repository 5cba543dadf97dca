"""The archive's command, as people on that system use it."""

import json
import os
import random
import shlex
import signal
import subprocess
import sys

import pytest
from packages import ROOT

SAILBOAT = ROOT / "examples/puzzles/sailboat.non"
RECIPES = [
    "--size 15x10 --seed 1 --count 28",
    "--size 15x15 --seed 1 --count 3 --style random --to jsonl",
    "--size 17x17 --seed 2 --colors 4 --symmetry kaleidoscope --count 3",
    "--size 15x15 --seed 7 --level 3",
    "--size 10x10 --seed 3 --difficulty probe",
]


def clues_of(rows):
    """As the text of a .non file."""

    def clues(lines):
        runs = ("".join(map(str, line)).replace("0", " ").split() for line in lines)
        return "".join((",".join(str(len(run)) for run in line) or "0") + "\n" for line in runs)

    size = f"width {len(rows[0])}\nheight {len(rows)}\n"
    return f"{size}rows\n{clues(rows)}columns\n{clues(zip(*rows))}"


def noise(side, density=0.35):
    chance = random.Random(1)
    return clues_of([[int(chance.random() < density) for _ in range(side)] for _ in range(side)])


@pytest.mark.parametrize("recipe", RECIPES)
def test_generate_gives_the_same_puzzle_everywhere(package, packages, recipe):
    native = next((other for other in packages.values() if other.is_native), package)
    if native is package:
        pytest.skip("others are compared with this one")
    arguments = ["generate", *recipe.split()]
    assert package.nonorow(*arguments) == native.nonorow(*arguments) != ""


def test_paths_may_hold_spaces_and_any_letters(package, tmp_path):
    folder = tmp_path / "mes énigmes 謎"
    folder.mkdir()
    (folder / "voilier à 帆.non").write_bytes(SAILBOAT.read_bytes())
    package.nonorow("convert", "voilier à 帆.non", "-o", folder / "копия 1.json", cwd=folder)
    assert (folder / "копия 1.json").is_file()
    record = json.loads(package.nonorow("solve", "копия 1.json", "--json", cwd=folder))
    assert (record["file"], record["verdict"]) == ("копия 1.json", "unique")


def test_a_save_replaces_the_file_in_one_step(package, tmp_path):
    saved = tmp_path / "saved.non"
    saved.write_text("old")
    before = saved.stat().st_ino
    package.nonorow("convert", SAILBOAT, "-o", "saved.non", cwd=tmp_path)
    assert saved.stat().st_ino != before
    assert saved.read_text() == package.nonorow("convert", SAILBOAT, "--to", "non")
    assert list(tmp_path.iterdir()) == [saved]


def test_the_standard_streams_carry_any_bytes(package, tmp_path):
    package.nonorow("show", SAILBOAT, "-o", "picture.png", cwd=tmp_path)
    command = [*package.launcher(), package.command, "show", "-", "--to", "png"]
    piped = subprocess.check_output(command, input=SAILBOAT.read_bytes(), env=package.environment)
    assert piped == (tmp_path / "picture.png").read_bytes()


def test_a_file_on_standard_input_is_not_written_over(package, tmp_path):
    puzzle = tmp_path / "puzzle.non"
    puzzle.write_bytes(SAILBOAT.read_bytes())
    # Through the system's shell, since Wine cannot tell which file a Unix descriptor is.
    shell = [*package.launcher(), "cmd", "/c"] if package.is_windows else ["sh", "-c"]
    command = (
        "nonorow" if package.is_windows else shlex.join([*package.launcher(), str(package.command)])
    )
    line = f"{command} solve - -o puzzle.non --to svg < puzzle.non"
    done = subprocess.run(
        [*shell, line], cwd=tmp_path, env=package.environment, capture_output=True
    )
    assert (done.returncode, puzzle.read_bytes()) == (2, SAILBOAT.read_bytes())


def test_the_vector_kernels_solve(package, tmp_path):
    (tmp_path / "noise.non").write_text(noise(14))

    def solve(strategy):
        arguments = ["solve", "noise.non", "--first", "--json", "--strategy", strategy]
        command = [*package.launcher(), package.command, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=package.environment, capture_output=True)
        return json.loads(done.stdout)["solutions"]

    assert solve("line") == []
    (found,) = solve("belief")
    assert clues_of(found) == noise(14)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C would reach the tests too")
def test_ctrl_c_stops_and_prints_what_is_known(package, tmp_path):
    (tmp_path / "hard.non").write_text(noise(250, 0.45))
    arguments = ["solve", SAILBOAT, "hard.non", "--json", "--timeout", "600"]
    with subprocess.Popen(
        [*package.launcher(), package.command, *arguments],
        cwd=tmp_path,
        env=package.environment,
        stdout=subprocess.PIPE,
        # A job in the background inherits the order to ignore it.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as solver:
        # Once the first puzzle is answered, the handler is in place.
        assert json.loads(solver.stdout.readline())["verdict"] == "unique"
        with pytest.raises(subprocess.TimeoutExpired):
            solver.wait(2)
        solver.send_signal(signal.SIGINT)
        assert json.loads(solver.stdout.readline())["stopped_by"] == "cancelled"
    # It ends as if it had not caught the signal. Wine shows one byte of STATUS_CONTROL_C_EXIT.
    assert solver.returncode == (0x3A if package.is_windows else -signal.SIGINT)


@pytest.mark.skipif(sys.platform == "win32", reason="Python has no terminal to offer there")
def test_only_a_terminal_gets_colour(package):
    command = [*package.launcher(), package.command, "solve", SAILBOAT]
    environment = {**package.environment, "TERM": "xterm", "NO_COLOR": ""}
    assert b"\x1b" not in subprocess.check_output(command, env=environment)
    screen, terminal = os.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    with subprocess.Popen(command, env=environment, start_new_session=True, **streams):
        os.close(terminal)
        shown = b""
        try:
            while piece := os.read(screen, 1 << 16):
                shown += piece
        except OSError:
            pass  # Linux ends a terminal's output so.
    os.close(screen)
    assert b"48;2;" in shown, shown
