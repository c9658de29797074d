#!/usr/bin/env bash
# newest-tool.sh NAME [CHOICE]: prints CHOICE, or else the NAME-N on PATH with the highest N, or NAME.
set -euo pipefail

newest=$(compgen -c "$1-" | grep -xE "${1//+/[+]}-[0-9]+" | sort -V | tail -n 1) || true
echo "${2:-${newest:-$1}}"
