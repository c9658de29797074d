#!/usr/bin/env bash
# Fuzzes the working tree against a commit, and fails only on what is new: `fuzz-change.sh COMMIT`.
# shellcheck disable=SC2154 # settings.sh sets them
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=/dev/null
source .hlofuzz/settings.sh
base=${1:?give the commit to compare with}
out=${HLOFUZZ_OUT:-hlofuzz-campaign}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/source"
git archive "$base" | tar -x -C "$work/source"
build . "$work/new" "$tool"
build "$work/source" "$work/old" "$tool"
built() { find "$1" -type f -name "$tool" -perm -u+x -print -quit; }

status=0
hlofuzz fuzz --opt "'$(built "$work/new")'" --baseline "'$(built "$work/old")'" --time "$seconds" \
  --jobs "${HLOFUZZ_JOBS:-$(nproc)}" --out "$out" "${options[@]}" ${tests:+"$tests"} || status=$?
if [[ -f $out/summary.md ]]; then
  hlofuzz report "$out" >/dev/null
  [[ ! ${GITHUB_STEP_SUMMARY:-} ]] || cat "$out/summary.md" >>"$GITHUB_STEP_SUMMARY"
fi
exit $status
