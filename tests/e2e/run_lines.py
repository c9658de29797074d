"""Whether a reproducer's RUN line fails for the bug, without running that line.

The line is only read for its shape. What runs is the stock command that hlofuzz gives for the
case, with no shell, and unable to write a file.
"""

import ctypes
import itertools
import os
import re
import shlex
import struct
import subprocess
from pathlib import Path

from driver import CACHE

PLAIN_OPT = re.compile(r"(mlir-opt-\d+ --pass-pipeline='[^']*' %s) \| FileCheck %s")
CHECKER = re.compile(r"\| (not )?FileCheck %s(?: --check-prefix=(\w+))?$")
LLVM_TOOLS = ":".join(map(str, sorted(Path("/usr/lib").glob("llvm-*/bin"), reverse=True)))
CREATE_RULESET, RESTRICT_SELF, NO_NEW_PRIVILEGES = 444, 446, 38
WRITE_REMOVE_AND_MAKE = 0x1FF2


def forbid_writing():
    libc = ctypes.CDLL(None)
    ruleset = libc.syscall(CREATE_RULESET, struct.pack("Q", WRITE_REMOVE_AND_MAKE), 8, 0)
    libc.prctl(NO_NEW_PRIVILEGES, 1, 0, 0, 0)
    libc.syscall(RESTRICT_SELF, ruleset, 0)


def run_stages(command, path, target, given=""):
    """Returns the first stage that fails, or else the last."""
    tools = CACHE / target.replace("@", "-") / "bin"
    env = {**os.environ, "PATH": f"{tools}:{os.environ['PATH']}:{LLVM_TOOLS}"}
    # To name the frames of a crash takes LLVM seconds.
    env["LLVM_DISABLE_SYMBOLIZATION"] = "1"
    words = [str(path) if word == "%s" else word for word in shlex.split(command)]
    for is_pipe, stage in itertools.groupby(words, lambda word: word == "|"):
        if not is_pipe:
            ran = subprocess.run(
                list(stage),
                input=given,
                env=env,
                capture_output=True,
                text=True,
                errors="replace",
                check=False,
                preexec_fn=forbid_writing,
            )
            given = ran.stdout
            if ran.returncode:
                break
    return ran


def why_not_shown(path, line, command, target):
    plain = PLAIN_OPT.fullmatch(line)
    ran = run_stages(plain[1] if plain else command, path, target)
    # A launcher hands on a signal as a status.
    if not 0 <= ran.returncode <= 128:
        return None
    if line.startswith("not "):
        return "the tool rejects the program" if ran.returncode else None
    if ran.returncode:
        is_compilers = re.search(
            r"error: |MLIRError|RuntimeError|ValueError: |Check failed", ran.stderr
        )
        return None if ran.returncode == 1 and is_compilers else ran.stderr[-300:]
    checker = CHECKER.search(line)
    if not checker:
        return "the tool succeeds, and nothing checks its output"
    check = f"FileCheck %s --check-prefix={checker[2] or 'CHECK'}"
    failing_status = 0 if checker[1] else 1
    status = run_stages(check, path, target, ran.stdout).returncode
    return None if status == failing_status else f"FileCheck exits with {status}"
