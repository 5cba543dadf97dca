/* A student's own program, which knows nothing of nonorow. */
#include <stdint.h>
#include <stdio.h>

#include "mp4.h"

int
main ()
{
    printf ("row: ");
    if (0 == print_row (3, 5, 2, 4, 18)) {
        printf ("Impossible!\n");
        return 3;
    }
    printf ("done\n");
    return 0;
}
