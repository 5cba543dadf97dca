"""Solve, play, check and generate nonograms, plain and colour.

>>> import nonorow
>>> nonorow.Puzzle(rows=[[2], [1]], columns=[[1], [2]]).solve().solutions
[[[1, 1], [0, 1]]]
"""

from . import _ffi
from ._batch import solve_all, solve_each
from ._board import Board, Nonogrid
from ._book import Book
from ._drawing import Drawing, printable
from ._errors import (
    Error,
    FileError,
    ImpossibleError,
    InvalidArgumentError,
    LimitError,
    LossWarning,
    MissingFileError,
    NoPuzzleError,
    OutOfRangeError,
    ParseError,
    StoppedError,
    UnsupportedError,
)
from ._explanation import Explanation
from ._files import (
    FormatInfo,
    encode_all,
    format_info,
    formats,
    load,
    load_all,
    parse,
    parse_all,
    save_all,
    tournament_answer,
)
from ._hints import Hint
from ._images import ImageImport, Imported, import_image
from ._lines import line_choices, line_fits, line_overlap, line_solve, print_row
from ._options import CancelToken, Limits, Progress
from ._outcome import Count, Outcome
from ._puzzle import Puzzle
from ._recipe import Recipe
from ._repairs import Change, Repair, Suggestion, Suggestions
from ._reports import Report
from ._scanning import Scan, scan, scan_if_sheet, scan_pixels
from ._types import HIDDEN, MISSING, Color, Line, Mark, Marks, Picture, Run, SavedGame

__all__ = [
    "HIDDEN",
    "MISSING",
    "Board",
    "Book",
    "CancelToken",
    "Change",
    "Color",
    "Count",
    "Drawing",
    "Error",
    "Explanation",
    "FileError",
    "FormatInfo",
    "Hint",
    "ImageImport",
    "Imported",
    "ImpossibleError",
    "InvalidArgumentError",
    "LimitError",
    "Limits",
    "Line",
    "LossWarning",
    "Mark",
    "Marks",
    "MissingFileError",
    "NoPuzzleError",
    "Nonogrid",
    "OutOfRangeError",
    "Outcome",
    "ParseError",
    "Picture",
    "Progress",
    "Puzzle",
    "Recipe",
    "Repair",
    "Report",
    "Run",
    "SavedGame",
    "Scan",
    "StoppedError",
    "Suggestion",
    "Suggestions",
    "UnsupportedError",
    "encode_all",
    "format_info",
    "formats",
    "import_image",
    "line_choices",
    "line_fits",
    "line_overlap",
    "line_solve",
    "load",
    "load_all",
    "parse",
    "parse_all",
    "print_row",
    "printable",
    "save_all",
    "scan",
    "scan_if_sheet",
    "scan_pixels",
    "solve_all",
    "solve_each",
    "tournament_answer",
]

__version__: str = _ffi.lib.nonorow_library_get_version().decode()

# Tracebacks and pickles then use the public names, which outlive any move between modules.
for _class in map(globals().get, __all__):
    if isinstance(_class, type) and _class.__module__.startswith(f"{__name__}."):
        _class.__module__ = __name__
