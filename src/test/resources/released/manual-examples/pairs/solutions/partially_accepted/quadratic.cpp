#include <cstdio>

int a[200000];

int main() {
    int n;
    long long pairs = 0;
    scanf("%d", &n);
    for (int j = 0; j < n; j++) {
        scanf("%d", &a[j]);
        for (int i = 0; i < j; i++) pairs += a[i] == a[j];
    }
    printf("%lld\n", pairs);
}
