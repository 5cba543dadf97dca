/* Prints print_row's text and result for each five numbers on standard input. */

#include <mp4.h>
#include <stdio.h>

int main(void)
{
    int r1, r2, r3, r4, width;
    while (scanf("%d %d %d %d %d", &r1, &r2, &r3, &r4, &width) == 5)
        printf("%d\n", print_row(r1, r2, r3, r4, width));
    return 0;
}
