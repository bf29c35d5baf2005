for _ in range(int(input())):
    n, k = map(int, input().split())
    a = list(map(int, input().split()))
    window = sum(a[:k])
    best = max(0, window)
    for i in range(k, n):
        window += a[i] - a[i - k]
        best = max(best, window)
    print(best)
