/* 100,000 solves take no more memory than the first 10,000. */

#include <sys/resource.h>

#include "check.h"

static long peak_kib(void)
{
    struct rusage usage;
    CHECK(getrusage(RUSAGE_SELF, &usage) == 0);
    return usage.ru_maxrss;
}

/* The peak may be the parent's, from before exec, so raise it to where any growth shows. */
static void *ballast(void)
{
    size_t size = (size_t)peak_kib() * 1024;
    volatile char *block = malloc(size);
    for (size_t i = 0; i < size; i += 4096)
        block[i] = 1;
    return (void *)block;
}

int main(void)
{
    void *held = ballast();
    nonorow_options *options;
    long warm = 0;
    OK(nonorow_options_new, &options);
    OK(nonorow_options_set_work_limit, options, 100000);
    for (int i = 0; i < 100000; i++) {
        nonorow_puzzle *puzzle = random_puzzle(i, 6, 6, 1 + i % 2, 40);
        nonorow_outcome *outcome;
        OK(nonorow_options_set_strategy, options,
           i % 49 ? "auto" : STRATEGIES[i / 98 % COUNT(STRATEGIES)]);
        OK(nonorow_puzzle_solve, puzzle, options, &outcome);
        check_outcome(puzzle, nonorow_outcome_get_view(outcome));
        nonorow_outcome_free(outcome);
        nonorow_puzzle_free(puzzle);
        if (i == 10000)
            warm = peak_kib();
    }
    /* The smallest allocation, lost once a solve, would add 2,800 KiB. */
    CHECK(peak_kib() - warm < 1024);
    nonorow_options_free(options);
    free(held);
    return 0;
}
