./cairn new apples -o spring >/dev/null && ./cairn new boxes -o spring >/dev/null
ended 0
rm spring/boxes/samples/1.in
ended 0
./cairn verify spring
ended 1
