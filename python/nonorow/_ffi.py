"""The shared library, with every function of include/nonorow.h declared."""

from __future__ import annotations

import os
import sys
from ctypes import (
    CDLL,
    POINTER,
    c_char_p,
    c_double,
    c_int32,
    c_size_t,
    c_uint8,
    c_uint32,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import Any

from . import _structs as c

HANDLE = c_void_p
HANDLES = NEW = POINTER(c_void_p)
TEXT = c_char_p
SIZE = c_size_t
ANSWER = POINTER(c_int32)
SETS = POINTER(c_uint64)
BYTES = (c_void_p, SIZE)
CLUE = (POINTER(c_uint32), POINTER(c_uint8), SIZE)
CLUES = (POINTER(c.Clue), SIZE)
PALETTE = (POINTER(c.Color), SIZE)
LINE = (c_int32, SIZE)
CELLS = (POINTER(c.Cell), SIZE)
COUNT = POINTER(SIZE)
COPY_OUT = (POINTER(c_uint8), SIZE, COUNT)

# The arguments before `error` of the functions that return a status.
FALLIBLE: dict[str, tuple[Any, ...]] = {
    "nonorow_row_write": (POINTER(c_int32), SIZE, c_int32, c.WriteCallback, c_void_p, ANSWER),
    "nonorow_rgb_parse": (TEXT, POINTER(c_uint32)),
    "nonorow_line_overlap": (*CLUE, SIZE, POINTER(c_uint8), ANSWER),
    "nonorow_line_solve": (*CLUE, SETS, SIZE, SETS, ANSWER),
    "nonorow_line_fits": (*CLUE, SETS, SIZE, ANSWER),
    "nonorow_puzzle_new": (*CLUES, *CLUES, *PALETTE, NEW),
    "nonorow_puzzle_from_picture": (*BYTES, SIZE, SIZE, *PALETTE, NEW),
    "nonorow_puzzle_clone": (HANDLE, NEW),
    "nonorow_puzzle_with_givens": (HANDLE, *BYTES, NEW),
    "nonorow_puzzle_with_goal": (HANDLE, *BYTES, NEW),
    "nonorow_puzzle_with_solution": (HANDLE, *BYTES, NEW),
    "nonorow_puzzle_with_saved": (HANDLE, *BYTES, POINTER(c.ClueNumber), SIZE, NEW),
    "nonorow_puzzle_with_metadata": (HANDLE, TEXT, TEXT, NEW),
    "nonorow_puzzle_transposed": (HANDLE, NEW),
    "nonorow_puzzle_is_solution": (HANDLE, *BYTES, ANSWER),
    "nonorow_puzzle_equals": (HANDLE, HANDLE, ANSWER),
    "nonorow_token_new": (NEW,),
    "nonorow_options_new": (NEW,),
    "nonorow_options_set_max_solutions": (HANDLE, SIZE),
    "nonorow_options_set_timeout": (HANDLE, c_double),
    "nonorow_options_set_work_limit": (HANDLE, c_uint64),
    "nonorow_options_set_memory_limit": (HANDLE, SIZE),
    "nonorow_options_set_threads": (HANDLE, SIZE),
    "nonorow_options_set_seed": (HANDLE, c_uint64),
    "nonorow_options_set_strategy": (HANDLE, TEXT),
    "nonorow_options_set_cancel": (HANDLE, HANDLE),
    "nonorow_options_set_progress": (HANDLE, c.ProgressCallback, c_void_p),
    "nonorow_puzzle_solve": (HANDLE, HANDLE, NEW),
    "nonorow_puzzle_solve_all": (HANDLES, SIZE, HANDLE, NEW),
    "nonorow_puzzle_solve_each": (HANDLES, SIZE, HANDLE, c.OutcomeCallback, c_void_p),
    "nonorow_puzzle_count": (HANDLE, HANDLE, NEW),
    "nonorow_puzzle_prove": (HANDLE, HANDLE, c.WriteCallback, c_void_p, c_void_p, NEW),
    "nonorow_puzzle_save_proof": (HANDLE, TEXT, HANDLE, NEW),
    "nonorow_board_new": (HANDLE, NEW),
    "nonorow_board_clone": (HANDLE, NEW),
    "nonorow_board_to_puzzle": (HANDLE, NEW),
    "nonorow_board_marks": (HANDLE, *COPY_OUT),
    "nonorow_board_get": (HANDLE, SIZE, SIZE, POINTER(c_uint8)),
    "nonorow_board_set": (HANDLE, SIZE, SIZE, c_uint8),
    "nonorow_board_mark_spot": (HANDLE, SIZE, SIZE),
    "nonorow_board_erase_spot": (HANDLE, SIZE, SIZE),
    "nonorow_board_clear": (HANDLE,),
    "nonorow_board_crossed_off": (HANDLE, *LINE, *COPY_OUT),
    "nonorow_board_set_crossed_off": (HANDLE, *LINE, SIZE, c_int32),
    "nonorow_board_finished_numbers": (HANDLE, *LINE, *COPY_OUT),
    "nonorow_board_line_status": (HANDLE, *LINE, ANSWER),
    "nonorow_board_lines_with_progress": (HANDLE, POINTER(c.Line), SIZE, COUNT),
    "nonorow_board_is_won": (HANDLE, ANSWER),
    "nonorow_board_solve": (HANDLE, HANDLE, ANSWER),
    "nonorow_board_hint": (HANDLE, HANDLE, NEW),
    "nonorow_board_hint_for": (HANDLE, POINTER(c.Line), c_int32, HANDLE, NEW),
    "nonorow_board_explain": (HANDLE, HANDLE, c.StepCallback, c_void_p),
    "nonorow_board_mistakes": (HANDLE, HANDLE, NEW),
    "nonorow_board_undo": (HANDLE, ANSWER),
    "nonorow_board_redo": (HANDLE, ANSWER),
    "nonorow_board_begin_move": (HANDLE,),
    "nonorow_board_end_move": (HANDLE,),
    "nonorow_board_forget_history": (HANDLE,),
    "nonorow_board_pencil": (HANDLE, SIZE, SIZE, POINTER(c_uint8)),
    "nonorow_board_pencil_marks": (HANDLE, *COPY_OUT),
    "nonorow_board_set_pencil": (HANDLE, SIZE, SIZE, c_uint8),
    "nonorow_board_commit_pencil": (HANDLE, COUNT),
    "nonorow_board_clear_pencil": (HANDLE, COUNT),
    "nonorow_board_reveal": (HANDLE, SIZE, SIZE, HANDLE, POINTER(c_uint8)),
    "nonorow_board_count_hint": (HANDLE,),
    "nonorow_board_cross_out_rest": (HANDLE, *LINE, COUNT),
    "nonorow_puzzle_load": (TEXT, TEXT, SIZE, NEW),
    "nonorow_puzzle_load_all": (TEXT, TEXT, NEW),
    "nonorow_puzzle_parse": (*BYTES, TEXT, TEXT, SIZE, NEW),
    "nonorow_puzzle_parse_all": (*BYTES, TEXT, TEXT, NEW),
    "nonorow_list_load": (TEXT, TEXT, POINTER(SIZE), HANDLE, NEW),
    "nonorow_list_parse": (*BYTES, TEXT, TEXT, POINTER(SIZE), HANDLE, NEW),
    "nonorow_puzzle_import_image": (*BYTES, SIZE, SIZE, SIZE, NEW),
    "nonorow_image_import_new": (NEW,),
    "nonorow_image_import_set_size": (HANDLE, SIZE, SIZE),
    "nonorow_image_import_set_auto_size": (HANDLE,),
    "nonorow_image_import_set_colors": (HANDLE, SIZE),
    "nonorow_image_import_set_palette": (HANDLE, POINTER(c_uint32), SIZE),
    "nonorow_image_import_set_threshold": (HANDLE, c_uint8),
    "nonorow_image_import_set_invert": (HANDLE, c_int32),
    "nonorow_image_import_set_crop": (HANDLE, SIZE, SIZE, SIZE, SIZE),
    "nonorow_image_import_set_trim": (HANDLE, c_int32),
    "nonorow_image_import_set_goal": (HANDLE, TEXT),
    "nonorow_image_import_run": (HANDLE, *BYTES, HANDLE, NEW),
    "nonorow_format_info": (TEXT, POINTER(c_uint32), NEW),
    "nonorow_format_list": (NEW,),
    "nonorow_puzzle_encode": (HANDLE, TEXT, HANDLE, NEW, NEW),
    "nonorow_puzzle_encode_all": (HANDLES, SIZE, TEXT, HANDLE, NEW, NEW),
    "nonorow_puzzle_save": (HANDLE, TEXT, TEXT, HANDLE, NEW),
    "nonorow_puzzle_save_all": (HANDLES, SIZE, TEXT, TEXT, HANDLE, NEW),
    "nonorow_tournament_answer": (SIZE, *BYTES, SIZE, SIZE, NEW),
    "nonorow_file_write_atomically": (TEXT, *BYTES),
    "nonorow_puzzle_draw": (HANDLE, *BYTES, *CELLS, c_uint32, TEXT, NEW),
    "nonorow_outcome_draw": (HANDLE, HANDLE, TEXT, NEW),
    "nonorow_board_draw": (HANDLE, TEXT, NEW),
    "nonorow_drawing_new": (HANDLE, *BYTES, *CELLS, c_uint32, NEW),
    "nonorow_drawing_set_title": (HANDLE, TEXT),
    "nonorow_drawing_set_cell_size": (HANDLE, SIZE),
    "nonorow_drawing_set_line": (HANDLE, *LINE),
    "nonorow_drawing_set_hint": (HANDLE, POINTER(c.HintView)),
    "nonorow_drawing_render": (HANDLE, TEXT, NEW),
    "nonorow_drawing_save": (HANDLE, TEXT, TEXT, HANDLE),
    "nonorow_book_options_new": (NEW,),
    "nonorow_book_options_set_paper": (HANDLE, TEXT),
    "nonorow_book_options_set_per_page": (HANDLE, SIZE),
    "nonorow_book_options_set_title": (HANDLE, TEXT),
    "nonorow_book_options_set_without_answers": (HANDLE,),
    "nonorow_book_render": (HANDLES, SIZE, HANDLE, HANDLE, NEW, COUNT, NEW),
    "nonorow_text_printable": (TEXT, NEW),
    "nonorow_puzzle_check": (HANDLE, HANDLE, NEW),
    "nonorow_report_meets": (HANDLE, TEXT, ANSWER),
    "nonorow_puzzle_repair": (HANDLE, TEXT, TEXT, HANDLE, NEW),
    "nonorow_puzzle_repair_with": (HANDLE, TEXT, TEXT, *CELLS, HANDLE, NEW),
    "nonorow_puzzle_suggest_changes": (HANDLE, TEXT, TEXT, *CELLS, SIZE, HANDLE, NEW),
    "nonorow_puzzle_apply_change": (HANDLE, POINTER(c.Change), HANDLE, NEW),
    "nonorow_puzzle_generate": (SIZE, SIZE, SIZE, c_double, TEXT, HANDLE, NEW),
    "nonorow_puzzle_generate_pack": (HANDLE, SIZE, HANDLE, NEW),
    "nonorow_recipe_new": (SIZE, SIZE, NEW),
    "nonorow_recipe_set_colors": (HANDLE, SIZE),
    "nonorow_recipe_set_density": (HANDLE, c_double),
    "nonorow_recipe_set_difficulty": (HANDLE, TEXT),
    "nonorow_recipe_set_level": (HANDLE, c_uint8),
    "nonorow_recipe_set_symmetry": (HANDLE, TEXT),
}

# The result, then the arguments, of the others.
DIRECT: dict[str, tuple[Any, ...]] = {
    "print_row": (c_int32, c_int32, c_int32, c_int32, c_int32, c_int32),
    "nonorow_library_get_version": (TEXT,),
    "nonorow_error_get_status": (c_int32, HANDLE),
    "nonorow_error_get_message": (TEXT, HANDLE),
    "nonorow_error_get_line": (SIZE, HANDLE),
    "nonorow_error_get_cause": (TEXT, HANDLE),
    "nonorow_error_get_remedy": (TEXT, HANDLE),
    "nonorow_error_get_os_code": (c_int32, HANDLE),
    "nonorow_buffer_get_data": (c_void_p, HANDLE),
    "nonorow_buffer_get_size": (SIZE, HANDLE),
    "nonorow_token_cancel": (c_int32, HANDLE),
    "nonorow_token_get_cancelled": (c_int32, HANDLE),
    "nonorow_board_get_undo_count": (SIZE, HANDLE),
    "nonorow_board_get_redo_count": (SIZE, HANDLE),
    "nonorow_board_get_hints_used": (c_uint32, HANDLE),
    "nonorow_count_get_view": (POINTER(c.CountView), HANDLE),
    "nonorow_hint_get_view": (POINTER(c.HintView), HANDLE),
    "nonorow_list_get_view": (POINTER(c.ListView), HANDLE),
    "nonorow_mistakes_get_view": (POINTER(c.MistakesView), HANDLE),
    "nonorow_outcome_get_view": (POINTER(c.OutcomeView), HANDLE),
    "nonorow_puzzle_get_view": (POINTER(c.PuzzleView), HANDLE),
    "nonorow_repair_get_view": (POINTER(c.RepairView), HANDLE),
    "nonorow_report_get_view": (POINTER(c.ReportView), HANDLE),
    "nonorow_suggestions_get_view": (POINTER(c.SuggestionsView), HANDLE),
    "nonorow_board_free": (None, HANDLE),
    "nonorow_book_options_free": (None, HANDLE),
    "nonorow_buffer_free": (None, HANDLE),
    "nonorow_count_free": (None, HANDLE),
    "nonorow_drawing_free": (None, HANDLE),
    "nonorow_error_free": (None, HANDLE),
    "nonorow_hint_free": (None, HANDLE),
    "nonorow_image_import_free": (None, HANDLE),
    "nonorow_list_free": (None, HANDLE),
    "nonorow_mistakes_free": (None, HANDLE),
    "nonorow_options_free": (None, HANDLE),
    "nonorow_outcome_free": (None, HANDLE),
    "nonorow_puzzle_free": (None, HANDLE),
    "nonorow_recipe_free": (None, HANDLE),
    "nonorow_repair_free": (None, HANDLE),
    "nonorow_report_free": (None, HANDLE),
    "nonorow_suggestions_free": (None, HANDLE),
    "nonorow_token_free": (None, HANDLE),
}


def _library_path() -> str:
    """Never the system's copy, which may be of another release."""
    if chosen := os.environ.get("NONOROW_LIBRARY"):
        return chosen
    name = {"darwin": "libnonorow.dylib", "win32": "nonorow.dll"}.get(sys.platform, "libnonorow.so")
    package = Path(__file__).resolve().parent
    bundled, in_checkout = package / name, package.parent.parent / "build" / name
    return str(in_checkout if in_checkout.exists() and not bundled.exists() else bundled)


def _load() -> CDLL:
    signatures = {name: (c_int32, *arguments, NEW) for name, arguments in FALLIBLE.items()}
    try:
        library = CDLL(_library_path())
        for name, (result, *arguments) in {**signatures, **DIRECT}.items():
            function = getattr(library, name)
            function.restype, function.argtypes = result, arguments
    except (OSError, AttributeError) as cause:
        advice = "install the package with pip or, in a checkout, run `make`"
        raise ImportError(f"nonorow cannot load its library ({cause}): {advice}") from cause
    return library


lib = _load()
