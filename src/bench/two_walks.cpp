// A second solution of roads, of a typical length, to be mutated: the farthest town from any town ends a longest way.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int MOST = 200005;
int first[MOST], following[2 * MOST], target[2 * MOST], length[2 * MOST], roads;
long long distanceTo[MOST];

int number() {
    int value = 0, next = getchar();
    while (next < '0') next = getchar();
    while (next >= '0') {
        value = value * 10 + next - '0';
        next = getchar();
    }
    return value;
}

void addRoad(int from, int to, int metres) {
    roads++;
    target[roads] = to;
    length[roads] = metres;
    following[roads] = first[from];
    first[from] = roads;
}

int farthestFrom(int start, int n) {
    fill(distanceTo, distanceTo + n + 1, -1);
    vector<int> queue;
    queue.push_back(start);
    distanceTo[start] = 0;
    int farthest = start;
    for (size_t i = 0; i < queue.size(); i++) {
        int town = queue[i];
        if (distanceTo[town] > distanceTo[farthest]) farthest = town;
        for (int road = first[town]; road != 0; road = following[road]) {
            if (distanceTo[target[road]] < 0) {
                distanceTo[target[road]] = distanceTo[town] + length[road];
                queue.push_back(target[road]);
            }
        }
    }
    return farthest;
}

int main() {
    int n = number();
    for (int i = 1; i < n; i++) {
        int u = number();
        int v = number();
        int w = number();
        addRoad(u, v, w);
        addRoad(v, u, w);
    }
    int end = farthestFrom(1, n);
    int other = farthestFrom(end, n);
    printf("%lld\n", distanceTo[other]);
}
