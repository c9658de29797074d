"""Tells which of a campaign's findings are the public bugs in ../shared."""

import re
from functools import cache
from pathlib import Path

from driver import ROOT, findings, hlofuzz

FILES = {
    path.stem: path
    for folder in ("known-bugs", "missed-bugs")
    for path in sorted((ROOT.parent / "shared" / folder).glob("*.mlir"))
}

# Model-labelled: what a finding's kind, pass, summary and program must all show to be that bug.
MARKS = {
    "arith-addi-nsw-merge": [
        r"^wrong-value",
        "got poison",
        r"(arith\.(addi|subi) .*overflow<[\s\S]*){2}",
    ],
    "arith-bitcast-chain": [r"^invalid-ir", r"(arith\.bitcast [\s\S]*){2}"],
    # Triage files the same mistake in xori, subi and cmpi as one finding.
    "arith-xori-self-dynamic": [r"^round-trip \| canon.*static shape", r"arith\.\w+ .*(%\w+), \1 "],
    "index-ceildivs-min": [r"^wrong-value", r"index\.ceildivs", "-9223372036854775808"],
    # Likewise for reification and for the canonical form of `tensor.dim`.
    "tensor-reify-expand-two-dynamic": [
        r"^(wrong-value|wrong-shape|round-trip.*constant too large)",
        r"tensor\.expand_shape .* into tensor<[^>]*\?[^>]*\?",
    ],
    "vector-inbounds-scalable": [r"^wrong-value", r"vector\.transfer_(read|write) .*vector<\S*\["],
    "vector-insert-poison-index": [r"^(crash|hang)", r"vector\.insert .*\[.*%", "-1 : index"],
    "vector-sccp-loop-index": [r"^wrong-value \| sccp", r"vector\.extract .*\[.*%"],
    "vector-shapecast-of-broadcast": [
        r"^wrong-value",
        r"vector\.broadcast[\s\S]*vector\.shape_cast",
    ],
    "vector-shuffle-poison-operand": [r"^crash", r"ub\.poison[\s\S]*vector\.shuffle"],
    "affine-fusion-across-subview-copy": [
        r"^wrong-value \| affine-loop-fusion",
        r"affine\.store[\s\S]*memref\.copy [^\n]*strided[\s\S]*affine\.load",
    ],
    "affine-fusion-call-in-producer": [
        r"^wrong-value \| affine-loop-fusion",
        r"affine\.for[\s\S]*call @",
    ],
    "affine-licm-zero-trip-store": [
        r"^wrong-value \| affine-loop-invariant-code-motion",
        r"affine\.for [^\n]*(%arg\d+\]|(\d+) to \2 )[\s\S]*affine\.(vector_)?store",
    ],
    "affine-parallelize-under-parallel": [
        r"^wrong-value \| affine-parallelize.*race",
        r"affine\.parallel[\s\S]*affine\.for",
    ],
    "affine-vectorize-tail": [r"^wrong-value \| affine-super-vectorize", r"affine\.store"],
    "enzyme-fwddiff-width-reverse": [
        r"^wrong-value",
        r"enzyme\.fwddiff.*width",
        r"stablehlo\.reverse",
    ],
    "enzyme-grad-cbrt-negative": [r"^wrong-value", r"enzyme\.(auto|fwd)diff", r"stablehlo\.cbrt"],
    "enzyme-batch-chlo-constant": [r"^invalid-ir \| enzyme-batch", r"chlo\.constant "],
    "enzyme-log-of-square": [
        r"^wrong-value",
        r"stablehlo\.multiply (%\w+), \1 [\s\S]*stablehlo\.log ",
    ],
    "linalg-inplace-generic-erased": [
        r"^wrong-value \| canonicalize",
        r"linalg\.generic .*ins\((%\w+) : memref.*outs\(\1 ",
    ],
    "memref-copy-odd-width-stride": [
        r"^wrong-value \| convert-memref-to-llvm",
        r"memref\.copy .*xi(24|33)",
    ],
    "vector-to-scf-broadcast-mask": [
        r"^invalid-ir \| convert-vector-to-scf.*memref\.load",
        r"vector\.transfer_read .*\], %\w+, %\w+ .*-> \(.*\b0\b",
    ],
    "xla-large-dot-square-sum": [r"^wrong-value", r"stablehlo\.dot_general.*\d{5}x"],
    "linalg-split-reduction-index": [
        r"^wrong-value",
        r"linalg\.index[\s\S]*structured\.split_reduction",
    ],
    "linalg-vectorize-masked-extract": [
        r"^invalid-ir.*vector\.mask",
        r"linalg\.index[\s\S]*tensor\.extract [\s\S]*structured\.vectorize .*vector_sizes",
    ],
    "vector-hoist-aliased-transfer": [
        r"^wrong-value",
        r"memref\.\w*(view|shape|cast)[\s\S]*hoist_redundant_vector_transfers",
    ],
    "chlo-conj-real": [r"^invalid-ir \| chlo-legalize", r"chlo\.conj .*[<x]b?f\d\w*>"],
    "shlo-compare-notype": [
        r"^wrong-value",
        r"stablehlo\.compare +\w+, %\w+, %\w+ :.*[<x]i\d\d?>,",
    ],
    "shlo-concat-bounded-infer": [r"^crash", "inferConcatenateOp"],
    "shlo-div-zero": [r"^crash.*SIGFPE", r"stablehlo\.(divide|remainder)"],
    "shlo-reduce-dead-call": [r"^crash.*simplification", r"stablehlo\.reduce\b[\s\S]*func\.call"],
    "shlo-refine-call-effect": [
        r"^wrong-value \| stablehlo-refine",
        r"side effect \d+: expected @",
    ],
    "shlo-reorder-dynamic": [r"^invalid-ir.*simplification", r"stablehlo\.reshape'? op result"],
    "shlo-signless-const": [r"^invalid-ir \| stablehlo-convert-to-signless", r"constant.*[<x]ui\d"],
}


def affected(name: str) -> list[str]:
    [line] = re.findall(r"^// reproduces:(.*)", FILES[name].read_text(), re.MULTILINE)
    versions: list[str] = line.split()
    return versions


@cache
def kind_and_cause(name: str, target: str) -> tuple[str, ...]:
    reduced = hlofuzz("reduce", "--target", target, FILES[name]).stdout
    found = re.search(r"^// symptom: (\S+).*\n// cause: (.*)", reduced, re.MULTILINE)
    return found.groups() if found else ()


def is_bug(name: str, finding: dict[str, str], text: str) -> bool:
    """By its marks, or by its kind and guilty rewrite. One function may hold unrelated bugs."""
    if name in MARKS and all(re.search(mark, text) for mark in MARKS[name]):
        return True
    if finding["cause_kind"] != "pattern" and (name in MARKS or finding["cause_kind"] != "folder"):
        return False
    return (finding["kind"], finding["cause"]) == kind_and_cause(name, finding["target"])


def seconds_to_find(campaign: Path) -> dict[str, float]:
    """For each known bug that the campaign's compiler has and that it found."""
    found: dict[str, float] = {}
    # A bug that the compiler's own evaluator shares is filed as a dispute.
    for finding in findings(campaign) + findings(campaign, "disputed"):
        lines = (finding["folder"] / "repro.mlir").read_text().splitlines()
        program = [line for line in lines if not line.startswith("//")]
        text = "\n".join(
            [f"{finding['kind']} | {finding['pass']} | {finding['summary']}", *program]
        )
        for name in FILES:
            if finding["target"] in affected(name) and is_bug(name, finding, text):
                found[name] = min(finding["seconds"], found.get(name, finding["seconds"]))
    return found
