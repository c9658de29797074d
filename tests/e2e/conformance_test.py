"""Checks hlofuzz against StableHLO's own test data.

usage: conformance_test.py HLOFUZZ_BINARY FOLDER
"""

import csv
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

EXCEPTIONS = Path(__file__).parents[1] / "data/conformance_exceptions.tsv"
MAX_EXCEPTION_SHARE = 0.01
EXIT_INVALID, EXIT_USAGE, EXIT_SKIPPED = 1, 2, 77

OUR_ERROR = re.compile(r":(?P<line>\d+):\d+: error: (?P<kind>[^:]+): (?P<message>.*)")
NAMED_OP = re.compile(r"'(\w+\.[\w-]+)' op |custom op '(\w+\.[\w-]+)'")
# How MLIR begins the errors of its parser, as opposed to those of a verifier.
PARSE_ERROR = re.compile(r"custom op |expected |failed (to parse|parsing) |invalid kind of ")


@dataclass
class Verdict:
    status: int
    said: str


def hlofuzz(binary: str, command: str, file: Path) -> Verdict:
    done = subprocess.run(
        [binary, command, file], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, timeout=120
    )
    return Verdict(done.returncode, done.stderr.decode(errors="replace").strip())


def read_table(path: Path) -> dict[str, str]:
    with path.open(newline="") as stream:
        rows = list(csv.reader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))
    return dict(rows[1:])


def cases(folder: Path, *parts: str) -> list[Path]:
    found = [sorted((folder / part).glob("*.mlir")) for part in parts]
    if not all(found):
        sys.exit(f"{folder}: expected .mlir files in each of {', '.join(parts)}")
    return [file for files in found for file in files]


def check_accepted(binary: str, folder: Path) -> Iterator[str]:
    for file in cases(folder, "valid", "ops", "programs"):
        verdict = hlofuzz(binary, "verify", file)
        if verdict.status != 0:
            yield f"{file}: verify exits {verdict.status}: {verdict.said}"


def wrong_reason(verdict: Verdict, reason: str) -> str | None:
    error = OUR_ERROR.search(verdict.said)
    if verdict.status != EXIT_INVALID or not error:
        return f"verify exits {verdict.status}"
    if error["kind"] == "syntax":
        return None if PARSE_ERROR.match(reason) else "a mere syntax error"
    named = NAMED_OP.match(reason)
    op = named and (named[1] or named[2])
    if op and not re.match(re.escape(op) + "[ :]", error["message"]):
        return f"the error is not on {op}"
    return None


def check_rejected(binary: str, folder: Path) -> Iterator[str]:
    reasons = read_table(folder / "reasons.tsv")
    for file in cases(folder, "invalid"):
        verdict = hlofuzz(binary, "verify", file)
        if problem := wrong_reason(verdict, reasons[file.name]):
            yield f"{file}: {problem}\n  expected: {reasons[file.name]}\n  got: {verdict.said}"


def check_runs(binary: str, folder: Path) -> Iterator[str]:
    files = {file.relative_to(folder).as_posix(): file for file in cases(folder, "ops", "programs")}
    exceptions = read_table(EXCEPTIONS)
    if len(exceptions) >= MAX_EXCEPTION_SHARE * len(files):
        yield f"{EXCEPTIONS}: {len(exceptions)} of {len(files)} files are too many"
    for name, cause in exceptions.items():
        if name not in files or not cause:
            yield f"{EXCEPTIONS}: {name} needs a file and a cause"
    for name, file in files.items():
        verdict = hlofuzz(binary, "run", file)
        if name in exceptions and verdict.status == 0:
            yield f"{EXCEPTIONS}: {name} passes, so take it off the list"
        # An exception is a value that differs, and never a crash or a missing op.
        elif verdict.status != (EXIT_INVALID if name in exceptions else 0):
            yield f"{file}: run exits {verdict.status}: {verdict.said}"


def main() -> int:
    if len(sys.argv) != 3:
        print(__doc__, file=sys.stderr)
        return EXIT_USAGE
    binary, folder = sys.argv[1], Path(sys.argv[2])
    if not folder.is_dir():
        print(f"{folder} is missing")
        return 1 if os.environ.get("HLOFUZZ_REQUIRE_SHARED") == "1" else EXIT_SKIPPED
    failures = 0
    for check in (check_accepted, check_rejected, check_runs):
        for failure in check(binary, folder):
            print(failure)
            failures += 1
    print(f"{failures} failures")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
