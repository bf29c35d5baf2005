mkdir -p old
cat >old/std.cpp <<'END'
#include <cstdio>

int main() {
    int n, a, best = -1000;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a);
        if (a > best) best = a;
    }
    printf("%d\n", best);
}
END
printf '1\n-1000\n' > old/1.in && echo -1000 > old/1.out
ended 0
printf '4\n7 1000 7 2\n' > old/2.in && echo 1000 > old/2.out
ended 0
printf '6\n5 -4 9 0 9 3\n' > old/3.in && echo 9 > old/3.out
ended 0
printf 'input()\nprint(max([-1000] + [int(a) for a in input().split()][:-1]))\n' > ann.py
ended 0
./cairn judge old ann.py | grep -o 'AC on 3 tests'
ended 0
./cairn stress old ann.py
ended 1
./cairn import old -o greatest
ended 0
sed -i.bak -e 's/"n", 1, 6/"n", 1, 1000/' -e '/draft();/d' greatest/OldProblem.java && rm greatest/*.bak
ended 0
./cairn judge greatest ann.py | grep -o 'ann.py: WA'
ended 0
./cairn package greatest --format zip
ended 0
