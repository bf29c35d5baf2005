// The model gives the answers. It may also be model.c, model.java or model.py.
#include <cstdio>

int main() {
    int t, n;
    for (scanf("%d", &t); t > 0 && scanf("%d", &n) == 1; t--) {
        long long sum = 0, a;
        while (n-- > 0 && scanf("%lld", &a) == 1) sum += a;
        printf("%lld\n", sum);
    }
}
