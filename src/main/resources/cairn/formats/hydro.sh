# Written by cairn. Hydro calls this as it calls testlib's programs, and this calls ./run by Kattis's convention.
mkdir -p feedback
chmod +x run build 2>/dev/null
# Hydro keeps no file between two tests. The build of cairn's own jar only speeds up later runs.
if [ -f build ] && [ ! -f cairn.jar ]; then ./build </dev/null >/dev/null 2>&1 || exit 3; fi
[ "$INTERACTS" = 1 ] || exec <"$2"
CAIRN_SCORE=share ./run "$1" "$3" feedback/ 2>/dev/null
case $? in
  # Hydro rounds a test's points down, so a share must not fall short by a rounding error.
  42) LC_ALL=C awk '{ printf "points %.10f | ", $1 + 1e-9 }' feedback/score_multiplier.txt 2>/dev/null || printf 'ok | ' ;;
  43) printf 'wrong answer | ' ;;
  *) exit 3 ;;
esac >&2
# Hydro obeys status(N) and score(N) wherever it takes a line to start, and a contestant's text may hold them.
LC_ALL=C sed -e 's/status(/status (/g; s/score(/score (/g' -e 1q feedback/judgemessage.txt >&2 2>/dev/null
exit 0
