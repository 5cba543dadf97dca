/* Checks, repairs and generated puzzles give their known answers. */

#include "check.h"

static int32_t difficulty_of(const nonorow_puzzle *puzzle)
{
    nonorow_report *report;
    int32_t meets;
    OK(nonorow_puzzle_check, puzzle, NULL, &report);
    const nonorow_report_view *view = nonorow_report_get_view(report);
    int32_t difficulty = view->difficulty;
    CHECK(view->outcome->verdict == NONOROW_VERDICT_UNIQUE && view->effort && !view->goal_fault);
    OK(nonorow_report_meets, report, "line", &meets);
    CHECK(meets == (strcmp(view->difficulty_name, "line") == 0));
    nonorow_report_free(report);
    return difficulty;
}

static void an_ambiguous_puzzle_with_a_wrong_picture(void)
{
    nonorow_puzzle *puzzle = diagonals(), *wrong;
    nonorow_report *report;
    OK(nonorow_puzzle_with_goal, puzzle, (uint8_t[]){1, 1, 0, 0}, 4, &wrong);
    OK(nonorow_puzzle_check, wrong, NULL, &report);
    const nonorow_report_view *view = nonorow_report_get_view(report);
    CHECK(view->outcome->verdict == NONOROW_VERDICT_MULTIPLE && view->goal_fault);
    CHECK(view->difficulty == NONOROW_DIFFICULTY_NONE && !view->difficulty_name && !view->effort);
    CHECK(view->ambiguous_count == 4 && view->ambiguous_complete);
    CHECK(view->ambiguous[1].row == 0 && view->ambiguous[1].column == 1);
    nonorow_report_free(report);
    nonorow_puzzle_free(puzzle), nonorow_puzzle_free(wrong);
}

static void a_clue_that_does_not_fit(void)
{
    nonorow_puzzle *puzzle = parsed("width 2\nheight 2\nrows\n0\n3\ncolumns\n2\n1\n");
    nonorow_report *report;
    nonorow_repair *repair;
    OK(nonorow_puzzle_check, puzzle, NULL, &report);
    const nonorow_report_view *view = nonorow_report_get_view(report);
    CHECK(view->conflict_count == 1);
    CHECK(view->conflict->axis == NONOROW_ROW && view->conflict->index == 1);
    EXPECT(NONOROW_ERROR_IMPOSSIBLE, nonorow_puzzle_repair, puzzle, "unique", "picture", NULL,
           &repair);
    nonorow_report_free(report);
    nonorow_puzzle_free(puzzle);
}

static void a_mistyped_clue(void)
{
    nonorow_puzzle *puzzle = parsed("width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n0\n");
    nonorow_report *report;
    OK(nonorow_puzzle_check, puzzle, NULL, &report);
    const nonorow_report_view *view = nonorow_report_get_view(report);
    CHECK(view->suspect_count == 2);
    CHECK(view->suspects[0].axis == NONOROW_ROW && view->suspects[0].index == 0);
    CHECK(view->suspects[1].axis == NONOROW_COLUMN && view->suspects[1].index == 1);
    nonorow_report_free(report);
    nonorow_puzzle_free(puzzle);
}

static void one_cell_repairs_the_diagonals(const char *method, size_t changed_clues)
{
    nonorow_puzzle *puzzle = diagonals();
    nonorow_repair *repair;
    OK(nonorow_puzzle_repair, puzzle, "line", method, NULL, &repair);
    const nonorow_repair_view *view = nonorow_repair_get_view(repair);
    const nonorow_change *change = view->changes;
    CHECK(view->change_count == 1 && view->changed_clue_count == changed_clues);
    CHECK((change->before != change->after) == (changed_clues > 0));
    const uint8_t *goal = nonorow_puzzle_get_view(view->puzzle)->goal;
    CHECK(goal[change->row * 2 + change->column] == change->after);
    CHECK(difficulty_of(view->puzzle) == NONOROW_DIFFICULTY_LINE);
    nonorow_repair_free(repair);
    nonorow_puzzle_free(puzzle);
}

static void generation_follows_the_request_and_the_seed(void)
{
    nonorow_puzzle *color, *reseeded, *harder;
    nonorow_options *options;
    int32_t equal;
    OK(nonorow_options_new, &options);
    OK(nonorow_options_set_seed, options, 5);
    OK(nonorow_puzzle_generate, 9, 7, 3, 0.5, "line", NULL, &color);
    OK(nonorow_puzzle_generate, 9, 7, 3, 0.5, "line", options, &reseeded);
    OK(nonorow_puzzle_generate, 10, 10, 1, 0.5, "probe", NULL, &harder);
    const nonorow_puzzle_view *view = nonorow_puzzle_get_view(color);
    CHECK(view->width == 9 && view->height == 7 && view->color_count == 4);
    OK(nonorow_puzzle_equals, color, reseeded, &equal);
    CHECK(!equal);
    CHECK(difficulty_of(color) == NONOROW_DIFFICULTY_LINE);
    CHECK(difficulty_of(harder) == NONOROW_DIFFICULTY_PROBE);
    nonorow_options_free(options);
    nonorow_puzzle_free(color), nonorow_puzzle_free(reseeded), nonorow_puzzle_free(harder);
}

int main(void)
{
    an_ambiguous_puzzle_with_a_wrong_picture();
    a_clue_that_does_not_fit();
    a_mistyped_clue();
    one_cell_repairs_the_diagonals("picture", 2);
    one_cell_repairs_the_diagonals("givens", 0);
    generation_follows_the_request_and_the_seed();
    return 0;
}
