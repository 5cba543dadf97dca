"""Every Python example runs as a script, and prints the `text` block that follows it, if any."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from nonorow import _ffi

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
EXAMPLE = re.compile(r"^```python\n(.*?)^```\n(?:\s*^```text\n(.*?)^```)?", re.S | re.M)
EXAMPLES = [
    pytest.param(*example.groups(), id=f"{page.name}-{number}")
    for page in PAGES
    for number, example in enumerate(EXAMPLE.finditer(page.read_text()), 1)
]


def test_no_example_is_missed():
    assert len(EXAMPLES) == sum(page.read_text().count("```python") for page in PAGES) > 0


@pytest.mark.parametrize(("code", "output"), EXAMPLES)
def test_example(code, output, tmp_path):
    library = Path(_ffi.lib._name).resolve()
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    (tmp_path / "build").mkdir()
    (tmp_path / "build/libnonorow.so").symlink_to(library)
    (tmp_path / "example.py").write_text(code)
    env = {**os.environ, "PYTHONPATH": str(ROOT / "python"), "NONOROW_LIBRARY": str(library)}
    command = [sys.executable, "example.py"]
    done = subprocess.run(command, cwd=tmp_path, env=env, text=True, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert output in (None, done.stdout)
