// Right, but O(s) a box: walks down from s through every count, to the last loss at or above c.
#include <iostream>

int main() {
    int k = 0;
    for (int n; std::cin >> n && n;) {
        long long total = 0;
        for (long long s, c; n-- && std::cin >> s >> c;) {
            long long loss = s;
            for (long long count = s - 1; count >= c; count--)
                if (count + (__int128)count * count < loss) loss = count;
            total ^= loss - c;
        }
        std::cout << "Case " << ++k << ":\n" << (total ? "Yes" : "No") << "\n";
    }
}
