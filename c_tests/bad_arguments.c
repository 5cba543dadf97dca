/*
 * Every export, with each argument spoiled in turn.
 *
 * A call is written once, with valid arguments, each in a macro that knows its bad values. TRY
 * repeats it with one bad value at a time, which must be refused, and then with none.
 */

#include <math.h>

#include "check.h"

static int fault, faults_seen;

/* Which of an argument's `count` bad values is due, from 1, or 0 for its good one. */
static int due(int count)
{
    int which = fault - faults_seen + 1;
    faults_seen += count;
    return which >= 1 && which <= count ? which : 0;
}

static size_t pick(size_t good, const size_t *bad, int count)
{
    int which = due(count);
    return which ? bad[which - 1] : good;
}

static const char *name(const char *good, int may_be_null)
{
    return (const char *[]){good, "", "no such thing", "\xff", NULL}[due(may_be_null ? 3 : 4)];
}

static const char *text(const char *good, int may_be_null)
{
    return (const char *[]){good, "\xff", NULL}[due(may_be_null ? 1 : 2)];
}

static double share(double good)
{
    return (double[]){good, -1, NAN, -INFINITY}[due(3)];
}

#define OR(good, ...) pick(good, (size_t[]){__VA_ARGS__}, COUNT(((size_t[]){__VA_ARGS__})))
#define HUGE_SIZES SIZE_MAX, SIZE_MAX / 2 + 1, (size_t)1 << 31
#define P(pointer) (due(1) ? NULL : (pointer))
/* Any length will do, within reason. */
#define LENGTH(good) OR(good, HUGE_SIZES)
#define NONZERO(good) OR(good, 0, HUGE_SIZES)
#define EXACTLY(good) OR(good, 0, good - 1, HUGE_SIZES)
#define BELOW(count) OR(0, count, HUGE_SIZES)
#define AXIS (int32_t)OR(NONOROW_ROW, 2, INT32_MAX, SIZE_MAX)
#define ROOM(good) OR(good, 0, good - 1)

static void judge(const char *function, int32_t status, nonorow_error *error)
{
    int spoiled = fault < faults_seen;
    int refused = status == NONOROW_ERROR_INVALID_ARGUMENT || status == NONOROW_ERROR_LIMIT;
    if (spoiled ? !refused || !*nonorow_error_get_message(error) : status != NONOROW_OK || error) {
        fprintf(stderr, "%s, bad value %d of %d: status %d: %s\n", function, fault + 1, faults_seen,
                status, nonorow_error_get_message(error));
        exit(1);
    }
    nonorow_error_free(error);
}

#define TRY(function, ...)                                                                         \
    for (fault = faults_seen = 0; fault <= faults_seen; fault++) {                                 \
        nonorow_error *error;                                                                      \
        faults_seen = 0;                                                                           \
        int32_t status = function(__VA_ARGS__, &error);                                            \
        judge(#function, status, error);                                                           \
        if (status != NONOROW_OK) {                                                                \
            faults_seen = 0;                                                                       \
            CHECK(function(__VA_ARGS__, NULL) == status);                                          \
        }                                                                                          \
    }

/* The same, for a call that makes a `nonorow_type` in `made`. */
#define TRY_NEW(type, ...)                                                                         \
    do {                                                                                           \
        nonorow_##type *made = NULL;                                                               \
        TRY(__VA_ARGS__);                                                                          \
        CHECK(made);                                                                               \
        nonorow_##type##_free(made);                                                               \
    } while (0)

static const uint32_t ONE[] = {1};
static const uint8_t CELLS[] = {1, 0, 0, 1}, OFF_PALETTE[] = {1, 0, 0, 64};
static const nonorow_color PALETTE[] = {{"white", 0xffffff}, {"black", 0}};
static const char FILE_TEXT[] = "2x2:1/1/1/1";
static nonorow_puzzle *puzzle;
static int32_t flag;

static const uint8_t *cells(void)
{
    return (const uint8_t *[]){CELLS, NULL, OFF_PALETTE}[due(2)];
}

static int32_t ignore_text(void *context, const char *piece, size_t size)
{
    return context || !piece || !size;
}

static int32_t ignore_outcome(void *context, size_t index, const nonorow_outcome *outcome)
{
    return context || index || !outcome;
}

static int32_t ignore_step(void *context, const nonorow_hint_view *step)
{
    return context || !step;
}

static void ignore_progress(void *context, const nonorow_progress_view *progress)
{
    CHECK(!context && progress);
}

static void lines(void)
{
    const uint64_t sets[] = {NONOROW_ANY_COLOR, NONOROW_ANY_COLOR};
    uint64_t solved[2];
    uint8_t overlap[2];
    uint32_t rgb;
#define CLUE P(ONE), &(uint8_t){OR(1, 0, 64, 255)}, LENGTH(1)
    TRY(nonorow_line_overlap, CLUE, NONZERO(2), P(overlap), &flag);
    TRY(nonorow_line_solve, CLUE, P(sets), NONZERO(2), P(solved), &flag);
    TRY(nonorow_line_fits, CLUE, P(sets), NONZERO(2), P(&flag));
    TRY(nonorow_parse_mark, OR('#', 'x', 0xd800, 0), P(overlap));
    TRY(nonorow_row_write, P((int32_t[]){1}), LENGTH(1), 2, P(ignore_text), NULL, &flag);
    TRY(nonorow_rgb_parse, name("#fff", 0), P(&rgb));
}

static void puzzles(void)
{
    const nonorow_clue clues[] = {{ONE, NULL, 1}, {ONE, NULL, 1}};
    TRY_NEW(puzzle, nonorow_puzzle_new, P(clues), NONZERO(2), P(clues), NONZERO(2), P(PALETTE),
            OR(2, 1, 65, HUGE_SIZES), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_new, &(nonorow_clue){CLUE}, 1, clues, 1,
            (nonorow_color[]){PALETTE[0], {text("ink", 0), OR(0, 0x1000000)}}, 2, &made);
    TRY_NEW(puzzle, nonorow_puzzle_from_picture, cells(), EXACTLY(4), EXACTLY(2), EXACTLY(2),
            P(PALETTE), LENGTH(2), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_clone, P(puzzle), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_with_givens, P(puzzle), cells(), EXACTLY(4), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_with_goal, P(puzzle), cells(), EXACTLY(4), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_with_solution, P(puzzle), cells(), EXACTLY(4), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_filled_from, P(puzzle), cells(), EXACTLY(4), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_fill_in, P(puzzle), NULL, P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_transposed, P(puzzle), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_with_saved, P(puzzle), cells(), EXACTLY(4),
            P((&(nonorow_clue_number){{AXIS, BELOW(2)}, BELOW(1)})), LENGTH(1), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_with_metadata, P(puzzle), text("id", 0), text("7", 0), P(&made));
    TRY(nonorow_puzzle_is_solution, P(puzzle), P(CELLS), EXACTLY(4), P(&flag));
    TRY(nonorow_puzzle_parse_picture, P(puzzle), P("#.\n.#"), LENGTH(5), P((uint8_t[4]){0}), ROOM(4));
    TRY(nonorow_puzzle_equals, P(puzzle), P(puzzle), P(&flag));
}

static void solving(void)
{
    nonorow_options *options;
    nonorow_token *token;
    TRY(nonorow_options_new, P(&options));
    TRY(nonorow_token_new, P(&token));
    TRY(nonorow_options_set_max_solutions, P(options), SIZE_MAX);
    TRY(nonorow_options_set_timeout, P(options), share(INFINITY));
    TRY(nonorow_options_set_work_limit, P(options), UINT64_MAX);
    TRY(nonorow_options_set_memory_limit, P(options), SIZE_MAX);
    TRY(nonorow_options_set_threads, P(options), SIZE_MAX);
    TRY(nonorow_options_set_seed, P(options), UINT64_MAX);
    TRY(nonorow_options_set_strategy, P(options), name("auto", 0));
    TRY(nonorow_options_set_cancel, P(options), P(token));
    TRY(nonorow_options_set_progress, P(options), P(ignore_progress), NULL);
    nonorow_token_free(token);
#define BATCH P((const nonorow_puzzle *[]){P(puzzle)})
    TRY_NEW(outcome, nonorow_puzzle_solve, P(puzzle), options, P(&made));
    TRY_NEW(outcome, nonorow_puzzle_solve_all, BATCH, LENGTH(1), options, P(&made));
    TRY(nonorow_puzzle_solve_each, BATCH, LENGTH(1), options, P(ignore_outcome), NULL);
    OK(nonorow_puzzle_solve_all, NULL, 0, options, NULL);
    TRY_NEW(count, nonorow_puzzle_count, P(puzzle), options, P(&made));
    TRY_NEW(outcome, nonorow_puzzle_prove, P(puzzle), options, P(ignore_text), NULL, NULL, &made);
    TRY_NEW(outcome, nonorow_puzzle_save_proof, P(puzzle), P("a"), options, &made);
    nonorow_options_free(options);
}

static void files(void)
{
    const size_t size = strlen(FILE_TEXT);
    nonorow_buffer *png;
    nonorow_puzzle *none;
    TRY(nonorow_puzzle_save, P(puzzle), P("a.xml"), name("xml", 1), NULL, NULL);
    TRY(nonorow_puzzle_save_all, BATCH, NONZERO(1), P("a.xml"), name("xml", 1), NULL, NULL);
    TRY(nonorow_file_write_atomically, P("a.txt"), P(FILE_TEXT), LENGTH(size));
    TRY_NEW(buffer, nonorow_puzzle_encode, P(puzzle), name("xml", 0), NULL, P(&made), NULL);
    TRY_NEW(buffer, nonorow_puzzle_encode_all, BATCH, NONZERO(1), name("xml", 0), NULL, P(&made),
            NULL);
    TRY_NEW(puzzle, nonorow_puzzle_load, P("a.xml"), name("xml", 1), OR(0, 1, SIZE_MAX - 1),
            P(&made));
    TRY_NEW(list, nonorow_puzzle_load_all, P("a.xml"), name("xml", 1), P(&made));
    TRY_NEW(puzzle, nonorow_puzzle_parse, P(FILE_TEXT), LENGTH(size), text("a", 1),
            name("pattern", 1), OR(0, 1, SIZE_MAX - 1), P(&made));
    TRY_NEW(list, nonorow_puzzle_parse_all, P(FILE_TEXT), LENGTH(size), text("a", 1),
            name("pattern", 1), P(&made));
#define INDEX &(size_t){OR(0, 1, SIZE_MAX - 1)}
    TRY_NEW(list, nonorow_list_load, P("a.xml"), name("xml", 1), INDEX, NULL, P(&made));
    TRY_NEW(list, nonorow_list_parse, P(FILE_TEXT), LENGTH(size), text("a", 1), name("pattern", 1),
            INDEX, NULL, P(&made));
    EXPECT(NONOROW_ERROR_PARSE, nonorow_puzzle_parse, NULL, 0, NULL, NULL, 0, &none);
    OK(nonorow_puzzle_encode, puzzle, "png", NULL, &png, NULL);
    TRY_NEW(puzzle, nonorow_puzzle_import_image, P(nonorow_buffer_get_data(png)),
            LENGTH(nonorow_buffer_get_size(png)), LENGTH(2), LENGTH(2), NONZERO(1), P(&made));
    nonorow_buffer_free(png);
    uint32_t holds;
    TRY_NEW(buffer, nonorow_format_info, P("non"), &holds, &made);
    TRY_NEW(buffer, nonorow_format_list, P(&made));
    TRY_NEW(buffer, nonorow_tournament_answer, SIZE_MAX, P(CELLS), EXACTLY(4), EXACTLY(2),
            EXACTLY(2), P(&made));
}

static void drawing(void)
{
    nonorow_outcome *outcome;
    nonorow_puzzle *larger = random_puzzle(1, 3, 3, 1, 50);
    OK(nonorow_puzzle_solve, puzzle, NULL, &outcome);
    TRY_NEW(buffer, nonorow_puzzle_draw, P(puzzle), cells(), OR(4, 3, HUGE_SIZES),
            P((&(nonorow_cell){BELOW(2), BELOW(2)})), LENGTH(1), OR(0, 8, UINT32_MAX),
            name("svg", 0), P(&made));
    TRY_NEW(buffer, nonorow_outcome_draw, P(outcome), P(due(1) ? larger : puzzle), name("png", 0),
            P(&made));
    TRY_NEW(buffer, nonorow_text_printable, text("a", 0), P(&made));
    nonorow_outcome_free(outcome);
    nonorow_puzzle_free(larger);
}

static void drawing_with_settings(void)
{
    nonorow_drawing *drawing;
    nonorow_board *board, *other;
    nonorow_hint *hint, *off_the_grid;
    nonorow_puzzle *wider = random_puzzle(1, 9, 1, 1, 100);
    OK(nonorow_board_new, puzzle, &board);
    OK(nonorow_board_new, wider, &other);
    OK(nonorow_board_hint, board, NULL, &hint);
    OK(nonorow_board_hint_for, other, &(nonorow_line){NONOROW_ROW, 0}, 0, NULL, &off_the_grid);
    TRY(nonorow_drawing_new, P(puzzle), cells(), OR(4, 3, HUGE_SIZES),
        P((&(nonorow_cell){BELOW(2), BELOW(2)})), LENGTH(1), OR(0, 8, UINT32_MAX), P(&drawing));
    TRY(nonorow_drawing_set_title, P(drawing), text("a", 0));
    TRY(nonorow_drawing_set_cell_size, P(drawing), OR(4, 0, 3, 257, HUGE_SIZES));
    TRY(nonorow_drawing_set_line, P(drawing), AXIS, BELOW(2));
    TRY(nonorow_drawing_set_hint, P(drawing),
        P(nonorow_hint_get_view(due(1) ? off_the_grid : hint)));
    TRY(nonorow_drawing_add_link, P(drawing),
        P(nonorow_hint_get_view(due(1) ? off_the_grid : hint)));
    TRY_NEW(buffer, nonorow_drawing_render, P(drawing), name("svg", 0), P(&made));
    TRY(nonorow_drawing_save, P(drawing), P("a.svg"), name("svg", 1), NULL);
    EXPECT(NONOROW_ERROR_INVALID_ARGUMENT, nonorow_drawing_save, drawing, "a.gif", NULL, NULL);
    nonorow_drawing_free(drawing), nonorow_hint_free(hint), nonorow_hint_free(off_the_grid);
    nonorow_board_free(board), nonorow_board_free(other), nonorow_puzzle_free(wider);
}

static void books(void)
{
    nonorow_book_options *layout;
    nonorow_buffer *html;
    size_t pages;
    TRY(nonorow_book_options_new, P(&layout));
    TRY(nonorow_book_options_set_paper, P(layout), name("letter", 0));
    TRY(nonorow_book_options_set_per_page, P(layout), 24);
    TRY(nonorow_book_options_set_title, P(layout), text("a", 0));
    TRY(nonorow_book_options_set_without_answers, P(layout));
    TRY(nonorow_book_options_set_author, P(layout), text("a", 0));
    TRY(nonorow_book_options_set_title_page, P(layout));
    TRY(nonorow_book_options_set_rules, P(layout));
    TRY(nonorow_book_options_set_puzzle_titles, P(layout));
    TRY(nonorow_book_options_set_without_symbols, P(layout));
    OK(nonorow_book_options_set_gutter, layout, -1.0);
    EXPECT(NONOROW_ERROR_INVALID_ARGUMENT, nonorow_book_render,
           (const nonorow_puzzle *[]){puzzle}, 1, layout, NULL, &html, &pages, NULL);
    TRY(nonorow_book_options_set_gutter, P(layout), 5.0);
    TRY_NEW(buffer, nonorow_book_render, BATCH, NONZERO(1), layout, NULL, P(&made), &pages, NULL);
    OK(nonorow_book_options_set_per_page, layout, SIZE_MAX);
    EXPECT(NONOROW_ERROR_INVALID_ARGUMENT, nonorow_book_render,
           (const nonorow_puzzle *[]){puzzle}, 1, layout, NULL, &html, &pages, NULL);
    nonorow_book_options_free(layout);
}

static void images(void)
{
    nonorow_image_import *settings;
    nonorow_buffer *png;
    nonorow_repair *none;
    OK(nonorow_puzzle_encode, puzzle, "png", NULL, &png, NULL);
    const char *data = nonorow_buffer_get_data(png);
    const size_t size = nonorow_buffer_get_size(png);
    TRY(nonorow_image_import_new, P(&settings));
    TRY(nonorow_image_import_set_auto_size, P(settings));
    TRY(nonorow_image_import_set_size, P(settings), 2, 2);
    TRY(nonorow_image_import_set_colors, P(settings), 1);
    TRY(nonorow_image_import_set_threshold, P(settings), 128);
    TRY(nonorow_image_import_set_invert, P(settings), INT32_MIN);
    TRY(nonorow_image_import_set_crop, P(settings), 0, 0, 2, 2);
    TRY(nonorow_image_import_set_trim, P(settings), 0);
    TRY(nonorow_image_import_set_goal, P(settings), name("line", 0));
    TRY_NEW(repair, nonorow_image_import_run, settings, P(data), LENGTH(size), NULL, P(&made));
    TRY(nonorow_image_import_set_silhouette, P(settings), 1);
    TRY(nonorow_image_import_set_level, P(settings), 1);
    TRY_NEW(repair, nonorow_image_import_run_pixels, settings, P(CELLS), EXACTLY(4), EXACTLY(2),
            EXACTLY(2), NULL, P(&made));
    OK(nonorow_image_import_set_crop, settings, SIZE_MAX, 1, SIZE_MAX, SIZE_MAX);
    EXPECT(NONOROW_ERROR_INVALID_ARGUMENT, nonorow_image_import_run, settings, data, size, NULL,
           &none);
    TRY(nonorow_image_import_set_palette, P(settings), P(&(uint32_t){OR(0, 0x1000000)}), LENGTH(1));
    nonorow_image_import_free(settings), nonorow_buffer_free(png);
}

static void scanning(void)
{
    nonorow_buffer *png = sheet_of(HOUSE);
    const char *data = nonorow_buffer_get_data(png);
    nonorow_scan *scan;
    size_t width, height;
    uint8_t *pixels = gray_pixels(png, &width, &height);
    TRY(nonorow_scan_if_sheet, P(HOUSE), LENGTH(strlen(HOUSE)), NULL, P(&scan));
    TRY_NEW(scan, nonorow_scan_pixels, P(pixels), EXACTLY(width * height), EXACTLY(width),
            EXACTLY(height), NULL, P(&made));
    TRY(nonorow_scan_image, P(data), LENGTH(nonorow_buffer_get_size(png)), NULL, P(&scan));
    TRY_NEW(buffer, nonorow_scan_overlay, P(scan), P(&made));
    CHECK(nonorow_scan_get_view(scan) && !nonorow_scan_get_view(NULL));
    nonorow_scan_free(scan), nonorow_scan_free(NULL), nonorow_buffer_free(png), free(pixels);
}

static void playing(void)
{
    nonorow_board *board;
    uint8_t bytes[4];
    size_t count;
    TRY(nonorow_board_new, P(puzzle), P(&board));
    TRY(nonorow_board_get, P(board), BELOW(2), BELOW(2), P(bytes));
    TRY(nonorow_board_set, P(board), BELOW(2), BELOW(2), OR(0, 2, 254));
    TRY(nonorow_board_mark_spot, P(board), BELOW(2), BELOW(2));
    TRY(nonorow_board_erase_spot, P(board), BELOW(2), BELOW(2));
    TRY(nonorow_board_marks, P(board), P(bytes), ROOM(4), &count);
    TRY(nonorow_board_set_crossed_off, P(board), AXIS, BELOW(2), BELOW(1), INT32_MIN);
    TRY(nonorow_board_crossed_off, P(board), AXIS, BELOW(2), P(bytes), ROOM(1), &count);
    TRY(nonorow_board_finished_numbers, P(board), AXIS, BELOW(2), P(bytes), ROOM(1), &count);
    TRY(nonorow_board_line_status, P(board), AXIS, BELOW(2), P(&flag));
    TRY(nonorow_board_is_won, P(board), P(&flag));
    TRY(nonorow_board_solve, P(board), NULL, &flag);
    TRY(nonorow_board_clear, P(board));
    TRY_NEW(puzzle, nonorow_board_to_puzzle, P(board), P(&made));
    TRY_NEW(buffer, nonorow_board_draw, P(board), name("ansi", 0), P(&made));
    TRY_NEW(hint, nonorow_board_hint, P(board), NULL, P(&made));
    TRY_NEW(mistakes, nonorow_board_mistakes, P(board), NULL, P(&made));
    nonorow_board_free(board);
}

static void moves_and_aids(void)
{
    nonorow_board *board;
    nonorow_line open[4];
    uint8_t bytes[4];
    size_t count;
    OK(nonorow_board_new, puzzle, &board);
    TRY_NEW(board, nonorow_board_clone, P(board), P(&made));
    TRY(nonorow_board_begin_move, P(board));
    TRY(nonorow_board_set_pencil, P(board), BELOW(2), BELOW(2), OR(1, 2, 254));
    TRY(nonorow_board_end_move, P(board));
    EXPECT(NONOROW_ERROR_INVALID_ARGUMENT, nonorow_board_end_move, board);
    TRY(nonorow_board_pencil, P(board), BELOW(2), BELOW(2), P(bytes));
    TRY(nonorow_board_pencil_marks, P(board), P(bytes), ROOM(4), &count);
    TRY(nonorow_board_commit_pencil, P(board), &count);
    CHECK(count == 1);
    TRY(nonorow_board_clear_pencil, P(board), &count);
    TRY(nonorow_board_lines_with_progress, P(board), P(open), ROOM(2), &count);
    TRY(nonorow_board_cross_out_rest, P(board), AXIS, BELOW(2), &count);
    TRY(nonorow_board_undo, P(board), &flag);
    TRY(nonorow_board_redo, P(board), &flag);
    CHECK(flag && nonorow_board_get_undo_count(board) == 3);
    TRY(nonorow_board_forget_history, P(board));
    TRY(nonorow_board_reveal, P(board), OR(1, 2, HUGE_SIZES), BELOW(2), NULL, bytes);
    TRY(nonorow_board_count_hint, P(board));
    CHECK(nonorow_board_get_hints_used(board) == 2);
    TRY_NEW(hint, nonorow_board_hint_for, P(board), &(nonorow_line){AXIS, BELOW(2)}, 1, NULL,
            P(&made));
    TRY(nonorow_board_explain, P(board), NULL, P(ignore_step), NULL);
    nonorow_board_free(board);
}

static void recipes(void)
{
    nonorow_recipe *recipe;
    nonorow_list *none;
    TRY(nonorow_recipe_new, 6, 6, P(&recipe));
    TRY(nonorow_recipe_set_colors, P(recipe), 1);
    TRY(nonorow_recipe_set_density, P(recipe), 0.5);
    TRY(nonorow_recipe_set_difficulty, P(recipe), name("line", 0));
    TRY(nonorow_recipe_set_symmetry, P(recipe), name("mirror", 0));
    TRY(nonorow_recipe_set_style, P(recipe), name("random", 0));
    TRY(nonorow_recipe_exclude, P(recipe), P(((const nonorow_puzzle *[]){P(puzzle)})), LENGTH(1));
    nonorow_generator *generator;
    TRY(nonorow_puzzle_generate_each, P(recipe), LENGTH(0), NULL, P(&generator));
    TRY_NEW(puzzle, nonorow_generator_next, P(generator), NULL, P(&made));
    nonorow_generator_free(generator);
    TRY_NEW(list, nonorow_puzzle_generate_pack, P(recipe), NONZERO(1), NULL, P(&made));
    TRY(nonorow_recipe_set_level, P(recipe), 6);
    EXPECT(NONOROW_ERROR_INVALID_ARGUMENT, nonorow_puzzle_generate_pack, recipe, 1, NULL, &none);
    nonorow_recipe_free(recipe);
}

static void authoring(void)
{
    nonorow_report *report;
    TRY(nonorow_puzzle_check, P(puzzle), NULL, P(&report));
    TRY(nonorow_report_meets, P(report), name("line", 0), P(&flag));
    nonorow_report_free(report);
    TRY_NEW(repair, nonorow_puzzle_repair, P(puzzle), name("unique", 0), name("givens", 0), NULL,
            P(&made));
#define RULES name("line", 0), name("givens", 0), P((&(nonorow_cell){BELOW(2), 0})), LENGTH(1)
    TRY_NEW(repair, nonorow_puzzle_repair_with, P(puzzle), RULES, NULL, P(&made));
    TRY_NEW(suggestions, nonorow_puzzle_suggest_changes, P(puzzle), RULES, SIZE_MAX, NULL,
            P(&made));
    nonorow_puzzle *drawn;
    OK(nonorow_puzzle_with_goal, puzzle, CELLS, 4, &drawn);
    TRY_NEW(puzzle, nonorow_puzzle_apply_change, P(drawn),
            P((&(nonorow_change){BELOW(2), BELOW(2), 1, OR(0, 2, 255)})), NULL, P(&made));
    nonorow_puzzle_free(drawn);
    TRY_NEW(puzzle, nonorow_puzzle_generate, NONZERO(6), NONZERO(6), NONZERO(1), share(0.5),
            name("line", 0), NULL, P(&made));
}

/* Each call does its work all the same. */
static void outputs_that_are_not_wanted(void)
{
    nonorow_puzzle *corner = parsed("2x2:2/1/2/1");
    nonorow_board *board;
    nonorow_buffer *made;
    uint64_t sets[] = {NONOROW_ANY_COLOR};
    uint32_t features;
    uint8_t marks[4];
#define MARKS(expected)                                                                            \
    OK(nonorow_board_marks, board, marks, 4, NULL);                                                \
    CHECK(memcmp(marks, expected, 4) == 0)
    OK(nonorow_board_new, corner, &board);
    OK(nonorow_board_reveal, board, 1, 0, NULL, NULL);
    OK(nonorow_board_cross_out_rest, board, NONOROW_ROW, 1, NULL);
    MARKS("\xff\xff\1\0");
    OK(nonorow_board_undo, board, NULL);
    MARKS("\xff\xff\1\xff");
    OK(nonorow_board_redo, board, NULL);
    OK(nonorow_board_set_pencil, board, 0, 0, 1);
    OK(nonorow_board_clear_pencil, board, NULL);
    OK(nonorow_board_set_pencil, board, 0, 1, 1);
    OK(nonorow_board_commit_pencil, board, NULL);
    MARKS("\xff\1\1\0");
    OK(nonorow_board_solve, board, NULL, NULL);
    MARKS("\1\1\1\0");
    EXPECT(NONOROW_ERROR_INVALID_ARGUMENT, nonorow_board_marks, board, NULL, 0, NULL);

    OK(nonorow_line_overlap, ONE, NULL, 1, 1, marks + 3, NULL);
    OK(nonorow_line_solve, ONE, NULL, 1, sets, 1, sets, NULL);
    CHECK(marks[3] == 1 && sets[0] == 2);
    OK(nonorow_row_write, (int32_t[]){1}, 1, 2, ignore_text, NULL, NULL);
    OK(nonorow_puzzle_prove, corner, NULL, ignore_text, NULL, NULL, NULL);
    OK(nonorow_puzzle_save_proof, corner, "unwanted", NULL, NULL);
    CHECK(remove("unwanted.drat") == 0);
    OK(nonorow_format_info, "non", &features, NULL);
    OK(nonorow_format_info, "non", NULL, &made);
    CHECK(features & NONOROW_HOLDS_PICTURE && holds(made, "non"));
    OK(nonorow_book_render, (const nonorow_puzzle *[]){corner}, 1, NULL, NULL, &made, NULL, NULL);
    CHECK(strstr(nonorow_buffer_get_data(made), "<svg"));
    nonorow_buffer_free(made), nonorow_board_free(board), nonorow_puzzle_free(corner);
}

static void calls_without_an_error_object(void)
{
    CHECK(print_row(INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX) == 0);
    CHECK(print_row(1, INT32_MIN, 0, 0, 5) == 0 && print_row(0, 0, 0, 0, 0) == 0);
    CHECK(strchr(nonorow_library_get_version(), '.'));
    CHECK(nonorow_token_cancel(NULL) == NONOROW_ERROR_INVALID_ARGUMENT);
    CHECK(!nonorow_token_get_cancelled(NULL) && !*nonorow_error_get_message(NULL));
    CHECK(!nonorow_error_get_status(NULL) && !nonorow_error_get_line(NULL));
    CHECK(!nonorow_buffer_get_data(NULL) && !nonorow_buffer_get_size(NULL));
    CHECK(!nonorow_puzzle_get_view(NULL) && !nonorow_outcome_get_view(NULL));
    CHECK(!nonorow_list_get_view(NULL) && !nonorow_hint_get_view(NULL));
    CHECK(!nonorow_mistakes_get_view(NULL) && !nonorow_report_get_view(NULL));
    CHECK(!nonorow_repair_get_view(NULL) && !nonorow_count_get_view(NULL));
    CHECK(!nonorow_suggestions_get_view(NULL) && !nonorow_board_get_hints_used(NULL));
    CHECK(!nonorow_board_get_undo_count(NULL) && !nonorow_board_get_redo_count(NULL));
    CHECK(!*nonorow_error_get_cause(NULL) && !nonorow_error_get_remedy(NULL));
    CHECK(!nonorow_board_get_width(NULL) && !nonorow_board_get_height(NULL));
    CHECK(!nonorow_puzzle_get_metadata(NULL, "title") && !nonorow_puzzle_get_metadata(puzzle, NULL));
    CHECK(!nonorow_error_get_os_code(NULL) && !nonorow_puzzle_get_metadata(puzzle, "\xff"));
    nonorow_error_free(NULL), nonorow_buffer_free(NULL), nonorow_puzzle_free(NULL);
    nonorow_token_free(NULL), nonorow_options_free(NULL), nonorow_outcome_free(NULL);
    nonorow_list_free(NULL), nonorow_board_free(NULL), nonorow_hint_free(NULL);
    nonorow_mistakes_free(NULL), nonorow_report_free(NULL), nonorow_repair_free(NULL);
    nonorow_count_free(NULL), nonorow_drawing_free(NULL), nonorow_book_options_free(NULL);
    nonorow_recipe_free(NULL), nonorow_suggestions_free(NULL), nonorow_image_import_free(NULL);
}

int main(void)
{
    puzzle = diagonals();
    lines();
    puzzles();
    solving();
    files();
    drawing();
    drawing_with_settings();
    books();
    images();
    scanning();
    playing();
    moves_and_aids();
    recipes();
    authoring();
    outputs_that_are_not_wanted();
    calls_without_an_error_object();
    nonorow_puzzle_free(puzzle);
    return 0;
}
