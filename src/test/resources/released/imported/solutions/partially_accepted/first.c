#include <stdio.h>

int main(void) {
    int a;
    scanf("%*d %d", &a);
    printf("%d\n", a + 1);
}
