# Written by cairn. It calls a program by that program's own convention, and gives the verdict by Kattis's.
# The flag score=N asks for score.txt in a test of N points, and score=share for score_multiplier.txt.
# Without either, only a full score accepts.
input=$1 answer=$2 feedback=$3 score=${CAIRN_SCORE-}
output=$feedback/contestant.out message=$feedback/judgemessage.txt
trap 'rm -f "$output"' EXIT
export LC_NUMERIC=C
shift 3
for flag; do
  shift
  case $flag in
    score=*) score=${flag#score=} ;;
    *) set -- "$@" "$flag" ;;
  esac
done

# POINTS holds pairs of an input's CRC-32 and its test's points. The last pair is for every other input.
# It has -1 if the program was not seen to give points.
test_points() {
  set -- $POINTS
  [ $# = 2 ] || crc=$(gzip -1 <"$input" | tail -c 8 | od -An -N4 -tu4)
  while [ $# != 2 ] && [ $1 != $crc ]; do shift 2; done
  echo $2
}

# Ends the run, with a number in a scale.
finish() {
  case $2 in
    SHARE | HYDRO) full=1 ;;
    PERCENT) full=100 ;;
    POINTS) full=$(test_points) ;;
  esac
  awk -v number="$1" -v scale=$2 -v full=$full -v score="$score" -v feedback="$feedback" 'BEGIN {
    if (number !~ /^[ \t]*[0-9]/ || full < 0) exit 3
    if (scale == "HYDRO" && number + 0 > 1) full = 100
    share = full > 0 ? number / full : number + 0 > 0
    if (share > 1 + 1e-7 && scale != "POINTS") exit 3
    if (share > 1 - 1e-7) share = 1
    if (share == 0 || (share < 1 && score == "")) exit 43
    if (score == "share" && share < 1) printf "%.10f\n", share >(feedback "/score_multiplier.txt")
    if (score != "share" && score != "") printf "%.10f\n", share * score >(feedback "/score.txt")
    exit 42
  }'
  exit
}

# The number that follows some words of the message. Debugging output may precede them.
number_after() {
  { grep -ao "^$1[-0-9][-+.0-9eE]*" "$message" || grep -ao "$1[-0-9][-+.0-9eE]*" "$message"; } | sed -n "\$s/^$1//p"
}

# Takes a program's exit code, role, convention and scale. It returns only if the program accepts the output outright.
verdict() {
  case $3 in
    KATTIS)
      points=$(head -n 1 "$feedback/score.txt" 2>/dev/null)
      share=$(head -n 1 "$feedback/score_multiplier.txt" 2>/dev/null)
      rm -f "$feedback/score.txt" "$feedback/score_multiplier.txt"
      [ $1 = 42 ] || exit $1
      [ -z "$points" ] || [ "$(test_points)" = 0 ] || finish "$points" $4
      [ -z "$share" ] || finish "$share" SHARE
      ;;
    TESTLIB)
      # _pc(n) exits with n, or with 50 more if testlib is built for TESTSYS.
      percent=$(number_after 'partially correct (')
      [ "$percent" != $1 ] && [ "$percent" != $(($1 - 50)) ] || finish $percent PERCENT
      case $1 in
        0) ;;
        1 | 2 | 4 | 8) exit 43 ;;
        7) finish "$(number_after 'points ')" $4 ;;
        *) exit 3 ;;
      esac
      ;;
    HYDRO | UOJ)
      points=$(sed -n '1s/^wrong answer //; s/^ *\(status([0-9]*) *\)\{0,1\}score(\([0-9]*\)).*/\2/p' "$message")
      [ $3 = UOJ ] || [ -z "$points" ] || finish $points POINTS
      case $3:$(head -n 1 "$message") in
        *:'ok '* | UOJ:ok) ;;
        *:'points '*) finish "$(number_after 'points ')" $4 ;;
        HYDRO:'partially correct ('*) finish "$(number_after 'partially correct (')" HYDRO ;;
        *) [ $1 = 0 ] || [ -s "$message" ] || exit 3; exit 43 ;;
      esac
      ;;
    # The shell gives a code above 128 to a program that a signal has killed.
    *) [ $1 -le 128 ] || [ $1 -ge 160 ] || exit 3; [ $1 = 0 ] || exit 43 ;;
  esac
}

