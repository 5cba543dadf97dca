/* A student's own header: no include guard, and it leaves <stdint.h> to main.c. */
extern int32_t print_row (int32_t r1, int32_t r2, int32_t r3, int32_t r4, int32_t width);
