#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int t, n, k;
    for (scanf("%d", &t); t-- > 0 && scanf("%d %d", &n, &k) == 2;) {
        std::vector<long long> before(n + 1);
        for (int i = 1; i <= n; i++) scanf("%lld", &before[i]), before[i] += before[i - 1];
        long long best = before[k];
        for (int i = k; i <= n; i++) best = std::max(best, before[i] - before[i - k]);
        printf("%lld\n", best);
    }
}
