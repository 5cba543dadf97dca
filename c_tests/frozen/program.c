/*
 * Written for release 0.1, and never to be edited, like everything in this folder: each later
 * library must run it, and open the boards that it reads. Its argument is this folder.
 */

#undef NDEBUG
#include <assert.h>
#include <nonorow.h>
#include <stdio.h>
#include <string.h>

enum { U = NONOROW_UNDECIDED };

static void resume(const char *folder, const char *name)
{
    static const uint8_t marks[] = {1, 1, U, U, 0, U, U, U, 2};
    static const uint8_t picture[] = {1, 1, 2, 0, 0, 2, 1, 2, 2};
    char path[4096];
    nonorow_puzzle *puzzle;
    snprintf(path, sizeof path, "%s/%s", folder, name);
    assert(nonorow_puzzle_load(path, NULL, NONOROW_ONLY_PUZZLE, &puzzle, NULL) == 0);
    const nonorow_puzzle_view *parts = nonorow_puzzle_get_view(puzzle);
    assert(parts->width == 3 && parts->height == 3 && parts->color_count == 3);
    assert(strcmp(parts->palette[1].name, "red") == 0 && parts->palette[2].rgb == 0x0000ff);
    assert(parts->rows[2].run_count == 2 && parts->rows[2].lengths[1] == 2);
    assert(parts->givens[8] == 2 && parts->givens[0] == U && memcmp(parts->goal, picture, 9) == 0);
    assert(parts->metadata_count == 1 && strcmp(parts->metadata->value, "Frozen") == 0);

    nonorow_board *board;
    uint8_t cells[9], crossed[2];
    size_t count;
    assert(nonorow_board_new(puzzle, &board, NULL) == 0);
    assert(nonorow_board_marks(board, cells, 9, &count, NULL) == 0 && memcmp(cells, marks, 9) == 0);
    assert(nonorow_board_crossed_off(board, NONOROW_ROW, 0, crossed, 2, &count, NULL) == 0);
    assert(count == 2 && crossed[0] && !crossed[1]);

    nonorow_hint *hint;
    assert(nonorow_board_hint(board, NULL, &hint, NULL) == 0);
    const nonorow_hint_view *step = nonorow_hint_get_view(hint);
    assert(step->kind == NONOROW_HINT_DEDUCTION && step->cell_count > 0);
    assert(step->cells->color == picture[step->cells->row * 3 + step->cells->column]);

    nonorow_report *report;
    assert(nonorow_puzzle_check(puzzle, NULL, &report, NULL) == 0);
    const nonorow_report_view *checked = nonorow_report_get_view(report);
    assert(checked->difficulty == NONOROW_DIFFICULTY_LINE);
    assert(memcmp(checked->outcome->solutions[0], picture, 9) == 0);

    nonorow_report_free(report);
    nonorow_hint_free(hint);
    nonorow_board_free(board);
    nonorow_puzzle_free(puzzle);
}

static void solve_from_clues(void)
{
    static const uint32_t one[] = {1};
    const nonorow_clue clues[] = {{one, NULL, 1}, {one, NULL, 1}};
    nonorow_puzzle *puzzle;
    nonorow_options *options;
    nonorow_outcome *outcome;
    nonorow_error *error;
    assert(nonorow_puzzle_new(clues, 2, clues, 2, NULL, 0, &puzzle, NULL) == 0);
    assert(nonorow_options_new(&options, NULL) == 0);
    assert(nonorow_options_set_max_solutions(options, 0, NULL) == 0);
    assert(nonorow_options_set_timeout(options, -1, &error) == NONOROW_ERROR_INVALID_ARGUMENT);
    assert(strlen(nonorow_error_get_message(error)) > 0);
    assert(nonorow_puzzle_solve(puzzle, options, &outcome, NULL) == 0);
    const nonorow_outcome_view *found = nonorow_outcome_get_view(outcome);
    assert(found->verdict == NONOROW_VERDICT_MULTIPLE && found->complete);
    assert(found->solution_count == 2 && found->cell_count == 4 && !found->reason);
    nonorow_error_free(error);
    nonorow_outcome_free(outcome);
    nonorow_options_free(options);
    nonorow_puzzle_free(puzzle);
}

int main(int argc, char **argv)
{
    assert(argc == 2);
    resume(argv[1], "board.json");
    resume(argv[1], "board.ipuz");
    solve_from_clues();
    return !print_row(3, 5, 2, 4, 18);
}
