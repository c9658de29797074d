"""Runs the built programs, for the end-to-end tests and the benchmark."""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Mapping
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HLOFUZZ_BUILD", ROOT / "build"))
HLOFUZZ = BUILD / "hlofuzz"
CACHE = Path(
    os.environ.get("HLOFUZZ_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hlofuzz"
)

# Other projects' tools, which `scripts/setup.sh ci` installs.
TOOLS = {"heir": "2026.11.1", "torch-mlir": "20261001", "xdsl": "0.75.0"}

# The planted fault for each of the five kinds of bug, and the finding that it must give.
FIVE_KINDS = {
    "batching": "invalid-ir",
    "expansion": "invalid-ir",
    "folding": "crash",
    "reification": "wrong-shape",
    "shape-checking": "verifier-gap",
}

# Planted faults that leave valid IR with a wrong value or shape, for a campaign to find unaided.
MISCOMPILATIONS = [
    "swapped-operand",
    "rotation-as-reshape",
    "select-by-first-lane",
    "constants-merged",
    "signed-comparison",
    "signed-maximum",
    "unsigned-division",
    "comparison-loses-equality",
    "poison-introduced",
    "float-times-zero",
    "slice-ignores-strides",
    "concatenate-ignores-dimension",
    "empty-loop-runs-once",
    "dropped-side-effect",
    "complex-tan-sign",
    "gather-iotas-last",
    "batched-reverse-not-shifted",
    "batched-iota-shifted-by-one",
    "batched-constant-as-splat",
    "refined-to-bound",
    "stride-lost-from-signature",
    "concat-size-of-first",
]


def hlofuzz(
    *arguments: object, env: Mapping[str, str] | None = None, cwd: Path | None = None
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [str(HLOFUZZ), *map(str, arguments)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )


class InScratch(unittest.TestCase):
    """Runs hlofuzz in a folder of the test's own."""

    def setUp(self) -> None:
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, name: str, contents: str | bytes, mode: int = 0o644) -> Path:
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        path.chmod(mode)
        return path

    def expect(
        self, status: int, part: str, *arguments: object, env: Mapping[str, str] | None = None
    ) -> str:
        result = hlofuzz(*arguments, env=env, cwd=self.scratch)
        said = result.stdout + result.stderr
        self.assertEqual(result.returncode, status, said)
        self.assertIn(part, said)
        return said


def with_fault(name: str) -> dict[str, str]:
    return {"HLOFUZZ_LIBEXEC": str(BUILD / "faulty"), "HLOFUZZ_TEST_FAULT": name}


def need_target(name: str) -> None:
    """Skips the test if the target is missing, or fails it where targets are required."""
    result = hlofuzz("conform", "--target", name, "--count", 0)
    # Where `mlir` stands for an older command, there is no worker, and no plugin to test with.
    lacks_worker = name == "mlir" and not (BUILD / "hlofuzz-mlir-worker.version").exists()
    if result.returncode == 0 and not lacks_worker:
        return
    reason = "there is no MLIR 20 or later" if lacks_worker else result.stderr
    if os.environ.get("HLOFUZZ_REQUIRE_TARGETS") == "1":
        raise AssertionError(reason)
    raise unittest.SkipTest(reason)


def with_plugin() -> list[str]:
    """The options for mlir-opt with the passes of tests/support/tool."""
    need_target("mlir")
    major = (BUILD / "hlofuzz-mlir-worker.version").read_text()
    return ["--opt", f"mlir-opt-{major} --load-pass-plugin={BUILD / 'libmisbehaving.so'}"]


def with_replacing_opt(old: str, new: str) -> list[str]:
    """The options for an mlir-opt whose every pass makes that replacement in its output."""
    need_target("mlir@22")
    return [
        "--opt",
        shlex.join([sys.executable, str(ROOT / "tests/e2e/replacing_opt.py"), old, new]),
    ]


def need_tool(name: str) -> Path:
    path = CACHE / f"{name}-{TOOLS[name]}" / "bin" / f"{name}-opt"
    if not path.exists() and os.environ.get("HLOFUZZ_REQUIRE_TARGETS") != "1":
        raise unittest.SkipTest(f"{path} is missing")
    return path


def plant_cases(campaign: Path, cases: list[str]) -> None:
    """Makes the folder a campaign's if it is not yet, with the cases awaiting triage."""
    (campaign / "pending").mkdir(parents=True, exist_ok=True)
    if not (campaign / "stats.json").exists():
        (campaign / "stats.json").write_text('{"format": 1, "engine": null, "programs": 0}')
    for number, text in enumerate(cases):
        (campaign / f"pending/{number}.mlir").write_text(text)


def findings(campaign: Path, part: str = "findings") -> list[dict[str, Any]]:
    return [
        {**json.loads(path.read_text()), "folder": path.parent}
        for path in sorted(campaign.glob(f"{part}/[!.]*/finding.json"))
    ]


def stats(campaign: Path) -> dict[str, Any]:
    loaded: dict[str, Any] = json.loads((campaign / "stats.json").read_text())
    return loaded


def fuzz_until_finding(campaign: Path, *arguments: object, env: Mapping[str, str]) -> int:
    """Interrupts the campaign at its first finding, and returns its exit status."""
    with subprocess.Popen(
        [str(HLOFUZZ), "fuzz", "--out", str(campaign), *map(str, arguments)],
        env={**os.environ, **env},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    ) as process:
        while process.poll() is None and not findings(campaign):
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        return process.wait()


def run_with_jax(script: str, *arguments: object) -> str:
    """Runs a script of this folder in the environment that has all of JAX."""
    python = CACHE / "jax-0.10.2/bin/python"
    if not python.exists() and os.environ.get("HLOFUZZ_REQUIRE_TARGETS") != "1":
        raise unittest.SkipTest(f"{python} is missing")
    return subprocess.run(
        [str(python), "-B", str(ROOT / "tests/e2e" / script), *map(str, arguments)],
        env={**os.environ, "JAX_PLATFORMS": "cpu", "JAX_NUM_CPU_DEVICES": "4"},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout
