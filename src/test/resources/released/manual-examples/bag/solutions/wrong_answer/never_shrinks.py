# Forgets that the greatest number may be taken out.
best = 0
for _ in range(int(input())):
    best = max(best, int(input().split()[1]))
    print(best)
