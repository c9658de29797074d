"""Replays reproducers: `replay_test.py FILE_OR_FOLDER [COMPILER]`.

Each must give a finding on every target of its `// reproduces:` line, and none on those of its
`// fixed:` line. Where it has a `// RUN:` line, a crash, invalid output or a FileCheck must also
fail that command, which uses no part of hlofuzz.

What takes seconds for one file is done for a fixed spread of files, unless HLOFUZZ_REPLAY_ALL=1.
"""

import os
import re
import shlex
import subprocess
import sys
import unittest
from collections import defaultdict
from pathlib import Path

from driver import hlofuzz, need_target

SKIPPED = 77
SEEN_BY_STOCK_TOOL = {"crash", "invalid-ir", "round-trip"}
# Of each compiler.
PYTHON_RUN_LINES = 4
HANGS = 1
CACHE = Path(
    os.environ.get("HLOFUZZ_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hlofuzz"
)


def header(path, key):
    found = re.search(rf"^// {key}: (.*)$", path.read_text(), re.MULTILINE)
    return found[1].strip() if found else ""


def targets_of(path, key):
    return re.findall(r"\b[a-z]+@[\d.]+|^builtin$", header(path, key))


def stock_command_fails(path, target):
    substitutions = {"%s": shlex.quote(str(path)), "%%": "%"}
    command = re.sub(r"%[s%]", lambda found: substitutions[found[0]], header(path, "RUN"))
    tools = CACHE / target.replace("@", "-") / "bin"
    env = {**os.environ, "PATH": f"{tools}:{os.environ['PATH']}:/usr/lib/llvm-22/bin"}
    # To name the frames of a crash takes LLVM seconds.
    env["LLVM_DISABLE_SYMBOLIZATION"] = "1"
    # The header is a shell command by definition, as in any lit test.
    return subprocess.run(
        ["bash", "-o", "pipefail", "-c", command], env=env, capture_output=True, check=False
    ).returncode


def kind_of(path):
    return header(path, "symptom").partition(" ")[0]


def spread(paths, count):
    if os.environ.get("HLOFUZZ_REPLAY_ALL") == "1" or len(paths) <= count:
        return paths
    return [paths[i * len(paths) // count] for i in range(count)]


def replay_problems(target, expectations):
    output = hlofuzz(
        "check", "--target", target, *expectations, env={"HLOFUZZ_SECOND_OPINION": "0"}
    )
    for path, reproduces in expectations.items():
        place = rf"^{re.escape(str(path))}:\d+:"
        said = re.search(rf"{place} (\S+).*", output.stdout, re.MULTILINE)
        if not said or (said[1] != "nothing") != reproduces:
            expected = "a finding" if reproduces else "nothing"
            actual = said or re.search(rf"{place}.*", output.stderr, re.MULTILINE)
            got = actual[0] if actual else output.stderr
            yield f"{path} on {target}: expected {expected}, got {got}"
        elif reproduces and is_own_target(path, target) and said[1] != kind_of(path):
            yield f"{path} on {target}: the symptom has changed: {said[0]}"


def is_own_target(path, target):
    return bool(header(path, "RUN")) and target == header(path, "target")


def run_line_problems(target, expectations):
    paths = [
        path
        for path, reproduces in expectations.items()
        if reproduces
        and is_own_target(path, target)
        and (kind_of(path) in SEEN_BY_STOCK_TOOL or "FileCheck" in header(path, "RUN"))
    ]
    slow = [path for path in paths if "python3 " in header(path, "RUN")]
    hangs = [path for path in paths if kind_of(path) == "hang"]
    quick = [path for path in paths if path not in slow + hangs]
    slow = [path for path in slow if path not in hangs]
    for path in quick + spread(slow, PYTHON_RUN_LINES) + spread(hangs, 0):
        if not stock_command_fails(path, target):
            yield f"{path}: its RUN line does not show the fault"


def expectations_by_target(paths, compiler):
    expected = [
        (path, target, key == "reproduces")
        for path in paths
        for key in ("reproduces", "fixed")
        for target in targets_of(path, key)
        if compiler in (None, target.partition("@")[0])
    ]
    hangs = [
        (path, target, True)
        for path, target, shows in expected
        if shows and kind_of(path) == "hang"
    ]
    # The newest version of the last file comes first.
    left_out = set(hangs) - set(spread(hangs[::-1], HANGS))
    by_target = defaultdict(dict)
    for path, target, reproduces in expected:
        if (path, target, reproduces) not in left_out:
            by_target[target][path] = reproduces
    return by_target


def main(where, compiler=None):
    if not where.exists():
        print(f"{where} is missing")
        return 1 if os.environ.get("HLOFUZZ_REQUIRE_SHARED") == "1" else SKIPPED
    paths = sorted(where.rglob("*.mlir")) if where.is_dir() else [where]
    by_target = expectations_by_target(paths, compiler)
    offered = hlofuzz("targets").stdout.split()
    problems, replayed = [], 0
    if compiler:
        problems += (
            f"{path} names no version to replay it on"
            for path in paths
            if not targets_of(path, "reproduces") + targets_of(path, "fixed")
        )
    for target, expectations in sorted(by_target.items()):
        try:
            if target not in offered:
                raise unittest.SkipTest("hlofuzz does not offer it")
            need_target(target)
        except unittest.SkipTest as reason:
            print(f"skipping {target}: {reason}")
            continue
        problems += replay_problems(target, expectations)
        problems += run_line_problems(target, expectations)
        replayed += len(expectations)
    print(*problems, f"{replayed} replays, {len(problems)} wrong", sep="\n")
    return 1 if problems or not (by_target or compiler) else 0 if replayed else SKIPPED


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), *sys.argv[2:]))
