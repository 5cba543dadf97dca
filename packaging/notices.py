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
The crates follow, grouped by the words of their licence.
"""

COPYRIGHT = re.compile(r"(Copyright (\(c\)|©|\d|Indiv)|(The )?MIT License)", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def linked_crates() -> list[tuple[str, Path]]:
    tree = cargo("tree", "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    host = cargo("--version", "--verbose").partition("host: ")[2].split()[0]
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", host))
    return [
        (package["name"], Path(package["manifest_path"]).parent)
        for package in metadata["packages"]
        if (package["name"], "v" + package["version"]) in linked
    ]


def licence_of(folder: Path) -> str:
    names = ["LICENSE-MIT", "LICENSE-MIT.md", "LICENSE", "LICENSE.md"]
    return next(folder / name for name in names if (folder / name).exists()).read_text("utf-8")


def notices() -> str:
    crates = linked_crates()
    crates.append(("CaDiCaL", dict(crates)["cadical"] / "cadical"))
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
    return "\n".join(sections)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(notices(), "utf-8")
