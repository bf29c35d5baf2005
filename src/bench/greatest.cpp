// The model of the tiny problem, and the program that is hunted: the greatest of n numbers.
#include <algorithm>
#include <iostream>

int main() {
    int n, a, greatest = 0;
    std::cin >> n;
    while (std::cin >> a) greatest = std::max(greatest, a);
    std::cout << greatest << '\n';
}
