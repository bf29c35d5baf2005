// Notes a coin before it looks for its partner, so a coin worth half of s pairs with itself.
#include <cstdio>
#include <map>

int main() {
    int n;
    long long s, a;
    scanf("%d %lld", &n, &s);
    std::map<long long, int> place;
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &a);
        place.emplace(a, i);
        if (place.count(s - a)) return !printf("%d %d\n", place[s - a], i);
    }
}
