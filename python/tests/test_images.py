import struct
from pathlib import Path

import nonorow
import numpy as np
import pytest
from nonorow import ImageImport, import_image
from PIL import Image

SNOWMAN = Path(__file__).parents[2] / "examples" / "snowman.png"


def image(rows, scale=8):
    """A BMP."""
    inks = {".": b"\xff\xff\xff", "#": b"\0\0\0", "g": b"\x90\x90\x90", "r": b"\0\0\xe0"}
    pixels = b"".join(b"".join(inks[c] * scale for c in row) * scale for row in reversed(rows))
    size = (len(rows[0]) * scale, len(rows) * scale)
    return struct.pack("<2sI4xIIiiHH24x", b"BM", 54 + len(pixels), 54, 40, *size, 1, 24) + pixels


def test_a_path_or_bytes_with_or_without_margins(tmp_path):
    (tmp_path / "half.bmp").write_bytes(image(["##..", "##.."]))
    for half in (tmp_path / "half.bmp", image(["##..", "##.."])):
        assert import_image(half, width=4, trim=False).goal == [[1, 1, 0, 0]] * 2
    assert import_image(image(["....", ".##.", ".#..", "...."]), width=2).goal == [[1, 1], [1, 0]]


@pytest.mark.parametrize(
    ("settings", "row"),
    [
        ({"threshold": 20}, [1, 0, 0, 0]),
        ({"threshold": 200}, [1, 1, 1, 0]),
        ({"threshold": 20, "invert": True}, [0, 1, 1, 1]),
        ({"threshold": 200, "crop": (16, 0, 16, 8)}, [1, 1, 0, 0]),
        ({"palette": ["#e00000", "#000", "#909090"]}, [2, 3, 1, 0]),
    ],
)
def test_settings(settings, row):
    assert import_image(image(["#gr."]), width=4, height=1, trim=False, **settings).goal == [row]


def test_pixel_art_has_a_size_of_its_own():
    art = ["#.###.##", "##..#..#", ".#.####.", "###..#.#", "#..##.##", "##.#..#."]
    assert import_image(image(art)).warnings[0].endswith("(auto_size=True)")
    found = import_image(image(art), auto_size=True)
    assert (found.goal, found.warnings) == ([[c == "#" for c in row] for row in art], [])


def test_a_pil_image_or_an_array_gives_what_its_file_gives():
    expected = import_image(SNOWMAN, width=14, colors=3)
    with Image.open(SNOWMAN) as opened:
        rgba = np.asarray(opened.convert("RGBA"))
        for pixels in (opened, rgba, np.asfortranarray(rgba)):
            assert import_image(pixels, width=14, colors=3) == expected
    assert import_image(np.array([[0, 0], [0, 255]], np.uint8)).goal == [[1, 1], [1, 0]]
    with pytest.raises(nonorow.InvalidArgumentError, match="uint8"):
        import_image(rgba / 255)


def test_an_import_is_unique_and_takes_a_level_and_a_silhouette():
    assert import_image(SNOWMAN).solve().verdict == "unique"
    assert import_image(SNOWMAN, goal="none").solve().verdict == "multiple"
    assert import_image(SNOWMAN, level=2).check().level == 2
    ring = image(["###", "#.#", "###"])
    assert import_image(ring, width=3, threshold=99, silhouette=True).goal == [[1] * 3] * 3


def test_a_goal_lists_its_changes():
    imported = ImageImport(2, 2, goal="line").run(image(["#.", ".#"]))
    ((row, column, _, after),) = imported.changes
    assert (imported.puzzle.goal[row][column], imported.puzzle.check().difficulty) == (
        after,
        "line",
    )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"threshold": 256}, "threshold"),
        ({"crop": (0, 0, 8)}, "left, top, width and height"),
        ({"crop": (99, 0, 8, 8)}, "crop"),
        ({"palette": ["reddish"]}, "reddish"),
        ({"level": 6}, "from 1 to 5"),
        ({"goal": "easy"}, "not a goal"),
        ({"auto_size": True, "width": 3}, "auto_size"),
    ],
)
def test_bad_settings_name_the_cause(settings, cause):
    with pytest.raises(nonorow.InvalidArgumentError, match=cause):
        import_image(image(["#."]), **settings)
