/* Many threads share one puzzle, one board and one set of options, and each gets the same answer.
 */

#include <pthread.h>

#include "check.h"

enum { THREADS = 16 };

static nonorow_puzzle *puzzle;
static nonorow_board *board;
static nonorow_options *options;
static pthread_barrier_t start;

static void *work(void *unused)
{
    nonorow_outcome *outcome;
    nonorow_mistakes *mistakes;
    (void)unused;
    pthread_barrier_wait(&start);
    CHECK(nonorow_puzzle_get_view(puzzle)->width == 14);
    OK(nonorow_puzzle_solve, puzzle, options, &outcome);
    check_outcome(puzzle, nonorow_outcome_get_view(outcome));
    OK(nonorow_board_mistakes, board, options, &mistakes);
    CHECK(nonorow_mistakes_get_view(mistakes)->cell_count == 0);
    nonorow_mistakes_free(mistakes);
    return outcome;
}

static void share(const char *strategy)
{
    pthread_t threads[THREADS];
    void *outcomes[THREADS];
    puzzle = random_puzzle(2, 14, 14, 1, 35);
    OK(nonorow_board_new, puzzle, &board);
    OK(nonorow_options_set_strategy, options, strategy);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_create(&threads[i], NULL, work, NULL) == 0);
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_join(threads[i], &outcomes[i]) == 0);

    const nonorow_outcome_view *first = nonorow_outcome_get_view(outcomes[0]);
    for (int i = THREADS - 1; i >= 0; i--) {
        const nonorow_outcome_view *found = nonorow_outcome_get_view(outcomes[i]);
        CHECK(found->verdict == NONOROW_VERDICT_MULTIPLE && found->work == first->work);
        CHECK(memcmp(found->solutions[0], first->solutions[0], first->cell_count) == 0);
        nonorow_outcome_free(outcomes[i]);
    }
    nonorow_board_free(board);
    nonorow_puzzle_free(puzzle);
}

int main(void)
{
    CHECK(pthread_barrier_init(&start, NULL, THREADS) == 0);
    OK(nonorow_options_new, &options);
    share("auto");
    share("backtrack");
    share("clauses");
    nonorow_options_free(options);
    return 0;
}
