./cairn generate bzoj1022 sample-1 -o old/1.in && ./cairn solve bzoj1022 old/1.in -o old/1.out
ended 0
./cairn audit bzoj1022 old --strengthen more
ended 1
./cairn audit bzoj1022 old more
ended 0
