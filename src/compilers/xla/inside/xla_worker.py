"""Serves XLA's CPU compiler, beside the passes in the same jaxlib."""

import os
import re
from functools import lru_cache
from importlib import import_module
from types import SimpleNamespace
from typing import Any

from jaxlib_worker import Jaxlib, ir
from worker_server import Reply, Request, Status, serve

# Splitting a module only pays on several cores.
os.environ["XLA_FLAGS"] = "--xla_cpu_parallel_codegen_split_count=1 " + os.environ.get(
    "XLA_FLAGS", ""
)
xla = import_module("jaxlib.xla_client")
numpy = import_module("numpy")
# It teaches NumPy the names of the narrow types.
import_module("ml_dtypes")
# The package jax would add this.
xla.SingleDeviceSharding._to_xla_hlo_sharding = lambda *_: xla.HloSharding.replicate()

ODD_NAMES = {"i1": "bool", "complex<f32>": "complex64", "complex<f64>": "complex128"}
PREFIXES = {"i": "int", "ui": "uint", "f": "float", "bf": "bfloat"}


@lru_cache(maxsize=1)
def cpu_client() -> Any:
    """It starts threads, so only a forked child may ask for it."""
    return xla.make_cpu_client(asynchronous=False)


# A program is compiled once, and then run on several sets of arguments.
@lru_cache(maxsize=4)
def load(program: str) -> Any:
    devices = xla.DeviceList(tuple(cpu_client().devices()[:1]))
    return cpu_client().compile_and_load(program, devices, xla.CompileOptions())


def numpy_type(element: str) -> Any:
    """`f8E5M2` is `float8_e5m2`."""
    name = re.sub("^[a-z]+", lambda prefix: PREFIXES.get(prefix[0], ""), element)
    try:
        return numpy.dtype(ODD_NAMES.get(element) or name.replace("E", "_e").lower())
    except TypeError as error:
        raise ValueError(f"NumPy has no type for {element}") from error


def argument(line: str) -> Any:
    """To compile a program that returns it would take as long as the program under test."""
    element, rank, *rest = line.split()
    shape, bits = tuple(map(int, rest[: int(rank)])), list(map(int, rest[int(rank) :]))
    dtype = numpy_type(element)
    array = numpy.array(bits, f"u{numpy.empty(0, dtype).real.itemsize}").view(dtype).reshape(shape)
    if hasattr(cpu_client(), "buffer_from_pyval"):  # 0.6.2
        return cpu_client().buffer_from_pyval(array)
    device = cpu_client().devices()[0]
    kind = SimpleNamespace(shape=shape, dtype=dtype, weak_type=False)
    sharding = xla.SingleDeviceSharding(device)
    return xla.batched_device_put(kind, sharding, [array], [device], enable_x64=True)


def numbers(result: Any) -> str:
    array = result._single_device_array_to_np_array_did_copy()[0]
    bits = array.flatten().view(f"u{array.real.itemsize}")
    return " ".join(map(str, [*array.shape, *bits.tolist()]))


class Xla(Jaxlib):
    def executable(self, program: str) -> Any:
        """A program comes in generic and in custom form, and is compiled once for both."""
        return load(str(ir.Module.parse(program, self.context)))

    def execute(self, program: str, arguments: str) -> str:
        given = [argument(line) for line in arguments.splitlines()]
        results = self.executable(program).execute_sharded(given)
        return "\n".join(
            numbers(each[0]) for each in results.disassemble_into_single_device_arrays()
        )

    def run_pass(self, request: Request) -> Reply:
        if request.pipeline != "builtin.module(compile-and-run)":
            return super().run_pass(request)
        try:
            self.executable(request.program)
        except ir.MLIRError as error:
            return Reply(Status.INPUT_REJECTED, diagnostic=str(error))
        except RuntimeError as error:
            return Reply(Status.DECLINED, diagnostic=f"error: {error}")
        return Reply(Status.OK, request.program)


if __name__ == "__main__":
    serve(Xla().handle)
