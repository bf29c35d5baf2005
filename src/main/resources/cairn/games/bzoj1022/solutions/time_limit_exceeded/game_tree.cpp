// Right, but far too slow: tries every move, and remembers nothing.
#include <iostream>
#include <vector>

std::vector<long long> piles;

bool wins() {
    bool stonesLeft = false;
    for (long long &pile : piles) {
        const long long size = pile;
        for (long long left = 0; left < size; left++) {
            stonesLeft = true;
            pile = left;
            const bool opponentWins = wins();
            pile = size;
            if (!opponentWins) return true;
        }
    }
    return !stonesLeft;
}

int main() {
    int cases;
    std::cin >> cases;
    for (std::size_t n; cases-- && std::cin >> n;) {
        piles.resize(n);
        for (long long &pile : piles) std::cin >> pile;
        std::cout << (wins() ? "John\n" : "Brother\n");
    }
}
