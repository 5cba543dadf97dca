/* onerow: prints what four regions say about one row of a nonogram. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "mp4.h"

enum { ARGUMENTS = 5, LARGEST = 50, EXIT_USAGE = 2, EXIT_IMPOSSIBLE = 3 };

int main(int argc, char *argv[])
{
    static const char *const names[ARGUMENTS] = {"r1", "r2", "r3", "r4", "width"};
    static const long smallest[ARGUMENTS] = {1, 0, 0, 0, 1};
    int32_t values[ARGUMENTS];

    if (argc != ARGUMENTS + 1) {
        fprintf(stderr, "usage: onerow <r1> <r2> <r3> <r4> <width>\n");
        return EXIT_USAGE;
    }
    for (int i = 0; i < ARGUMENTS; i++) {
        char *end;
        long value = strtol(argv[i + 1], &end, 10);
        if (end == argv[i + 1] || *end != '\0' || value < smallest[i] || value > LARGEST) {
            fprintf(stderr, "onerow: %s must be a number from %ld to %d, not \"%s\"\n", names[i],
                    smallest[i], LARGEST, argv[i + 1]);
            return EXIT_USAGE;
        }
        values[i] = (int32_t)value;
    }

    if (print_row(values[0], values[1], values[2], values[3], values[4]) == 0) {
        puts("Impossible!");
        return EXIT_IMPOSSIBLE;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("onerow: cannot write the row");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
