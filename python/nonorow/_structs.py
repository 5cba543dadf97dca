"""The structs, callbacks and constants of include/nonorow.h, without their prefix."""

from ctypes import (
    CFUNCTYPE,
    POINTER,
    Structure,
    c_char_p,
    c_double,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)

ERROR_INVALID_ARGUMENT = 1
ERROR_LIMIT = 2
ERROR_PARSE = 3
ERROR_IO = 4
ERROR_UNSUPPORTED = 5
ERROR_IMPOSSIBLE = 6
ERROR_STOPPED = 7
MAX_SIDE = 2000
MAX_COLORS = 64
MAX_FILE_BYTES = 64 << 20
UNDECIDED = 255
ROW = 0
COLUMN = 1
ANY_COLOR = 2**64 - 1
LINE_OPEN = 0
LINE_SATISFIED = 1
LINE_IMPOSSIBLE = 2
ONLY_PUZZLE = c_size_t(-1).value
DRAW_WITHOUT_CLUES = 1
DRAW_SAVED_GAME = 2
DRAW_SYMBOLS = 4
DEFAULT_MEMORY_LIMIT = 256 << 20


class Clue(Structure):
    _fields_ = (
        ("lengths", POINTER(c_uint32)),
        ("colors", POINTER(c_uint8)),
        ("run_count", c_size_t),
    )


class Color(Structure):
    _fields_ = (("name", c_char_p), ("rgb", c_uint32))


class Line(Structure):
    _fields_ = (("axis", c_int32), ("index", c_size_t))


class ClueNumber(Structure):
    _fields_ = (("line", Line), ("number", c_size_t))


class Metadata(Structure):
    _fields_ = (("key", c_char_p), ("value", c_char_p))


class Cell(Structure):
    _fields_ = (("row", c_size_t), ("column", c_size_t))


class Mark(Structure):
    _fields_ = (("row", c_size_t), ("column", c_size_t), ("color", c_uint8))


class Tally(Structure):
    _fields_ = (("name", c_char_p), ("count", c_uint64))


class Stretch(Structure):
    _fields_ = (("start", c_size_t), ("end", c_size_t))


class Warning(Structure):
    _fields_ = (("message", c_char_p), ("remedy", c_char_p))


class PuzzleView(Structure):
    _fields_ = (
        ("width", c_size_t),
        ("height", c_size_t),
        ("rows", POINTER(Clue)),
        ("columns", POINTER(Clue)),
        ("palette", POINTER(Color)),
        ("color_count", c_size_t),
        ("givens", c_void_p),
        ("goal", c_void_p),
        ("saved", c_void_p),
        ("crossed_off", POINTER(ClueNumber)),
        ("crossed_off_count", c_size_t),
        ("metadata", POINTER(Metadata)),
        ("metadata_count", c_size_t),
        ("pencil_marks", c_void_p),
        ("color_words", POINTER(c_char_p)),
        ("warnings", POINTER(Warning)),
        ("warning_count", c_size_t),
    )


class ListView(Structure):
    _fields_ = (("puzzles", POINTER(c_void_p)), ("puzzle_count", c_size_t))


class ProgressView(Structure):
    _fields_ = (("done", c_uint64), ("total", c_uint64), ("work", c_uint64), ("seconds", c_double))


class OutcomeView(Structure):
    _fields_ = (
        ("verdict", c_int32),
        ("verdict_name", c_char_p),
        ("solutions", POINTER(c_void_p)),
        ("solution_count", c_size_t),
        ("complete", c_int32),
        ("stopped_by", c_int32),
        ("stopped_by_name", c_char_p),
        ("deduced", c_void_p),
        ("cell_count", c_size_t),
        ("reason", c_char_p),
        ("work", c_uint64),
        ("seconds", c_double),
        ("work_by", POINTER(Tally)),
        ("work_by_count", c_size_t),
        ("settled_by", c_char_p),
    )


class CountView(Structure):
    _fields_ = (
        ("count", c_char_p),
        ("exact", c_int32),
        ("stopped_by", c_int32),
        ("stopped_by_name", c_char_p),
        ("work", c_uint64),
        ("seconds", c_double),
    )


class HintView(Structure):
    _fields_ = (
        ("kind", c_int32),
        ("kind_name", c_char_p),
        ("technique", c_int32),
        ("technique_name", c_char_p),
        ("cells", POINTER(Mark)),
        ("cell_count", c_size_t),
        ("line", POINTER(Line)),
        ("numbers", POINTER(c_size_t)),
        ("number_count", c_size_t),
        ("reason", c_char_p),
        ("stopped_by", c_int32),
        ("stopped_by_name", c_char_p),
        ("rule", c_char_p),
        ("stretch", POINTER(Stretch)),
        ("wall", POINTER(c_size_t)),
        ("excluded", POINTER(Mark)),
        ("excluded_count", c_size_t),
        ("chain", POINTER(c_void_p)),
        ("chain_count", c_size_t),
        ("needs", POINTER(c_void_p)),
        ("need_count", c_size_t),
        ("assumes_marks", c_int32),
    )


class MistakesView(Structure):
    _fields_ = (("cells", POINTER(Mark)), ("cell_count", c_size_t))


class ReportView(Structure):
    _fields_ = (
        ("outcome", POINTER(OutcomeView)),
        ("difficulty", c_int32),
        ("difficulty_name", c_char_p),
        ("effort", POINTER(c_uint64)),
        ("ambiguous", POINTER(Cell)),
        ("ambiguous_count", c_size_t),
        ("ambiguous_complete", c_int32),
        ("conflict", POINTER(Line)),
        ("conflict_count", c_size_t),
        ("goal_fault", c_char_p),
        ("stopped_by", c_int32),
        ("stopped_by_name", c_char_p),
        ("suspects", POINTER(Line)),
        ("suspect_count", c_size_t),
        ("rating", POINTER(c_uint64)),
        ("level", c_uint8),
        ("rules", POINTER(Tally)),
        ("rule_count", c_size_t),
        ("line_stall", POINTER(Cell)),
        ("line_stall_count", c_size_t),
        ("probe_stall", POINTER(Cell)),
        ("probe_stall_count", c_size_t),
    )


class Change(Structure):
    _fields_ = (("row", c_size_t), ("column", c_size_t), ("before", c_uint8), ("after", c_uint8))


class RepairView(Structure):
    _fields_ = (
        ("puzzle", c_void_p),
        ("changes", POINTER(Change)),
        ("change_count", c_size_t),
        ("changed_clues", POINTER(Line)),
        ("changed_clue_count", c_size_t),
        ("stopped_by", c_int32),
        ("stopped_by_name", c_char_p),
    )


class Suggestion(Structure):
    _fields_ = (
        ("change", Change),
        ("removes", c_size_t),
        ("remaining", c_size_t),
        ("harms_picture", c_int32),
    )


class SuggestionsView(Structure):
    _fields_ = (
        ("ambiguous", c_size_t),
        ("changes", POINTER(Suggestion)),
        ("change_count", c_size_t),
        ("stopped_by", c_int32),
        ("stopped_by_name", c_char_p),
    )


WriteCallback = CFUNCTYPE(c_int32, c_void_p, c_void_p, c_size_t)
ProgressCallback = CFUNCTYPE(None, c_void_p, POINTER(ProgressView))
OutcomeCallback = CFUNCTYPE(c_int32, c_void_p, c_size_t, c_void_p)
StepCallback = CFUNCTYPE(c_int32, c_void_p, POINTER(HintView))
