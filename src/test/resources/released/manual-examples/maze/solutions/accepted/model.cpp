#include <iostream>
#include <string>
#include <vector>

int main() {
    int h, w;
    std::cin >> h >> w;
    std::string cells, row, way;
    while (std::cin >> row) cells += row;
    int start = cells.find('S'), end = cells.find('E'), move[] = {-1, 1, -w, w};
    std::vector<int> step(h * w, -1), queue{start};
    for (size_t i = 0; i < queue.size(); i++) {
        for (int d = 0, at = queue[i]; d < 4; d++) {
            int next = at + move[d];
            if (next < 0 || next >= h * w || (d < 2 && next / w != at / w)) continue;
            if (cells[next] != '#' && step[next] < 0) step[next] = d, queue.push_back(next);
        }
    }
    if (step[end] < 0) way = "ON";
    for (int at = end; step[end] >= 0 && at != start; at -= move[step[at]]) way += "LRUD"[step[at]];
    std::cout << std::string(way.rbegin(), way.rend()) << "\n";
}
