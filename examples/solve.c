#include <nonorow.h>
#include <stdio.h>

int main(int argc, char **argv) {
    const char *path = argc > 1 ? argv[1] : "examples/puzzles/sailboat.non";
    nonorow_puzzle *puzzle = NULL;
    nonorow_outcome *outcome = NULL;
    nonorow_buffer *picture = NULL;
    nonorow_error *error = NULL;
    int failed = nonorow_puzzle_load(path, NULL, NONOROW_ONLY_PUZZLE, &puzzle, &error) ||
                 nonorow_puzzle_solve(puzzle, NULL, &outcome, &error) ||
                 nonorow_outcome_draw(outcome, puzzle, "ansi", &picture, &error);
    if (failed)
        fprintf(stderr, "%s\n", nonorow_error_get_message(error));
    else
        printf("%s%s\n", nonorow_buffer_get_data(picture),
               nonorow_outcome_get_view(outcome)->verdict_name);
    nonorow_puzzle_free(puzzle), nonorow_outcome_free(outcome);
    nonorow_buffer_free(picture), nonorow_error_free(error);
    return failed;
}
