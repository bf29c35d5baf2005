# The same as greatest.cpp.
input()
print(max(map(int, input().split())))
