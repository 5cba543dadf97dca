"""C programs, linked with an archive in each way that the manual gives."""

import os
import shlex

import lief
import pytest
from packages import ROOT, succeed

STUDENT = "c_tests/student/main.c"
IN_ORDER = "row: .XX..XXXX..X..XXX.\ndone\n"
SAILBOAT = ROOT / "examples/puzzles/sailboat.non"


def ways_to_link(package):
    return [[package.lib / "mp4.o"], [package.static], package.link_shared]


def pkg_config(package, *arguments):
    environment = {**os.environ, "PKG_CONFIG_PATH": str(package.lib / "pkgconfig")}
    return shlex.split(succeed("pkg-config", *arguments, "nonorow", env=environment))


def link_statically(package, source, folder):
    system = pkg_config(package, "--static", "--libs-only-l")[1:]
    if not (package.is_msvc and package.under_wine):
        return package.compile(source, [package.static, *system], folder)
    # GNU's linker cannot take Rust's objects for MSVC.
    program, compiled = folder / "program.exe", folder / "program.o"
    succeed(*package.compiler(), f"-I{package.include}", "-c", ROOT / source, "-o", compiled)
    linker = [ROOT / "packaging/with-target", package.target, ROOT / "packaging/msvc-linker"]
    system = [f"{flag[2:]}.lib" for flag in ["-lkernel32", *system]]
    succeed(*linker, compiled, package.static, *system, f"-out:{program}")
    return program


@pytest.mark.parametrize("way", range(3), ids=["object", "static", "shared"])
def test_the_courses_line(package, way, tmp_path):
    program = package.compile(STUDENT, ways_to_link(package)[way], tmp_path)
    assert package.run(program) == IN_ORDER


@pytest.mark.parametrize("runtime", ["msvcrt", "ucrt"])
def test_print_row_keeps_its_order_under_either_runtime(windows, runtime, tmp_path):
    if not windows.under_wine:
        pytest.skip("this takes the cross compiler, which has both runtimes")
    for link in ways_to_link(windows):
        program = windows.compile(STUDENT, link, tmp_path, windows.mingw(runtime))
        assert ("msvcrt.dll" in lief.parse(program).libraries) == (runtime == "msvcrt")
        assert windows.run(program) == IN_ORDER


def test_a_program_keeps_its_own_print_row(package, tmp_path):
    source, printed = "c_tests/own_print_row.c", "mine\n.XX..XXXX..X..XXX.\n"
    assert package.run(link_statically(package, source, tmp_path)) == printed
    assert package.run(package.compile(source, package.link_shared, tmp_path)) == printed


def test_a_static_program_solves(package, tmp_path):
    program = link_statically(package, "examples/solve.c", tmp_path)
    assert package.run(program, SAILBOAT).endswith("\nunique\n")


@pytest.mark.parametrize(
    "name", ["solving", "playing", "authoring", "bad_arguments", "random_calls"]
)
def test_the_c_tests(package, name, tmp_path):
    program = package.compile(f"c_tests/{name}.c", package.link_shared, tmp_path)
    assert package.run(program, cwd=tmp_path) == ""


def test_pkg_config_finds_the_archive_wherever_it_is(package, tmp_path):
    program = tmp_path / f"program{package.exe}"
    flags = [*pkg_config(package, "--cflags", "--libs"), *package.link_shared[2:]]
    succeed(*package.compiler(), ROOT / "examples/solve.c", *flags, "-o", program)
    assert package.run(program, SAILBOAT).endswith("\nunique\n")


def test_cmake_finds_the_archive_wherever_it_is(package, tmp_path):
    if package.system == "darwin" and not package.on_its_system:
        pytest.skip("CMake needs Apple's tools for this")
    kinds = ["nonorow"] if package.is_msvc and package.under_wine else ["nonorow", "static"]
    lines = ["cmake_minimum_required(VERSION 3.16)", "project(example C)"]
    lines.append("find_package(nonorow 0.1 REQUIRED)")
    for kind in kinds:
        lines.append(f'add_executable({kind} "{ROOT.as_posix()}/examples/solve.c")')
        lines.append(f"target_link_libraries({kind} nonorow::{kind})")
    (tmp_path / "CMakeLists.txt").write_text("\n".join(lines))
    options = [f"-DCMAKE_PREFIX_PATH={package.root}"]
    if not package.is_native:
        options.append(f"-DCMAKE_SYSTEM_NAME={package.system.title()}")
    environment = {**os.environ, "CC": " ".join(package.compiler()), "MAKEFLAGS": ""}
    succeed("cmake", "-G", "Unix Makefiles", *options, ".", cwd=tmp_path, env=environment)
    succeed("cmake", "--build", ".", cwd=tmp_path, env=environment)
    for kind in kinds:
        assert package.run(tmp_path / (kind + package.exe), SAILBOAT).endswith("\nunique\n")
