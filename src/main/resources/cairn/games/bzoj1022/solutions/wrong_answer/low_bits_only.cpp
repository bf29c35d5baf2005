// Wrong: counts the piles' bits, but only the lowest twelve.
#include <iostream>
#include <vector>

int main() {
    int cases;
    std::cin >> cases;
    for (std::size_t n; cases-- && std::cin >> n;) {
        std::vector<long long> piles(n);
        std::size_t ones = 0;
        for (long long &a : piles) std::cin >> a, ones += a == 1;
        bool unbalanced = false;
        for (int bit = 0; bit < 12; bit++) {
            int count = 0;
            for (long long a : piles) count += a >> bit & 1;
            unbalanced |= count % 2;
        }
        std::cout << ((ones == n ? n % 2 == 0 : unbalanced) ? "John\n" : "Brother\n");
    }
}
