#!/usr/bin/env bash
# Installs hlofuzz with Clang and MLIR, unless it is on PATH. It needs apt, and root.
# shellcheck disable=SC2154 # settings.sh sets them
set -euo pipefail
# shellcheck source=/dev/null
source "$(dirname "$0")/settings.sh"

! command -v hlofuzz >/dev/null || exit 0
if [[ ! $repository ]]; then
  echo "Set \`repository\` in .hlofuzz/settings.sh to where hlofuzz is cloned from." >&2
  exit 2
fi
clone=$(mktemp -d)
git clone --depth 1 --branch "$revision" "$repository" "$clone"
make -C "$clone" install
rm -rf "$clone"
