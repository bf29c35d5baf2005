#include <stdio.h>

int main(void) {
    int a, sum = 0;
    scanf("%*d");
    while (scanf("%d", &a) == 1) sum += a;
    printf("%d\n", sum);
}
