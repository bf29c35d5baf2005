# Wrong: limits every move by the square of the count at the start of the game.
import sys

k = 0
while n := int(sys.stdin.readline()):
    k += 1
    total = 0
    for _ in range(n):
        s, c = map(int, sys.stdin.readline().split())
        total ^= (s - c) % (c * c + 1)
    print(f"Case {k}:")
    print("Yes" if total else "No")
