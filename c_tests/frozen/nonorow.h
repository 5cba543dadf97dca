/* The declarations of release 0.1, without their comments. Never edit this file. */

#ifndef NONOROW_H
#define NONOROW_H

#include <stddef.h>
#include <stdint.h>

#define NONOROW_OK 0

#define NONOROW_ERROR_INVALID_ARGUMENT 1

#define NONOROW_ERROR_LIMIT 2

#define NONOROW_ERROR_PARSE 3

#define NONOROW_ERROR_IO 4

#define NONOROW_ERROR_UNSUPPORTED 5

#define NONOROW_ERROR_IMPOSSIBLE 6

#define NONOROW_ERROR_STOPPED 7

#define NONOROW_ERROR_INTERNAL 8

#define NONOROW_MAX_REGIONS 16777216

#define NONOROW_MAX_SIDE 2000

#define NONOROW_MAX_COLORS 64

#define NONOROW_MAX_FILE_BYTES 67108864

#define NONOROW_BACKGROUND 0

#define NONOROW_UNDECIDED 255

#define NONOROW_ROW 0

#define NONOROW_COLUMN 1

#define NONOROW_ANY_COLOR UINT64_MAX

#define NONOROW_MAX_PUZZLES 16777216

#define NONOROW_VERDICT_UNKNOWN 0

#define NONOROW_VERDICT_UNIQUE 1

#define NONOROW_VERDICT_MULTIPLE 2

#define NONOROW_VERDICT_SOLVED 3

#define NONOROW_VERDICT_NONE 4

#define NONOROW_STOP_NONE 0

#define NONOROW_STOP_MAX_SOLUTIONS 1

#define NONOROW_STOP_TIMEOUT 2

#define NONOROW_STOP_WORK_LIMIT 3

#define NONOROW_STOP_CANCELLED 4

#define NONOROW_ONLY_PUZZLE (size_t)UINT64_MAX

#define NONOROW_LINE_OPEN 0

#define NONOROW_LINE_SATISFIED 1

#define NONOROW_LINE_IMPOSSIBLE 2

#define NONOROW_DRAW_WITHOUT_CLUES 1

#define NONOROW_DRAW_SAVED_GAME 2

#define NONOROW_HINT_UNKNOWN 0

#define NONOROW_HINT_DEDUCTION 1

#define NONOROW_HINT_MISTAKE 2

#define NONOROW_HINT_AMBIGUOUS 3

#define NONOROW_HINT_DONE 4

#define NONOROW_TECHNIQUE_NONE 0

#define NONOROW_TECHNIQUE_OVERLAP 1

#define NONOROW_TECHNIQUE_LINE 2

#define NONOROW_TECHNIQUE_PROBE 3

#define NONOROW_TECHNIQUE_SEARCH 4

#define NONOROW_DIFFICULTY_NONE 0

#define NONOROW_DIFFICULTY_LINE 1

#define NONOROW_DIFFICULTY_PROBE 2

#define NONOROW_DIFFICULTY_SEARCH 3

typedef struct nonorow_board nonorow_board;

typedef struct nonorow_buffer nonorow_buffer;

typedef struct nonorow_error nonorow_error;

typedef struct nonorow_hint nonorow_hint;

typedef struct nonorow_list nonorow_list;

typedef struct nonorow_mistakes nonorow_mistakes;

typedef struct nonorow_options nonorow_options;

typedef struct nonorow_outcome nonorow_outcome;

typedef struct nonorow_puzzle nonorow_puzzle;

typedef struct nonorow_repair nonorow_repair;

typedef struct nonorow_report nonorow_report;

typedef struct nonorow_token nonorow_token;

typedef int32_t (*nonorow_write_callback)(void *context, const char *text, size_t size);

typedef struct {
  const uint32_t *lengths;
  const uint8_t *colors;
  size_t run_count;
} nonorow_clue;

typedef struct {
  const char *name;
  uint32_t rgb;
} nonorow_color;

typedef struct {
  int32_t axis;
  size_t index;
} nonorow_line;

typedef struct {
  nonorow_line line;
  size_t number;
} nonorow_clue_number;

typedef struct {
  const char *key;
  const char *value;
} nonorow_metadata;

typedef struct {
  size_t width;
  size_t height;
  const nonorow_clue *rows;
  const nonorow_clue *columns;
  const nonorow_color *palette;
  size_t color_count;
  const uint8_t *givens;
  const uint8_t *goal;
  const uint8_t *saved;
  const nonorow_clue_number *crossed_off;
  size_t crossed_off_count;
  const nonorow_metadata *metadata;
  size_t metadata_count;
} nonorow_puzzle_view;

typedef struct {
  uint64_t done;
  uint64_t total;
  uint64_t work;
  double seconds;
} nonorow_progress_view;

typedef void (*nonorow_progress_callback)(void *context, const nonorow_progress_view *progress);

typedef int32_t (*nonorow_outcome_callback)(void *context,
                                            size_t index,
                                            const nonorow_outcome *outcome);

typedef struct {
  int32_t verdict;
  const char *verdict_name;
  const uint8_t *const *solutions;
  size_t solution_count;
  int32_t complete;
  int32_t stopped_by;
  const char *stopped_by_name;
  const uint8_t *deduced;
  size_t cell_count;
  const char *reason;
  uint64_t work;
  double seconds;
} nonorow_outcome_view;

typedef struct {
  const nonorow_puzzle *const *puzzles;
  size_t puzzle_count;
} nonorow_list_view;

typedef struct {
  size_t row;
  size_t column;
} nonorow_cell;

typedef struct {
  size_t row;
  size_t column;
  uint8_t color;
} nonorow_mark;

typedef struct {
  int32_t kind;
  const char *kind_name;
  int32_t technique;
  const char *technique_name;
  const nonorow_mark *cells;
  size_t cell_count;
  const nonorow_line *line;
  const size_t *numbers;
  size_t number_count;
  const char *reason;
  int32_t stopped_by;
  const char *stopped_by_name;
} nonorow_hint_view;

typedef struct {
  const nonorow_mark *cells;
  size_t cell_count;
} nonorow_mistakes_view;

typedef struct {
  size_t row;
  size_t column;
  uint8_t before;
  uint8_t after;
} nonorow_change;

typedef struct {
  const nonorow_puzzle *puzzle;
  const nonorow_change *changes;
  size_t change_count;
  const nonorow_line *changed_clues;
  size_t changed_clue_count;
  int32_t stopped_by;
  const char *stopped_by_name;
} nonorow_repair_view;

typedef struct {
  const nonorow_outcome_view *outcome;
  int32_t difficulty;
  const char *difficulty_name;
  const uint64_t *effort;
  const nonorow_cell *ambiguous;
  size_t ambiguous_count;
  int32_t ambiguous_complete;
  const nonorow_line *conflict;
  size_t conflict_count;
  const char *goal_fault;
  int32_t stopped_by;
  const char *stopped_by_name;
} nonorow_report_view;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

const char *nonorow_library_get_version(void);

int32_t nonorow_error_get_status(const nonorow_error *error);

const char *nonorow_error_get_message(const nonorow_error *error);

size_t nonorow_error_get_line(const nonorow_error *error);

void nonorow_error_free(nonorow_error *error);

int32_t print_row(int32_t r1, int32_t r2, int32_t r3, int32_t r4, int32_t width);

int32_t nonorow_row_write(const int32_t *regions,
                          size_t region_count,
                          int32_t width,
                          nonorow_write_callback write,
                          void *context,
                          int32_t *fits,
                          nonorow_error **error);

int32_t nonorow_rgb_parse(const char *digits, uint32_t *rgb, nonorow_error **error);

int32_t nonorow_line_overlap(const uint32_t *lengths,
                             const uint8_t *colors,
                             size_t run_count,
                             size_t length,
                             uint8_t *overlap,
                             int32_t *fits,
                             nonorow_error **error);

int32_t nonorow_line_solve(const uint32_t *lengths,
                           const uint8_t *colors,
                           size_t run_count,
                           const uint64_t *cells,
                           size_t length,
                           uint64_t *solved,
                           int32_t *fits,
                           nonorow_error **error);

int32_t nonorow_line_fits(const uint32_t *lengths,
                          const uint8_t *colors,
                          size_t run_count,
                          const uint64_t *cells,
                          size_t length,
                          int32_t *fits,
                          nonorow_error **error);

const char *nonorow_buffer_get_data(const nonorow_buffer *buffer);

size_t nonorow_buffer_get_size(const nonorow_buffer *buffer);

void nonorow_buffer_free(nonorow_buffer *buffer);

int32_t nonorow_puzzle_new(const nonorow_clue *rows,
                           size_t height,
                           const nonorow_clue *columns,
                           size_t width,
                           const nonorow_color *palette,
                           size_t color_count,
                           nonorow_puzzle **puzzle,
                           nonorow_error **error);

int32_t nonorow_puzzle_from_picture(const uint8_t *cells,
                                    size_t cell_count,
                                    size_t width,
                                    size_t height,
                                    const nonorow_color *palette,
                                    size_t color_count,
                                    nonorow_puzzle **puzzle,
                                    nonorow_error **error);

int32_t nonorow_puzzle_clone(const nonorow_puzzle *puzzle,
                             nonorow_puzzle **copy,
                             nonorow_error **error);

int32_t nonorow_puzzle_with_givens(const nonorow_puzzle *puzzle,
                                   const uint8_t *cells,
                                   size_t cell_count,
                                   nonorow_puzzle **copy,
                                   nonorow_error **error);

int32_t nonorow_puzzle_with_goal(const nonorow_puzzle *puzzle,
                                 const uint8_t *cells,
                                 size_t cell_count,
                                 nonorow_puzzle **copy,
                                 nonorow_error **error);

int32_t nonorow_puzzle_with_saved(const nonorow_puzzle *puzzle,
                                  const uint8_t *cells,
                                  size_t cell_count,
                                  const nonorow_clue_number *crossed_off,
                                  size_t crossed_off_count,
                                  nonorow_puzzle **copy,
                                  nonorow_error **error);

int32_t nonorow_puzzle_with_metadata(const nonorow_puzzle *puzzle,
                                     const char *key,
                                     const char *value,
                                     nonorow_puzzle **copy,
                                     nonorow_error **error);

int32_t nonorow_puzzle_is_solution(const nonorow_puzzle *puzzle,
                                   const uint8_t *cells,
                                   size_t cell_count,
                                   int32_t *is_solution,
                                   nonorow_error **error);

int32_t nonorow_puzzle_equals(const nonorow_puzzle *puzzle,
                              const nonorow_puzzle *other,
                              int32_t *equal,
                              nonorow_error **error);

void nonorow_puzzle_free(nonorow_puzzle *puzzle);

const nonorow_puzzle_view *nonorow_puzzle_get_view(const nonorow_puzzle *puzzle);

int32_t nonorow_token_new(nonorow_token **token, nonorow_error **error);

int32_t nonorow_token_cancel(const nonorow_token *token);

int32_t nonorow_token_get_cancelled(const nonorow_token *token);

void nonorow_token_free(nonorow_token *token);

int32_t nonorow_options_new(nonorow_options **options, nonorow_error **error);

int32_t nonorow_options_set_max_solutions(nonorow_options *options,
                                          size_t count,
                                          nonorow_error **error);

int32_t nonorow_options_set_timeout(nonorow_options *options,
                                    double seconds,
                                    nonorow_error **error);

int32_t nonorow_options_set_work_limit(nonorow_options *options,
                                       uint64_t work,
                                       nonorow_error **error);

int32_t nonorow_options_set_memory_limit(nonorow_options *options,
                                         size_t bytes,
                                         nonorow_error **error);

int32_t nonorow_options_set_threads(nonorow_options *options, size_t count, nonorow_error **error);

int32_t nonorow_options_set_seed(nonorow_options *options, uint64_t seed, nonorow_error **error);

int32_t nonorow_options_set_strategy(nonorow_options *options,
                                     const char *strategy,
                                     nonorow_error **error);

int32_t nonorow_options_set_cancel(nonorow_options *options,
                                   const nonorow_token *token,
                                   nonorow_error **error);

int32_t nonorow_options_set_progress(nonorow_options *options,
                                     nonorow_progress_callback callback,
                                     void *context,
                                     nonorow_error **error);

void nonorow_options_free(nonorow_options *options);

int32_t nonorow_puzzle_solve(const nonorow_puzzle *puzzle,
                             const nonorow_options *options,
                             nonorow_outcome **outcome,
                             nonorow_error **error);

int32_t nonorow_puzzle_solve_all(const nonorow_puzzle *const *puzzles,
                                 size_t puzzle_count,
                                 const nonorow_options *options,
                                 nonorow_outcome **outcomes,
                                 nonorow_error **error);

int32_t nonorow_puzzle_solve_each(const nonorow_puzzle *const *puzzles,
                                  size_t puzzle_count,
                                  const nonorow_options *options,
                                  nonorow_outcome_callback receive,
                                  void *context,
                                  nonorow_error **error);

const nonorow_outcome_view *nonorow_outcome_get_view(const nonorow_outcome *outcome);

void nonorow_outcome_free(nonorow_outcome *outcome);

int32_t nonorow_puzzle_load(const char *path,
                            const char *format,
                            size_t index,
                            nonorow_puzzle **puzzle,
                            nonorow_error **error);

int32_t nonorow_puzzle_parse(const void *data,
                             size_t size,
                             const char *name,
                             const char *format,
                             size_t index,
                             nonorow_puzzle **puzzle,
                             nonorow_error **error);

int32_t nonorow_puzzle_import_image(const void *data,
                                    size_t size,
                                    size_t width,
                                    size_t height,
                                    size_t colors,
                                    nonorow_puzzle **puzzle,
                                    nonorow_error **error);

int32_t nonorow_puzzle_load_all(const char *path,
                                const char *format,
                                nonorow_list **list,
                                nonorow_error **error);

int32_t nonorow_puzzle_parse_all(const void *data,
                                 size_t size,
                                 const char *name,
                                 const char *format,
                                 nonorow_list **list,
                                 nonorow_error **error);

const nonorow_list_view *nonorow_list_get_view(const nonorow_list *list);

void nonorow_list_free(nonorow_list *list);

int32_t nonorow_format_list(nonorow_buffer **names, nonorow_error **error);

int32_t nonorow_puzzle_encode(const nonorow_puzzle *puzzle,
                              const char *format,
                              const nonorow_options *options,
                              nonorow_buffer **content,
                              nonorow_buffer **warnings,
                              nonorow_error **error);

int32_t nonorow_puzzle_encode_all(const nonorow_puzzle *const *puzzles,
                                  size_t puzzle_count,
                                  const char *format,
                                  const nonorow_options *options,
                                  nonorow_buffer **content,
                                  nonorow_buffer **warnings,
                                  nonorow_error **error);

int32_t nonorow_puzzle_save(const nonorow_puzzle *puzzle,
                            const char *path,
                            const char *format,
                            const nonorow_options *options,
                            nonorow_buffer **warnings,
                            nonorow_error **error);

int32_t nonorow_puzzle_save_all(const nonorow_puzzle *const *puzzles,
                                size_t puzzle_count,
                                const char *path,
                                const char *format,
                                const nonorow_options *options,
                                nonorow_buffer **warnings,
                                nonorow_error **error);

int32_t nonorow_tournament_answer(size_t number,
                                  const uint8_t *cells,
                                  size_t cell_count,
                                  size_t width,
                                  size_t height,
                                  nonorow_buffer **answer,
                                  nonorow_error **error);

int32_t nonorow_file_write_atomically(const char *path,
                                      const void *data,
                                      size_t size,
                                      nonorow_error **error);

int32_t nonorow_board_new(const nonorow_puzzle *puzzle,
                          nonorow_board **board,
                          nonorow_error **error);

int32_t nonorow_board_to_puzzle(const nonorow_board *board,
                                nonorow_puzzle **puzzle,
                                nonorow_error **error);

int32_t nonorow_board_marks(const nonorow_board *board,
                            uint8_t *cells,
                            size_t capacity,
                            size_t *count,
                            nonorow_error **error);

int32_t nonorow_board_get(const nonorow_board *board,
                          size_t row,
                          size_t column,
                          uint8_t *cell,
                          nonorow_error **error);

int32_t nonorow_board_set(nonorow_board *board,
                          size_t row,
                          size_t column,
                          uint8_t cell,
                          nonorow_error **error);

int32_t nonorow_board_mark_spot(nonorow_board *board,
                                size_t row,
                                size_t column,
                                nonorow_error **error);

int32_t nonorow_board_erase_spot(nonorow_board *board,
                                 size_t row,
                                 size_t column,
                                 nonorow_error **error);

int32_t nonorow_board_clear(nonorow_board *board, nonorow_error **error);

int32_t nonorow_board_crossed_off(const nonorow_board *board,
                                  int32_t axis,
                                  size_t index,
                                  uint8_t *flags,
                                  size_t capacity,
                                  size_t *count,
                                  nonorow_error **error);

int32_t nonorow_board_set_crossed_off(nonorow_board *board,
                                      int32_t axis,
                                      size_t index,
                                      size_t number,
                                      int32_t crossed,
                                      nonorow_error **error);

int32_t nonorow_board_finished_numbers(const nonorow_board *board,
                                       int32_t axis,
                                       size_t index,
                                       uint8_t *flags,
                                       size_t capacity,
                                       size_t *count,
                                       nonorow_error **error);

int32_t nonorow_board_line_status(const nonorow_board *board,
                                  int32_t axis,
                                  size_t index,
                                  int32_t *status,
                                  nonorow_error **error);

int32_t nonorow_board_is_won(const nonorow_board *board, int32_t *won, nonorow_error **error);

int32_t nonorow_board_solve(nonorow_board *board,
                            const nonorow_options *options,
                            int32_t *solved,
                            nonorow_error **error);

void nonorow_board_free(nonorow_board *board);

int32_t nonorow_puzzle_draw(const nonorow_puzzle *puzzle,
                            const uint8_t *cells,
                            size_t cell_count,
                            const nonorow_cell *highlights,
                            size_t highlight_count,
                            uint32_t flags,
                            const char *style,
                            nonorow_buffer **drawing,
                            nonorow_error **error);

int32_t nonorow_outcome_draw(const nonorow_outcome *outcome,
                             const nonorow_puzzle *puzzle,
                             const char *style,
                             nonorow_buffer **drawing,
                             nonorow_error **error);

int32_t nonorow_board_draw(const nonorow_board *board,
                           const char *style,
                           nonorow_buffer **drawing,
                           nonorow_error **error);

int32_t nonorow_text_printable(const char *raw, nonorow_buffer **safe, nonorow_error **error);

int32_t nonorow_board_hint(const nonorow_board *board,
                           const nonorow_options *options,
                           nonorow_hint **hint,
                           nonorow_error **error);

const nonorow_hint_view *nonorow_hint_get_view(const nonorow_hint *hint);

void nonorow_hint_free(nonorow_hint *hint);

int32_t nonorow_board_mistakes(const nonorow_board *board,
                               const nonorow_options *options,
                               nonorow_mistakes **mistakes,
                               nonorow_error **error);

const nonorow_mistakes_view *nonorow_mistakes_get_view(const nonorow_mistakes *mistakes);

void nonorow_mistakes_free(nonorow_mistakes *mistakes);

int32_t nonorow_puzzle_generate(size_t width,
                                size_t height,
                                size_t colors,
                                double density,
                                const char *difficulty,
                                const nonorow_options *options,
                                nonorow_puzzle **puzzle,
                                nonorow_error **error);

int32_t nonorow_puzzle_repair(const nonorow_puzzle *puzzle,
                              const char *goal,
                              const char *method,
                              const nonorow_options *options,
                              nonorow_repair **repair,
                              nonorow_error **error);

const nonorow_repair_view *nonorow_repair_get_view(const nonorow_repair *repair);

void nonorow_repair_free(nonorow_repair *repair);

int32_t nonorow_puzzle_check(const nonorow_puzzle *puzzle,
                             const nonorow_options *options,
                             nonorow_report **report,
                             nonorow_error **error);

const nonorow_report_view *nonorow_report_get_view(const nonorow_report *report);

int32_t nonorow_report_meets(const nonorow_report *report,
                             const char *difficulty,
                             int32_t *meets,
                             nonorow_error **error);

void nonorow_report_free(nonorow_report *report);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NONOROW_H */
