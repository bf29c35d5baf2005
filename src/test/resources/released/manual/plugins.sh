printf '3 -1\n-5 4 -5\n' | ./cairn validate pairsum --plugin docs/examples/pairsum
ended 1
./cairn generate pairsum sample-1 --plugin docs/examples/pairsum -o 1.in
ended 0
echo 4 2 | ./cairn check pairsum 1.in - --plugin docs/examples/pairsum
ended 0
./cairn judge pairsum --plugin docs/examples/pairsum
ended 0
./cairn package pairsum --plugin docs/examples/pairsum --format icpc
ended 0
