#include <cstdio>

int main() {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    while (cases--) {
        int n;
        if (scanf("%d", &n) != 1) return 1;
        long long total = 0, a;
        bool big = false;
        while (n-- && scanf("%lld", &a) == 1) {
            total ^= a;
            big |= a > 1;
        }
        puts(big == (total != 0) ? "John" : "Brother");
    }
}
