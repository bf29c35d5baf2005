#include <cstdio>

int main() {
    int n, last = 0;
    long long pairs = 0, run = 0;
    scanf("%d", &n);
    for (int a; n-- > 0 && scanf("%d", &a) == 1; last = a) pairs += run = a == last ? run + 1 : 0;
    printf("%lld\n", pairs);
}
