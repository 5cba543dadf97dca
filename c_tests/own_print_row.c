/* A program with its own print_row, which also asks the library for the same row. */

#include <nonorow.h>
#include <stdio.h>

int32_t print_row(int32_t r1, int32_t r2, int32_t r3, int32_t r4, int32_t width)
{
    puts("mine");
    return r1 + r2 + r3 + r4 < width;
}

static int32_t show(void *stream, const char *text, size_t size)
{
    return fwrite(text, 1, size, stream) != size;
}

int main(void)
{
    const int32_t regions[] = {3, 5, 2, 4};
    int32_t fits;
    print_row(3, 5, 2, 4, 18);
    return nonorow_row_write(regions, 4, 18, show, stdout, &fits, NULL);
}
