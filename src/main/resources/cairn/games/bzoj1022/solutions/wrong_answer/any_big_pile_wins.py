# Wrong: assumes that a big pile always lets John choose the parity.
for _ in range(int(input())):
    n = int(input())
    piles = list(map(int, input().split()))
    print("John" if max(piles) > 1 or n % 2 == 0 else "Brother")
