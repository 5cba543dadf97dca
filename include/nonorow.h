/*
 * nonorow: solve, play, check and generate nonograms, plain and colour. Link with -lnonorow.
 *
 * These rules hold for every function, unless its own comment says otherwise.
 *
 * Errors     A function whose last argument is `error` returns NONOROW_OK or a NONOROW_ERROR_*.
 *            `error` may be NULL. Otherwise *error is always written: NULL on success, and on
 *            failure an object that names the cause, for you to free. A call that fails changes
 *            no handle. A verdict is a result, never an error.
 *            A `_get_` function returns its answer directly, and NULL or 0 for a NULL handle.
 *
 * Arguments  They go handle, inputs, outputs. NULL is an error where the comment does not give it
 *            a meaning, except that an array of length 0 may be NULL. Inputs are copied, so you
 *            may free them on return. Strings are UTF-8 and end in a NUL; paths may be any bytes.
 *            Sizes and indexes are size_t. Indexes count from 0, row first. Flags are 0 or 1.
 *            Choices, such as a format, are passed by the names that the command line uses.
 *
 * Outputs    Pass NULL for one that you do not want, if the call does more than give it: if it
 *            changes a board, writes to a file or a callback, or has a main result beside it, such
 *            as a line or a book. So nonorow_board_undo(board, NULL, NULL) just undoes.
 *
 * Ownership  A handle that you receive through a `T **` is yours: pass it once to its `_free`,
 *            which accepts NULL. On failure you receive NULL. No handle depends on another, so
 *            free them in any order.
 *            A `const` pointer that you receive is lent until its owner is freed. So is all that
 *            a view points to. Later releases may add fields at the end of a `_view`.
 *            A function that "copies out" takes a buffer, its `capacity` and `count`. *count
 *            receives the items needed. NULL and 0 only ask for that; too little room is an error.
 *
 * Cells      A grid is width * height bytes, row by row. Each is a palette index, and 0 is the
 *            background. In a grid of marks a cell may also be NONOROW_UNDECIDED.
 *
 * Threads    Any number of threads may pass one handle as `const` at once. A call that takes it
 *            without `const` needs it alone. The library has no global state, installs no signal
 *            handler, starts threads only when the options ask, and runs on a 128 KiB stack.
 *            Callbacks run on the calling thread and must return: no longjmp, no exception.
 *
 * Limits     Each call that may search takes options: limits on time, work and memory, a
 *            progress callback and a cancel token. NULL options are the defaults.
 *
 * Sections   print_row
 *            Errors, buffers and the version
 *            Clues, colours and cells
 *            One line
 *            Puzzles
 *            Limits and cancelling
 *            Solving, counting and proving
 *            Files
 *            Playing
 *            Hints and mistakes
 *            Drawings and books
 *            Checking and repair
 *            Generating
 *            Images
 *            Scanning
 */

#ifndef NONOROW_H
#define NONOROW_H

/* Generated from src/ffi by `make header`. */

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ======== print_row =========================================================================== */

/**
 * Prints one row of `width` cells and a newline to `stdout`: X for each cell that is filled in
 * every placement of the regions r1 to r4, and . for the others. A region of 0 does not exist.
 *
 * Returns 1. If the regions do not fit, one is negative, or `width` is below 1, it prints nothing
 * and returns 0. A failed write shows in `ferror(stdout)` and does not change what is returned.
 * Any width takes constant memory, and rows from different threads do not mix.
 */
int32_t print_row(int32_t r1, int32_t r2, int32_t r3, int32_t r4, int32_t width);

/* ======== Errors, buffers and the version ===================================================== */

/** Success. */
#define NONOROW_OK 0

/** An argument is NULL, out of range, or does not agree with another. */
#define NONOROW_ERROR_INVALID_ARGUMENT 1

/** A limit was passed, such as NONOROW_MAX_SIDE. */
#define NONOROW_ERROR_LIMIT 2

/** A file's content cannot be read. */
#define NONOROW_ERROR_PARSE 3

/** A file could not be read or written, or a write callback failed. */
#define NONOROW_ERROR_IO 4

/** The format cannot hold this puzzle, or the file holds a kind that we do not solve. */
#define NONOROW_ERROR_UNSUPPORTED 5

/** The request has no answer, such as the picture of a puzzle without a solution. */
#define NONOROW_ERROR_IMPOSSIBLE 6

/** A limit on time, work or memory, or the token, came first, and there is no partial answer. */
#define NONOROW_ERROR_STOPPED 7

/** A bug in the library. The handles that the call was given can still be freed. */
#define NONOROW_ERROR_INTERNAL 8

/** An image was read, but a scan found no puzzle in it. */
#define NONOROW_ERROR_NO_PUZZLE 9

/** Text or bytes that a call made, such as a drawing or the content of a file. */
typedef struct nonorow_buffer nonorow_buffer;

/** Why a call failed. */
typedef struct nonorow_error nonorow_error;

/** The status that the failed call returned. */
int32_t nonorow_error_get_status(const nonorow_error *error);

/**
 * A sentence that names the cause and, for a file, the file and the line. If there is a remedy,
 * it ends with the argument or function to use, in brackets. "" for NULL.
 */
const char *nonorow_error_get_message(const nonorow_error *error);

/** The line of the file at fault, counting from 1, or 0 if there is none. */
size_t nonorow_error_get_line(const nonorow_error *error);

/**
 * The message without those brackets, for a program that offers the remedy in its own way.
 * "" for NULL.
 */
const char *nonorow_error_get_cause(const nonorow_error *error);

/**
 * What the caller can do, besides mending the input: "name_format", "name_text_format",
 * "name_output_format", "pick_index" or "import_image". NULL if nothing. More may be added.
 */
const char *nonorow_error_get_remedy(const nonorow_error *error);

/**
 * Under NONOROW_ERROR_IO, the system's own code: an errno or, on Windows, a Win32 error. 0 if
 * there is none.
 */
int32_t nonorow_error_get_os_code(const nonorow_error *error);

/** Frees an error and its message. */
void nonorow_error_free(nonorow_error *error);

/** The content. A NUL follows it, so text can be used as a string. */
const char *nonorow_buffer_get_data(const nonorow_buffer *buffer);

/** The number of bytes, without the NUL that follows them. */
size_t nonorow_buffer_get_size(const nonorow_buffer *buffer);

/** Frees a buffer and its content. */
void nonorow_buffer_free(nonorow_buffer *buffer);

/** Text from a file, such as a title, with its control codes spelled out: safe for a terminal. */
int32_t nonorow_text_printable(const char *raw, nonorow_buffer **safe, nonorow_error **error);

/** The release of the library that is running, such as "0.2.0". It is never freed. */
const char *nonorow_library_get_version(void);

/* ======== Clues, colours and cells ============================================================ */

/** The most cells in a row or a column, and the most runs in a clue that you pass. */
#define NONOROW_MAX_SIDE 2000

/** The most colours in a palette, with the background. */
#define NONOROW_MAX_COLORS 64

/** The most bytes in a file, after decompression. */
#define NONOROW_MAX_FILE_BYTES 67108864

/** The palette index of a blank cell. As a player's mark, it rules the cell out. */
#define NONOROW_BACKGROUND 0

/** A cell that has no mark, or of which nothing is known. */
#define NONOROW_UNDECIDED 255

/** The length of a hidden number: a run of its colour, of one cell or more. */
#define NONOROW_HIDDEN 1061109567

/** The only length of a clue that is missing, which any line meets. Its colour means nothing. */
#define NONOROW_MISSING 707406378

/** The axis of a line that runs from left to right. */
#define NONOROW_ROW 0

/** The axis of a line that runs from top to bottom. */
#define NONOROW_COLUMN 1

/** The numbers beside one line. */
typedef struct {
  /**
   * The length of each run, NONOROW_HIDDEN, or NONOROW_MISSING alone. Runs of length 0 are
   * dropped.
   */
  const uint32_t *lengths;
  /** The palette index of each run, from 1. You may pass NULL to make them all 1. */
  const uint8_t *colors;
  /** The number of runs. */
  size_t run_count;
} nonorow_clue;

/** One entry of a palette. */
typedef struct {
  /** Unique within its palette. */
  const char *name;
  /** How it is drawn, as 0xRRGGBB. */
  uint32_t rgb;
} nonorow_color;

/** One row or column. */
typedef struct {
  /** NONOROW_ROW or NONOROW_COLUMN. */
  int32_t axis;
  /** Which row or column. */
  size_t index;
} nonorow_line;

/** One number of one clue. */
typedef struct {
  /** The line that the clue belongs to. */
  nonorow_line line;
  /** An index into the clue. */
  size_t number;
} nonorow_clue_number;

/** How much there was of something. */
typedef struct {
  /** Such as an engine or a rule. */
  const char *name;
  /** Above 0. */
  uint64_t count;
} nonorow_tally;

/** A value in a cell. */
typedef struct {
  /** From the top. */
  size_t row;
  /** From the left. */
  size_t column;
  /** A palette index. The background stands for a cell that is ruled out. */
  uint8_t color;
} nonorow_mark;

/** The place of a cell. */
typedef struct {
  /** From the top. */
  size_t row;
  /** From the left. */
  size_t column;
} nonorow_cell;

/** Reads three or six hex digits, with or without a #, as 0xRRGGBB. */
int32_t nonorow_rgb_parse(const char *digits, uint32_t *rgb, nonorow_error **error);

/* ======== One line ============================================================================ */

/** The most regions that nonorow_row_write takes. */
#define NONOROW_MAX_REGIONS 16777216

/**
 * In a line call, a cell is a set: bit c says that it can take colour c. So in a plain line 1 is
 * blank and 2 is filled. This is the set of an undecided cell.
 */
#define NONOROW_ANY_COLOR UINT64_MAX

/** Takes the next `size` bytes of a text, which do not end in a NUL. Returns 0, or else fails. */
typedef int32_t (*nonorow_write_callback)(void *context, const char *text, size_t size);

/**
 * As print_row, for any number of regions, with the text passed to `write` in pieces.
 *
 * *fits receives what print_row would return. If `write` fails, so does the call, with
 * NONOROW_ERROR_IO. `context` is passed on to `write`, and may be NULL.
 */
int32_t nonorow_row_write(const int32_t *regions,
                          size_t region_count,
                          int32_t width,
                          nonorow_write_callback write,
                          void *context,
                          int32_t *fits,
                          nonorow_error **error);

/**
 * One cell of a plain line as people type it, from its code point. `mark` becomes 1 for `#` or
 * `X`, NONOROW_BACKGROUND for `.`, and NONOROW_UNDECIDED for `?`. Any other is an error.
 */
int32_t nonorow_parse_mark(uint32_t symbol, uint8_t *mark, nonorow_error **error);

/**
 * The simple overlap on an empty line of `length` cells.
 *
 * `lengths`, `colors` and `run_count` are as in nonorow_clue. *fits receives whether the clue
 * fits. If so, each of the `length` bytes of `overlap` receives the colour of the run that covers
 * that cell in every placement, or 0.
 */
int32_t nonorow_line_overlap(const uint32_t *lengths,
                             const uint8_t *colors,
                             size_t run_count,
                             size_t length,
                             uint8_t *overlap,
                             int32_t *fits,
                             nonorow_error **error);

/**
 * Everything that follows from a clue on a partly known line of `length` cells.
 *
 * The clue is as in nonorow_clue, and `cells` are sets as NONOROW_ANY_COLOR describes. *fits
 * receives 0 for a contradiction. Otherwise it receives 1, and each of the `length` sets of
 * `solved` receives the colours that the cell takes in some placement. `solved` may be `cells`.
 */
int32_t nonorow_line_solve(const uint32_t *lengths,
                           const uint8_t *colors,
                           size_t run_count,
                           const uint64_t *cells,
                           size_t length,
                           uint64_t *solved,
                           int32_t *fits,
                           nonorow_error **error);

/** Whether a partly known line can still meet its clue. The arguments are nonorow_line_solve's. */
int32_t nonorow_line_fits(const uint32_t *lengths,
                          const uint8_t *colors,
                          size_t run_count,
                          const uint64_t *cells,
                          size_t length,
                          int32_t *fits,
                          nonorow_error **error);

/* ======== Puzzles ============================================================================= */

/** The most puzzles that one call takes. */
#define NONOROW_MAX_PUZZLES 16777216

/** Clues, a palette, and whatever else a file says about them. It never changes. */
typedef struct nonorow_puzzle nonorow_puzzle;

/** One piece of text about a puzzle. */
typedef struct {
  /** Such as "title". */
  const char *key;
  /** As the file had it, so it may hold control characters. A NUL becomes U+FFFD. */
  const char *value;
} nonorow_metadata;

/** Something that had to be assumed in reading a file or an image. Show it to the user. */
typedef struct {
  /** A sentence. */
  const char *message;
  /**
   * How to say otherwise, or NULL. For "transpose", call nonorow_puzzle_transposed; for
   * "auto_size", nonorow_image_import_set_auto_size. More may be added.
   */
  const char *remedy;
} nonorow_warning;

/** All the parts of a puzzle. */
typedef struct {
  /** The number of columns. */
  size_t width;
  /** The number of rows. */
  size_t height;
  /** `height` clues, from the top. */
  const nonorow_clue *rows;
  /** `width` clues, from the left. */
  const nonorow_clue *columns;
  /** The colours, with the background first. */
  const nonorow_color *palette;
  /** The length of `palette`: 2 for a plain puzzle. */
  size_t color_count;
  /** The given cells as a grid of marks, or NULL. */
  const uint8_t *givens;
  /** The stored picture, or NULL. */
  const uint8_t *goal;
  /** The marks of the game in progress, or NULL. */
  const uint8_t *saved;
  /** The clue numbers that the game in progress has crossed off by hand. */
  const nonorow_clue_number *crossed_off;
  /** The length of `crossed_off`. */
  size_t crossed_off_count;
  /** The title, author and so on, in the order of their keys. */
  const nonorow_metadata *metadata;
  /** The length of `metadata`. */
  size_t metadata_count;
  /** The pencil marks of the game in progress, or NULL. */
  const uint8_t *pencil_marks;
  /** What hints call each entry of `palette`, such as "light blue". */
  const char *const *color_words;
  /** What was assumed in reading it. They are never saved, and no part of being equal. */
  const nonorow_warning *warnings;
  /** The length of `warnings`. */
  size_t warning_count;
  /** The lines whose clue is missing or hides a number, the rows first. */
  const nonorow_line *unknown_lines;
  /** The length of `unknown_lines`. */
  size_t unknown_line_count;
} nonorow_puzzle_view;

/**
 * A puzzle from `height` row clues and `width` column clues.
 *
 * The palette has the background first. With a `color_count` of 0, it is black on white, then as
 * many distinct colours as the clues use. Clues that cannot be met still make a puzzle: its
 * verdict is NONOROW_VERDICT_NONE.
 */
int32_t nonorow_puzzle_new(const nonorow_clue *rows,
                           size_t height,
                           const nonorow_clue *columns,
                           size_t width,
                           const nonorow_color *palette,
                           size_t color_count,
                           nonorow_puzzle **puzzle,
                           nonorow_error **error);

/**
 * The puzzle whose clues describe a picture, which it keeps as its goal.
 *
 * `cell_count` must be width * height. The palette is as in nonorow_puzzle_new.
 */
int32_t nonorow_puzzle_from_picture(const uint8_t *cells,
                                    size_t cell_count,
                                    size_t width,
                                    size_t height,
                                    const nonorow_color *palette,
                                    size_t color_count,
                                    nonorow_puzzle **puzzle,
                                    nonorow_error **error);

/** A copy of your own, such as of a puzzle that was only lent. The clues are shared, not copied. */
int32_t nonorow_puzzle_clone(const nonorow_puzzle *puzzle,
                             nonorow_puzzle **copy,
                             nonorow_error **error);

/** A copy whose given cells are this grid of marks. They bind the solver. */
int32_t nonorow_puzzle_with_givens(const nonorow_puzzle *puzzle,
                                   const uint8_t *cells,
                                   size_t cell_count,
                                   nonorow_puzzle **copy,
                                   nonorow_error **error);

/** A copy that stores this picture. It need not meet the clues, and nothing is judged by it. */
int32_t nonorow_puzzle_with_goal(const nonorow_puzzle *puzzle,
                                 const uint8_t *cells,
                                 size_t cell_count,
                                 nonorow_puzzle **copy,
                                 nonorow_error **error);

/**
 * As nonorow_puzzle_with_goal, for saving a solved puzzle: a picture that is not a solution is
 * an error.
 */
int32_t nonorow_puzzle_with_solution(const nonorow_puzzle *puzzle,
                                     const uint8_t *cells,
                                     size_t cell_count,
                                     nonorow_puzzle **copy,
                                     nonorow_error **error);

/** A copy with the whole clues that a solution shows. Any other picture is an error. */
int32_t nonorow_puzzle_filled_from(const nonorow_puzzle *puzzle,
                                   const uint8_t *cells,
                                   size_t cell_count,
                                   nonorow_puzzle **copy,
                                   nonorow_error **error);

/**
 * A copy with a game in progress: a grid of marks, and the clue numbers crossed off by hand.
 * They never bind the solver. The game has no pencil marks and no history.
 */
int32_t nonorow_puzzle_with_saved(const nonorow_puzzle *puzzle,
                                  const uint8_t *cells,
                                  size_t cell_count,
                                  const nonorow_clue_number *crossed_off,
                                  size_t crossed_off_count,
                                  nonorow_puzzle **copy,
                                  nonorow_error **error);

/**
 * A copy with `value` under `key` in its metadata. Files know the keys "title", "author",
 * "copyright", "license", "description", "notes", "source" and "id".
 */
int32_t nonorow_puzzle_with_metadata(const nonorow_puzzle *puzzle,
                                     const char *key,
                                     const char *value,
                                     nonorow_puzzle **copy,
                                     nonorow_error **error);

/** A copy with its rows and columns swapped, in the clues and in every grid. */
int32_t nonorow_puzzle_transposed(const nonorow_puzzle *puzzle,
                                  nonorow_puzzle **copy,
                                  nonorow_error **error);

/** Whether a picture of the puzzle's size meets every clue and keeps every given cell. */
int32_t nonorow_puzzle_is_solution(const nonorow_puzzle *puzzle,
                                   const uint8_t *cells,
                                   size_t cell_count,
                                   int32_t *is_solution,
                                   nonorow_error **error);

/**
 * Reads an answer for nonorow_puzzle_is_solution into `cells`, which has room for the whole grid.
 *
 * It takes rows such as "#.#", "1 0 1" or "[1, 0, 1]", and our own text drawing, amid any other
 * text. Fails with NONOROW_ERROR_PARSE unless there is exactly one grid of the puzzle's size.
 */
int32_t nonorow_puzzle_parse_picture(const nonorow_puzzle *puzzle,
                                     const void *data,
                                     size_t size,
                                     uint8_t *cells,
                                     size_t capacity,
                                     nonorow_error **error);

/** Whether two puzzles agree in everything: clues, palette, grids and metadata. */
int32_t nonorow_puzzle_equals(const nonorow_puzzle *puzzle,
                              const nonorow_puzzle *other,
                              int32_t *equal,
                              nonorow_error **error);

/** The size, clues, palette, grids and metadata. Only the first call on a puzzle does any work. */
const nonorow_puzzle_view *nonorow_puzzle_get_view(const nonorow_puzzle *puzzle);

/** The text under one `key` of the metadata, such as "title", or NULL if there is none. */
const char *nonorow_puzzle_get_metadata(const nonorow_puzzle *puzzle, const char *key);

/** Frees a puzzle and its view. */
void nonorow_puzzle_free(nonorow_puzzle *puzzle);

/* ======== Limits and cancelling =============================================================== */

/** The bytes of nonorow_options_set_memory_limit until it is called. */
#define NONOROW_DEFAULT_MEMORY_LIMIT (256 << 20)

/** Limits and settings for any call that may search. */
typedef struct nonorow_options nonorow_options;

/** Stops the calls whose options hold it. Once tripped, it stays tripped. */
typedef struct nonorow_token nonorow_token;

/** How far a long call has come. */
typedef struct {
  /** The cells settled so far or, in a batch, the puzzles. */
  uint64_t done;
  /** All the cells or, in a batch, all the puzzles. */
  uint64_t total;
  /** The work counted so far, in the units of the work limit. */
  uint64_t work;
  /** The time since the call began. */
  double seconds;
} nonorow_progress_view;

/** Hears of progress, which is lent until it returns. To stop the call, trip a token. */
typedef void (*nonorow_progress_callback)(void *context, const nonorow_progress_view *progress);

/** A token that is not tripped. */
int32_t nonorow_token_new(nonorow_token **token, nonorow_error **error);

/**
 * Trips the token. It is one atomic store, so any thread, callback or signal handler may call
 * it. Returns NONOROW_OK, or NONOROW_ERROR_INVALID_ARGUMENT for NULL.
 */
int32_t nonorow_token_cancel(const nonorow_token *token);

/** Whether the token was tripped. */
int32_t nonorow_token_get_cancelled(const nonorow_token *token);

/** Frees a token. Options that hold it stay valid. */
void nonorow_token_free(nonorow_token *token);

/** The defaults: two solutions, one thread, seed 0, and no limit on time or work. */
int32_t nonorow_options_new(nonorow_options **options, nonorow_error **error);

/** Makes a solve stop at `count` solutions. 1 asks for the first, and 0 for all of them. */
int32_t nonorow_options_set_max_solutions(nonorow_options *options,
                                          size_t count,
                                          nonorow_error **error);

/** Stops after this long; INFINITY never does. In a batch, each puzzle gets this long. */
int32_t nonorow_options_set_timeout(nonorow_options *options,
                                    double seconds,
                                    nonorow_error **error);

/**
 * Stops after this much counted work on a thread. Unlike a timeout, it repeats exactly.
 * A unit is about one run of one line solve.
 */
int32_t nonorow_options_set_work_limit(nonorow_options *options,
                                       uint64_t work,
                                       nonorow_error **error);

/**
 * Bounds the engines' tables and the solutions together. An engine that does not fit is left out.
 * A solve whose solutions fill it stops with NONOROW_STOP_MEMORY_LIMIT, but never short of two.
 * The puzzle and three copies of its grid are extra.
 */
int32_t nonorow_options_set_memory_limit(nonorow_options *options,
                                         size_t bytes,
                                         nonorow_error **error);

/** Uses up to `count` threads, at most 256. 0 means one for each core. They end with the call. */
int32_t nonorow_options_set_threads(nonorow_options *options, size_t count, nonorow_error **error);

/** Seeds every random choice. */
int32_t nonorow_options_set_seed(nonorow_options *options, uint64_t seed, nonorow_error **error);

/**
 * Chooses the engines of a solve. Other calls always use all of them.
 *
 * "auto", the default, uses all. "backtrack" is complete, and so is "clauses" if it fits the
 * memory limit. "line", "probe" and "belief" may end without a verdict.
 */
int32_t nonorow_options_set_strategy(nonorow_options *options,
                                     const char *strategy,
                                     nonorow_error **error);

/** Stops when `token` is tripped. */
int32_t nonorow_options_set_cancel(nonorow_options *options,
                                   const nonorow_token *token,
                                   nonorow_error **error);

/**
 * Calls `callback` about twenty times a second. `context` is passed on to it, and may be NULL;
 * it is not copied, so keep it valid while these options are in use.
 */
int32_t nonorow_options_set_progress(nonorow_options *options,
                                     nonorow_progress_callback callback,
                                     void *context,
                                     nonorow_error **error);

/** Frees options. */
void nonorow_options_free(nonorow_options *options);

/* ======== Solving, counting and proving ======================================================= */

/** No solution was found, and there is no proof that there is none. */
#define NONOROW_VERDICT_UNKNOWN 0

/** One solution, and proof that there is no other. */
#define NONOROW_VERDICT_UNIQUE 1

/** At least two solutions. */
#define NONOROW_VERDICT_MULTIPLE 2

/** One solution; whether there is another was not settled. */
#define NONOROW_VERDICT_SOLVED 3

/** Proof that there is no solution. */
#define NONOROW_VERDICT_NONE 4

/** The call was not stopped: it finished, or its strategy had nothing left. */
#define NONOROW_STOP_NONE 0

/** It found as many solutions as were asked for. */
#define NONOROW_STOP_MAX_SOLUTIONS 1

/** The time ran out. */
#define NONOROW_STOP_TIMEOUT 2

/** The counted work ran out. */
#define NONOROW_STOP_WORK_LIMIT 3

/** The token was tripped. */
#define NONOROW_STOP_CANCELLED 4

/** The solutions, or what an engine needs, filled the memory limit. */
#define NONOROW_STOP_MEMORY_LIMIT 5

/** The result of counting. It never changes. */
typedef struct nonorow_count nonorow_count;

/** The result of a solve. It never changes. */
typedef struct nonorow_outcome nonorow_outcome;

/** Receives the outcome of the puzzle at `index`, lent until it returns. Returns 0 to go on. */
typedef int32_t (*nonorow_outcome_callback)(void *context,
                                            size_t index,
                                            const nonorow_outcome *outcome);

/** What a solve found, and how it ended. */
typedef struct {
  /** A NONOROW_VERDICT_*. */
  int32_t verdict;
  /** The verdict as a word, such as "unique". */
  const char *verdict_name;
  /** Different pictures, each checked against the clues. */
  const uint8_t *const *solutions;
  /** The length of `solutions`. */
  size_t solution_count;
  /** Whether these are all the solutions. */
  int32_t complete;
  /** A NONOROW_STOP_*. */
  int32_t stopped_by;
  /** The same as a word, such as "timeout", or NULL. */
  const char *stopped_by_name;
  /** Under NONOROW_VERDICT_UNKNOWN, the marks deduced so far. Otherwise NULL. */
  const uint8_t *deduced;
  /** The length of each solution and of `deduced`, or 0 if there is none of them. */
  size_t cell_count;
  /** Under NONOROW_VERDICT_NONE, why there is no solution. Otherwise NULL. */
  const char *reason;
  /** The work counted on the calling thread. */
  uint64_t work;
  /** The time taken. */
  double seconds;
  /**
   * The work of each engine that had any, on all threads together: "line", "stored", "probe",
   * "nearby", "belief", "backtrack" or "clauses". More may be added.
   */
  const nonorow_tally *work_by;
  /** The length of `work_by`. */
  size_t work_by_count;
  /** The engine whose result ended the search, or NULL if it was stopped or gave up. */
  const char *settled_by;
} nonorow_outcome_view;

/** How many solutions a puzzle has. */
typedef struct {
  /** In decimal digits, since it may pass any integer type. */
  const char *count;
  /** Whether that is all of them. Otherwise it is a lower bound. */
  int32_t exact;
  /** The NONOROW_STOP_* that left it a lower bound. */
  int32_t stopped_by;
  /** The same as a word, or NULL. */
  const char *stopped_by_name;
  /** The work counted on the calling thread. */
  uint64_t work;
  /** The time taken. */
  double seconds;
} nonorow_count_view;

/**
 * Looks for solutions, two by default, and says what is established. Reaching a limit is not an
 * error. With one thread and no timeout, the same seed, build and machine give the same outcome.
 */
int32_t nonorow_puzzle_solve(const nonorow_puzzle *puzzle,
                             const nonorow_options *options,
                             nonorow_outcome **outcome,
                             nonorow_error **error);

/**
 * Solves a batch, shared out among the options' threads. Each puzzle gets the whole of every
 * limit. `outcomes` has room for `puzzle_count` handles, and you free each of them.
 */
int32_t nonorow_puzzle_solve_all(const nonorow_puzzle *const *puzzles,
                                 size_t puzzle_count,
                                 const nonorow_options *options,
                                 nonorow_outcome **outcomes,
                                 nonorow_error **error);

/**
 * As nonorow_puzzle_solve_all, but passes each outcome to `receive`, in order, as it is ready.
 * Stopping early is not an error. `context` is passed on to `receive`, and may be NULL.
 */
int32_t nonorow_puzzle_solve_each(const nonorow_puzzle *const *puzzles,
                                  size_t puzzle_count,
                                  const nonorow_options *options,
                                  nonorow_outcome_callback receive,
                                  void *context,
                                  nonorow_error **error);

/** The verdict, the solutions and the rest. */
const nonorow_outcome_view *nonorow_outcome_get_view(const nonorow_outcome *outcome);

/** Frees an outcome and its view. */
void nonorow_outcome_free(nonorow_outcome *outcome);

/**
 * A copy with the hidden numbers and missing clues filled in from the only solution. It fails
 * with NONOROW_ERROR_IMPOSSIBLE if there is none or several, and with NONOROW_ERROR_STOPPED if a
 * limit comes first. A puzzle whose clues are whole is only copied.
 */
int32_t nonorow_puzzle_fill_in(const nonorow_puzzle *puzzle,
                               const nonorow_options *options,
                               nonorow_puzzle **copy,
                               nonorow_error **error);

/** Counts the solutions without keeping them. Reaching a limit is not an error. */
int32_t nonorow_puzzle_count(const nonorow_puzzle *puzzle,
                             const nonorow_options *options,
                             nonorow_count **count,
                             nonorow_error **error);

/** The number, and whether it is exact. */
const nonorow_count_view *nonorow_count_get_view(const nonorow_count *count);

/** Frees a count and its view. */
void nonorow_count_free(nonorow_count *count);

/**
 * Solves a puzzle and, if it is unique or has no solution, writes a proof of that.
 *
 * `write` gets two texts in pieces. With `formula` as its context, it gets the "dimacs" export
 * and, for a unique puzzle, one clause more that forbids its solution. With `proof`, it gets a
 * DRAT refutation of that. Either may be NULL. The texts are whole only under
 * NONOROW_VERDICT_UNIQUE and _NONE: reaching a limit is not an error, and leaves _SOLVED or
 * _UNKNOWN. If `write` fails, so does the call, with NONOROW_ERROR_IO.
 */
int32_t nonorow_puzzle_prove(const nonorow_puzzle *puzzle,
                             const nonorow_options *options,
                             nonorow_write_callback write,
                             void *formula,
                             void *proof,
                             nonorow_outcome **outcome,
                             nonorow_error **error);

/**
 * As nonorow_puzzle_prove, into the files named `base` with ".cnf" and ".drat" added. They are
 * replaced only if there is a whole proof.
 */
int32_t nonorow_puzzle_save_proof(const nonorow_puzzle *puzzle,
                                  const char *base,
                                  const nonorow_options *options,
                                  nonorow_outcome **outcome,
                                  nonorow_error **error);

/* ======== Files =============================================================================== */

/** As an index: the file must hold just one puzzle. */
#define NONOROW_ONLY_PUZZLE (size_t)UINT64_MAX

/** A file can hold several puzzles. */
#define NONOROW_HOLDS_MANY 1

/** It can hold a colour puzzle. */
#define NONOROW_HOLDS_COLORS 2

/** It can hold given cells. */
#define NONOROW_HOLDS_GIVENS 4

/** It can hold a picture. */
#define NONOROW_HOLDS_PICTURE 8

/** It can hold hidden numbers. */
#define NONOROW_HOLDS_HIDDEN_NUMBERS 16

/** It can hold missing clues. */
#define NONOROW_HOLDS_MISSING_CLUES 32

/** The puzzles of a file or a pack. It never changes. */
typedef struct nonorow_list nonorow_list;

/** The puzzles of a file or a pack. */
typedef struct {
  /** In the file's order. To keep one after the list is freed, use nonorow_puzzle_clone. */
  const nonorow_puzzle *const *puzzles;
  /** The length of `puzzles`: at least 1. */
  size_t puzzle_count;
} nonorow_list_view;

/**
 * Reads the puzzle at `index` of a file, or its NONOROW_ONLY_PUZZLE.
 *
 * `format` is a name from nonorow_format_list. If it is NULL, the content decides, and the suffix
 * breaks ties. When no such file exists, `path` may be a Pattern game ID or a puzz.link address.
 * Fails with NONOROW_ERROR_IO, _PARSE, _UNSUPPORTED or _LIMIT for a file that cannot be read.
 * What had to be assumed is in the `warnings` of the puzzle's view.
 */
int32_t nonorow_puzzle_load(const char *path,
                            const char *format,
                            size_t index,
                            nonorow_puzzle **puzzle,
                            nonorow_error **error);

/**
 * As nonorow_puzzle_load, from `size` bytes in memory. `name` may be NULL; otherwise it appears
 * in errors, and its suffix breaks ties.
 */
int32_t nonorow_puzzle_parse(const void *data,
                             size_t size,
                             const char *name,
                             const char *format,
                             size_t index,
                             nonorow_puzzle **puzzle,
                             nonorow_error **error);

/** Every puzzle in a file. Short for nonorow_list_load with no index and no options. */
int32_t nonorow_puzzle_load_all(const char *path,
                                const char *format,
                                nonorow_list **list,
                                nonorow_error **error);

/** Every puzzle in the data. Short for nonorow_list_parse with no index and no options. */
int32_t nonorow_puzzle_parse_all(const void *data,
                                 size_t size,
                                 const char *name,
                                 const char *format,
                                 nonorow_list **list,
                                 nonorow_error **error);

/**
 * Reads every puzzle of a file or, unless `index` is NULL, the one at *index. The rest is as in
 * nonorow_puzzle_load.
 *
 * From 1 MiB up, reading obeys the time limit, the token and the progress callback of the
 * options, and fails with NONOROW_ERROR_STOPPED.
 */
int32_t nonorow_list_load(const char *path,
                          const char *format,
                          const size_t *index,
                          const nonorow_options *options,
                          nonorow_list **list,
                          nonorow_error **error);

/** As nonorow_list_load, from memory. `name` is as in nonorow_puzzle_parse. */
int32_t nonorow_list_parse(const void *data,
                           size_t size,
                           const char *name,
                           const char *format,
                           const size_t *index,
                           const nonorow_options *options,
                           nonorow_list **list,
                           nonorow_error **error);

/** The puzzles. */
const nonorow_list_view *nonorow_list_get_view(const nonorow_list *list);

/** Frees a list, its view and its puzzles. */
void nonorow_list_free(nonorow_list *list);

/**
 * The name of every format that is read and written, such as "non", one a line. One more,
 * "dimacs", is only written.
 */
int32_t nonorow_format_list(nonorow_buffer **names, nonorow_error **error);

/**
 * The NONOROW_HOLDS_* that are true of a format, and its usual suffix, without the dot.
 * Either output may be NULL.
 */
int32_t nonorow_format_info(const char *format,
                            uint32_t *holds,
                            nonorow_buffer **suffix,
                            nonorow_error **error);

/**
 * The content of a file that holds the puzzle. To save a board, see nonorow_board_to_puzzle.
 *
 * A format that cannot hold the puzzle fails with NONOROW_ERROR_UNSUPPORTED. Lesser losses, such
 * as of a title, go to *warnings, one a line; `warnings` may be NULL. A format that stores only a
 * picture may have to solve the puzzle, which the options limit. Their token and, in a large
 * file, their time limit also stop the writing, with NONOROW_ERROR_STOPPED.
 */
int32_t nonorow_puzzle_encode(const nonorow_puzzle *puzzle,
                              const char *format,
                              const nonorow_options *options,
                              nonorow_buffer **content,
                              nonorow_buffer **warnings,
                              nonorow_error **error);

/** As nonorow_puzzle_encode, for a format that holds several puzzles. */
int32_t nonorow_puzzle_encode_all(const nonorow_puzzle *const *puzzles,
                                  size_t puzzle_count,
                                  const char *format,
                                  const nonorow_options *options,
                                  nonorow_buffer **content,
                                  nonorow_buffer **warnings,
                                  nonorow_error **error);

/**
 * As nonorow_puzzle_encode, into a file, which is replaced all at once or not at all.
 * If `format` is NULL, the suffix of `path` picks it.
 */
int32_t nonorow_puzzle_save(const nonorow_puzzle *puzzle,
                            const char *path,
                            const char *format,
                            const nonorow_options *options,
                            nonorow_buffer **warnings,
                            nonorow_error **error);

/** As nonorow_puzzle_save, for a format that holds several puzzles. */
int32_t nonorow_puzzle_save_all(const nonorow_puzzle *const *puzzles,
                                size_t puzzle_count,
                                const char *path,
                                const char *format,
                                const nonorow_options *options,
                                nonorow_buffer **warnings,
                                nonorow_error **error);

/** One entry of a tournament's answer file: "$number", then a picture as rows of 0 and 1. */
int32_t nonorow_tournament_answer(size_t number,
                                  const uint8_t *cells,
                                  size_t cell_count,
                                  size_t width,
                                  size_t height,
                                  nonorow_buffer **answer,
                                  nonorow_error **error);

/** Replaces a file with `size` bytes, such as a drawing, all at once or not at all. */
int32_t nonorow_file_write_atomically(const char *path,
                                      const void *data,
                                      size_t size,
                                      nonorow_error **error);

/* ======== Playing ============================================================================= */

/** The line's clue is not met yet, but can be. */
#define NONOROW_LINE_OPEN 0

/** The line's filled cells meet its clue. The others may still be undecided. */
#define NONOROW_LINE_SATISFIED 1

/** The line's clue cannot be met unless a mark is taken back. */
#define NONOROW_LINE_IMPOSSIBLE 2

/** A game in progress. It is judged by the clues, never by the stored picture. */
typedef struct nonorow_board nonorow_board;

/** A board with the puzzle's given cells and, if it has one, its saved game. */
int32_t nonorow_board_new(const nonorow_puzzle *puzzle,
                          nonorow_board **board,
                          nonorow_error **error);

/** A board of its own in the same state, with the same history. */
int32_t nonorow_board_clone(const nonorow_board *board,
                            nonorow_board **copy,
                            nonorow_error **error);

/**
 * The puzzle with this board as its saved game: what you save to a file, or draw. The pencil
 * marks, the count of hints and the history go with it.
 */
int32_t nonorow_board_to_puzzle(const nonorow_board *board,
                                nonorow_puzzle **puzzle,
                                nonorow_error **error);

/** The number of columns. */
size_t nonorow_board_get_width(const nonorow_board *board);

/** The number of rows. */
size_t nonorow_board_get_height(const nonorow_board *board);

/** Copies out every cell, the given ones too, as a grid of marks. */
int32_t nonorow_board_marks(const nonorow_board *board,
                            uint8_t *cells,
                            size_t capacity,
                            size_t *count,
                            nonorow_error **error);

/** One cell: NONOROW_UNDECIDED, NONOROW_BACKGROUND if it is ruled out, or else its colour. */
int32_t nonorow_board_get(const nonorow_board *board,
                          size_t row,
                          size_t column,
                          uint8_t *cell,
                          nonorow_error **error);

/** Sets one cell to a value as from nonorow_board_get. Changing a given cell is an error. */
int32_t nonorow_board_set(nonorow_board *board,
                          size_t row,
                          size_t column,
                          uint8_t cell,
                          nonorow_error **error);

/** Fills a cell with colour 1. */
int32_t nonorow_board_mark_spot(nonorow_board *board,
                                size_t row,
                                size_t column,
                                nonorow_error **error);

/** Makes a cell undecided. */
int32_t nonorow_board_erase_spot(nonorow_board *board,
                                 size_t row,
                                 size_t column,
                                 nonorow_error **error);

/**
 * Starts again, with the given cells alone: no pencil mark, and no clue number crossed off.
 * It can be undone.
 */
int32_t nonorow_board_clear(nonorow_board *board, nonorow_error **error);

/**
 * Copies out a flag for each number of a line's clue: whether the player has crossed it off.
 * `axis` is NONOROW_ROW or NONOROW_COLUMN, here and below.
 */
int32_t nonorow_board_crossed_off(const nonorow_board *board,
                                  int32_t axis,
                                  size_t index,
                                  uint8_t *flags,
                                  size_t capacity,
                                  size_t *count,
                                  nonorow_error **error);

/**
 * Crosses off the clue number with index `number` or, if `crossed` is 0, restores it. This is the
 * player's own note: nothing is judged by it.
 */
int32_t nonorow_board_set_crossed_off(nonorow_board *board,
                                      int32_t axis,
                                      size_t index,
                                      size_t number,
                                      int32_t crossed,
                                      nonorow_error **error);

/**
 * Copies out a flag for each number of a line's clue: whether the marks on that line force its
 * exact run, so that a game may cross it off by itself.
 */
int32_t nonorow_board_finished_numbers(const nonorow_board *board,
                                       int32_t axis,
                                       size_t index,
                                       uint8_t *flags,
                                       size_t capacity,
                                       size_t *count,
                                       nonorow_error **error);

/** How a line's marks stand to its clue: a NONOROW_LINE_*. The crossing lines are not looked at. */
int32_t nonorow_board_line_status(const nonorow_board *board,
                                  int32_t axis,
                                  size_t index,
                                  int32_t *status,
                                  nonorow_error **error);

/**
 * Copies out the lines whose own clue and marks decide one more cell, rows first. There are at
 * most width + height.
 */
int32_t nonorow_board_lines_with_progress(const nonorow_board *board,
                                          nonorow_line *lines,
                                          size_t capacity,
                                          size_t *count,
                                          nonorow_error **error);

/** Whether the filled cells meet every clue. The others need not be ruled out. */
int32_t nonorow_board_is_won(const nonorow_board *board, int32_t *won, nonorow_error **error);

/**
 * Replaces the marks with a solution: one that agrees with them, if there is one.
 *
 * *solved receives 0 if the puzzle has no solution. The call fails with NONOROW_ERROR_STOPPED if
 * a limit comes first. Either way nothing changes.
 */
int32_t nonorow_board_solve(nonorow_board *board,
                            const nonorow_options *options,
                            int32_t *solved,
                            nonorow_error **error);

/** Frees a board. */
void nonorow_board_free(nonorow_board *board);

/**
 * Takes back the last move. *undone receives 0 if there is none. Each call that changes a
 * board's marks, pencil marks or crossed-off numbers is a move.
 */
int32_t nonorow_board_undo(nonorow_board *board, int32_t *undone, nonorow_error **error);

/**
 * Makes again the move that was last undone. *redone receives 0 if there is none. Any other
 * move forgets those that were undone.
 */
int32_t nonorow_board_redo(nonorow_board *board, int32_t *redone, nonorow_error **error);

/** The number of moves that can be undone. */
size_t nonorow_board_get_undo_count(const nonorow_board *board);

/** The number of moves that can be redone. */
size_t nonorow_board_get_redo_count(const nonorow_board *board);

/** Makes the changes from here to nonorow_board_end_move one move, as a drag is. These may nest. */
int32_t nonorow_board_begin_move(nonorow_board *board, nonorow_error **error);

/** Ends what nonorow_board_begin_move began. Without that call, it is an error. */
int32_t nonorow_board_end_move(nonorow_board *board, nonorow_error **error);

/** Leaves the board as it is, with nothing to undo or redo. */
int32_t nonorow_board_forget_history(nonorow_board *board, nonorow_error **error);

/**
 * One cell's pencil mark, or NONOROW_UNDECIDED: a value that the player is trying. Nothing is
 * judged by it.
 */
int32_t nonorow_board_pencil(const nonorow_board *board,
                             size_t row,
                             size_t column,
                             uint8_t *cell,
                             nonorow_error **error);

/** Copies out the pencil marks, as a grid of marks. */
int32_t nonorow_board_pencil_marks(const nonorow_board *board,
                                   uint8_t *cells,
                                   size_t capacity,
                                   size_t *count,
                                   nonorow_error **error);

/**
 * Pencils a value into a cell, which must be undecided, or with NONOROW_UNDECIDED erases it.
 * Deciding the cell erases it too.
 */
int32_t nonorow_board_set_pencil(nonorow_board *board,
                                 size_t row,
                                 size_t column,
                                 uint8_t cell,
                                 nonorow_error **error);

/** Makes marks of all the pencil marks, in one move. *count receives their number. */
int32_t nonorow_board_commit_pencil(nonorow_board *board, size_t *count, nonorow_error **error);

/** Erases all the pencil marks, in one move. *count receives their number. */
int32_t nonorow_board_clear_pencil(nonorow_board *board, size_t *count, nonorow_error **error);

/**
 * Sets a cell to its value in the solution closest to the board, which *cell receives, and counts
 * a hint unless the cell is given. It fails as nonorow_board_mistakes does.
 */
int32_t nonorow_board_reveal(nonorow_board *board,
                             size_t row,
                             size_t column,
                             const nonorow_options *options,
                             uint8_t *cell,
                             nonorow_error **error);

/** Counts a hint that the player was shown. nonorow_board_hint counts none. */
int32_t nonorow_board_count_hint(nonorow_board *board, nonorow_error **error);

/** The cells revealed, and the hints counted. Neither undoing nor clearing lowers it. */
uint32_t nonorow_board_get_hints_used(const nonorow_board *board);

/**
 * If a line's filled cells meet its clue, rules out its undecided cells in one move. *count
 * receives their number, which is 0 on any other line.
 */
int32_t nonorow_board_cross_out_rest(nonorow_board *board,
                                     int32_t axis,
                                     size_t index,
                                     size_t *count,
                                     nonorow_error **error);

/* ======== Hints and mistakes ================================================================== */

/** A limit came before the hint. */
#define NONOROW_HINT_UNKNOWN 0

/** The hint's cells follow from the clues and the marks. */
#define NONOROW_HINT_DEDUCTION 1

/** No solution agrees with the board. The hint's cells are the marks to take back. */
#define NONOROW_HINT_MISTAKE 2

/** No undecided cell is forced. The hint's cell is one choice that leads to a solution. */
#define NONOROW_HINT_AMBIGUOUS 3

/** The board is won. */
#define NONOROW_HINT_DONE 4

/** The line that was asked for tells nothing new. */
#define NONOROW_HINT_STUCK 5

/** The first link of a chain. Its cell is the value that is tried. */
#define NONOROW_HINT_ASSUMPTION 6

/** The last link of a chain. Its line can no longer meet its clue. */
#define NONOROW_HINT_CONTRADICTION 7

/** The hint is not a deduction. */
#define NONOROW_TECHNIQUE_NONE 0

/** From one clue alone: its runs cover the cells when packed to either end. */
#define NONOROW_TECHNIQUE_OVERLAP 1

/** From one clue and what is known of its line. */
#define NONOROW_TECHNIQUE_LINE 2

/** Any other value makes some line impossible, by line logic. */
#define NONOROW_TECHNIQUE_PROBE 3

/** A revealed cell: a search shows that it has this value in every solution. */
#define NONOROW_TECHNIQUE_SEARCH 4

/** One step for a player. It never changes. */
typedef struct nonorow_hint nonorow_hint;

/** The marks that a player must take back. It never changes. */
typedef struct nonorow_mistakes nonorow_mistakes;

/** Positions along a line. */
typedef struct {
  /** The first. */
  size_t start;
  /** One past the last. */
  size_t end;
} nonorow_stretch;

/** One step for a player, as data and in words. */
typedef struct {
  /** A NONOROW_HINT_*. */
  int32_t kind;
  /** The kind as a word, such as "deduction". */
  const char *kind_name;
  /** A NONOROW_TECHNIQUE_*. */
  int32_t technique;
  /** The technique as a word, such as "overlap", or NULL. */
  const char *technique_name;
  /** The values to mark, those of `needs` first, or, for a mistake, the marks to take back. */
  const nonorow_mark *cells;
  /** The length of `cells`. */
  size_t cell_count;
  /** The line to look at, or NULL. For a probe or a mistake, one that cannot meet its clue. */
  const nonorow_line *line;
  /** The numbers of that line's clue that matter, as indexes into it. */
  const size_t *numbers;
  /** The length of `numbers`. */
  size_t number_count;
  /** A sentence for the player. It counts from 1. */
  const char *reason;
  /** Under NONOROW_HINT_UNKNOWN, the NONOROW_STOP_* that was reached. */
  int32_t stopped_by;
  /** The same as a word, or NULL. */
  const char *stopped_by_name;
  /** For a deduction from a line, the rule's name, such as "anchored". Otherwise NULL. */
  const char *rule;
  /** The part of `line` that the rule speaks of, or NULL. */
  const nonorow_stretch *stretch;
  /** Under "anchored", the position that stops the run. NULL if the edge does, and otherwise. */
  const size_t *wall;
  /** Colours that cells cannot take, where that leaves them undecided. */
  const nonorow_mark *excluded;
  /** The length of `excluded`. */
  size_t excluded_count;
  /** For a probe: the assumption, what follows from it, and the contradiction. */
  const nonorow_hint *const *chain;
  /** The length of `chain`. */
  size_t chain_count;
  /** The steps to tell first: the crosses that a fill needs, or colours to set aside. */
  const nonorow_hint *const *needs;
  /** The length of `needs`. */
  size_t need_count;
  /** Whether the player's marks were taken on trust, since judging them takes a long search. */
  int32_t assumes_marks;
} nonorow_hint_view;

/** Receives a step, lent until it returns. Returns 0 to go on. */
typedef int32_t (*nonorow_step_callback)(void *context, const nonorow_hint_view *step);

/** The marks that a player must take back. */
typedef struct {
  /** Without these, some solution agrees with the board. */
  const nonorow_mark *cells;
  /** The length of `cells`: 0 if some solution agrees with the board as it is. */
  size_t cell_count;
} nonorow_mistakes_view;

/**
 * The easiest next step, with mistakes first. Reaching a limit gives NONOROW_HINT_UNKNOWN.
 * Fails with NONOROW_ERROR_IMPOSSIBLE if the puzzle has no solution.
 */
int32_t nonorow_board_hint(const nonorow_board *board,
                           const nonorow_options *options,
                           nonorow_hint **hint,
                           nonorow_error **error);

/**
 * As nonorow_board_hint, for what a player asks: what one `line` shows, unless that is NULL, and
 * if `fill` is set, a cell to fill with only the crosses that it needs.
 */
int32_t nonorow_board_hint_for(const nonorow_board *board,
                               const nonorow_line *line,
                               int32_t fill,
                               const nonorow_options *options,
                               nonorow_hint **hint,
                               nonorow_error **error);

/**
 * Passes `receive` every step from the board as it is to a solution. The board does not change,
 * and `receive` must not change it. `context` is passed on, and may be NULL.
 *
 * Stopping early is not an error. Nor is reaching a limit: the last step is then
 * NONOROW_HINT_UNKNOWN. Fails with NONOROW_ERROR_IMPOSSIBLE, maybe after some steps, if the
 * puzzle has no solution.
 */
int32_t nonorow_board_explain(const nonorow_board *board,
                              const nonorow_options *options,
                              nonorow_step_callback receive,
                              void *context,
                              nonorow_error **error);

/** The kind, the cells, the sentence and the rest. */
const nonorow_hint_view *nonorow_hint_get_view(const nonorow_hint *hint);

/** Frees a hint and its view. */
void nonorow_hint_free(nonorow_hint *hint);

/**
 * Finds the marks to take back. A mark is a mistake only if no solution agrees with the board.
 *
 * Fails with NONOROW_ERROR_IMPOSSIBLE if the puzzle has no solution, and with
 * NONOROW_ERROR_STOPPED if a limit comes first.
 */
int32_t nonorow_board_mistakes(const nonorow_board *board,
                               const nonorow_options *options,
                               nonorow_mistakes **mistakes,
                               nonorow_error **error);

/** The marks. */
const nonorow_mistakes_view *nonorow_mistakes_get_view(const nonorow_mistakes *mistakes);

/** Frees mistakes and their view. */
void nonorow_mistakes_free(nonorow_mistakes *mistakes);

/* ======== Drawings and books ================================================================== */

/** A flag of nonorow_puzzle_draw: leave out the clues. */
#define NONOROW_DRAW_WITHOUT_CLUES 1

/**
 * A flag of nonorow_puzzle_draw: show the game in progress, with its pencil marks and
 * crossed-off numbers.
 */
#define NONOROW_DRAW_SAVED_GAME 2

/** A flag of nonorow_puzzle_draw: in SVG and PNG, give each colour a symbol, and add a legend. */
#define NONOROW_DRAW_SYMBOLS 4

/** How a book is laid out. */
typedef struct nonorow_book_options nonorow_book_options;

/** A puzzle with what is to be shown on its grid. */
typedef struct nonorow_drawing nonorow_drawing;

/**
 * Draws a puzzle with a solution or a grid of marks on it or, if `cell_count` is 0, blank.
 *
 * `highlights` are cells to draw attention to, such as the ambiguous ones. `flags` is 0 or any of
 * NONOROW_DRAW_*. `style` is "text", "ansi" (text in a terminal's colours), "svg" or "png".
 * A drawing over NONOROW_MAX_FILE_BYTES fails with NONOROW_ERROR_LIMIT: see nonorow_drawing_save.
 */
int32_t nonorow_puzzle_draw(const nonorow_puzzle *puzzle,
                            const uint8_t *cells,
                            size_t cell_count,
                            const nonorow_cell *highlights,
                            size_t highlight_count,
                            uint32_t flags,
                            const char *style,
                            nonorow_buffer **drawing,
                            nonorow_error **error);

/**
 * Draws the first solution or, without one, what was deduced, in a style of nonorow_puzzle_draw.
 * `puzzle` is the one that was solved.
 */
int32_t nonorow_outcome_draw(const nonorow_outcome *outcome,
                             const nonorow_puzzle *puzzle,
                             const char *style,
                             nonorow_buffer **drawing,
                             nonorow_error **error);

/**
 * Draws a board with its clues, in a style of nonorow_puzzle_draw. For a plain puzzle, "text"
 * shows a filled cell as *, a ruled-out one as . and an undecided one as a space.
 */
int32_t nonorow_board_draw(const nonorow_board *board,
                           const char *style,
                           nonorow_buffer **drawing,
                           nonorow_error **error);

/** What nonorow_puzzle_draw would draw, for the setters below to add to. */
int32_t nonorow_drawing_new(const nonorow_puzzle *puzzle,
                            const uint8_t *cells,
                            size_t cell_count,
                            const nonorow_cell *highlights,
                            size_t highlight_count,
                            uint32_t flags,
                            nonorow_drawing **drawing,
                            nonorow_error **error);

/** Puts a heading above an SVG. */
int32_t nonorow_drawing_set_title(nonorow_drawing *drawing,
                                  const char *title,
                                  nonorow_error **error);

/** Sets the side of a cell in an SVG or a PNG, from 4 to 256 pixels. The default is 28. */
int32_t nonorow_drawing_set_cell_size(nonorow_drawing *drawing,
                                      size_t pixels,
                                      nonorow_error **error);

/** Draws attention to one row or column. */
int32_t nonorow_drawing_set_line(nonorow_drawing *drawing,
                                 int32_t axis,
                                 size_t index,
                                 nonorow_error **error);

/**
 * Shows a hint, a step or a link of a chain: its line, its clue numbers, and its cells with their
 * values. Of a probe it shows the chain. The drawing's marks may be those before it or after it.
 */
int32_t nonorow_drawing_set_hint(nonorow_drawing *drawing,
                                 const nonorow_hint_view *hint,
                                 nonorow_error **error);

/**
 * Adds a link to the chain of the hint that was set, for a caller that keeps its own copy of one.
 */
int32_t nonorow_drawing_add_link(nonorow_drawing *drawing,
                                 const nonorow_hint_view *link,
                                 nonorow_error **error);

/** Draws it, in a style and within the limit of nonorow_puzzle_draw. */
int32_t nonorow_drawing_render(const nonorow_drawing *drawing,
                               const char *style,
                               nonorow_buffer **content,
                               nonorow_error **error);

/**
 * Streams it, at any length, into a file, which is replaced all at once or not at all.
 *
 * If `style` is NULL, the suffix of `path` picks it: the style's name, "txt" or "ans". Of the
 * options only the token counts: it fails the call with NONOROW_ERROR_STOPPED.
 */
int32_t nonorow_drawing_save(const nonorow_drawing *drawing,
                             const char *path,
                             const char *style,
                             const nonorow_options *options,
                             nonorow_error **error);

/** Frees a drawing. */
void nonorow_drawing_free(nonorow_drawing *drawing);

/** The defaults: A4, up to four puzzles a page, no title, and the answers at the back. */
int32_t nonorow_book_options_new(nonorow_book_options **layout, nonorow_error **error);

/** Sets the paper: "a4", "a5", "letter", "6x9", or a size such as "170x240mm" or "8x10in". */
int32_t nonorow_book_options_set_paper(nonorow_book_options *layout,
                                       const char *paper,
                                       nonorow_error **error);

/**
 * Widens the margin at the binding: the left one of odd pages, and the right one of even pages.
 * nonorow_book_render refuses a gutter that is negative, or leaves too little of the page.
 */
int32_t nonorow_book_options_set_gutter(nonorow_book_options *layout,
                                        double millimetres,
                                        nonorow_error **error);

/** Puts up to `count` puzzles on a page. nonorow_book_render refuses any but 1 to 24. */
int32_t nonorow_book_options_set_per_page(nonorow_book_options *layout,
                                          size_t count,
                                          nonorow_error **error);

/** Names the book, at the foot of each page and on its title page. */
int32_t nonorow_book_options_set_title(nonorow_book_options *layout,
                                       const char *title,
                                       nonorow_error **error);

/** Names its author, on the title page. */
int32_t nonorow_book_options_set_author(nonorow_book_options *layout,
                                        const char *author,
                                        nonorow_error **error);

/** Opens the book with a title page. */
int32_t nonorow_book_options_set_title_page(nonorow_book_options *layout, nonorow_error **error);

/** Puts a page of rules, with a worked example, before the puzzles. */
int32_t nonorow_book_options_set_rules(nonorow_book_options *layout, nonorow_error **error);

/** Shows each puzzle's title above it, and not only above its answer. */
int32_t nonorow_book_options_set_puzzle_titles(nonorow_book_options *layout, nonorow_error **error);

/** Leaves out the symbols that tell colours apart in greyscale, and their legend. */
int32_t nonorow_book_options_set_without_symbols(nonorow_book_options *layout,
                                                 nonorow_error **error);

/** Leaves out the answer section. */
int32_t nonorow_book_options_set_without_answers(nonorow_book_options *layout,
                                                 nonorow_error **error);

/** Frees book options. */
void nonorow_book_options_free(nonorow_book_options *layout);

/**
 * Solves and rates the puzzles, and gives one self-contained HTML file for a browser to print.
 *
 * A NULL `layout` is the defaults. The limits of the options cover the whole book. Puzzles with
 * several solutions or very small cells go to *warnings, one a line; `warnings` may be NULL.
 * Fails with NONOROW_ERROR_IMPOSSIBLE if a puzzle has no solution, with NONOROW_ERROR_STOPPED if
 * a limit comes first, and with NONOROW_ERROR_LIMIT past NONOROW_MAX_FILE_BYTES.
 */
int32_t nonorow_book_render(const nonorow_puzzle *const *puzzles,
                            size_t puzzle_count,
                            const nonorow_book_options *layout,
                            const nonorow_options *options,
                            nonorow_buffer **html,
                            size_t *page_count,
                            nonorow_buffer **warnings,
                            nonorow_error **error);

/* ======== Checking and repair ================================================================= */

/** The puzzle is not unique, or was not graded before a limit. */
#define NONOROW_DIFFICULTY_NONE 0

/** Line logic alone solves it. */
#define NONOROW_DIFFICULTY_LINE 1

/** Line logic and probing solve it. */
#define NONOROW_DIFFICULTY_PROBE 2

/** It takes a search. */
#define NONOROW_DIFFICULTY_SEARCH 3

/** The result of a repair, or of importing an image. It never changes. */
typedef struct nonorow_repair nonorow_repair;

/** The result of a check. It never changes. */
typedef struct nonorow_report nonorow_report;

/** Single changes for an author to choose from. It never changes. */
typedef struct nonorow_suggestions nonorow_suggestions;

/** Whether a puzzle is unique, how hard it is, and what is wrong with it. */
typedef struct {
  /** The verdict and the solutions. */
  const nonorow_outcome_view *outcome;
  /** A NONOROW_DIFFICULTY_*. */
  int32_t difficulty;
  /** The difficulty as a word, such as "line", or NULL. */
  const char *difficulty_name;
  /** A figure that ranks puzzles within a difficulty, or NULL if there is none. */
  const uint64_t *effort;
  /** The cells that differ between solutions. */
  const nonorow_cell *ambiguous;
  /** The length of `ambiguous`. */
  size_t ambiguous_count;
  /** Whether no other cell differs. */
  int32_t ambiguous_complete;
  /** For a puzzle without a solution, a small set of lines that already conflict. */
  const nonorow_line *conflict;
  /** The length of `conflict`. */
  size_t conflict_count;
  /** How the stored picture fails the clues, or NULL if it does not. */
  const char *goal_fault;
  /** The NONOROW_STOP_* that cut the check short. */
  int32_t stopped_by;
  /** The same as a word, or NULL. */
  const char *stopped_by_name;
  /**
   * Lines of `conflict` where another clue would give a solution: look there for a typing error.
   */
  const nonorow_line *suspects;
  /** The length of `suspects`. */
  size_t suspect_count;
  /** For a unique puzzle, an estimate of a person's work. Otherwise NULL. */
  const uint64_t *rating;
  /** The rating as a level from 1 to 5, or 0 if there is none. */
  uint8_t level;
  /** How often each rule is needed, the simplest first. */
  const nonorow_tally *rules;
  /** The length of `rules`. */
  size_t rule_count;
  /** The cells of a unique puzzle that line logic leaves open. */
  const nonorow_cell *line_stall;
  /** The length of `line_stall`. */
  size_t line_stall_count;
  /** Those that probing leaves open too. */
  const nonorow_cell *probe_stall;
  /** The length of `probe_stall`. */
  size_t probe_stall_count;
} nonorow_report_view;

/** A cell that a repair repainted or, if `before` equals `after`, made a given. */
typedef struct {
  /** From the top. */
  size_t row;
  /** From the left. */
  size_t column;
  /** A palette index. */
  uint8_t before;
  /** A palette index. */
  uint8_t after;
} nonorow_change;

/** A repaired puzzle, and how it differs. */
typedef struct {
  /** To keep it after the repair is freed, use nonorow_puzzle_clone. */
  const nonorow_puzzle *puzzle;
  /** The cells that changed. */
  const nonorow_change *changes;
  /** The length of `changes`. */
  size_t change_count;
  /** The lines whose clues changed. */
  const nonorow_line *changed_clues;
  /** The length of `changed_clues`. */
  size_t changed_clue_count;
  /**
   * The NONOROW_STOP_* that ended the search for fewer changes. The puzzle is good all the same.
   */
  int32_t stopped_by;
  /** The same as a word, or NULL. */
  const char *stopped_by_name;
} nonorow_repair_view;

/** One change that makes a puzzle less ambiguous. */
typedef struct {
  /** What nonorow_puzzle_apply_change takes. */
  nonorow_change change;
  /** By how many it lessens the ambiguous cells. */
  size_t removes;
  /** How many are left. At 0, this change alone meets the goal. */
  size_t remaining;
  /** Whether it breaks a line or leaves a lone cell. */
  int32_t harms_picture;
} nonorow_suggestion;

/** How ambiguous a puzzle is, and what would lessen that. */
typedef struct {
  /**
   * The number of cells that differ between solutions or, for the goal "line", that line logic
   * leaves open.
   */
  size_t ambiguous;
  /** The best first. */
  const nonorow_suggestion *changes;
  /** The length of `changes`. */
  size_t change_count;
  /** The NONOROW_STOP_* that ended the search for better ones. The counts are still exact. */
  int32_t stopped_by;
  /** The same as a word, or NULL. */
  const char *stopped_by_name;
} nonorow_suggestions_view;

/**
 * Gives the verdict and then the difficulty and the rating, the ambiguous cells or the conflicting
 * lines. Reaching a limit is not an error: the report has what was settled.
 */
int32_t nonorow_puzzle_check(const nonorow_puzzle *puzzle,
                             const nonorow_options *options,
                             nonorow_report **report,
                             nonorow_error **error);

/** The verdict, the difficulty and the rest. */
const nonorow_report_view *nonorow_report_get_view(const nonorow_report *report);

/** Whether the puzzle is unique and no harder than `difficulty`: "line", "probe" or "search". */
int32_t nonorow_report_meets(const nonorow_report *report,
                             const char *difficulty,
                             int32_t *meets,
                             nonorow_error **error);

/** Frees a report and its view. */
void nonorow_report_free(nonorow_report *report);

/**
 * Changes as little as it can find to reach `goal`: "unique", or "line" for solvable by line
 * logic. `method` is "picture" to repaint cells, or "givens" to give cells from the start.
 *
 * Fails with NONOROW_ERROR_IMPOSSIBLE if there is neither a stored picture nor a solution to
 * start from, and with NONOROW_ERROR_STOPPED if a limit comes before any repair.
 */
int32_t nonorow_puzzle_repair(const nonorow_puzzle *puzzle,
                              const char *goal,
                              const char *method,
                              const nonorow_options *options,
                              nonorow_repair **repair,
                              nonorow_error **error);

/**
 * As nonorow_puzzle_repair, with `locked` cells that are neither repainted nor given. It also
 * fails with NONOROW_ERROR_IMPOSSIBLE if it finds no repair that spares them.
 */
int32_t nonorow_puzzle_repair_with(const nonorow_puzzle *puzzle,
                                   const char *goal,
                                   const char *method,
                                   const nonorow_cell *locked,
                                   size_t locked_count,
                                   const nonorow_options *options,
                                   nonorow_repair **repair,
                                   nonorow_error **error);

/** The puzzle and the changes. */
const nonorow_repair_view *nonorow_repair_get_view(const nonorow_repair *repair);

/** Frees a repair, its view and its puzzle. */
void nonorow_repair_free(nonorow_repair *repair);

/**
 * Ranks at most `count` single changes. The other inputs, and the errors, are those of
 * nonorow_puzzle_repair_with.
 */
int32_t nonorow_puzzle_suggest_changes(const nonorow_puzzle *puzzle,
                                       const char *goal,
                                       const char *method,
                                       const nonorow_cell *locked,
                                       size_t locked_count,
                                       size_t count,
                                       const nonorow_options *options,
                                       nonorow_suggestions **suggestions,
                                       nonorow_error **error);

/** The ambiguity and the changes. */
const nonorow_suggestions_view *nonorow_suggestions_get_view(const nonorow_suggestions *suggestions);

/** Frees suggestions and their view. */
void nonorow_suggestions_free(nonorow_suggestions *suggestions);

/**
 * A copy with one change made to the picture that a repair would start from, and so to the clues.
 * It fails as nonorow_puzzle_repair does if there is no such picture.
 */
int32_t nonorow_puzzle_apply_change(const nonorow_puzzle *puzzle,
                                    const nonorow_change *change,
                                    const nonorow_options *options,
                                    nonorow_puzzle **copy,
                                    nonorow_error **error);

/* ======== Generating ========================================================================== */

/** Makes the puzzles of a pack one at a time. One thread may use it at a time. */
typedef struct nonorow_generator nonorow_generator;

/** What to generate. Its numbers are checked by nonorow_puzzle_generate_pack. */
typedef struct nonorow_recipe nonorow_recipe;

/**
 * Makes a unique puzzle of exactly this `difficulty`: "line", "probe" or "search".
 *
 * `colors` counts the colours beside the background, so 1 is plain. `density` is the share of
 * filled cells, such as 0.5. The options' seed gives the same puzzle on every platform, within
 * one version. Fails with NONOROW_ERROR_IMPOSSIBLE if no such puzzle can be made, and with
 * NONOROW_ERROR_STOPPED if a limit comes first.
 */
int32_t nonorow_puzzle_generate(size_t width,
                                size_t height,
                                size_t colors,
                                double density,
                                const char *difficulty,
                                const nonorow_options *options,
                                nonorow_puzzle **puzzle,
                                nonorow_error **error);

/** A plain picture, about half filled, that line logic solves. */
int32_t nonorow_recipe_new(size_t width,
                           size_t height,
                           nonorow_recipe **recipe,
                           nonorow_error **error);

/** Asks for "picture", the default, or for "random" cells. */
int32_t nonorow_recipe_set_style(nonorow_recipe *recipe, const char *style, nonorow_error **error);

/** Keeps out these puzzles too, however they are turned, mirrored or recoloured. */
int32_t nonorow_recipe_exclude(nonorow_recipe *recipe,
                               const nonorow_puzzle *const *puzzles,
                               size_t puzzle_count,
                               nonorow_error **error);

/** Uses exactly `count` colours beside the background. */
int32_t nonorow_recipe_set_colors(nonorow_recipe *recipe, size_t count, nonorow_error **error);

/**
 * Fills about this share of the cells, above 0 and below 1. Without it, a drawing fills what suits
 * it, from 0.3 to 0.7.
 */
int32_t nonorow_recipe_set_density(nonorow_recipe *recipe, double density, nonorow_error **error);

/** Asks for exactly this difficulty: "line", "probe" or "search". */
int32_t nonorow_recipe_set_difficulty(nonorow_recipe *recipe,
                                      const char *difficulty,
                                      nonorow_error **error);

/**
 * Asks for exactly this level, from 1 to 5. Unless a difficulty is set too, the puzzle has
 * whichever the level takes.
 */
int32_t nonorow_recipe_set_level(nonorow_recipe *recipe, uint8_t level, nonorow_error **error);

/**
 * Asks for a symmetry: "none", "mirror" (left and right), "flip" (top and bottom), "rotate" (a
 * half turn), "quad" (mirror and flip) or, in a square, "diagonal" or "kaleidoscope" (all eight).
 */
int32_t nonorow_recipe_set_symmetry(nonorow_recipe *recipe,
                                    const char *symmetry,
                                    nonorow_error **error);

/** Frees a recipe. */
void nonorow_recipe_free(nonorow_recipe *recipe);

/**
 * As nonorow_puzzle_generate, for `count` puzzles of a recipe. No two are the same when turned,
 * mirrored or recoloured, and a longer pack begins with the shorter.
 * The limits of the options cover the whole pack.
 */
int32_t nonorow_puzzle_generate_pack(const nonorow_recipe *recipe,
                                     size_t count,
                                     const nonorow_options *options,
                                     nonorow_list **list,
                                     nonorow_error **error);

/**
 * Begins the pack of nonorow_puzzle_generate_pack, so that a limit loses nothing. With a `count` of
 * 0 it goes on for as long as new puzzles are found. Of the options, only the seed is used.
 */
int32_t nonorow_puzzle_generate_each(const nonorow_recipe *recipe,
                                     size_t count,
                                     const nonorow_options *options,
                                     nonorow_generator **generator,
                                     nonorow_error **error);

/**
 * Makes the next puzzle within the limits of the options, or gives NULL after the last. It fails as
 * nonorow_puzzle_generate does, and after a limit the next call starts on the same puzzle.
 */
int32_t nonorow_generator_next(nonorow_generator *generator,
                               const nonorow_options *options,
                               nonorow_puzzle **puzzle,
                               nonorow_error **error);

/** Frees a generator. */
void nonorow_generator_free(nonorow_generator *generator);

/* ======== Images ============================================================================== */

/** How an image becomes a puzzle. Its numbers are checked by nonorow_image_import_run. */
typedef struct nonorow_image_import nonorow_image_import;

/**
 * Makes a puzzle of a PNG, JPEG, GIF, BMP or WebP image in memory, without its margins, and with
 * the reduced image as its goal. It is unique, unless each pixel is a cell: then no cell is
 * changed, and several solutions get a warning. For limits, use nonorow_image_import_run.
 *
 * A `width` or `height` of 0 follows the subject's proportions; with both 0, a size is chosen.
 * `colors` is the most colours beside the background; 1 is black on white.
 */
int32_t nonorow_puzzle_import_image(const void *data,
                                    size_t size,
                                    size_t width,
                                    size_t height,
                                    size_t colors,
                                    nonorow_puzzle **puzzle,
                                    nonorow_error **error);

/**
 * The defaults: a plain puzzle of the image without its margins, at a size that is chosen, and
 * unique as in nonorow_puzzle_import_image.
 */
int32_t nonorow_image_import_new(nonorow_image_import **settings, nonorow_error **error);

/** Sets the size in cells, as in nonorow_puzzle_import_image. */
int32_t nonorow_image_import_set_size(nonorow_image_import *settings,
                                      size_t width,
                                      size_t height,
                                      nonorow_error **error);

/** Gives enlarged pixel art a cell for each of its own pixels. */
int32_t nonorow_image_import_set_auto_size(nonorow_image_import *settings, nonorow_error **error);

/** Uses at most `count` colours beside the background. */
int32_t nonorow_image_import_set_colors(nonorow_image_import *settings,
                                        size_t count,
                                        nonorow_error **error);

/** Uses just these colours, each 0xRRGGBB, on white. */
int32_t nonorow_image_import_set_palette(nonorow_image_import *settings,
                                         const uint32_t *inks,
                                         size_t ink_count,
                                         nonorow_error **error);

/** In a plain puzzle, fills just what is no brighter than this, where white is 255. */
int32_t nonorow_image_import_set_threshold(nonorow_image_import *settings,
                                           uint8_t brightness,
                                           nonorow_error **error);

/** In a plain puzzle, whether to swap the filled and the blank cells. */
int32_t nonorow_image_import_set_invert(nonorow_image_import *settings,
                                        int32_t inverts,
                                        nonorow_error **error);

/** In a plain puzzle, whether to fill the whole subject and all that it encloses. */
int32_t nonorow_image_import_set_silhouette(nonorow_image_import *settings,
                                            int32_t is_silhouette,
                                            nonorow_error **error);

/** Uses only this part, in pixels of the upright image. */
int32_t nonorow_image_import_set_crop(nonorow_image_import *settings,
                                      size_t left,
                                      size_t top,
                                      size_t width,
                                      size_t height,
                                      nonorow_error **error);

/** Whether to trim the margins around the subject, as is the default. */
int32_t nonorow_image_import_set_trim(nonorow_image_import *settings,
                                      int32_t trims,
                                      nonorow_error **error);

/**
 * Repairs the picture until it is "unique" or solvable by "line" logic, first where the image is
 * least sure. "none" changes no cell.
 */
int32_t nonorow_image_import_set_goal(nonorow_image_import *settings,
                                      const char *goal,
                                      nonorow_error **error);

/**
 * Asks for a puzzle of this level, from 1 to 5, that line logic solves. Unless a size is set, the
 * level picks one.
 */
int32_t nonorow_image_import_set_level(nonorow_image_import *settings,
                                       uint8_t level,
                                       nonorow_error **error);

/**
 * Makes the puzzle of an image in memory. NULL `settings` are the defaults.
 *
 * *imported has the puzzle and the cells that were changed; it lists no changed clues. Fails
 * with NONOROW_ERROR_IMPOSSIBLE if the level is out of reach, and with NONOROW_ERROR_STOPPED if a
 * limit comes before a puzzle that meets the goal and the level.
 */
int32_t nonorow_image_import_run(const nonorow_image_import *settings,
                                 const void *data,
                                 size_t size,
                                 const nonorow_options *options,
                                 nonorow_repair **imported,
                                 nonorow_error **error);

/**
 * As nonorow_image_import_run, for `width` by `height` pixels, row by row and without padding.
 * Their `size` in bytes tells whether each is grey, grey and alpha, RGB or RGBA.
 */
int32_t nonorow_image_import_run_pixels(const nonorow_image_import *settings,
                                        const void *pixels,
                                        size_t size,
                                        size_t width,
                                        size_t height,
                                        const nonorow_options *options,
                                        nonorow_repair **imported,
                                        nonorow_error **error);

/** Frees the settings. */
void nonorow_image_import_free(nonorow_image_import *settings);

/* ======== Scanning ============================================================================ */

/** What a scan found. It holds the image, of up to 18 MB, and never changes. */
typedef struct nonorow_scan nonorow_scan;

/** What was read, and how sure it is. To keep a puzzle, use nonorow_puzzle_clone. */
typedef struct {
  /** With the player's marks as its saved game. The clues of the `doubtful` lines are missing. */
  const nonorow_puzzle *puzzle;
  /** The same with the likeliest reading of every line, for a person to mend. */
  const nonorow_puzzle *guess;
  /** Whether both the clues and the marks are sure. */
  int32_t confirmed;
  /** Whether the clues are sure. That is enough to solve the puzzle, but not to judge the marks. */
  int32_t clues_confirmed;
  /** Why it is not confirmed, or NULL if it is. */
  const char *reason;
  /** The lines in which the solver chose another reading than the likeliest. */
  const nonorow_line *corrected;
  /** The length of `corrected`. */
  size_t corrected_count;
  /** The lines to look at, if the clues are not confirmed. Others may be wrong too. */
  const nonorow_line *doubtful;
  /** The length of `doubtful`. */
  size_t doubtful_count;
  /** The cells whose marks could not be told. They are left undecided. */
  const nonorow_cell *doubtful_cells;
  /** The length of `doubtful_cells`. */
  size_t doubtful_cell_count;
} nonorow_scan_view;

/**
 * Reads the puzzle in a PNG, JPEG, GIF, BMP or WebP image in memory, and the marks on it. An
 * image that is hard to read is no error: trust the scan only if its view says `confirmed`.
 *
 * Fails with NONOROW_ERROR_NO_PUZZLE if it finds none, and with NONOROW_ERROR_STOPPED if a limit
 * comes first.
 */
int32_t nonorow_scan_image(const void *data,
                           size_t size,
                           const nonorow_options *options,
                           nonorow_scan **found,
                           nonorow_error **error);

/**
 * As nonorow_scan_image, for `width` by `height` pixels, row by row and without padding. Their
 * `size` in bytes tells whether each is grey, grey and alpha, RGB or RGBA.
 */
int32_t nonorow_scan_pixels(const void *pixels,
                            size_t size,
                            size_t width,
                            size_t height,
                            const nonorow_options *options,
                            nonorow_scan **found,
                            nonorow_error **error);

/**
 * As nonorow_scan_image, for a file that may be anything. It succeeds with NULL in *found if
 * nonorow_puzzle_parse should read the file: it is no image, or a PNG with a pixel a cell.
 */
int32_t nonorow_scan_if_sheet(const void *data,
                              size_t size,
                              const nonorow_options *options,
                              nonorow_scan **found,
                              nonorow_error **error);

/** The puzzle, and how sure it is. */
const nonorow_scan_view *nonorow_scan_get_view(const nonorow_scan *scan);

/** Draws what was read over the image, as a PNG. */
int32_t nonorow_scan_overlay(const nonorow_scan *scan, nonorow_buffer **png, nonorow_error **error);

/** Frees a scan, its view and its puzzles. */
void nonorow_scan_free(nonorow_scan *scan);

#ifdef __cplusplus
}
#endif

#endif /* NONOROW_H */
