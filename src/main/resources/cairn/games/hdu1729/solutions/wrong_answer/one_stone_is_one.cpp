// Wrong: a box with one stone has one move, but is not always worth 1.
#include <cmath>
#include <iostream>

long long grundy(long long size, long long stones) {
    if (stones <= 1) return stones;
    long long root = std::sqrt(size) + 1;
    while (root * (root + 1) >= size) root--;
    return stones <= root ? grundy(root, stones) : size - stones;
}

int main() {
    std::ios::sync_with_stdio(false);
    int boxes, number = 0;
    while (std::cin >> boxes && boxes) {
        long long sum = 0, size, stones;
        for (int i = 0; i < boxes; i++) {
            std::cin >> size >> stones;
            sum ^= grundy(size, stones);
        }
        std::cout << "Case " << ++number << (sum ? ":\nYes\n" : ":\nNo\n");
    }
}
