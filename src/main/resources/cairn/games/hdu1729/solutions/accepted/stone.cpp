#include <cmath>
#include <cstdio>

long long value(long long s, long long c) {
    if (c == 0) return 0;
    long long t = (long long)std::sqrt((double)s);
    while (t * t + t >= s) t--;
    return c > t ? s - c : value(t, c);
}

int main() {
    for (int k = 1, n; scanf("%d", &n) == 1 && n; k++) {
        long long total = 0, s, c;
        while (n-- && scanf("%lld %lld", &s, &c) == 2) total ^= value(s, c);
        printf("Case %d:\n%s\n", k, total ? "Yes" : "No");
    }
}
