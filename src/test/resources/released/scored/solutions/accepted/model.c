#include <stdio.h>
int main(void) {
    int a, best = 0;
    scanf("%*d");
    while (scanf("%d", &a) == 1) {
        if (a > best) best = a;
    }
    printf("%d\n", best);
    return 0;
}
