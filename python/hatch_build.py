"""Builds the shared library with Cargo, and bundles it in the wheel."""

from __future__ import annotations

import json
import os
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The variable that names each tool, its usual name, and what to install.
_TOOLS = [
    ("CARGO", "cargo", "Rust, from https://rustup.rs"),
    ("CC", "cc", "a C compiler, such as gcc"),
    ("CXX", "c++", "a C++ compiler, such as g++"),
]
# Exactly as the Makefile builds it, so that after `make` nothing is compiled again.
_BUILD = "rustc --release --locked --lib --crate-type cdylib,staticlib"
_LINK = "-- -C link-arg=-Wl,-soname,libnonorow.so.0" if sys.platform == "linux" else ""


def _check_tools() -> None:
    missing = []
    for variable, default, advice in _TOOLS:
        program = (shlex.split(os.environ.get(variable, "")) or [default])[0]
        if shutil.which(program) is None:
            missing.append(f"nonorow cannot be built: `{program}` is missing. Install {advice}.")
    if missing:
        raise SystemExit("\n".join(missing))


def _build_library(root: str) -> Path:
    """Cargo reports where it put the library, so that any target folder works."""
    cargo = os.environ.get("CARGO") or "cargo"
    command = [cargo, *_BUILD.split(), "--message-format=json-render-diagnostics", *_LINK.split()]
    built = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=False)
    if built.returncode != 0:
        raise SystemExit("nonorow cannot be built: Cargo failed, for the reason above.")
    return next(
        path
        for message in map(json.loads, built.stdout.splitlines())
        for path in map(Path, message.get("filenames", []))
        if path.name in ("libnonorow.so", "libnonorow.dylib")
    )


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    """The wheel suits any Python 3 on this platform, because ctypes has no ABI to match."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        _check_tools()
        library = _build_library(self.root)
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data.update(pure_python=False, tag=f"py3-none-{platform}")
        if version == "editable":
            # The package then runs from the checkout, where it looks in build/.
            folder = Path(self.root, "build")
            folder.mkdir(exist_ok=True)
            os.replace(shutil.copy(library, folder / "library.new"), folder / library.name)
        else:
            build_data["force_include"][str(library)] = f"nonorow/{library.name}"
