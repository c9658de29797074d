#!/usr/bin/env bash
# `make fuzz`: shares TIME seconds among the targets in TARGET that are installed.
# Fails on a set-up error, or on a finding in `builtin`, which would be hlofuzz's own bug.
set -euo pipefail
cd "$(dirname "$0")/.."

hlofuzz=build/hlofuzz
read -ra wanted <<<"${TARGET:?run this through make fuzz}"
if [[ ! $TIME =~ ^[1-9][0-9]*$ ]]; then
  echo "fuzz: TIME must be a whole number of seconds, not '$TIME'" >&2
  exit 2
fi

# The set-up has already said why each of the others is skipped.
targets=()
for target in "${wanted[@]}"; do
  if "$hlofuzz" conform --target "$target" --count 0 &>/dev/null; then
    targets+=("$target")
  fi
done
if ((${#targets[@]} == 0)); then
  echo "fuzz: none of these targets is installed: $TARGET" >&2
  exit 2
fi

# Ctrl-C ends the campaign that is running, skips the rest, and still prints the table.
interrupted=false
trap 'interrupted=true' INT

folders=() status=0
for target in "${targets[@]}"; do
  $interrupted && break
  code=0
  "$hlofuzz" fuzz --target "$target" --engine "$ENGINE" --out "campaigns/$target" \
    --time $(((TIME + ${#targets[@]} - 1) / ${#targets[@]})) corpus >/dev/null || code=$?
  if ((code <= 1 || code == 3)); then
    folders+=("campaigns/$target")
  elif ! $interrupted; then
    status=2
  fi
done

for folder in "${folders[@]}"; do
  echo
  "$hlofuzz" report "$folder"
  if [[ $folder == campaigns/builtin ]] && compgen -G "$folder/findings/*" >/dev/null; then
    ((status)) || status=1
  fi
done
exit $status
