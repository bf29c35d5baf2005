#include <math.h>
#include <stdio.h>

int main(void) {
    static double x[1000], y[1000];
    double length = 0;
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lf %lf", &x[i], &y[i]);
    for (int i = 0; i < n; i++) length += hypot(x[i] - x[(i + 1) % n], y[i] - y[(i + 1) % n]);
    printf("%.9f\n", length);
    return 0;
}
