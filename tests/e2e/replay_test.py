"""Replays reproducers: `replay_test.py FILE_OR_FOLDER [COMPILER]`.

Each must give a finding on every target of its `// reproduces:` line, and none on those of its
`// fixed:` line. Its `// RUN:` line must fail too, and for the right reason. That line is never run
as it stands: see run_lines.py.

What takes seconds for one file is done for a fixed spread of files, unless HLOFUZZ_REPLAY_ALL=1.
"""

import os
import re
import sys
import unittest
from collections import defaultdict
from pathlib import Path

from driver import TOOLS, hlofuzz, need_target, need_tool
from run_lines import why_not_shown

SKIPPED = 77
# Of each compiler.
PYTHON_RUN_LINES = 4
HANGS = 1


def header(path, key):
    found = re.search(rf"^// {key}: (.*)$", path.read_text(), re.MULTILINE)
    return found[1].strip() if found else ""


def targets_of(path, key):
    return re.findall(r"\b[a-z-]+@[\d.]+|^builtin$", header(path, key))


def kind_of(path):
    return header(path, "symptom").partition(" ")[0]


def spread(paths, count):
    if os.environ.get("HLOFUZZ_REPLAY_ALL") == "1" or len(paths) <= count:
        return paths
    return [paths[i * len(paths) // count] for i in range(count)]


def replay_problems(target, expectations, commands):
    """Also collects the stock command of each finding."""
    name, env = target.partition("@")[0], {"HLOFUZZ_SECOND_OPINION": "0", "HLOFUZZ_CAUSE": "0"}
    options = ["--opt", need_tool(name)] if name in TOOLS else ["--target", target]
    output = hlofuzz("check", *options, *expectations, env=env)
    for path, reproduces in expectations.items():
        place = rf"^{re.escape(str(path))}:\d+:"
        finding = rf"{place} (?!nothing)(\S+) in .*\n(?:  // the pipe.*\n)?  // command: (.*)"
        said = re.search(finding, output.stdout, re.MULTILINE)
        other = re.search(rf"{place}.*", output.stdout + output.stderr, re.MULTILINE)
        # A fix may decline, or give what we cannot run.
        is_quiet = not said and other and re.search("nothing found|not judged", other[0])
        if not (said if reproduces else is_quiet and "rejects the program" not in other[0]):
            expected = "a finding" if reproduces else "nothing"
            got = other[0] if other else output.stderr
            yield f"{path} on {target}: expected {expected}, got {got}"
        elif reproduces and is_own_target(path, target):
            commands[path] = said[2]
            if said[1] != kind_of(path):
                yield f"{path} on {target}: the symptom has changed: {other[0]}"


def is_own_target(path, target):
    return bool(header(path, "RUN")) and target == (
        header(path, "target") or header(path, "reproduces")
    )


def run_line_problems(target, commands):
    paths = [path for path in commands if kind_of(path) != "hang"]
    slow = [path for path in paths if "python3 " in commands[path]]
    for path in [path for path in paths if path not in slow] + spread(slow, PYTHON_RUN_LINES):
        if why := why_not_shown(path, header(path, "RUN"), commands[path], target):
            yield f"{path}: its RUN line does not show the fault: {why}"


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
            if target.partition("@")[0] in TOOLS:
                need_tool(target.partition("@")[0])
            elif target in offered:
                need_target(target)
            else:
                raise unittest.SkipTest("hlofuzz does not offer it")
        except unittest.SkipTest as reason:
            print(f"skipping {target}: {reason}")
            continue
        commands = {}
        problems += replay_problems(target, expectations, commands)
        problems += run_line_problems(target, commands)
        replayed += len(expectations)
    print(*problems, f"{replayed} replays, {len(problems)} wrong", sep="\n")
    return 1 if problems or not (by_target or compiler) else 0 if replayed else SKIPPED


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), *sys.argv[2:]))
