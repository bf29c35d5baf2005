printf '1\n3\n3 5 1\n' | ./cairn solve bzoj1022 --explain
ended 0
./cairn build hdu1729 --limit N=0
ended 2
