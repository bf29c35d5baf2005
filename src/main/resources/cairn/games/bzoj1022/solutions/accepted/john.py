from functools import reduce
from operator import xor

for _ in range(int(input())):
    input()
    piles = list(map(int, input().split()))
    print("John" if (max(piles) > 1) == (reduce(xor, piles) != 0) else "Brother")
