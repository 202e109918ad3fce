# Bash completion for plumbline-cli. It asks the program, so it knows what the program does.
# shellcheck shell=bash

# A name that is refused is answered with the list of those that are known.
_plumbline_cli_names() {
  LANGUAGE=C "$program" "$@" 2>&1 >/dev/null | sed -n 's/.*use one of: //p' | tr -d ,
}

_plumbline_cli_game() {
  local word

  if [[ ${words[1]} == new ]]; then
    echo "${words[2]}"
    return
  fi
  for word in "${words[@]:2}"; do
    if [[ -f $word ]]; then
      head -c 4096 -- "$word" | sed -n 's/.*"game": *"\([a-z]*\)".*/\1/p' | head -1
      return
    fi
  done
  _plumbline_cli_names new '?' -o - | cut -d ' ' -f 1
}

_plumbline_cli() {
  local cur prev words cword split program=$1 names=

  _init_completion -s || return
  if ((cword == 1)); then
    names=$(_plumbline_cli_names '?')
  elif [[ $cur == -* && $split == false ]]; then
    names=$("$program" "${words[1]}" --help 2>/dev/null | grep -oE -- '^ +(-., )?--[a-z-]+' | grep -o -- '--.*')
  else
    case ${words[1]}:$prev in
    new:new | *:--game) names=$(_plumbline_cli_names new '?' -o -) ;;
    schema:schema) names=$(_plumbline_cli_names schema '?') ;;
    *:--to) names=$(_plumbline_cli_names "${words[1]}" - --to '?' -o - </dev/null) ;;
    *:--preset) names=$(_plumbline_cli_names new "$(_plumbline_cli_game)" --preset '?' -o -) ;;
    *:--pilot | *:--model | *:--goal)
      names=$("$program" new "$(_plumbline_cli_game)" -o - 2>/dev/null |
        _plumbline_cli_names "${words[1]}" - "$prev" '?')
      ;;
    *:--set)
      names=$(_plumbline_cli_names new "$(_plumbline_cli_game)" -o - --set '?=' | sed 's/[^ ]*/&=/g')
      compopt -o nospace 2>/dev/null
      ;;
    esac
  fi
  if [[ -n $names ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$names" -- "$cur")
  else
    _filedir
  fi
}

complete -F _plumbline_cli plumbline-cli
