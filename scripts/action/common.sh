# shellcheck shell=bash
# Sourced by the action's steps. No message repeats an input, since the runner would obey a workflow command in it.

fail() {
  echo "::error title=nightly-rca::$*"
  exit 2
}

set_output() {
  printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"
}

# The variable of the input "dry-run" is INPUT_DRY_RUN.
variable_of() {
  local name=${1^^}
  echo "INPUT_${name//-/_}"
}

require_one_of() {
  local name=$1 variable word
  variable=$(variable_of "$name")
  shift
  for word in "$@"; do
    [[ ${!variable} != "$word" ]] || return 0
  done
  fail "The input $name must be one of: $*"
}
