#!/usr/bin/env python3
"""Fails if the core names an op, a pass or a target: `check_core.py HLOFUZZ [FILE...]`.

The core asks a row for a trait, and a compiler for a hint. Help texts may name anything.
"""

import re
import subprocess
import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[1] / "src"
NOT_CORE = {"dialects", "compilers", "reference", "sdk"}
HELP = {SOURCES / "cli/help.c", SOURCES / "cli/main.c"}
BUILTIN_TYPES = {SOURCES / "ir/spell.c"}
COMMENT_OR_LITERAL = re.compile(r"""//.*|#include .*|'(?:\\.|[^'\\])'|"((?:\\.|[^"\\\n])*)["]""")


def forbidden(hlofuzz: str) -> re.Pattern[str]:
    table = subprocess.run([hlofuzz, "ops"], capture_output=True, text=True, check=True).stdout
    ops = set(re.findall(r"^\| `([\w.]+)`", table, re.MULTILINE)) - {"builtin.module"}
    prefixes = {op.partition(".")[0] + "." for op in ops} | {"llvm.", "memref.", "memref<", "vhlo."}
    compilers = SOURCES / "compilers"
    targets = re.findall(r"COMPILER\((\w+)\)", (compilers / "list.def").read_text())
    hints = "".join(path.read_text() for path in compilers.glob("*/*.c"))
    passes = re.findall(r'\{"([\w-]+)",\s+ON_(?:MODULE|FUNCTIONS)', hints)

    def either(names: set[str]) -> str:
        return "|".join(map(re.escape, sorted(names)))

    anywhere = ops | {name for name in passes if "-" in name} | {"canonicalize"}
    alone = prefixes | {*targets, *passes}
    return re.compile(
        rf"(?<![\w.#!-])(?:{either(anywhere)})(?![\w-])|^(?:{either(alone)})(?:@.*)?$"
    )


def main(hlofuzz: str, *files: str) -> int:
    names = forbidden(hlofuzz)
    core = (
        each
        for each in SOURCES.glob("*/**/*.[ch]")
        if each.relative_to(SOURCES).parts[0] not in NOT_CORE
    )
    found = 0
    for path in map(Path, files) if files else sorted(set(core) - HELP - BUILTIN_TYPES):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            for literal in COMMENT_OR_LITERAL.findall(line):
                if name := names.search(literal):
                    print(f"{path}:{number}: the core names {name[0]}")
                    found += 1
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if sys.argv[1:] else __doc__)
