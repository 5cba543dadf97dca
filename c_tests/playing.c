/* Boards, hints and mistakes give their known answers. */

#include "check.h"

static const char HOMEWORK[] = "5\n3\n4\n1\n1 1 1\n1 1\n2\n2\n4\n2\n1 2\n";

static void the_exercise(void)
{
    nonorow_puzzle *puzzle = parsed(HOMEWORK);
    nonorow_board *board;
    nonorow_buffer *text;
    int32_t flag;
    uint8_t cells[25];
    size_t count;
    OK(nonorow_board_new, puzzle, &board);
    nonorow_puzzle_free(puzzle);
    OK(nonorow_board_mark_spot, board, 1, 2);
    OK(nonorow_board_mark_spot, board, 3, 3);
    OK(nonorow_board_erase_spot, board, 3, 3);
    OK(nonorow_board_draw, board, "text", &text);
    CHECK(
        strstr(nonorow_buffer_get_data(text), "  2|     |\n  2|  *  |\n  4|     |\n  2|     |\n"));
    nonorow_buffer_free(text);

    OK(nonorow_board_solve, board, NULL, &flag);
    CHECK(flag);
    OK(nonorow_board_marks, board, cells, sizeof cells, &count);
    for (size_t i = 0; i < 25; i++)
        CHECK(count == 25 && cells[i] == ("...####...####.##....#.##"[i] == '#'));
    OK(nonorow_board_clear, board);
    OK(nonorow_board_is_won, board, &flag);
    CHECK(!flag);
    nonorow_board_free(board);
}

static void hints_lead_to_a_win(void)
{
    nonorow_puzzle *puzzle = parsed(HOMEWORK);
    nonorow_board *board;
    OK(nonorow_board_new, puzzle, &board);
    for (int step = 0, done = 0; !done; step++) {
        nonorow_hint *hint;
        OK(nonorow_board_hint, board, NULL, &hint);
        const nonorow_hint_view *view = nonorow_hint_get_view(hint);
        done = view->kind == NONOROW_HINT_DONE;
        CHECK(step < 26 && strlen(view->reason) > 0);
        CHECK(done || strcmp(view->kind_name, "deduction") == 0);
        if (step == 0) {
            CHECK(view->technique == NONOROW_TECHNIQUE_OVERLAP && view->number_count > 0);
            const nonorow_mark *cell = view->cells;
            CHECK(view->line->index ==
                  (view->line->axis == NONOROW_ROW ? cell->row : cell->column));
        }
        for (const nonorow_mark *cell = view->cells; cell != view->cells + view->cell_count; cell++)
            OK(nonorow_board_set, board, cell->row, cell->column, cell->color);
        nonorow_hint_free(hint);
    }
    int32_t won;
    OK(nonorow_board_is_won, board, &won);
    CHECK(won);
    nonorow_board_free(board);
    nonorow_puzzle_free(puzzle);
}

static void lines_mistakes_and_notes(void)
{
    nonorow_puzzle *puzzle = parsed(HOMEWORK), *saved;
    nonorow_board *board;
    nonorow_mistakes *mistakes;
    int32_t status;
    uint8_t flags[2];
    size_t count;
    OK(nonorow_board_new, puzzle, &board);
    OK(nonorow_board_mark_spot, board, 4, 0);
    OK(nonorow_board_line_status, board, NONOROW_ROW, 4, &status);
    CHECK(status == NONOROW_LINE_OPEN);
    OK(nonorow_board_finished_numbers, board, NONOROW_ROW, 4, flags, 2, &count);
    CHECK(count == 2 && flags[0] && !flags[1]);
    OK(nonorow_board_mark_spot, board, 4, 1);
    OK(nonorow_board_line_status, board, NONOROW_ROW, 4, &status);
    CHECK(status == NONOROW_LINE_IMPOSSIBLE);

    OK(nonorow_board_mistakes, board, NULL, &mistakes);
    const nonorow_mistakes_view *wrong = nonorow_mistakes_get_view(mistakes);
    CHECK(wrong->cell_count == 1 && wrong->cells->row == 4 && wrong->cells->column == 0);

    OK(nonorow_board_set_crossed_off, board, NONOROW_COLUMN, 3, 1, 1);
    OK(nonorow_board_crossed_off, board, NONOROW_COLUMN, 3, NULL, 0, &count);
    CHECK(count >= 2);
    OK(nonorow_board_to_puzzle, board, &saved);
    const nonorow_puzzle_view *view = nonorow_puzzle_get_view(saved);
    CHECK(view->saved[20] == 1 && view->saved[0] == NONOROW_UNDECIDED);
    CHECK(view->crossed_off_count == 1 && view->crossed_off->number == 1);
    CHECK(view->crossed_off->line.axis == NONOROW_COLUMN && view->crossed_off->line.index == 3);

    nonorow_puzzle *rebuilt;
    int32_t equal;
    OK(nonorow_puzzle_with_saved, puzzle, view->saved, 25, view->crossed_off, 1, &rebuilt);
    OK(nonorow_puzzle_equals, rebuilt, saved, &equal);
    CHECK(equal);
    nonorow_mistakes_free(mistakes), nonorow_board_free(board);
    nonorow_puzzle_free(puzzle), nonorow_puzzle_free(saved), nonorow_puzzle_free(rebuilt);
}

int main(void)
{
    the_exercise();
    hints_lead_to_a_win();
    lines_mistakes_and_notes();
    return 0;
}
