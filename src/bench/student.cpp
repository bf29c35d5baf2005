#include <iostream>
using namespace std;

int main() {
    int cases;
    cin >> cases;
    while (cases--) {
        int n, all = 0, large = 0;
        cin >> n;
        for (int i = 0, pile; i < n; i++) {
            cin >> pile;
            all ^= pile;
            large += pile > 1;
        }
        cout << ((all != 0) == (large > 0) ? "John" : "Brother") << "\n";
    }
}
