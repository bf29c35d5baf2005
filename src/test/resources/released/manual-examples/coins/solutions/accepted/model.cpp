#include <cstdio>
#include <map>

int main() {
    int n;
    long long s, a;
    scanf("%d %lld", &n, &s);
    std::map<long long, int> place;
    for (int i = 1; i <= n; i++) {
        scanf("%lld", &a);
        if (place.count(s - a)) printf("%d %d\n", place[s - a], i);
        place[a] = i;
    }
}
