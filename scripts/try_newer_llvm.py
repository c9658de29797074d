#!/usr/bin/env python3
"""Replays MLIR's listed bugs in tools built on a newer LLVM: `try_newer_llvm.py TOOL...`.

It writes the answer into each file's `// newer-llvm:` line, for docs/bugs.md. A file gets none when
no tool has its passes and dialects.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

from list_bugs import REGRESSIONS, header

HLOFUZZ = REGRESSIONS.parent.parent / "build/hlofuzz"
QUICK = {"HLOFUZZ_SECOND_OPINION": "0", "HLOFUZZ_CAUSE": "0"}


def answer(tool: Path, path: Path) -> str:
    done = subprocess.run(
        [HLOFUZZ, "check", "--opt", tool, path],
        env={**os.environ, **QUICK},
        capture_output=True,
        text=True,
        check=False,
    )
    kind = header(path.read_text(), "symptom").partition(" ")[0]
    if done.returncode == 1:
        return f"{'shows' if f': {kind} in ' in done.stdout else 'fails otherwise'} in {tool.name}"
    return f"gone in {tool.name}" if done.returncode == 0 else ""


def main(tools: list[Path]) -> None:
    for path in sorted(REGRESSIONS.rglob("*.mlir")):
        text = re.sub(r"^// newer-llvm: .*\n", "", path.read_text(), flags=re.M)
        if not header(text, "target").startswith("mlir@"):
            continue
        said = next(filter(None, (answer(tool, path) for tool in tools)), "")
        if said:
            text = re.sub(
                r"^// pipeline: ", rf"// newer-llvm: {said}\n\g<0>", text, count=1, flags=re.M
            )
        path.write_text(text)


if __name__ == "__main__":
    if not sys.argv[1:]:
        sys.exit(__doc__)
    main([Path(word) for word in sys.argv[1:]])
