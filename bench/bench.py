"""`make bench`: speed as ratios within one run, and the time to find each planted fault."""

import subprocess
import tempfile
import time
from pathlib import Path

from driver import BUILD, FIVE_KINDS, findings, fuzz_until_finding, hlofuzz, stats, with_fault

CAMPAIGN_SECONDS = 30
PROCESS_PROGRAMS = 100
FAULT_SECONDS = 60


def generation() -> None:
    output = subprocess.check_output([BUILD / "bench-generation"], text=True)
    ours, theirs, ops = map(float, output.split())
    print(f"Generate and print a program of {ops:.1f} ops: {ours:.1f} us")
    print(f"MLIR parses, canonicalizes and prints it: {theirs:.1f} us")
    print(f"  ratio {ours / theirs:.3f} (the aim is at most 0.1)\n", flush=True)


def process_rate(folder: Path) -> float:
    hlofuzz("gen", "--dialect", "upstream", "--count", PROCESS_PROGRAMS, "--out", folder)
    start = time.monotonic()
    for path in folder.iterdir():
        subprocess.run(["mlir-opt-22", "--canonicalize", path], capture_output=True, check=False)
    return PROCESS_PROGRAMS / (time.monotonic() - start)


def throughput(scratch: Path) -> None:
    baseline = process_rate(scratch / "programs")
    print(f"One mlir-opt process a program: {baseline:.1f} programs/s")
    for engine in ["libfuzzer", "afl", "blind"]:
        campaign = scratch / engine
        options = ["--engine", engine, "--time", CAMPAIGN_SECONDS, "--seed", 1, "--out", campaign]
        hlofuzz("fuzz", "--target", "mlir", *options)
        rate = stats(campaign)["programs"] / stats(campaign)["seconds"]
        print(
            f"  campaign on mlir, {engine}: {rate:.0f} programs/s, "
            f"{rate / baseline:.0f} times that (the aim is at least 20)",
            flush=True,
        )


def planted_faults(scratch: Path) -> None:
    print("\nFrom an empty corpus to a reduced finding (the aim is at most 60 s)")
    for fault in FIVE_KINDS:
        for engine in ["libfuzzer", "afl"]:
            campaign = scratch / f"{fault}-{engine}"
            options = ["--engine", engine, "--time", FAULT_SECONDS, "--seed", 1]
            start = time.monotonic()
            fuzz_until_finding(campaign, *options, env=with_fault(fault))
            seconds = time.monotonic() - start
            found = findings(campaign)
            result = f"{seconds:5.1f} s, {found[0]['ops']} ops" if found else "not found"
            print(f"  {fault:15} {engine:10} {result}", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        generation()
        throughput(Path(scratch))
        planted_faults(Path(scratch))


if __name__ == "__main__":
    main()
