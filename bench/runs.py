"""Runs campaigns for the benchmark, each on cores of its own, and keeps what each one measured."""

import json
import os
import shutil
import subprocess
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import released
from driver import BUILD, HLOFUZZ, ROOT

MEMORY_INTERVAL_SECONDS = 3
CORES = sorted(os.sched_getaffinity(0))


@dataclass(frozen=True)
class Run:
    target: str  # or `opt`, for `--opt mlir-opt-22`
    seconds: int
    engine: str = "libfuzzer"  # or `bytes`
    seed: int = 1
    jobs: int = 1
    is_released: bool = False  # it is run by the last release

    def folder(self, results: Path) -> Path:
        name = f"{self.target}-{self.engine}-{self.seconds}s-{self.jobs}j-{self.seed}"
        return results / (f"{released.COMMIT}-{name}" if self.is_released else name)


def remembered(path: Path, measure: Callable[[], Any]) -> Any:
    """What an earlier benchmark left in the file, or else a new measurement."""
    if not path.exists():
        partial = path.with_suffix(".partial")
        partial.write_text(json.dumps(measure()))
        partial.rename(path)
    return json.loads(path.read_text())


def pinned(cores: Iterable[int], *command: object) -> list[str]:
    return ["taskset", "-c", ",".join(map(str, cores)), *map(str, command)]


def megabytes(pid: int) -> float:
    """Of the process and its descendants, with each shared page counted once."""
    try:
        lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:  # it has just ended
        return 0
    own = sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) / 1024
    return own + sum(megabytes(int(child)) for child in children)


def helpers_for_bytes(results: Path) -> Path:
    """A folder of helpers in which bench-bytes stands in for the engine."""
    folder = results / "bytes-helpers"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for helper in {*BUILD.glob("*hlofuzz*"), *BUILD.glob("*.py")}:
        (folder / helper.name).symlink_to(helper)
    (folder / "bench-bytes").symlink_to(BUILD / "bench-bytes")
    (folder / "mlir.dict").symlink_to(ROOT / "dict/mlir.dict")
    engine = folder / "fuzz-passes-plain"
    engine.write_text('#!/bin/sh\nexec "${0%/*}/bench-bytes" "-dict=${0%/*}/mlir.dict" "$@"\n')
    engine.chmod(0o755)
    return folder


def execute(run: Run, results: Path, cores: list[int]) -> list[tuple[float, float]]:
    """Returns the memory in use over time. A run that was cut short starts again."""
    folder = run.folder(results)
    shutil.rmtree(folder, ignore_errors=True)
    target = ["--opt", "mlir-opt-22"] if run.target == "opt" else ["--target", run.target]
    options = ["--time", run.seconds, "--seed", run.seed, "--jobs", run.jobs, "--out", folder]
    environment = dict(os.environ)
    if run.engine == "bytes":
        environment["HLOFUZZ_LIBEXEC"] = str(results / "bytes-helpers")
        options.append(ROOT / "corpus")
    else:
        options += ["--engine", run.engine]
    program = released.program(results) if run.is_released else HLOFUZZ
    print(f"running {folder.name}", flush=True)
    memory, start = [], time.monotonic()
    with (
        folder.with_name(folder.name + ".log").open("w") as log,
        subprocess.Popen(
            pinned(cores, program, "fuzz", *target, *options),
            env=environment,
            stdout=log,
            stderr=log,
        ) as process,
    ):
        while process.poll() is None:
            time.sleep(MEMORY_INTERVAL_SECONDS)
            memory.append((time.monotonic() - start, megabytes(process.pid)))
    if process.returncode not in (0, 1):
        raise RuntimeError(f"{folder.name} failed: see {log.name}")
    return memory


def memory_over_time(run: Run, results: Path, cores: list[int]) -> list[tuple[float, float]]:
    samples: list[tuple[float, float]] = remembered(
        run.folder(results) / "memory.json", lambda: execute(run, results, cores)
    )
    return samples


def complete(runs: Iterable[Run], results: Path) -> None:
    """Makes the one-job runs that are missing, as many at once as there are cores."""
    helpers_for_bytes(results)
    runs = list(dict.fromkeys(runs))
    if any(run.is_released for run in runs):
        released.build(results)
    free: SimpleQueue[int] = SimpleQueue()
    for core in CORES:
        free.put(core)

    def on_a_free_core(run: Run) -> None:
        core = free.get()
        try:
            memory_over_time(run, results, [core])
        finally:
            free.put(core)

    with ThreadPoolExecutor(len(CORES)) as pool:
        list(pool.map(on_a_free_core, runs))
