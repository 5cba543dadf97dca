/* Seeded sequences of calls on a pool of handles, freed in any order, against a model of the board.
 */

#include "check.h"

enum { SLOTS = 4, SIDE = 6, STEPS = 400, SEEDS = 12 };

static uint64_t seed;
static nonorow_puzzle *puzzles[SLOTS];
static nonorow_options *options;
static nonorow_board *board;
static struct {
    size_t width, height, colors;
    uint8_t cells[SIDE * SIDE];
} model;

static size_t below(size_t bound)
{
    return random_below(&seed, bound);
}

static const nonorow_puzzle *any_puzzle(void)
{
    return puzzles[below(SLOTS)];
}

static void keep(nonorow_puzzle *puzzle)
{
    size_t slot = below(SLOTS);
    nonorow_puzzle_free(puzzles[slot]);
    puzzles[slot] = puzzle;
}

static nonorow_puzzle *fresh_puzzle(void)
{
    size_t width = 1 + below(SIDE), height = 1 + below(SIDE), colors = 1 + below(3);
    return random_puzzle(below(1000000), width, height, colors, 45);
}

static void make_puzzle(void)
{
    keep(fresh_puzzle());
}

static void change_options(void)
{
    nonorow_token *token;
    nonorow_options_free(options);
    OK(nonorow_options_new, &options);
    OK(nonorow_options_set_strategy, options, STRATEGIES[below(COUNT(STRATEGIES))]);
    OK(nonorow_options_set_max_solutions, options, below(4));
    OK(nonorow_options_set_work_limit, options, below(3) ? 200000 : below(300));
    OK(nonorow_options_set_threads, options, 1 + below(2));
    OK(nonorow_options_set_seed, options, below(100));
    OK(nonorow_token_new, &token);
    OK(nonorow_options_set_cancel, options, token);
    if (below(6) == 0)
        nonorow_token_cancel(token);
    nonorow_token_free(token);
}

static void solve(void)
{
    const nonorow_puzzle *puzzle = any_puzzle();
    nonorow_outcome *outcome;
    OK(nonorow_puzzle_solve, puzzle, options, &outcome);
    check_outcome(puzzle, nonorow_outcome_get_view(outcome));
    nonorow_outcome_free(outcome);
}

static void start_game(void)
{
    const nonorow_puzzle *puzzle = any_puzzle();
    const nonorow_puzzle_view *view = nonorow_puzzle_get_view(puzzle);
    nonorow_board_free(board);
    OK(nonorow_board_new, puzzle, &board);
    model.width = view->width, model.height = view->height, model.colors = view->color_count;
    memset(model.cells, NONOROW_UNDECIDED, sizeof model.cells);
    if (view->saved)
        memcpy(model.cells, view->saved, view->width * view->height);
}

static void move(void)
{
    size_t row = below(model.height + 1), column = below(model.width + 1);
    uint8_t cell = below(5) ? below(model.colors + 1) : NONOROW_UNDECIDED;
    int legal = row < model.height && column < model.width && cell != model.colors;
    EXPECT(legal ? NONOROW_OK : NONOROW_ERROR_INVALID_ARGUMENT, nonorow_board_set, board, row,
           column, cell);
    if (legal)
        model.cells[row * model.width + column] = cell;
}

static void save_game(void)
{
    nonorow_puzzle *game, *back;
    nonorow_buffer *file;
    OK(nonorow_board_to_puzzle, board, &game);
    OK(nonorow_puzzle_encode, game, "json", options, &file, NULL);
    nonorow_puzzle_free(game);
    back = parsed(nonorow_buffer_get_data(file));
    nonorow_buffer_free(file);
    const uint8_t *saved = nonorow_puzzle_get_view(back)->saved;
    for (size_t i = 0; i < model.width * model.height; i++)
        CHECK(model.cells[i] == (saved ? saved[i] : NONOROW_UNDECIDED));
    keep(back);
}

static void follow_hint(void)
{
    nonorow_hint *hint;
    OK(nonorow_board_hint, board, options, &hint);
    const nonorow_hint_view *view = nonorow_hint_get_view(hint);
    CHECK((view->kind == NONOROW_HINT_UNKNOWN) == (view->stopped_by != NONOROW_STOP_NONE));
    for (size_t i = 0; i < view->cell_count; i++) {
        nonorow_mark mark = view->cells[i];
        uint8_t *cell = &model.cells[mark.row * model.width + mark.column];
        int take_back = view->kind == NONOROW_HINT_MISTAKE;
        CHECK(*cell == (take_back ? mark.color : NONOROW_UNDECIDED));
        *cell = take_back ? NONOROW_UNDECIDED : mark.color;
        OK(nonorow_board_set, board, mark.row, mark.column, *cell);
    }
    nonorow_hint_free(hint);
}

static void give_up(void)
{
    int32_t solved, won;
    size_t count;
    int32_t status = nonorow_board_solve(board, options, &solved, NULL);
    if (status == NONOROW_ERROR_STOPPED)
        return;
    OK(nonorow_board_is_won, board, &won);
    CHECK(status == NONOROW_OK && solved && won);
    OK(nonorow_board_marks, board, model.cells, sizeof model.cells, &count);
}

static void repair(void)
{
    nonorow_repair *repaired;
    nonorow_puzzle *copy;
    nonorow_report *report;
    int32_t status =
        nonorow_puzzle_repair(any_puzzle(), "unique", "picture", options, &repaired, NULL);
    CHECK(repaired ? status == NONOROW_OK : status == NONOROW_ERROR_STOPPED);
    if (!repaired)
        return;
    OK(nonorow_puzzle_clone, nonorow_repair_get_view(repaired)->puzzle, &copy);
    nonorow_repair_free(repaired);
    OK(nonorow_puzzle_check, copy, NULL, &report);
    keep(copy);
    CHECK(nonorow_report_get_view(report)->outcome->verdict == NONOROW_VERDICT_UNIQUE);
    nonorow_report_free(report);
}

int main(void)
{
    static void (*const steps[])(void) = {
        make_puzzle, change_options, solve, start_game, save_game,   give_up,     repair,
        move,        move,           move,  move,       follow_hint, follow_hint,
    };
    for (int run = 0; run < SEEDS; run++) {
        seed = run;
        for (size_t slot = 0; slot < SLOTS; slot++)
            puzzles[slot] = fresh_puzzle();
        start_game();
        for (int step = 0; step < STEPS; step++) {
            uint8_t cells[SIDE * SIDE];
            size_t count;
            steps[below(COUNT(steps))]();
            OK(nonorow_board_marks, board, cells, sizeof cells, &count);
            CHECK(count == model.width * model.height && memcmp(cells, model.cells, count) == 0);
        }
        for (size_t slot = 0; slot < SLOTS; slot++)
            nonorow_puzzle_free(puzzles[slot]);
    }
    nonorow_options_free(options);
    nonorow_board_free(board);
    return 0;
}
