"""Serves Enzyme-JAX, through the one function of its native module that takes text."""

import os
import re
import sys
from functools import cached_property
from importlib import import_module
from pathlib import Path

from worker_server import Reply, Request, Status, serve

# Imported alone, because its package would import all of JAX.
sys.path.append(import_module("enzyme_ad").__path__[0] + "/jax")
run_pass_pipeline = import_module("enzyme_call").run_pass_pipeline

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
            pipeline = f"{passes},{print_pass}" if passes else print_pass
            _, custom = run_pass_pipeline([], request.program, pipeline)
        except ValueError as error:
            return classify(error)
        output = self.printed.read_text(errors="replace")
        request.begin_reparse()
        try:
            run_pass_pipeline([], custom, "")
        except ValueError:
            return Reply(Status.NO_ROUND_TRIP, output)
        return Reply(Status.OK, output)


if __name__ == "__main__":
    serve(Enzyme().handle)
