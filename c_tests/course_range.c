/* print_row against a formula, on each of the 331,627,500 inputs that the course allows. */

#include "check.h"

enum { MOST = 50, REGIONS = 4 };

static char printed[2 * MOST];

/* What these regions take, with a blank after each. */
static int room(const int *regions, int count)
{
    int cells = 0;
    for (int i = 0; i < count; i++)
        cells += regions[i] + (regions[i] > 0);
    return cells;
}

/* A region always covers a cell if it fits neither to the left of it nor to the right. */
static char sign(const int *regions, int width, int cell)
{
    for (int i = 0; i < REGIONS; i++) {
        int before = room(regions, i), after = room(regions + i + 1, REGIONS - 1 - i);
        if (regions[i] > 0 && cell < before + regions[i] && width - 1 - cell < after + regions[i])
            return 'X';
    }
    return '.';
}

static void check_every_width(const int *regions)
{
    int narrowest = room(regions, REGIONS) - 1;
    for (int width = 1; width <= MOST; width++) {
        int fits = print_row(regions[0], regions[1], regions[2], regions[3], width);
        CHECK(fits == (width >= narrowest));
        if (!fits)
            continue;
        CHECK(fflush(stdout) == 0 && ftell(stdout) == width + 1 && printed[width] == '\n');
        for (int cell = 0; cell < width; cell++)
            CHECK(printed[cell] == sign(regions, width, cell));
        rewind(stdout);
    }
    CHECK(ftell(stdout) == 0);
}

int main(void)
{
    CHECK((stdout = fmemopen(printed, sizeof printed, "w")));
    int r[REGIONS];
    for (r[0] = 1; r[0] <= MOST; r[0]++)
        for (r[1] = 0; r[1] <= MOST; r[1]++)
            for (r[2] = 0; r[2] <= MOST; r[2]++)
                for (r[3] = 0; r[3] <= MOST; r[3]++)
                    check_every_width(r);
    return 0;
}
