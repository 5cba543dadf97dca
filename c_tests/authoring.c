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

static void a_report_rates_and_shows_where_logic_stalls(void)
{
    nonorow_puzzle *puzzle = parsed(NEEDS_PROBING);
    nonorow_report *report;
    OK(nonorow_puzzle_check, puzzle, NULL, &report);
    const nonorow_report_view *view = nonorow_report_get_view(report);
    CHECK(view->rating && *view->rating > 0 && view->level >= 1 && view->level <= 5);
    CHECK(view->line_stall_count > 0 && view->probe_stall_count == 0);
    CHECK(view->rule_count > 0 && strcmp(view->rules->name, "overlap") == 0);
    nonorow_report_free(report), nonorow_puzzle_free(puzzle);
}

static void locked_cells_are_spared(void)
{
    const nonorow_cell locked[] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    nonorow_puzzle *puzzle = diagonals(), *changed;
    nonorow_repair *repair;
    nonorow_suggestions *suggestions;
    OK(nonorow_puzzle_repair_with, puzzle, "line", "givens", locked, 3, NULL, &repair);
    const nonorow_change *change = nonorow_repair_get_view(repair)->changes;
    CHECK(change->row == 1 && change->column == 0);
    nonorow_repair_free(repair);
    EXPECT(NONOROW_ERROR_IMPOSSIBLE, nonorow_puzzle_repair_with, puzzle, "line", "givens", locked,
           4, NULL, &repair);

    OK(nonorow_puzzle_suggest_changes, puzzle, "unique", "picture", locked, 3, 5, NULL,
       &suggestions);
    const nonorow_suggestions_view *view = nonorow_suggestions_get_view(suggestions);
    CHECK(view->ambiguous == 4 && view->change_count == 1);
    CHECK(view->changes->removes == 4 && view->changes->remaining == 0);
    OK(nonorow_puzzle_apply_change, puzzle, &view->changes->change, NULL, &changed);
    CHECK(difficulty_of(changed) == NONOROW_DIFFICULTY_LINE);
    nonorow_suggestions_free(suggestions);
    nonorow_puzzle_free(puzzle), nonorow_puzzle_free(changed);
}

static void a_generator_goes_on_after_a_limit_and_then_ends(void)
{
    nonorow_recipe *recipe;
    nonorow_generator *generator;
    nonorow_options *hurried;
    nonorow_puzzle *first, *next;
    int32_t equal;
    OK(nonorow_recipe_new, 6, 6, &recipe);
    OK(nonorow_puzzle_generate_each, recipe, 1, NULL, &generator);
    OK(nonorow_options_new, &hurried);
    OK(nonorow_options_set_work_limit, hurried, 1);
    EXPECT(NONOROW_ERROR_STOPPED, nonorow_generator_next, generator, hurried, &first);
    OK(nonorow_generator_next, generator, NULL, &first);
    OK(nonorow_generator_next, generator, NULL, &next);
    CHECK(first && !next);
    nonorow_generator_free(generator);

    OK(nonorow_recipe_exclude, recipe, (const nonorow_puzzle *[]){first}, 1);
    OK(nonorow_puzzle_generate_each, recipe, 0, NULL, &generator);
    OK(nonorow_generator_next, generator, NULL, &next);
    OK(nonorow_puzzle_equals, first, next, &equal);
    CHECK(!equal);
    nonorow_generator_free(generator), nonorow_recipe_free(recipe), nonorow_options_free(hurried);
    nonorow_puzzle_free(first), nonorow_puzzle_free(next);
}

static void a_pack_of_mirrored_puzzles_makes_a_book(void)
{
    nonorow_recipe *recipe;
    nonorow_list *list;
    nonorow_book_options *layout;
    nonorow_buffer *html, *warnings;
    size_t pages;
    OK(nonorow_recipe_new, 8, 6, &recipe);
    OK(nonorow_recipe_set_symmetry, recipe, "mirror");
    OK(nonorow_recipe_set_level, recipe, 1);
    OK(nonorow_puzzle_generate_pack, recipe, 3, NULL, &list);
    const nonorow_list_view *pack = nonorow_list_get_view(list);
    CHECK(pack->puzzle_count == 3);
    const uint8_t *goal = nonorow_puzzle_get_view(pack->puzzles[2])->goal;
    for (size_t i = 0; i < 48; i++)
        CHECK(goal[i] == goal[i ^ 7]);

    OK(nonorow_book_options_new, &layout);
    OK(nonorow_book_options_set_per_page, layout, 2);
    OK(nonorow_book_options_set_title, layout, "Owls & ants");
    OK(nonorow_book_options_set_without_answers, layout);
    OK(nonorow_book_render, pack->puzzles, 3, layout, NULL, &html, &pages, &warnings);
    CHECK(pages == 2 && strstr(nonorow_buffer_get_data(html), "Owls &amp; ants"));
    CHECK(holds(warnings, ""));
    nonorow_buffer_free(html), nonorow_book_options_free(layout);
    nonorow_list_free(list), nonorow_recipe_free(recipe);
}

static void an_image_is_imported_to_a_goal(void)
{
    nonorow_puzzle *puzzle = diagonals();
    nonorow_image_import *settings;
    nonorow_buffer *png;
    nonorow_repair *imported;
    OK(nonorow_puzzle_draw, puzzle, (uint8_t[]){1, 0, 0, 1}, 4, NULL, 0, NONOROW_DRAW_WITHOUT_CLUES,
       "png", &png);
    OK(nonorow_image_import_new, &settings);
    OK(nonorow_image_import_set_size, settings, 2, 2);
    OK(nonorow_image_import_set_goal, settings, "line");
    OK(nonorow_image_import_run, settings, nonorow_buffer_get_data(png),
       nonorow_buffer_get_size(png), NULL, &imported);
    const nonorow_repair_view *view = nonorow_repair_get_view(imported);
    CHECK(view->change_count == 1 && difficulty_of(view->puzzle) == NONOROW_DIFFICULTY_LINE);
    nonorow_repair_free(imported), nonorow_image_import_free(settings);
    nonorow_buffer_free(png), nonorow_puzzle_free(puzzle);
}

int main(void)
{
    an_ambiguous_puzzle_with_a_wrong_picture();
    a_clue_that_does_not_fit();
    a_mistyped_clue();
    one_cell_repairs_the_diagonals("picture", 2);
    one_cell_repairs_the_diagonals("givens", 0);
    generation_follows_the_request_and_the_seed();
    a_report_rates_and_shows_where_logic_stalls();
    locked_cells_are_spared();
    a_generator_goes_on_after_a_limit_and_then_ends();
    a_pack_of_mirrored_puzzles_makes_a_book();
    an_image_is_imported_to_a_goal();
    return 0;
}
