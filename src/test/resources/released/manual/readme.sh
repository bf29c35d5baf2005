./cairn build docs/examples/window
ended 0
./cairn build
ended 0
printf '1\n3\n3\t5001 1\n' | ./cairn validate bzoj1022
ended 1
