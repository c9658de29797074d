"""Builds the last release from this repository's history, for the benchmark to compare with."""

import re
import subprocess
from pathlib import Path

from driver import BUILD, ROOT

COMMIT = "8090506"


def program(results: Path) -> Path:
    return results / COMMIT / "build/hlofuzz"


def build(results: Path) -> None:
    """With the compilers of this build."""
    if program(results).exists():
        return
    source = results / COMMIT
    source.mkdir(exist_ok=True)
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", COMMIT])
    subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
    cache = (BUILD / "CMakeCache.txt").read_text()
    compilers = [f"-D{line}" for line in re.findall(r"^CMAKE_C(?:XX)?_COMPILER:.*", cache, re.M)]
    for command in (
        ["cmake", "-S", ".", "-B", "build", "-G", "Ninja", *compilers],
        ["cmake", "--build", "build", "--target", "hlofuzz_workers", "fuzz-passes-plain"],
        ["cmake", "--build", "build", "--target", "hlofuzz"],
    ):
        subprocess.run(command, cwd=source, stdout=subprocess.DEVNULL, check=True)
