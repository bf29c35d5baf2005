# Leaves out the side from the last post to the first.
import math

posts = [tuple(map(float, input().split())) for _ in range(int(input()))]
print(sum(map(math.dist, posts, posts[1:])))
