#include <cstdio>
#include <map>

int main() {
    int n;
    long long pairs = 0;
    std::map<int, int> seen;
    scanf("%d", &n);
    for (int a; n-- > 0 && scanf("%d", &a) == 1;) pairs += seen[a]++;
    printf("%lld\n", pairs);
}
