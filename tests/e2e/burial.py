"""Hides a bug of MLIR 22 in a large generated function, for the reduction test and benchmark."""

import itertools
import re
from pathlib import Path

from driver import ROOT, hlofuzz

BUGS = {
    "crash": ROOT / "tests/regressions/arith-addui-extended-poison.mlir",
    "wrong-value": ROOT / "tests/regressions/vector-shape-cast-of-broadcast.mlir",
}
OPS = 500
CHAIN = 20
FILLER = (
    "addi,subi,muli,xori,andi,ori,maxsi,minui,cmpi,arith.select,extsi,trunci,"
    "vector.transpose,vector.interleave,vector.from_elements,tensor.splat,scf.if"
)
FUNCTION = r"func.func @main\((.*?)\)(?: -> .*?)? \{\n(.*)\n  return(?: (.*?) : (.*))?\n\}"


def essential_ops(text: str) -> int:
    names = re.findall(r'^\s*(?:%[^=\n]*= )?"?([a-z]+\.[a-z_]+)', text, re.MULTILINE)
    return sum(not re.search(r"\.(constant|poison|func|yield|return)$", name) for name in names)


def parts(text: str) -> list[str]:
    """The arguments, the body, and what is returned with its types."""
    found = re.search(FUNCTION, text, re.DOTALL)
    return [part or "" for part in found.groups()] if found else ["", "", "", ""]


def chain(start: str, end: str, type_: str) -> tuple[str, list[str]]:
    """A new argument, and ops from one value to another that lose no bit of it."""
    names = [start, *(f"{end}_{i}" for i in range(CHAIN - 1)), end]
    ops = itertools.cycle(["addi", "xori"])
    return f"{end}_key: {type_}", [
        f"  {after} = arith.{next(ops)} {before}, {end}_key : {type_}"
        for before, after in itertools.pairwise(names)
    ]


def wired(bug: str) -> tuple[list[str], list[str], str]:
    """The bug's arguments and ops, between chains that feed it and use it, and its result type."""
    arguments, body, result, type_ = parts(re.sub(r"%(\w+)", r"%bug_\1", bug))
    header, ops = [], []
    for name, argument_type in re.findall(r"(%\w+): ([^,]+)", arguments):
        key, feeding = chain(f"{name}_in", name, argument_type)
        header += [f"{name}_in: {argument_type}", key]
        ops += feeding
    key, using = chain(result, "%bug_out", type_)
    return [*header, key], [*ops, *body.splitlines(), *using], type_


def merged(filler: str, bug: str) -> str:
    arguments, body, results, types = parts(filler)
    bug_arguments, bug_ops, bug_type = wired(bug)
    ops = re.split(r"\n(?=  [%a-z\"])", body)
    for i, op in reversed(list(enumerate(bug_ops))):
        ops.insert(i * (len(ops) - len(bug_ops) + i + 1) // len(bug_ops), op)
    lines = "\n".join(ops)
    return (
        "// pipeline: builtin.module(canonicalize)\n"
        f"func.func @main({', '.join(filter(None, [arguments, *bug_arguments]))})"
        f" -> ({types}, {bug_type}) {{\n{lines}\n"
        f"  return {results}, %bug_out : {types}, {bug_type}\n}}\n"
    )


def buried(kind: str, scratch: Path) -> str:
    """In the first filler that is large enough, has no finding itself, and lets the bug show."""
    path = scratch / "buried.mlir"

    def verdict(text: str) -> str:
        path.write_text(text)
        return hlofuzz("check", "--target", "mlir", "--pipeline", "canonicalize", path).stdout

    for seed in range(1000):
        options = ["--dialect", "upstream", "--size", OPS, "--ops", FILLER, "--seed", seed]
        filler = hlofuzz("gen", *options).stdout
        if filler.count("func.func") > 1 or not parts(filler)[2]:
            continue
        program = merged(filler, BUGS[kind].read_text())
        fits = OPS <= essential_ops(program) < 1.2 * OPS
        if fits and "nothing found" in verdict(filler) and f": {kind} in" in verdict(program):
            return program
    raise AssertionError(f"no filler lets the {kind} show")
