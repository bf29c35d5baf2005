# Written by cairn. Hydro calls this as it calls testlib's programs, and this calls ./run by Kattis's convention.
mkdir -p feedback
[ "$INTERACTS" = 1 ] || exec <"$2"
sh ./run "$1" "$3" feedback/ 2>/dev/null
case $? in
  42) printf 'ok | ' ;;
  43) printf 'wrong answer | ' ;;
  *) exit 3 ;;
esac >&2
# Hydro obeys status(N) and score(N) wherever it takes a line to start, and a contestant's text may hold them.
LC_ALL=C sed -e 's/status(/status (/g; s/score(/score (/g' -e 1q feedback/judgemessage.txt >&2 2>/dev/null
exit 0
