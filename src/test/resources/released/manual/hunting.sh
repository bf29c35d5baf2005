printf 'print("John\\n" * int(input()))\n' > always.py
ended 0
./cairn stress bzoj1022 always.py -o hack.in
ended 1
