"""Prints how many of a sample's cases jaxlib parses, transforms, prints and reparses in a second.

Then the same for the passes alone.
It runs in jaxlib's environment, with the workers' scripts on the path.
"""

import contextlib
import sys
import time
from pathlib import Path
from typing import Any

from jaxlib_worker import Jaxlib, ir


def run(jaxlib: Jaxlib, text: str, manager: Any) -> float:
    """Returns the seconds that the passes took."""
    seconds = 0.0
    with contextlib.suppress(ir.MLIRError):
        module = ir.Module.parse(text, jaxlib.context)
        start = time.monotonic()
        try:
            manager.run(module.operation)
        finally:
            seconds = time.monotonic() - start
        ir.Module.parse(str(module), jaxlib.context)
    return seconds


def main() -> None:
    jaxlib = Jaxlib()
    jobs = []
    for path in Path(sys.argv[1]).iterdir():
        text = path.read_text()
        manager = jaxlib.manager(text.splitlines()[0].removeprefix("// pipeline: "))
        manager.enable_verifier(True)
        jobs.append((text, manager))
    # Each pass builds its patterns first. No program is seen twice, as in a campaign.
    for manager in jaxlib.managers.values():
        run(jaxlib, "func.func @main() { return }", manager)
    start = time.monotonic()
    in_passes = sum(run(jaxlib, text, manager) for text, manager in jobs)
    print(len(jobs) / (time.monotonic() - start), len(jobs) / in_passes)


if __name__ == "__main__":
    main()
