n, k = map(int, input().split())
a = sorted((value, at) for at, value in enumerate(map(int, input().split()), 1))
low, high = 0, n - 1
while low < high and a[low][0] + a[high][0] != k:
    if a[low][0] + a[high][0] < k:
        low += 1
    else:
        high -= 1
print(f"{a[high][1]} {a[low][1]}" if low < high else "none")
