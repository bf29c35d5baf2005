./cairn new sum
ended 0
printf '1\n2\n3 4\n' | ./cairn solve ./sum
ended 0
./cairn build ./sum
ended 0
