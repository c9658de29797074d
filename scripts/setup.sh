#!/usr/bin/env bash
# Installs what is missing for one use of hlofuzz, and is silent when nothing is.
set -euo pipefail

scripts=$(dirname "$0")
cache=${HLOFUZZ_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hlofuzz}

# What each bare name stands for: the newest version that we test.
declare -A tested=([jaxlib]=0.12.2 [enzyme]=0.0.16 [xla]=0.12.2 [iree]=3.14.0 [tosa]=2026.11.0)
declare -A packages=([jaxlib]=jaxlib [enzyme]=enzyme-ad [xla]=jaxlib [iree]=iree-base-compiler [tosa]=tosa-tools)
targets=(builtin mlir jaxlib enzyme xla iree tosa)
python_versions=(3.14 3.13 3.12 3.11 3.10 3.9)

# Why the last step failed, in one line.
reason=

usage() {
  cat >&2 <<EOF
setup.sh: $1
usage: scripts/setup.sh [build] [afl] [test] [lint] [bench] [deb] [ci] [target NAME[@VERSION]...]
targets: ${targets[*]}, each but the first with any version
EOF
  exit 2
}

say() { echo "setup: $*" >&2; }

# Runs a command without its chatter, and keeps its last error as the reason.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return
  reason=$(grep -iE '^(E:|error|critical)' <<<"$output" | tail -n 1) || reason=${output##*$'\n'}
  reason=${reason:-$1 failed}
  return 1
}

apt_get() {
  local command=(env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 "$@")
  ((EUID == 0)) || command=(sudo "${command[@]}")
  quietly "${command[@]}"
}

have() { command -v "$1" >/dev/null; }
have_apt() { have apt-get && have dpkg-query; }

# newest_in_apt PREFIX SUFFIX: the highest N of a package PREFIX + N + SUFFIX.
newest_in_apt() {
  have_apt || return
  [[ $(apt-get indextargets) ]] || apt_get update || true
  apt-cache pkgnames "$1" | sed -n "s/^$1\([0-9]*\)$2\$/\1/p" | sort -n | tail -n 1 | grep .
}

need_packages() {
  local installed package missing=()
  if ! have_apt; then
    reason="this system has no apt, so install the equivalents of: $*"
    return 1
  fi
  installed=$(dpkg-query -W -f '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null) || true
  for package; do
    grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing with apt: ${missing[*]}"
  local install=(install -y --no-install-recommends --no-remove "${missing[@]}")
  # A first failure usually means that the package lists are absent or stale.
  apt_get "${install[@]}" || { apt_get update && apt_get "${install[@]}"; }
}

is_complete() { [[ -f $cache/$1/.complete && $(<"$cache/$1/.complete") == "$2" ]]; }

# need_folder NAME CONTENTS COMMAND...: has `COMMAND FOLDER` fill a folder of the cache.
# The mark is written last, so an interrupted install is begun again.
need_folder() {
  local name=$1 contents=$2 folder=$cache/$1 lock status=0
  shift 2
  is_complete "$name" "$contents" && return
  quietly mkdir -p "$cache" && quietly touch "$cache/.$name.lock" || return
  exec {lock}>"$cache/.$name.lock"
  flock "$lock"
  if ! is_complete "$name" "$contents"; then
    say "installing into $folder: $contents"
    rm -rf "$folder"
    if "$@" "$folder"; then
      echo "$contents" >"$folder/.complete"
    else
      rm -rf "$folder"
      status=1
    fi
  fi
  exec {lock}>&-
  return $status
}

# fill_venv PYTHON PIP_ARGUMENT... FOLDER
# shellcheck disable=SC2317 # called by need_folder
fill_venv() {
  local folder=${*: -1}
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv || return
  quietly "$1" -m venv "$folder" &&
    quietly "$folder/bin/python" -m pip install --no-cache-dir --only-binary :all: "${@:2:$#-2}"
}

# shellcheck disable=SC2317 # called by need_folder
fill_conda() { quietly micromamba create -y -p "$2" --override-channels -c conda-forge "$1"; }

# wheel_versions PACKAGE [PYTHON_VERSION]: one a line, the newest first.
wheel_versions() {
  "$cache/pip/bin/python" -m pip index versions --only-binary :all: ${2:+--python-version "$2"} "$1" \
    2>/dev/null | sed -n 's/^Available versions: //p' | tr -s ', ' '\n'
}

# Sets `python` to an interpreter that PACKAGE==VERSION has a wheel for, an installed one if it can.
choose_python() {
  local version fitting=()
  python=python3
  need_folder pip pip fill_venv python3 pip || return
  grep -qxF "$2" <<<"$(wheel_versions "$1")" && return
  for version in "${python_versions[@]}"; do
    grep -qxF "$2" <<<"$(wheel_versions "$1" "$version")" || continue
    fitting+=("$version")
    python=python$version
    "$python" -c 'import ensurepip' 2>/dev/null && return
  done
  if ((!${#fitting[@]})); then
    reason="the registry has no wheel of $1==$2 for this machine, or cannot be reached"
    return 1
  fi
  version=${fitting[-1]}
  python=$cache/python-$version/bin/python3
  reason="$1==$2 needs Python $version, and neither that nor micromamba is installed"
  is_complete "python-$version" "python=$version" ||
    { have micromamba && need_folder "python-$version" "python=$version" fill_conda "python=$version"; }
}

# The workers load native modules only, which need none of a package's dependencies.
need_wheel() {
  local python package=${packages[$1]} wheels
  wheels=("$package==$2")
  # The results of a run come back as NumPy arrays.
  [[ $1 != xla ]] || wheels+=(numpy==2.4.6 ml_dtypes==0.7.0)
  [[ $1 != tosa ]] || wheels+=(numpy==2.4.6)
  [[ $1 != iree ]] || wheels+=("iree-base-runtime==$2" numpy==2.4.6 ml_dtypes==0.7.0)
  is_complete "$1-$2" "${wheels[*]}" && return
  choose_python "$package" "$2" &&
    need_folder "$1-$2" "${wheels[*]}" fill_wheels "$python" --no-deps "${wheels[@]}"
}

# A stock command finds all of IREE's programs in one folder.
# shellcheck disable=SC2317 # called by need_folder
fill_wheels() {
  local runner
  fill_venv "$@" || return
  for runner in "${*: -1}"/lib/python3*/site-packages/iree/_runtime_libs/iree-run-module; do
    [[ ! -e $runner ]] || ln -sr "$runner" "${runner%/*/*}/compiler/_mlir_libs/"
  done
}

need_newest_wheel() {
  local version
  need_wheel "$1" "${tested[$1]}" && return
  version=$(wheel_versions "${packages[$1]}" | sed -n 1p) || true
  [[ $version && $version != "${tested[$1]}" ]] || return
  say "taking $1@$version, the newest that fits: $reason"
  need_wheel "$1" "$version"
}

# shellcheck disable=SC2317 # called by need_folder
fill_conda_mlir() { fill_conda "mlir=$1" "$2" && quietly ln -sf mlir-opt "$2/bin/mlir-opt-$1"; }

need_mlir_opt() {
  if have "mlir-opt-$1" || [[ -f $cache/mlir-$1/.complete ]]; then
    return
  elif newest_in_apt mlir- -tools >/dev/null && [[ $(apt-cache pkgnames "mlir-$1-tools") ]]; then
    need_packages "mlir-$1-tools"
  else
    reason="apt does not have it, and micromamba, for conda-forge, is not installed"
    have micromamba && need_folder "mlir-$1" "mlir=$1" fill_conda_mlir "$1"
  fi
}

need_mlir() {
  local major
  [[ -z ${MLIR_DIR:-} ]] || return 0
  reason="apt has no MLIR here: install one, and set MLIR_DIR to its lib/cmake/mlir"
  major=$(newest_in_apt libmlir- -dev) &&
    need_packages "libmlir-$major-dev" "llvm-$major-dev" "mlir-$major-tools"
}

need_target() {
  case $1 in
  builtin) ;;
  mlir) need_mlir ;;
  mlir@*) need_mlir_opt "${1#*@}" ;;
  *@*) need_wheel "${1%@*}" "${1#*@}" ;;
  *) need_newest_wheel "$1" ;;
  esac
}

need_jax() {
  need_folder jax-0.10.2 "jax==0.10.2 jaxlib==0.10.2" fill_venv python3 jax==0.10.2 jaxlib==0.10.2
}

# Real tools of other projects, which tests give to --opt.
need_other_tools() {
  need_folder heir-2026.11.1 heir-py==2026.11.1 fill_venv python3 --no-deps heir-py==2026.11.1 &&
    need_folder torch-mlir-20261001 torch-mlir==20261001 fill_venv python3 --no-deps torch-mlir==20261001 &&
    need_folder xdsl-0.75.0 xdsl==0.75.0 fill_venv python3 xdsl==0.75.0
}

have_build_tools() {
  have "$("$scripts/newest-tool.sh" clang "${CC:-}")" && have cmake && have ninja &&
    pkg-config --exists jansson 2>/dev/null
}

# What is already here will do where apt cannot bring anything newer.
need_build_tools() {
  local major compiler=()
  if [[ -z ${CC:-} ]] && major=$(newest_in_apt clang- ''); then
    compiler=("clang-$major" "libclang-rt-$major-dev" "llvm-$major")
  fi
  need_packages "${compiler[@]}" cmake make ninja-build pkg-config libjansson-dev libzydis-dev ||
    have_build_tools
}

need_test_tools() {
  local major afl_major
  have_apt || { pkg-config --exists cmocka mpfr && return; }
  major=$(newest_in_apt llvm- -tools) || true
  # The sanitizers of the Clang that AFL++ was built on.
  afl_major=$(apt-cache depends afl++ 2>/dev/null | sed -n 's/.*Depends: clang-\([0-9]*\)$/\1/p') || true
  need_packages libcmocka-dev libmpfr-dev groff-base zip ${major:+"llvm-$major-tools"} \
    ${afl_major:+"libclang-rt-$afl_major-dev"}
}

need_tools() {
  case $1 in
  build) need_build_tools ;;
  afl) need_packages afl++ || have afl-fuzz ;;
  test) need_test_tools ;;
  bench) need_packages gnuplot-nox cvise time && need_jax ;;
  deb) need_packages dpkg-dev file ;;
  lint)
    need_packages clang-format "clang-tidy-$(newest_in_apt clang-tidy- '')" shellcheck &&
      need_folder lint "$(xargs <"$scripts/setup-lint.txt")" fill_venv python3 -r "$scripts/setup-lint.txt"
    ;;
  ci) need_packages chromium && need_jax && need_other_tools ;;
  esac
}

# Every word is checked before anything is installed.
wanted_tools=() wanted_targets=() after_target=false
(($#)) || usage "nothing to set up"
for word; do
  case $word in
  build | afl | test | lint | bench | deb | ci) wanted_tools+=("$word") ;;
  target) after_target=true ;;
  *)
    $after_target || usage "unknown step '$word'"
    [[ $word =~ ^([a-z]+)(@[0-9][0-9A-Za-z.+]*)?$ && $word != builtin@* &&
      " ${targets[*]} " == *" ${BASH_REMATCH[1]} "* ]] || usage "unknown target '$word'"
    wanted_targets+=("$word")
    ;;
  esac
done
! $after_target || ((${#wanted_targets[@]})) || usage "'target' needs a name"

for tools in "${wanted_tools[@]}"; do
  need_tools "$tools" || {
    say "cannot set up '$tools': $reason"
    exit 2
  }
done

status=0
for target in "${wanted_targets[@]}"; do
  if need_target "$target"; then
    continue
  elif [[ ${HLOFUZZ_REQUIRE_TARGETS:-} == 1 ]]; then
    say "cannot get $target: $reason"
    status=2
  else
    say "skipping $target: $reason"
  fi
done
exit $status
