/* A hard puzzle of the largest size, in 2 GB of address space, ends as unknown at its time limit.
 */

#include <sys/resource.h>

#include "check.h"

int main(int argc, char **argv)
{
    const rlim_t cap = 2000000000;
    nonorow_options *options;
    nonorow_outcome *outcome;
    CHECK(setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) == 0);
    nonorow_puzzle *puzzle, *drawn = random_puzzle(1, NONOROW_MAX_SIDE, NONOROW_MAX_SIDE, 1, 40);
    /* The clues alone: the stored picture would be a first solution. */
    const nonorow_puzzle_view *view = nonorow_puzzle_get_view(drawn);
    OK(nonorow_puzzle_new, view->rows, view->height, view->columns, view->width, NULL, 0, &puzzle);
    nonorow_puzzle_free(drawn);
    OK(nonorow_options_new, &options);
    OK(nonorow_options_set_timeout, options, argc > 1 ? atof(argv[1]) : 4);
    OK(nonorow_puzzle_solve, puzzle, options, &outcome);
    const nonorow_outcome_view *found = nonorow_outcome_get_view(outcome);
    CHECK(found->verdict == NONOROW_VERDICT_UNKNOWN && found->stopped_by == NONOROW_STOP_TIMEOUT);
    check_outcome(puzzle, found);
    nonorow_outcome_free(outcome), nonorow_options_free(options), nonorow_puzzle_free(puzzle);
    return 0;
}
