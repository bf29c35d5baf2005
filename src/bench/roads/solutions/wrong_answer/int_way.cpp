#include <bits/stdc++.h>
using namespace std;

vector<pair<int, int>> roads[200001];
long long longest = 0;

// The longest way down from a town. Each way is counted at its highest town.
long long down(int town, int from) {
    long long deepest = 0;
    for (auto [next, length] : roads[town]) {
        if (next == from) continue;
        long long way = (int) (down(next, town) + length);
        longest = max(longest, deepest + way);
        deepest = max(deepest, way);
    }
    return deepest;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i < n; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        roads[u].push_back({v, w});
        roads[v].push_back({u, w});
    }
    down(1, 0);
    printf("%lld\n", longest);
}
