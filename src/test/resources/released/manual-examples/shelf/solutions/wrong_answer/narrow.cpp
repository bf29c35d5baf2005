// Adds up the distances in 32 bits.
#include <cstdio>
#include <utility>
#include <vector>

std::vector<std::pair<int, int>> roads[50001];
unsigned far[50001], books[50001];

void walk(int town, int from) {
    for (auto road : roads[town]) {
        if (road.first != from) far[road.first] = far[town] + road.second, walk(road.first, town);
    }
}

int main() {
    int n, q, u, v, w;
    char op[4];
    for (scanf("%d %d", &n, &q); --n > 0 && scanf("%d %d %d", &u, &v, &w) == 3;) {
        roads[u].push_back({v, w}), roads[v].push_back({u, w});
    }
    walk(1, 0);
    while (scanf("%3s %d %d", op, &u, &v) == 3) {
        if (op[0] == 's') books[u] = v;
        else printf("%u\n", books[u] + books[v] + far[u] + far[v]);
    }
}
