/* print_row is part of C's stdout, and a write that fails harms nothing. */

#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "check.h"

static void check_file(const char *path, const char *expected)
{
    char text[200] = {0};
    FILE *file = fopen(path, "r");
    CHECK(file && fread(text, 1, sizeof text - 1, file) == strlen(expected));
    CHECK(strcmp(text, expected) == 0);
    fclose(file);
}

static void it_follows_freopen_and_keeps_its_order(void)
{
    CHECK(freopen("rows.txt", "w", stdout));
    printf("before ");
    CHECK(print_row(3, 0, 2, 0, 7) == 1);
    printf("between\n");
    CHECK(print_row(3, 5, 2, 4, 16) == 0 && print_row(0, 0, 0, 0, 2) == 1);
    CHECK(fflush(stdout) == 0);
    check_file("rows.txt", "before .XX..X.\nbetween\n..\n");
}

static void the_widest_row_takes_little_memory(void)
{
    struct rlimit before, small;
    CHECK(freopen("/dev/null", "w", stdout) && getrlimit(RLIMIT_DATA, &before) == 0);
    small = (struct rlimit){32 << 20, before.rlim_max};
    CHECK(setrlimit(RLIMIT_DATA, &small) == 0);
    CHECK(print_row(INT32_MAX - 9, 1, 0, 2, INT32_MAX) == 1 && !ferror(stdout));
    CHECK(setrlimit(RLIMIT_DATA, &before) == 0);
}

static void check_that_writing_fails(void)
{
    CHECK(!ferror(stdout) && print_row(2, 2, 0, 0, 4) == 0 && !ferror(stdout));
    CHECK(print_row(5, 0, 0, 0, INT32_MAX) == 1 && ferror(stdout));
}

static void a_closed_pipe(void)
{
    int ends[2];
    signal(SIGPIPE, SIG_IGN);
    CHECK(pipe(ends) == 0 && close(ends[0]) == 0 && dup2(ends[1], fileno(stdout)) >= 0);
    check_that_writing_fails();
}

/* A limit on the size of files fails a write part of the way, as a full disk does. */
static void a_full_disk(void)
{
    nonorow_puzzle *puzzle = random_puzzle(1, 50, 50, 1, 50);
    OK(nonorow_file_write_atomically, "old.non", "old", 3);
    signal(SIGXFSZ, SIG_IGN);
    CHECK(setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, 100}) == 0);
    CHECK(freopen("rows.txt", "w", stdout));
    check_that_writing_fails();
    EXPECT(NONOROW_ERROR_IO, nonorow_puzzle_save, puzzle, "old.non", NULL, NULL, NULL);
    check_file("old.non", "old");
    nonorow_puzzle_free(puzzle);
}

static int32_t append(void *row, const char *text, size_t size)
{
    if (strlen(row) + size >= 20)
        return 1;
    strncat(row, text, size);
    return 0;
}

static void a_callback_takes_any_number_of_regions_and_may_fail(void)
{
    const int32_t regions[] = {2, 1, 0, 1, 1, 3};
    char row[20] = "";
    int32_t fits;
    OK(nonorow_row_write, regions, 6, 11, append, row, &fits);
    CHECK(!fits);
    OK(nonorow_row_write, regions, 6, 13, append, row, &fits);
    CHECK(fits && strcmp(row, ".X........XX.\n") == 0);
    EXPECT(NONOROW_ERROR_IO, nonorow_row_write, regions, 6, INT32_MAX, append, row, &fits);
}

int main(void)
{
    a_callback_takes_any_number_of_regions_and_may_fail();
    it_follows_freopen_and_keeps_its_order();
    the_widest_row_takes_little_memory();
    a_closed_pipe();
    a_full_disk();
    return 0;
}
