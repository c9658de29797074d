"""Serves TOSA's reference model."""

import math
import re
import subprocess
from importlib import import_module
from pathlib import Path
from typing import Any

from worker_server import Reply, Request, Status, serve

numpy = import_module("numpy")
model = import_module("tosa_tools.tosa_reference_model")
TRANSLATE = Path(str(model.__file__)).parents[1] / "bin" / "tosa-translate"


def lane_type(element: str) -> Any:
    """The model holds an i48 in eight bytes."""
    width = int(re.findall(r"\d+", element)[0])
    return numpy.dtype(f"u{1 << math.ceil(math.log2(max(width, 8) / 8))}")


def argument(line: str) -> Any:
    element, rank, *rest = line.split()
    shape, bits = tuple(map(int, rest[: int(rank)])), list(map(int, rest[int(rank) :]))
    if element == "i48":
        bits = [(each ^ 1 << 47) - (1 << 47) & (1 << 64) - 1 for each in bits]
    return numpy.array(bits, lane_type(element)).reshape(shape)


def numbers(line: str, result: Any) -> str:
    element, _, *shape = line.split()
    return " ".join(
        [*shape, *map(str, numpy.frombuffer(result.tobytes(), lane_type(element)).tolist())]
    )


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
