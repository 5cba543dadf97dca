/* Cancellation stops each technique, from a callback, a thread or a signal, with no wrong verdict.
 */

#include <pthread.h>
#include <signal.h>
#include <sys/time.h>
#include <time.h>

#include "check.h"

static nonorow_puzzle *puzzle;
static nonorow_options *options;
static nonorow_token *token;

static void renew(const char *strategy, size_t threads)
{
    nonorow_options_free(options);
    nonorow_token_free(token);
    OK(nonorow_options_new, &options);
    OK(nonorow_token_new, &token);
    OK(nonorow_options_set_cancel, options, token);
    OK(nonorow_options_set_strategy, options, strategy);
    OK(nonorow_options_set_threads, options, threads);
    /* There are too many solutions to list, so no search ends by itself. */
    OK(nonorow_options_set_max_solutions, options, 0);
    /* A token that is ignored fails the test instead of hanging it. */
    OK(nonorow_options_set_timeout, options, 120);
}

/* Returns the work that was done. */
static uint64_t solve(int32_t stopped_by)
{
    nonorow_outcome *outcome;
    OK(nonorow_puzzle_solve, puzzle, options, &outcome);
    const nonorow_outcome_view *found = nonorow_outcome_get_view(outcome);
    uint64_t work = found->work;
    CHECK(found->stopped_by == stopped_by && !found->complete);
    CHECK(nonorow_token_get_cancelled(token) == (stopped_by == NONOROW_STOP_CANCELLED));
    check_outcome(puzzle, found);
    nonorow_outcome_free(outcome);
    return work;
}

static void cancel_after_work(void *work, const nonorow_progress_view *progress)
{
    CHECK(progress->done <= progress->total && progress->seconds >= 0);
    if (progress->work > *(uint64_t *)work)
        nonorow_token_cancel(token);
}

/* Outlasting the time between reports brings the next one at once, however fast the machine. */
static void cancel_just_after_work(void *work, const nonorow_progress_view *progress)
{
    cancel_after_work(work, progress);
    if (!nonorow_token_get_cancelled(token))
        nanosleep(&(struct timespec){.tv_nsec = 51000000}, NULL);
}

static void *cancel_soon(void *unused)
{
    nanosleep(&(struct timespec){.tv_nsec = 30000000}, NULL);
    nonorow_token_cancel(token);
    return unused;
}

static void cancel_on_signal(int signal)
{
    (void)signal;
    nonorow_token_cancel(token);
}

static void every_other_long_call_stops(void)
{
    nonorow_board *board;
    nonorow_hint *hint;
    nonorow_mistakes *mistakes;
    nonorow_report *report;
    nonorow_repair *repair;
    nonorow_puzzle *generated;
    int32_t solved;
    OK(nonorow_board_new, puzzle, &board);
    OK(nonorow_board_mark_spot, board, 0, 0);
    EXPECT(NONOROW_ERROR_STOPPED, nonorow_board_solve, board, options, &solved);
    EXPECT(NONOROW_ERROR_STOPPED, nonorow_board_mistakes, board, options, &mistakes);
    EXPECT(NONOROW_ERROR_STOPPED, nonorow_puzzle_repair, puzzle, "unique", "picture", options,
           &repair);
    EXPECT(NONOROW_ERROR_STOPPED, nonorow_puzzle_generate, 50, 50, 1, 0.5, "line", options,
           &generated);
    OK(nonorow_board_hint, board, options, &hint);
    CHECK(nonorow_hint_get_view(hint)->stopped_by == NONOROW_STOP_CANCELLED);
    OK(nonorow_puzzle_check, puzzle, options, &report);
    CHECK(nonorow_report_get_view(report)->stopped_by == NONOROW_STOP_CANCELLED);
    nonorow_hint_free(hint), nonorow_report_free(report), nonorow_board_free(board);
}

int main(void)
{
    puzzle = random_puzzle(1, 70, 70, 1, 40);
    renew("line", 1);
    uint64_t line_logic = solve(NONOROW_STOP_NONE);
    nonorow_token_cancel(token);
    CHECK(solve(NONOROW_STOP_CANCELLED) < line_logic);
    every_other_long_call_stops();

    for (size_t i = 1; i < COUNT(STRATEGIES); i++) {
        renew(STRATEGIES[i], 1);
        OK(nonorow_options_set_progress, options, cancel_just_after_work, &line_logic);
        CHECK(solve(NONOROW_STOP_CANCELLED) > line_logic);
    }

    /* These two never run out of things to try, so they can be stopped deep in their search. */
    uint64_t deep = 20000000;
    for (int i = 0; i < 2; i++) {
        renew(i ? "clauses" : "backtrack", 1);
        OK(nonorow_options_set_progress, options, cancel_after_work, &deep);
        CHECK(solve(NONOROW_STOP_CANCELLED) > deep);
    }

    pthread_t thread;
    renew("auto", 3);
    CHECK(pthread_create(&thread, NULL, cancel_soon, NULL) == 0);
    solve(NONOROW_STOP_CANCELLED);
    CHECK(pthread_join(thread, NULL) == 0);

    renew("auto", 1);
    signal(SIGALRM, cancel_on_signal);
    CHECK(setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = 30000}, NULL) == 0);
    solve(NONOROW_STOP_CANCELLED);

    nonorow_options_free(options), nonorow_token_free(token), nonorow_puzzle_free(puzzle);
    return 0;
}
