/* Wrong: plays normal Nim, with no rule for piles that are all 1. */
#include <stdio.h>

int main(void) {
    int n;
    if (scanf("%d", &n) != 1) return 1;
    while (scanf("%d", &n) == 1) {
        long long total = 0, a;
        while (n-- && scanf("%lld", &a) == 1) total ^= a;
        puts(total ? "John" : "Brother");
    }
    return 0;
}
