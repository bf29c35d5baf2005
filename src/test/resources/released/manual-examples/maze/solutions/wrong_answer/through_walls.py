# Takes the straight way, whatever stands in it.
h, w = map(int, input().split())
cells = ''.join(input() for _ in range(h))
(r, c), (s, d) = divmod(cells.index('S'), w), divmod(cells.index('E'), w)
print('D' * (s - r) + 'U' * (r - s) + 'R' * (d - c) + 'L' * (c - d))
