"""An unpacked archive, and how this machine compiles and runs programs for its target."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / os.environ.get("NONOROW_DIST", "dist")
TARGETS = os.environ.get("NONOROW_TARGETS", "").split()
VERSION = re.search(r'^version = "(.*)"', (ROOT / "Cargo.toml").read_text(), re.M)[1]
MACHINE = {"AMD64": "x86_64", "arm64": "aarch64"}.get(platform.machine(), platform.machine())
MINGW = "x86_64-w64-mingw32-gcc"


def succeed(*command, **options):
    """The standard output, with each system's line ends made alike."""
    done = subprocess.run(command, capture_output=True, timeout=900, **options)
    assert done.returncode == 0, (command, done.stdout[-3000:], done.stderr[-3000:])
    return done.stdout.decode().replace("\r\n", "\n")


class Package:
    def __init__(self, target, folder):
        self.target, self.scratch = target, folder
        self.machine = target.split("-")[0]
        self.system = next(name for name in ("linux", "windows", "darwin") if name in target)
        self.is_windows, self.is_msvc = self.system == "windows", target.endswith("msvc")
        self.on_its_system = self.system == platform.system().lower()
        self.is_native = self.on_its_system and self.machine == MACHINE
        self.under_wine = self.is_windows and not self.on_its_system

        name = f"nonorow-{VERSION}-{target}"
        archive = DIST / (name + (".zip" if self.is_windows else ".tar.gz"))
        if self.is_windows:
            shutil.unpack_archive(archive, folder)
        else:
            succeed("tar", "-xf", archive, cwd=folder)
        self.root = folder / name
        self.lib, self.include = self.root / "lib", self.root / "include"
        self.exe = ".exe" if self.is_windows else ""
        self.command = self.root / f"bin/nonorow{self.exe}"
        self.static = self.lib / ("nonorow.lib" if self.is_msvc else "libnonorow.a")
        shared = {"linux": "lib/libnonorow.so", "darwin": "lib/libnonorow.dylib"}
        self.shared = self.root / shared.get(self.system, "bin/nonorow.dll")
        self.link_shared = [f"-L{self.lib}", "-lnonorow.dll" if self.is_msvc else "-lnonorow"]
        if not self.is_windows:
            self.link_shared.append(f"-Wl,-rpath,{self.lib}")

        self.environment = dict(os.environ)
        if self.under_wine:
            self.environment["WINEPATH"] = str(self.shared.parent)
        elif self.is_windows:
            self.environment["PATH"] += os.pathsep + str(self.shared.parent)

    def compiler(self):
        """The one that a user of this package would have, or the nearest that runs here."""
        if self.under_wine:
            return self.mingw("ucrt" if self.is_msvc else "msvcrt")
        if self.is_windows:
            return ["clang", "-D_CRT_SECURE_NO_WARNINGS"] if self.is_msvc else ["gcc"]
        if self.is_native:
            return ["cc"]
        if self.system == "linux":
            return [f"{self.machine}-linux-gnu-gcc"]
        if self.on_its_system:
            return ["cc", "-arch", self.machine.replace("aarch64", "arm64")]
        return [sys.executable, "-m", "ziglang", "cc", "-target", f"{self.machine}-macos"]

    def mingw(self, runtime):
        if runtime == "msvcrt":
            return [MINGW]
        specs = self.scratch / "ucrt.specs"
        specs.write_text(succeed(MINGW, "-dumpspecs").replace("-lmsvcrt", "-lucrt"))
        return [MINGW, "-D_UCRT", f"-specs={specs}"]

    def compile(self, source, link, folder, compiler=None):
        program = folder / f"program{self.exe}"
        flags = ["-g", "-Wall", "-Werror", f"-I{self.include}", "-o", program]
        succeed(*(compiler or self.compiler()), *flags, ROOT / source, *link)
        return program

    def launcher(self):
        """What goes before a program's name. Skips the rest of the test if nothing can run it."""
        if self.is_native or (self.on_its_system and self.target == "x86_64-apple-darwin"):
            return []
        if self.under_wine:
            return ["wine"]
        if self.target == "aarch64-unknown-linux-gnu" and self.on_its_system:
            return ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
        pytest.skip(f"{self.target} is built and linked, but cannot be run here")

    def run(self, program, *arguments, **options):
        return succeed(*self.launcher(), program, *arguments, env=self.environment, **options)

    def nonorow(self, *arguments, **options):
        return self.run(self.command, *arguments, **options)
