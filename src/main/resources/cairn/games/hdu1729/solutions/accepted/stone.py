import sys
from math import isqrt


def value(s, c):
    while c and c * c + c < s:
        s = (isqrt(4 * s - 3) - 1) // 2
    return s - c if c else 0


numbers = map(int, sys.stdin.buffer.read().split())
for k, n in enumerate(iter(numbers.__next__, 0), 1):
    total = 0
    for _ in range(n):
        total ^= value(next(numbers), next(numbers))
    print(f"Case {k}:\n{'Yes' if total else 'No'}")
