"""Packs a folder as .zip or .tar.gz, alike on every system and with no owner's name in it."""

import sys
import tarfile
import zipfile
from pathlib import Path


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as packed:
            for path in sorted(folder.rglob("*")):
                packed.write(path, path.relative_to(folder.parent))
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=anonymous)


if __name__ == "__main__":
    pack(Path(sys.argv[1]), Path(sys.argv[2]))
