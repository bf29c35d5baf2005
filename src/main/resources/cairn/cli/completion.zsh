#compdef cairn
# Completes cairn's arguments in zsh. `cairn completion zsh` writes this.
_cairn() {
  if ((CURRENT == 2)); then
    local -a verbs=(@COMMANDS@)
    _describe command verbs
    return
  fi
  shift words
  ((CURRENT--))
  case $words[1] in
@CASES@
  esac
}
# Either this file is sourced, or it lies in $fpath as _cairn.
if [[ $funcstack[1] == _cairn ]]; then _cairn "$@"; else compdef _cairn cairn; fi
