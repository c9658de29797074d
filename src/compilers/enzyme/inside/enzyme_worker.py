"""Serves Enzyme-JAX, through the one function of its native module that takes text."""

import ast
import os
import re
import sys
from functools import cached_property
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any

from worker_server import Reply, Request, Status, serve

# Imported alone, because its package would import all of JAX.
PACKAGE = Path(import_module("enzyme_ad").__path__[0], "jax")
sys.path.append(str(PACKAGE))
enzyme_call = import_module("enzyme_call")
run_pass_pipeline = enzyme_call.run_pass_pipeline

# It stands for the pipeline that the package runs on JAX programs, whose passes only work together.
JAX_PASSES = re.compile(r"enzyme-jax-optimization-passes(?:{(.*?)})?")

ACTIVITY = re.compile(r"#enzyme(?:<activity |\.activity<)")
IS_OLD = tuple(map(int, re.findall(r"\d+", version("enzyme-ad"))[:3])) < (0, 0, 16)

# The verifier cannot be turned off, so its errors are told from a pass's own by their wording.
# What matches neither list counts as the pass declining.
PASS_WORDING = re.compile(
    r"legaliz|converge|refine|unsupported|not (yet )?(supported|implemented)|unimplemented"
    r"|could not|cannot (handle|deduce)|adjoint|activity|schedule|exactly one block"
    r"|no more than one function|TODO|don't support|only supports|checkpoint",
    re.IGNORECASE,
)
VERIFIER_WORDING = re.compile(
    r"^'[\w.]+' op |does not dominate|null operand|terminator|redefinition of symbol"
    r"|(does not|doesn't|do not|don't) match|mismatch|compatible|\bmust\b|\bexpect|\brequires\b"
    r"|\bshould\b|out[- ]of[- ](bounds|range)|valid\b|not equal|differ(s|ent)\b|duplicate"
    r"|cannot (be|go|convert)|, but ",
    re.IGNORECASE | re.MULTILINE,
)


def load_optimization_passes() -> Any:
    """Defines one function of `primitives.py`, whose other parts need JAX."""
    scope = {"enzyme_call": enzyme_call}
    for node in ast.parse((PACKAGE / "primitives.py").read_text()).body:
        if isinstance(node, ast.FunctionDef) and node.name == "optimization_passes":
            exec(ast.unparse(node), scope)
    return scope.get("optimization_passes")


def respelled(program: str) -> str:
    return ACTIVITY.sub("#enzyme<activity " if IS_OLD else "#enzyme.activity<", program)


def classify(error: ValueError) -> Reply:
    # Every message starts as if the pipeline had not parsed.
    _, ran, said = str(error).partition("Pipeline failed:\n")
    if ran:
        is_invalid = VERIFIER_WORDING.search(said) and not PASS_WORDING.search(said)
        return Reply(Status.INVALID_OUTPUT if is_invalid else Status.DECLINED, diagnostic=said)
    _, unparsed, said = str(error).partition("Failed to parse pipeline\n")
    # For a rejected input, the cause is on standard error.
    return Reply(Status.BAD_PIPELINE if unparsed else Status.INPUT_REJECTED, diagnostic=said)


class Enzyme:
    def __init__(self) -> None:
        self.optimization_passes = load_optimization_passes()

    def jax_passes(self, match: re.Match[str]) -> Any:
        options = dict(option.split("=") for option in (match[1] or "").split())
        return self.optimization_passes(inline=False, **options)

    @cached_property
    def printed(self) -> Path:
        return Path(f"/proc/self/fd/{os.memfd_create('printed')}")

    def handle(self, request: Request) -> Reply:
        # The call returns custom form with `main` made private, which a later pass would delete.
        # Enzyme's `print` pass sees the module before that.
        print_pass = f"print{{generic=true filename={self.printed}}}"
        # Inside `builtin.module(...)` the passes would match nothing.
        passes = request.pipeline.removeprefix("builtin.module(").removesuffix(")")
        try:
            passes = JAX_PASSES.sub(self.jax_passes, passes)
        except (TypeError, ValueError) as error:
            return Reply(Status.BAD_PIPELINE, diagnostic=str(error))
        try:
            pipeline = f"{passes},{print_pass}" if passes else print_pass
            _, custom = run_pass_pipeline([], respelled(request.program), pipeline)
        except ValueError as error:
            return classify(error)
        output = self.printed.read_text(errors="replace")
        try:
            if request.begin_reparse(custom):
                run_pass_pipeline([], custom, "")
        except ValueError:
            return Reply(Status.NO_ROUND_TRIP, output)
        return Reply(Status.OK, output)


if __name__ == "__main__":
    serve(Enzyme().handle)
