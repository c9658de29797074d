"""Compiles a program with iree-compile, and runs it in IREE's runtime."""

import os
import signal
import subprocess
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from worker_server import Reply, Request, Status, serve

os.environ["OPENBLAS_NUM_THREADS"] = "1"
numpy = import_module("numpy")
runtime = import_module("iree.runtime")
COMPILE = Path(str(runtime.__file__)).parents[1] / "compiler/_mlir_libs/iree-compile"
TYPES = {"f32": "f4", "f16": "f2", "i32": "i4", "i16": "i2", "i8": "i1", "i1": "?"}


# A program is compiled once, and then run on several sets of arguments.
@lru_cache(maxsize=2)
def compiled(program: str, flags: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        [COMPILE, "-", *flags.split()], input=program.encode(), capture_output=True, check=False
    )


def argument(line: str) -> Any:
    element, rank, *rest = line.split()
    shape, bits = tuple(map(int, rest[: int(rank)])), list(map(int, rest[int(rank) :]))
    dtype = numpy.dtype(TYPES[element])
    return numpy.array(bits, f"u{dtype.itemsize}").view(dtype).reshape(shape)


def numbers(result: Any) -> str:
    array = numpy.asarray(result)
    return " ".join(map(str, [*array.shape, *array.flatten().view(f"u{array.itemsize}").tolist()]))


def handle(request: Request) -> Reply:
    _, flags, *arguments = request.pipeline.splitlines()
    module = compiled(request.program, flags)
    said = module.stderr.decode(errors="replace")
    if module.returncode < 0:
        # The compiler's crash is this run's.
        os.write(2, module.stderr)
        signal.raise_signal(-module.returncode)
    if module.returncode:
        return Reply(Status.DECLINED, diagnostic=said)
    try:
        main = runtime.load_vm_flatbuffer(module.stdout, driver="local-sync").main
        results = main(*map(argument, arguments))
    except (RuntimeError, ValueError) as error:
        return Reply(Status.DECLINED, diagnostic=f"error: {error}")
    return Reply(
        Status.OK, "\n".join(map(numbers, results if isinstance(results, tuple) else [results]))
    )


if __name__ == "__main__":
    serve(handle)
