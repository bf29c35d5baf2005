// It adds in 32 bits, so the tests must reject it.
#include <cstdio>

int main() {
    int t, n;
    for (scanf("%d", &t); t > 0 && scanf("%d", &n) == 1; t--) {
        unsigned sum = 0;
        for (int a; n-- > 0 && scanf("%d", &a) == 1;) sum += a;
        printf("%d\n", (int) sum);
    }
}
