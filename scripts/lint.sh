#!/usr/bin/env bash
# `make lint`: every formatter and linter, on every tracked file of its language.
set -euo pipefail
cd "$(dirname "$0")/.."

tools=${HLOFUZZ_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hlofuzz}/lint/bin

git ls-files -z '*.c' '*.cpp' '*.h' | xargs -0 clang-format --dry-run --Werror
"$tools/ruff" check --no-cache .
"$tools/ruff" format --no-cache --check .
git ls-files -z 'src/*.py' 'bench/*.py' 'scripts/*.py' |
  MYPYPATH=tests/e2e xargs -0 "$tools/mypy" --strict --cache-dir build/mypy
scripts/check_core.py build/hlofuzz
git grep -zlE '^#!.*\b(ba)?sh\b' | xargs -0 shellcheck
git ls-files -z '*.c' '*.cpp' | xargs -0 -n 8 -P "$(nproc)" "$(scripts/newest-tool.sh clang-tidy)" -p build --quiet
echo "lint: clean"
