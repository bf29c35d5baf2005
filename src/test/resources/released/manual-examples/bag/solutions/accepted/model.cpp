#include <cstdio>
#include <set>

int main() {
    int q, x;
    char op[5];
    std::set<int> bag{0};
    for (scanf("%d", &q); q--;) {
        scanf("%4s %d", op, &x);
        if (op[0] == 'p') bag.insert(x);
        else bag.erase(x);
        printf("%d\n", *bag.rbegin());
    }
}
