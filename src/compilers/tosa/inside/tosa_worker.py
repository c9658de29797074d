"""Serves TOSA's reference model."""

import math
import os
import re
import subprocess
from importlib import import_module
from pathlib import Path
from typing import Any

from worker_server import Reply, Request, Status, serve

# Its threads would spin on a busy machine.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
numpy = import_module("numpy")
model = import_module("tosa_tools.tosa_reference_model")
TRANSLATE = Path(str(model.__file__)).parents[1] / "bin" / "tosa-translate"


def lane_bytes(element: str) -> int:
    return math.ceil(int(re.findall(r"\d+", element)[0]) / 8)


def argument(line: str) -> Any:
    element, rank, *rest = line.split()
    lanes = (int(bits).to_bytes(lane_bytes(element), "little") for bits in rest[int(rank) :])
    return numpy.frombuffer(b"".join(lanes), numpy.uint8)


def numbers(line: str, result: Any) -> str:
    element, _, *shape = line.split()
    data, size = result.tobytes(), lane_bytes(element)
    lanes = (int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size))
    return " ".join([*shape, *map(str, lanes)])


def handle(request: Request) -> Reply:
    arguments, _, types = request.pipeline.removeprefix("execute\n").partition("->\n")
    graph = subprocess.run(
        [TRANSLATE, "--serialize"], input=request.program.encode(), capture_output=True, check=False
    )
    if graph.returncode:
        return Reply(Status.DECLINED, diagnostic=graph.stderr.decode(errors="replace"))
    try:
        results, status = model.run(
            graph.stdout, [argument(line) for line in arguments.splitlines()]
        )
        if status != model.GraphStatus.TOSA_VALID:
            raise ValueError(f"the graph ends as {status.name}")
        lines = zip(filter(None, types.splitlines()), results, strict=True)
        return Reply(Status.OK, "\n".join(numbers(line, result) for line, result in lines))
    except (ValueError, RuntimeError) as error:
        return Reply(Status.DECLINED, diagnostic=f"error: {error}")


if __name__ == "__main__":
    serve(handle)
