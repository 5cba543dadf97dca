"""Writes the licence notices of everything that the libraries and the command link."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

HEADING = """\
nonorow links the software below. Where it offers a choice of licences, we take the one shown.

The Rust standard library is under the MIT licence, Copyright (c) The Rust Project Contributors.
So is Zig's runtime, in the packages that Zig links: Copyright (c) Zig contributors.
The crates follow, grouped by the words of their licence.
"""

# One for each system, since each links crates of its own.
TARGETS = [
    "x86_64-unknown-linux-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "wasm32-unknown-unknown",
]

COPYRIGHT = re.compile(r"(Copyright (\(c\)|©|\d|Indiv)|(The )?MIT License)", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def linked_crates() -> list[tuple[str, Path]]:
    targets = [f"--target={target}" for target in TARGETS]
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none", *targets)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines() if "nonorow" not in line}
    metadata = json.loads(cargo("metadata", "--format-version", "1"))
    return [
        (package["name"], Path(package["manifest_path"]).parent)
        for package in metadata["packages"]
        if (package["name"], "v" + package["version"]) in linked
    ]


def licence_of(folder: Path) -> str:
    files = {file.stem.upper(): file for file in folder.iterdir()}
    for name in ["LICENSE-MIT", "LICENSE-ZLIB", "LICENSE", "LICENSE-APACHE"]:
        if name in files:
            # encoding_rs asks for this one too, whichever is chosen.
            taken = [files[name], *folder.glob("LICENSE-WHATWG")]
            return "\n".join(file.read_text("utf-8") for file in taken)
    raise SystemExit(f"{folder} holds no licence that is known here.")


def notices() -> str:
    crates = linked_crates()
    holders: dict[str, dict[str, list[str]]] = defaultdict(dict)
    wording: dict[str, str] = {}
    for name, folder in sorted(crates, key=lambda crate: crate[0].lower()):
        lines = [line.removeprefix("//").strip() for line in licence_of(folder).splitlines()]
        terms = "\n".join(line for line in lines if not COPYRIGHT.match(line)).strip()
        words = " ".join(re.findall(r"\w+", terms))
        wording.setdefault(words, terms)
        holders[words][name] = [
            line for line in lines if COPYRIGHT.match(line) and "MIT" not in line
        ]
    sections = [HEADING]
    for words, group in holders.items():
        listed = ["\n    ".join([name, *lines]) for name, lines in group.items()]
        sections.append("\n".join(["=" * 78, *listed, "", wording[words], ""]))
    sections.append("=" * 78 + "\n" + Path(__file__).with_name("mingw-w64.txt").read_text("utf-8"))
    return "\n".join(sections)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(notices(), "utf-8")
