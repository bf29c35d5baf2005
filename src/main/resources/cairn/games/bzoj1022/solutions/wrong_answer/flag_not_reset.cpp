// Wrong: once any case has had a big pile, all later ones seem to.
#include <iostream>

bool big;

int main() {
    int cases;
    std::cin >> cases;
    for (int n; cases-- && std::cin >> n;) {
        long long total = 0;
        for (long long a; n-- && std::cin >> a; total ^= a)
            if (a > 1) big = true;
        std::cout << (big == (total != 0) ? "John\n" : "Brother\n");
    }
}
