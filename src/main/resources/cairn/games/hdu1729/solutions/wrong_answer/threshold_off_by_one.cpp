// Wrong: takes a box that can just be filled, t*t + t == s, for one that cannot.
#include <cmath>
#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    for (int k = 1, n; std::cin >> n && n; k++) {
        long long total = 0;
        for (long long s, c; n-- && std::cin >> s >> c;) {
            while (c > 0) {
                long long t = std::llround(std::sqrt(s));
                while (t * t + t > s) t--;
                if (c > t) break;
                s = t;
            }
            total ^= c > 0 ? s - c : 0;
        }
        std::cout << "Case " << k << ":\n" << (total ? "Yes\n" : "No\n");
    }
}
