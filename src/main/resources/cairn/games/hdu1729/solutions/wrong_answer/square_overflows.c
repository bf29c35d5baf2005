/* Wrong: c*c + c is worked out in 32 bits, and wraps from c = 65536 on. */
#include <stdio.h>

static unsigned value(unsigned s, unsigned c) {
    if (c == 0 || c >= s) return 0;
    if (c * c + c >= s) return s - c;
    unsigned t = 0;
    for (unsigned step = 1u << 15; step; step /= 2)
        if ((t + step) * (t + step + 1) < s) t += step;
    return value(t, c);
}

int main(void) {
    for (int k = 1, n; scanf("%d", &n) == 1 && n; k++) {
        unsigned total = 0;
        for (long long s, c; n-- && scanf("%lld %lld", &s, &c) == 2;) total ^= value((unsigned)s, (unsigned)c);
        printf("Case %d:\n%s\n", k, total ? "Yes" : "No");
    }
    return 0;
}
