# Completes cairn's arguments in bash. `cairn completion bash` writes this.
_cairn_only() {
  # shellcheck disable=SC2207 # The words hold no spaces, and macOS's bash has no mapfile.
  COMPREPLY+=($(compgen -W "$1" -- "$word"))
  compopt +o default 2>/dev/null
}

# Where this offers nothing, bash offers files.
_cairn() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} options='' first='' folder
  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    _cairn_only '@COMMANDS@'
    return
  fi
  # Bash splits --format=zip into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word == = ]] && word=
  case ${COMP_WORDS[1]} in
@CASES@
  esac
  if [[ $word == -* ]]; then
    _cairn_only "$options"
  elif ((COMP_CWORD == 2)) && [[ -n $(compgen -W "$first" -- "$word") ]]; then
    _cairn_only "$first"
    for folder in "$word"*/; do
      [[ -d $folder ]] && COMPREPLY+=("$(printf %q "$folder")")
    done
  fi
}
complete -o default -F _cairn cairn ./cairn
