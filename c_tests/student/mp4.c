/* A student's own print_row, which is right. The autograder's tests break it in several ways. */
#include <stdint.h>
#include <stdio.h>

#include "mp4.h"

int32_t
print_row (int32_t r1, int32_t r2, int32_t r3, int32_t r4, int32_t width)
{
    int32_t regions[4] = {r1, r2, r3, r4};
    int32_t slack = width - (r1 + r2 + r3 + r4 + (r2 > 0) + (r3 > 0) + (r4 > 0));
    int32_t printed = 0;

    if (slack < 0) {
        return 0;
    }
    for (int i = 0; i < 4; i++) {
        for (int cell = 0; regions[i] > 0 && cell <= regions[i] && printed < width; cell++) {
            putchar (cell >= slack && cell < regions[i] ? 'X' : '.');
            printed++;
        }
    }
    for (; printed < width; printed++) {
        putchar ('.');
    }
    printf ("\n");
    return 1;
}
