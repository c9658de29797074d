"""Checks that `hlofuzz verify` accepts the modules that JAX prints.

usage: jax_exports_test.py HLOFUZZ_BINARY
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ENVIRONMENT = "jax-0.10.2"
EXIT_USAGE, EXIT_SKIPPED = 2, 77

# Each program, and an op without which it would not test what its name says.
EXPECTED_OPS = {
    "convnet_gradient": "stablehlo.select_and_scatter",
    "attention": "stablehlo.dot_general",
    "scan": "stablehlo.while",
    "polymorphic": "stablehlo.dynamic_broadcast_in_dim",
}


def environment_folder() -> Path:
    base = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(os.environ.get("HLOFUZZ_CACHE") or Path(base, "hlofuzz"), ENVIRONMENT)


def problem_with(binary: str, file: Path, op: str) -> str | None:
    text = file.read_text()
    if op not in text:
        return f"expected it to hold {op}"
    if file.stem.endswith("_debug") != ("loc(" in text):
        return "expected locations in the debug form only"
    done = subprocess.run([binary, "verify", file], capture_output=True, text=True, timeout=120)
    return f"verify exits {done.returncode}: {done.stderr}" if done.returncode else None


def main() -> int:
    if len(sys.argv) != 2:
        print(__doc__, file=sys.stderr)
        return EXIT_USAGE
    environment = environment_folder()
    if not (environment / ".complete").exists():
        print(f"{environment} is missing; `scripts/setup.sh ci` installs it")
        return 1 if os.environ.get("HLOFUZZ_REQUIRE_TARGETS") == "1" else EXIT_SKIPPED
    failures = 0
    with tempfile.TemporaryDirectory() as folder:
        script = Path(__file__).with_name("jax_programs.py")
        writer = [environment / "bin/python", script, Path(folder)]
        subprocess.run(writer, check=True, env=os.environ | {"JAX_PLATFORMS": "cpu"}, timeout=600)
        for name, op in EXPECTED_OPS.items():
            for file in (Path(folder, f"{name}.mlir"), Path(folder, f"{name}_debug.mlir")):
                if problem := problem_with(sys.argv[1], file, op):
                    print(f"{file.name}: {problem}")
                    failures += 1
    print(f"{failures} failures")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
