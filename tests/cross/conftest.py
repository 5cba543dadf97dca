"""Each test runs once for each archive that `make test-cross` has made."""

import os
import shutil
import subprocess
import sys

import pytest
from packages import MINGW, ROOT, TARGETS, Package, succeed


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """A Windows of our own, which is started once and stopped at the end."""
    if sys.platform == "win32" or not any("windows" in target for target in TARGETS):
        yield
        return
    prefix = tmp_path_factory.mktemp("wine")
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8")
    # Otherwise Wine offers to download .NET and a browser, and adds menus to the desktop.
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
    # What these leave running would hold a pipe open.
    quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    subprocess.run(["wineserver", "--persistent=600"], check=True, **quiet)
    subprocess.run(["wineboot", "--init"], check=True, timeout=900, **quiet)
    missing = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    if not missing.exists():
        succeed(MINGW, "-shared", ROOT / "tests/cross/bcryptprimitives.c", "-o", missing)
    yield
    subprocess.run(["wineserver", "--kill"], check=False)
    subprocess.run(["wineserver", "--wait"], check=False, timeout=60)
    shutil.rmtree(prefix)


@pytest.fixture(scope="session")
def packages(wine, tmp_path_factory):
    unpacked = {target: Package(target, tmp_path_factory.mktemp(target)) for target in TARGETS}
    yield unpacked
    for package in unpacked.values():
        shutil.rmtree(package.scratch)


@pytest.fixture(params=TARGETS)
def package(request, packages):
    return packages[request.param]


@pytest.fixture(params=[target for target in TARGETS if "windows" in target])
def windows(request, packages):
    return packages[request.param]
