import struct

import nonorow
import pytest
from nonorow import ImageImport, import_image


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
        ({"goal": "easy"}, "not a goal"),
        ({"auto_size": True, "width": 3}, "auto_size"),
    ],
)
def test_bad_settings_name_the_cause(settings, cause):
    with pytest.raises(nonorow.InvalidArgumentError, match=cause):
        import_image(image(["#."]), **settings)
