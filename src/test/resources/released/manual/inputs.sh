printf '1\r\n2\r\n+3  07' | ./cairn normalize bzoj1022
ended 0
printf '1\n4 1\n0\n' > hack.in
ended 0
printf 'Case 1:\nYes\n' | ./cairn check hdu1729 hack.in -
ended 1
