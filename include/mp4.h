/* The course's interface, served by nonorow. Link with -lnonorow. */

#ifndef MP4_H
#define MP4_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Prints one row of `width` cells with the regions r1 to r4: X where a cell is filled in every
 * placement, and . elsewhere. A region of 0 does not exist. Returns 1, or prints nothing and
 * returns 0 if the regions do not fit.
 */
int32_t print_row(int32_t r1, int32_t r2, int32_t r3, int32_t r4, int32_t width);

#ifdef __cplusplus
}
#endif

#endif
