# Generated from include/nonorow.h by `make header`.
# ruff: noqa: E501, I001
# fmt: off
"""The C library's functions and, without their prefix, its constants, structs and callbacks."""

from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_double, c_int32, c_size_t, c_uint32, c_uint64, c_uint8, c_void_p
from typing import Any

OK = 0
ERROR_INVALID_ARGUMENT = 1
ERROR_LIMIT = 2
ERROR_PARSE = 3
ERROR_IO = 4
ERROR_UNSUPPORTED = 5
ERROR_IMPOSSIBLE = 6
ERROR_STOPPED = 7
ERROR_INTERNAL = 8
ERROR_NO_PUZZLE = 9
MAX_SIDE = 2000
MAX_COLORS = 64
MAX_FILE_BYTES = 67108864
BACKGROUND = 0
UNDECIDED = 255
HIDDEN = 1061109567
MISSING = 707406378
ROW = 0
COLUMN = 1
MAX_REGIONS = 16777216
ANY_COLOR = 2**64 - 1
MAX_PUZZLES = 16777216
DEFAULT_MEMORY_LIMIT = 256 << 20
VERDICT_UNKNOWN = 0
VERDICT_UNIQUE = 1
VERDICT_MULTIPLE = 2
VERDICT_SOLVED = 3
VERDICT_NONE = 4
STOP_NONE = 0
STOP_MAX_SOLUTIONS = 1
STOP_TIMEOUT = 2
STOP_WORK_LIMIT = 3
STOP_CANCELLED = 4
STOP_MEMORY_LIMIT = 5
ONLY_PUZZLE = c_size_t(-1).value
HOLDS_MANY = 1
HOLDS_COLORS = 2
HOLDS_GIVENS = 4
HOLDS_PICTURE = 8
HOLDS_HIDDEN_NUMBERS = 16
HOLDS_MISSING_CLUES = 32
LINE_OPEN = 0
LINE_SATISFIED = 1
LINE_IMPOSSIBLE = 2
HINT_UNKNOWN = 0
HINT_DEDUCTION = 1
HINT_MISTAKE = 2
HINT_AMBIGUOUS = 3
HINT_DONE = 4
HINT_STUCK = 5
HINT_ASSUMPTION = 6
HINT_CONTRADICTION = 7
TECHNIQUE_NONE = 0
TECHNIQUE_OVERLAP = 1
TECHNIQUE_LINE = 2
TECHNIQUE_PROBE = 3
TECHNIQUE_SEARCH = 4
DRAW_WITHOUT_CLUES = 1
DRAW_SAVED_GAME = 2
DRAW_SYMBOLS = 4
DIFFICULTY_NONE = 0
DIFFICULTY_LINE = 1
DIFFICULTY_PROBE = 2
DIFFICULTY_SEARCH = 3

class Clue(Structure):
    _fields_ = (
        ("lengths", POINTER(c_uint32)),
        ("colors", POINTER(c_uint8)),
        ("run_count", c_size_t),
    )

class Color(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("rgb", c_uint32),
    )

class Line(Structure):
    _fields_ = (
        ("axis", c_int32),
        ("index", c_size_t),
    )

class ClueNumber(Structure):
    _fields_ = (
        ("line", Line),
        ("number", c_size_t),
    )

class Tally(Structure):
    _fields_ = (
        ("name", c_char_p),
        ("count", c_uint64),
    )

class Mark(Structure):
    _fields_ = (
        ("row", c_size_t),
        ("column", c_size_t),
        ("color", c_uint8),
    )

class Cell(Structure):
    _fields_ = (
        ("row", c_size_t),
        ("column", c_size_t),
    )

class Metadata(Structure):
    _fields_ = (
        ("key", c_char_p),
        ("value", c_char_p),
    )

class Warning(Structure):
    _fields_ = (
        ("message", c_char_p),
        ("remedy", c_char_p),
    )

class PuzzleView(Structure):
    _fields_ = (
        ("width", c_size_t),
        ("height", c_size_t),
        ("rows", POINTER(Clue)),
        ("columns", POINTER(Clue)),
        ("palette", POINTER(Color)),
        ("color_count", c_size_t),
        ("givens", POINTER(c_uint8)),
        ("goal", POINTER(c_uint8)),
        ("saved", POINTER(c_uint8)),
        ("crossed_off", POINTER(ClueNumber)),
        ("crossed_off_count", c_size_t),
        ("metadata", POINTER(Metadata)),
        ("metadata_count", c_size_t),
        ("pencil_marks", POINTER(c_uint8)),
        ("color_words", POINTER(c_char_p)),
        ("warnings", POINTER(Warning)),
        ("warning_count", c_size_t),
        ("unknown_lines", POINTER(Line)),
        ("unknown_line_count", c_size_t),
    )

class ProgressView(Structure):
    _fields_ = (
        ("done", c_uint64),
        ("total", c_uint64),
        ("work", c_uint64),
        ("seconds", c_double),
    )

class OutcomeView(Structure):
    _fields_ = (
        ("verdict", c_int32),
        ("verdict_name", c_char_p),
        ("solutions", POINTER(POINTER(c_uint8))),
        ("solution_count", c_size_t),
        ("complete", c_int32),
        ("stopped_by", c_int32),
        ("stopped_by_name", c_char_p),
        ("deduced", POINTER(c_uint8)),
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

class ListView(Structure):
    _fields_ = (
        ("puzzles", POINTER(c_void_p)),
        ("puzzle_count", c_size_t),
    )

class Stretch(Structure):
    _fields_ = (
        ("start", c_size_t),
        ("end", c_size_t),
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
    _fields_ = (
        ("cells", POINTER(Mark)),
        ("cell_count", c_size_t),
    )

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
    _fields_ = (
        ("row", c_size_t),
        ("column", c_size_t),
        ("before", c_uint8),
        ("after", c_uint8),
    )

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

class ScanView(Structure):
    _fields_ = (
        ("puzzle", c_void_p),
        ("guess", c_void_p),
        ("confirmed", c_int32),
        ("clues_confirmed", c_int32),
        ("reason", c_char_p),
        ("corrected", POINTER(Line)),
        ("corrected_count", c_size_t),
        ("doubtful", POINTER(Line)),
        ("doubtful_count", c_size_t),
        ("doubtful_cells", POINTER(Cell)),
        ("doubtful_cell_count", c_size_t),
    )

WriteCallback = CFUNCTYPE(c_int32, c_void_p, c_void_p, c_size_t)
ProgressCallback = CFUNCTYPE(None, c_void_p, POINTER(ProgressView))
OutcomeCallback = CFUNCTYPE(c_int32, c_void_p, c_size_t, c_void_p)
StepCallback = CFUNCTYPE(c_int32, c_void_p, POINTER(HintView))

# The result, then the arguments.
FUNCTIONS: dict[str, list[Any]] = {
    "print_row": [c_int32, c_int32, c_int32, c_int32, c_int32, c_int32],
    "nonorow_error_get_status": [c_int32, c_void_p],
    "nonorow_error_get_message": [c_char_p, c_void_p],
    "nonorow_error_get_line": [c_size_t, c_void_p],
    "nonorow_error_get_cause": [c_char_p, c_void_p],
    "nonorow_error_get_remedy": [c_char_p, c_void_p],
    "nonorow_error_get_os_code": [c_int32, c_void_p],
    "nonorow_error_free": [None, c_void_p],
    "nonorow_buffer_get_data": [c_void_p, c_void_p],
    "nonorow_buffer_get_size": [c_size_t, c_void_p],
    "nonorow_buffer_free": [None, c_void_p],
    "nonorow_text_printable": [c_int32, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_library_get_version": [c_char_p],
    "nonorow_rgb_parse": [c_int32, c_char_p, POINTER(c_uint32), POINTER(c_void_p)],
    "nonorow_row_write": [c_int32, POINTER(c_int32), c_size_t, c_int32, WriteCallback, c_void_p, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_parse_mark": [c_int32, c_uint32, POINTER(c_uint8), POINTER(c_void_p)],
    "nonorow_line_overlap": [c_int32, POINTER(c_uint32), c_void_p, c_size_t, c_size_t, POINTER(c_uint8), POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_line_solve": [c_int32, POINTER(c_uint32), c_void_p, c_size_t, POINTER(c_uint64), c_size_t, POINTER(c_uint64), POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_line_fits": [c_int32, POINTER(c_uint32), c_void_p, c_size_t, POINTER(c_uint64), c_size_t, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_puzzle_new": [c_int32, POINTER(Clue), c_size_t, POINTER(Clue), c_size_t, POINTER(Color), c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_from_picture": [c_int32, c_void_p, c_size_t, c_size_t, c_size_t, POINTER(Color), c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_clone": [c_int32, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_with_givens": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_with_goal": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_with_solution": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_filled_from": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_with_saved": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(ClueNumber), c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_with_metadata": [c_int32, c_void_p, c_char_p, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_transposed": [c_int32, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_is_solution": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_puzzle_parse_picture": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(c_uint8), c_size_t, POINTER(c_void_p)],
    "nonorow_puzzle_equals": [c_int32, c_void_p, c_void_p, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_puzzle_get_view": [POINTER(PuzzleView), c_void_p],
    "nonorow_puzzle_get_metadata": [c_char_p, c_void_p, c_char_p],
    "nonorow_puzzle_free": [None, c_void_p],
    "nonorow_token_new": [c_int32, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_token_cancel": [c_int32, c_void_p],
    "nonorow_token_get_cancelled": [c_int32, c_void_p],
    "nonorow_token_free": [None, c_void_p],
    "nonorow_options_new": [c_int32, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_options_set_max_solutions": [c_int32, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_options_set_timeout": [c_int32, c_void_p, c_double, POINTER(c_void_p)],
    "nonorow_options_set_work_limit": [c_int32, c_void_p, c_uint64, POINTER(c_void_p)],
    "nonorow_options_set_memory_limit": [c_int32, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_options_set_threads": [c_int32, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_options_set_seed": [c_int32, c_void_p, c_uint64, POINTER(c_void_p)],
    "nonorow_options_set_strategy": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_options_set_cancel": [c_int32, c_void_p, c_void_p, POINTER(c_void_p)],
    "nonorow_options_set_progress": [c_int32, c_void_p, ProgressCallback, c_void_p, POINTER(c_void_p)],
    "nonorow_options_free": [None, c_void_p],
    "nonorow_puzzle_solve": [c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_solve_all": [c_int32, POINTER(c_void_p), c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_solve_each": [c_int32, POINTER(c_void_p), c_size_t, c_void_p, OutcomeCallback, c_void_p, POINTER(c_void_p)],
    "nonorow_outcome_get_view": [POINTER(OutcomeView), c_void_p],
    "nonorow_outcome_free": [None, c_void_p],
    "nonorow_puzzle_fill_in": [c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_count": [c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_count_get_view": [POINTER(CountView), c_void_p],
    "nonorow_count_free": [None, c_void_p],
    "nonorow_puzzle_prove": [c_int32, c_void_p, c_void_p, WriteCallback, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_save_proof": [c_int32, c_void_p, c_char_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_load": [c_int32, c_char_p, c_char_p, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_parse": [c_int32, c_void_p, c_size_t, c_char_p, c_char_p, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_load_all": [c_int32, c_char_p, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_parse_all": [c_int32, c_void_p, c_size_t, c_char_p, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_list_load": [c_int32, c_char_p, c_char_p, POINTER(c_size_t), c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_list_parse": [c_int32, c_void_p, c_size_t, c_char_p, c_char_p, POINTER(c_size_t), c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_list_get_view": [POINTER(ListView), c_void_p],
    "nonorow_list_free": [None, c_void_p],
    "nonorow_format_list": [c_int32, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_format_info": [c_int32, c_char_p, POINTER(c_uint32), POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_encode": [c_int32, c_void_p, c_char_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_encode_all": [c_int32, POINTER(c_void_p), c_size_t, c_char_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_save": [c_int32, c_void_p, c_char_p, c_char_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_save_all": [c_int32, POINTER(c_void_p), c_size_t, c_char_p, c_char_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_tournament_answer": [c_int32, c_size_t, c_void_p, c_size_t, c_size_t, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_file_write_atomically": [c_int32, c_char_p, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_board_new": [c_int32, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_board_clone": [c_int32, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_board_to_puzzle": [c_int32, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_board_get_width": [c_size_t, c_void_p],
    "nonorow_board_get_height": [c_size_t, c_void_p],
    "nonorow_board_marks": [c_int32, c_void_p, POINTER(c_uint8), c_size_t, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_get": [c_int32, c_void_p, c_size_t, c_size_t, POINTER(c_uint8), POINTER(c_void_p)],
    "nonorow_board_set": [c_int32, c_void_p, c_size_t, c_size_t, c_uint8, POINTER(c_void_p)],
    "nonorow_board_mark_spot": [c_int32, c_void_p, c_size_t, c_size_t, POINTER(c_void_p)],
    "nonorow_board_erase_spot": [c_int32, c_void_p, c_size_t, c_size_t, POINTER(c_void_p)],
    "nonorow_board_clear": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_board_crossed_off": [c_int32, c_void_p, c_int32, c_size_t, POINTER(c_uint8), c_size_t, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_set_crossed_off": [c_int32, c_void_p, c_int32, c_size_t, c_size_t, c_int32, POINTER(c_void_p)],
    "nonorow_board_finished_numbers": [c_int32, c_void_p, c_int32, c_size_t, POINTER(c_uint8), c_size_t, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_line_status": [c_int32, c_void_p, c_int32, c_size_t, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_board_lines_with_progress": [c_int32, c_void_p, POINTER(Line), c_size_t, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_is_won": [c_int32, c_void_p, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_board_solve": [c_int32, c_void_p, c_void_p, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_board_free": [None, c_void_p],
    "nonorow_board_undo": [c_int32, c_void_p, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_board_redo": [c_int32, c_void_p, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_board_get_undo_count": [c_size_t, c_void_p],
    "nonorow_board_get_redo_count": [c_size_t, c_void_p],
    "nonorow_board_begin_move": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_board_end_move": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_board_forget_history": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_board_pencil": [c_int32, c_void_p, c_size_t, c_size_t, POINTER(c_uint8), POINTER(c_void_p)],
    "nonorow_board_pencil_marks": [c_int32, c_void_p, POINTER(c_uint8), c_size_t, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_set_pencil": [c_int32, c_void_p, c_size_t, c_size_t, c_uint8, POINTER(c_void_p)],
    "nonorow_board_commit_pencil": [c_int32, c_void_p, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_clear_pencil": [c_int32, c_void_p, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_reveal": [c_int32, c_void_p, c_size_t, c_size_t, c_void_p, POINTER(c_uint8), POINTER(c_void_p)],
    "nonorow_board_count_hint": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_board_get_hints_used": [c_uint32, c_void_p],
    "nonorow_board_cross_out_rest": [c_int32, c_void_p, c_int32, c_size_t, POINTER(c_size_t), POINTER(c_void_p)],
    "nonorow_board_hint": [c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_board_hint_for": [c_int32, c_void_p, POINTER(Line), c_int32, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_board_explain": [c_int32, c_void_p, c_void_p, StepCallback, c_void_p, POINTER(c_void_p)],
    "nonorow_hint_get_view": [POINTER(HintView), c_void_p],
    "nonorow_hint_free": [None, c_void_p],
    "nonorow_board_mistakes": [c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_mistakes_get_view": [POINTER(MistakesView), c_void_p],
    "nonorow_mistakes_free": [None, c_void_p],
    "nonorow_puzzle_draw": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(Cell), c_size_t, c_uint32, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_outcome_draw": [c_int32, c_void_p, c_void_p, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_board_draw": [c_int32, c_void_p, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_drawing_new": [c_int32, c_void_p, c_void_p, c_size_t, POINTER(Cell), c_size_t, c_uint32, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_drawing_set_title": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_drawing_set_cell_size": [c_int32, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_drawing_set_line": [c_int32, c_void_p, c_int32, c_size_t, POINTER(c_void_p)],
    "nonorow_drawing_set_hint": [c_int32, c_void_p, POINTER(HintView), POINTER(c_void_p)],
    "nonorow_drawing_add_link": [c_int32, c_void_p, POINTER(HintView), POINTER(c_void_p)],
    "nonorow_drawing_render": [c_int32, c_void_p, c_char_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_drawing_save": [c_int32, c_void_p, c_char_p, c_char_p, c_void_p, POINTER(c_void_p)],
    "nonorow_drawing_free": [None, c_void_p],
    "nonorow_book_options_new": [c_int32, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_book_options_set_paper": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_book_options_set_gutter": [c_int32, c_void_p, c_double, POINTER(c_void_p)],
    "nonorow_book_options_set_per_page": [c_int32, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_book_options_set_title": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_book_options_set_author": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_book_options_set_title_page": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_book_options_set_rules": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_book_options_set_puzzle_titles": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_book_options_set_without_symbols": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_book_options_set_without_answers": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_book_options_free": [None, c_void_p],
    "nonorow_book_render": [c_int32, POINTER(c_void_p), c_size_t, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_size_t), POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_check": [c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_report_get_view": [POINTER(ReportView), c_void_p],
    "nonorow_report_meets": [c_int32, c_void_p, c_char_p, POINTER(c_int32), POINTER(c_void_p)],
    "nonorow_report_free": [None, c_void_p],
    "nonorow_puzzle_repair": [c_int32, c_void_p, c_char_p, c_char_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_repair_with": [c_int32, c_void_p, c_char_p, c_char_p, POINTER(Cell), c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_repair_get_view": [POINTER(RepairView), c_void_p],
    "nonorow_repair_free": [None, c_void_p],
    "nonorow_puzzle_suggest_changes": [c_int32, c_void_p, c_char_p, c_char_p, POINTER(Cell), c_size_t, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_suggestions_get_view": [POINTER(SuggestionsView), c_void_p],
    "nonorow_suggestions_free": [None, c_void_p],
    "nonorow_puzzle_apply_change": [c_int32, c_void_p, POINTER(Change), c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_generate": [c_int32, c_size_t, c_size_t, c_size_t, c_double, c_char_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_recipe_new": [c_int32, c_size_t, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_recipe_set_style": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_recipe_exclude": [c_int32, c_void_p, POINTER(c_void_p), c_size_t, POINTER(c_void_p)],
    "nonorow_recipe_set_colors": [c_int32, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_recipe_set_density": [c_int32, c_void_p, c_double, POINTER(c_void_p)],
    "nonorow_recipe_set_difficulty": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_recipe_set_level": [c_int32, c_void_p, c_uint8, POINTER(c_void_p)],
    "nonorow_recipe_set_symmetry": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_recipe_free": [None, c_void_p],
    "nonorow_puzzle_generate_pack": [c_int32, c_void_p, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_puzzle_generate_each": [c_int32, c_void_p, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_generator_next": [c_int32, c_void_p, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_generator_free": [None, c_void_p],
    "nonorow_puzzle_import_image": [c_int32, c_void_p, c_size_t, c_size_t, c_size_t, c_size_t, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_image_import_new": [c_int32, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_image_import_set_size": [c_int32, c_void_p, c_size_t, c_size_t, POINTER(c_void_p)],
    "nonorow_image_import_set_auto_size": [c_int32, c_void_p, POINTER(c_void_p)],
    "nonorow_image_import_set_colors": [c_int32, c_void_p, c_size_t, POINTER(c_void_p)],
    "nonorow_image_import_set_palette": [c_int32, c_void_p, POINTER(c_uint32), c_size_t, POINTER(c_void_p)],
    "nonorow_image_import_set_threshold": [c_int32, c_void_p, c_uint8, POINTER(c_void_p)],
    "nonorow_image_import_set_invert": [c_int32, c_void_p, c_int32, POINTER(c_void_p)],
    "nonorow_image_import_set_silhouette": [c_int32, c_void_p, c_int32, POINTER(c_void_p)],
    "nonorow_image_import_set_crop": [c_int32, c_void_p, c_size_t, c_size_t, c_size_t, c_size_t, POINTER(c_void_p)],
    "nonorow_image_import_set_trim": [c_int32, c_void_p, c_int32, POINTER(c_void_p)],
    "nonorow_image_import_set_goal": [c_int32, c_void_p, c_char_p, POINTER(c_void_p)],
    "nonorow_image_import_set_level": [c_int32, c_void_p, c_uint8, POINTER(c_void_p)],
    "nonorow_image_import_run": [c_int32, c_void_p, c_void_p, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_image_import_run_pixels": [c_int32, c_void_p, c_void_p, c_size_t, c_size_t, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_image_import_free": [None, c_void_p],
    "nonorow_scan_image": [c_int32, c_void_p, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_scan_pixels": [c_int32, c_void_p, c_size_t, c_size_t, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_scan_if_sheet": [c_int32, c_void_p, c_size_t, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_scan_get_view": [POINTER(ScanView), c_void_p],
    "nonorow_scan_overlay": [c_int32, c_void_p, POINTER(c_void_p), POINTER(c_void_p)],
    "nonorow_scan_free": [None, c_void_p],
}
