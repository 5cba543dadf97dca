import errno
import os
from xml.etree import ElementTree

import nonorow
import pytest


@pytest.mark.filterwarnings("ignore::nonorow.LossWarning")
def test_every_format_reads_back():
    puzzle = nonorow.Puzzle.from_picture([[1, 1, 0], [0, 1, 0], [1, 1, 1]])
    assert len(nonorow.formats()) == 15
    for name in nonorow.formats():
        back = nonorow.parse(puzzle.encode(name), format=name)
        assert (back.rows, back.columns) == (puzzle.rows, puzzle.columns), name


def test_paths_of_every_kind(corner, tmp_path):
    odd = os.fsencode(tmp_path) + b"/caf\xe9.non"
    for path in (tmp_path / "café.xml", str(tmp_path / "a.json"), odd, os.fsdecode(odd)):
        corner.save(path)
        assert nonorow.load(path).rows == corner.rows
    assert nonorow.load("2x2:1/1/1/1,Ad").solve().verdict == "unique"
    with pytest.raises(ValueError, match="NUL"):
        nonorow.load(f"{tmp_path}/a.json\0")


def test_files_of_several_puzzles(corner, diagonals, tmp_path):
    nonorow.save_all([corner, diagonals], tmp_path / "both.xml")
    assert nonorow.load_all(tmp_path / "both.xml") == [corner, diagonals]
    assert nonorow.load(tmp_path / "both.xml", index=1) == diagonals
    assert nonorow.parse_all(nonorow.encode_all([corner] * 3, "non").decode()) == [corner] * 3
    with pytest.raises(ValueError, match="2 puzzles"):
        nonorow.load(tmp_path / "both.xml")
    assert nonorow.tournament_answer(7, [[1, 0], [0, 1]]) == "$7\n1\t0\n0\t1\n"


def test_errors_carry_the_cause(flag, tmp_path):
    with pytest.raises(nonorow.ParseError, match=r"^bad\.non: line 4: ") as caught:
        nonorow.parse("width 1\nheight 1\nrows\n1,?\ncolumns\n1\n", name="bad.non")
    assert caught.value.line == 4
    for read in (nonorow.load, nonorow.Nonogrid, nonorow.import_image):
        with pytest.raises(FileNotFoundError, match=r"gone\.png") as caught:
            read(tmp_path / "gone.png")
        assert isinstance(caught.value, nonorow.Error)
    with pytest.raises(nonorow.FileError) as caught:
        nonorow.load(tmp_path)
    assert caught.value.errno == errno.EISDIR
    (tmp_path / "old.nin").write_text("old")
    with pytest.raises(nonorow.UnsupportedError, match="colour"):
        flag.save(tmp_path / "old.nin")
    assert (tmp_path / "old.nin").read_text() == "old"


def test_a_loss_is_a_warning_at_the_caller(corner):
    with pytest.warns(nonorow.LossWarning, match="title") as caught:
        corner.with_metadata(title="Ell").encode("nin")
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("ignore::nonorow.LossWarning")
def test_import_image(tmp_path):
    nonorow.Puzzle.from_picture([[1] * 4 + [0] * 4] * 4).save(tmp_path / "halves.png")
    for image in (tmp_path / "halves.png", (tmp_path / "halves.png").read_bytes()):
        assert nonorow.import_image(image, width=4).goal == [[1, 1, 0, 0]] * 2


def test_drawings(flag, diagonals, tmp_path):
    outcome = flag.solve()
    assert str(outcome.draw(clues=False)) == "rb"
    assert "255;0;0" in outcome.draw().render("ansi")
    outcome.draw().save(tmp_path / "flag.PNG")
    assert (tmp_path / "flag.PNG").read_bytes() == outcome.draw().render("png")
    assert outcome.draw().render("png").startswith(b"\x89PNG")
    with pytest.raises(ValueError, match="gif"):
        outcome.draw().save(tmp_path / "flag.gif")

    board = nonorow.Board(diagonals)
    board.mark_spot(0, 0)
    shown = [diagonals, board, diagonals.solve(), diagonals.check(), diagonals.repair()]
    pictures = {thing._repr_svg_() for thing in shown}
    assert len(pictures) == len(shown)
    for picture in pictures:
        assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
    assert nonorow.printable("a\x1b[2J") == "a\\u{1b}[2J"
