mkdir -p stretch
cat >stretch/Stretch.java <<'END'
import cairn.api.*;

public class Stretch extends Spec {
    final Variable T = cases(100);
    final Variable N = count("n", 1, 100_000);
    final Variable A = number("a", -1_000_000_000, 1_000_000_000);
    final Variable SUM = total(100_000, N);

    protected void input(Input in) {
        in.line(N);
        in.row(A, N);
    }
}
END
printf '1\n3\n5 -2 4000000000\n' | ./cairn validate ./stretch
ended 1
mkdir -p stretch/solutions/accepted
cat >stretch/solutions/accepted/model.cpp <<'END'
#include <algorithm>
#include <cstdio>

int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        long long ending = 0, best = -1e18, a;
        while (n--) {
            scanf("%lld", &a);
            ending = std::max(ending + a, a);
            best = std::max(best, ending);
        }
        printf("%lld\n", best);
    }
}
END
mkdir -p stretch/samples
cat >stretch/samples/1.in <<'END'
1
4
2 -5 3 1
END
./cairn build ./stretch
ended 0
mkdir -p stretch/solutions/wrong_answer
cat >stretch/solutions/wrong_answer/empty.py <<'END'
for _ in range(int(input())):
    input()
    ending = best = 0
    for a in map(int, input().split()):
        ending = max(ending + a, 0)
        best = max(best, ending)
    print(best)
END
./cairn judge ./stretch
ended 0
./cairn stress ./stretch stretch/solutions/wrong_answer/empty.py
ended 1
./cairn audit ./stretch --mutants
ended 0
mkdir -p stretch
cat >stretch/statement.md <<'END'
# Stretch

Find the greatest $a_l + \dots + a_r$ with $1 \le l \le r \le n$.

## Input

A line with $T$, then $T$ cases: a line with $n$, and a line with $n$ integers $a$.

## Output

For each case, a line with that sum.
END
./cairn verify ./stretch
ended 0
./cairn statement ./stretch --format html -o stretch.html
ended 0
./cairn package ./stretch --format hydro
ended 0
