"""An installation of the build, for the tests of what a user without a checkout has."""

import os
import re
import subprocess
from pathlib import Path

from driver import BUILD


def cached(name):
    return re.search(rf"^{name}:\w+=(.*)", (BUILD / "CMakeCache.txt").read_text(), re.M)[1]


def run(*command, env=None, cwd=None):
    return subprocess.run(
        [str(word) for word in command],
        env={**os.environ, **(env or {})},
        cwd=cwd,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    )


def must(*command, status=0, **options):
    """The command's output, after it has ended with that status."""
    result = run(*command, **options)
    if result.returncode != status:
        raise AssertionError(f"{command} gave {result.returncode}:\n{result.stdout[-6000:]}")
    return result.stdout


def install(scratch: Path) -> Path:
    """Installs and then moves the prefix, so that no test passes by a path that was built in."""
    must("cmake", "--install", BUILD, "--prefix", scratch / "first")
    return (scratch / "first").rename(scratch / "moved prefix")
