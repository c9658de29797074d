"""What a campaign is compared with, measured on a sample of its own programs."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from driver import BUILD, ROOT
from runs import CORES, pinned

PROCESS_PROGRAMS = 100


def numbers(*command: object, **environment: str) -> list[float]:
    output = subprocess.check_output(pinned(CORES[:1], *command), env={**os.environ, **environment})
    return [float(word) for word in output.split()]


def process_rate(sample: Path) -> float:
    """Programs a second with one `mlir-opt` process each."""
    commands = []
    for path in sorted(sample.iterdir()):
        [pipeline] = re.findall(r"^// pipeline: (.*)", path.read_text(), re.MULTILINE)
        commands.append(["mlir-opt-22", f"--pass-pipeline={pipeline}", str(path)])
    commands = commands[:PROCESS_PROGRAMS]
    start = time.monotonic()
    for command in commands:
        subprocess.run(command, capture_output=True, check=False)
    return len(commands) / (time.monotonic() - start)


def alone_rates(target: str, sample: Path) -> list[float]:
    """Programs a second with parsing, printing and parsing again, and for the passes alone."""
    if target == "mlir":
        return numbers(BUILD / "bench-mlir-alone", sample)
    caches = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    cache = Path(os.environ.get("HLOFUZZ_CACHE", caches / "hlofuzz"))
    python, script = cache / "jaxlib-0.10.2/bin/python3", ROOT / "bench/jaxlib_alone.py"
    return numbers(python, "-B", script, sample, PYTHONPATH=str(BUILD))


def coverage_cost(target: str, sample: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as scratch:
        plain, covered, blocks = numbers(BUILD / "bench-coverage-cost", target, sample, scratch)
    return {"ratio": covered / plain, "start_up_blocks": blocks}


def generation() -> dict[str, float]:
    return dict(zip(["ours", "theirs", "ops"], numbers(BUILD / "bench-generation"), strict=True))
