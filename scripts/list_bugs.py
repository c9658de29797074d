#!/usr/bin/env python3
"""Prints docs/bugs.md from the headers of the regression tests: `list_bugs.py [FOLDER]`."""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

REGRESSIONS = Path(__file__).resolve().parent.parent / "tests/regressions"
NO_REPORT = "no report found"
WITHOUT_LINK = (NO_REPORT, "not searched")
COMPILERS = {
    "mlir": "MLIR",
    "jaxlib": "StableHLO and MHLO in jaxlib",
    "enzyme": "Enzyme-JAX",
    "xla": "XLA",
    "iree": "IREE",
    "heir": "HEIR",
    "torch-mlir": "torch-mlir",
}
KINDS = ["wrong-value", "wrong-shape", "crash", "hang", "invalid-ir", "round-trip", "verifier-gap"]
LAST_COUNTS = ["Ordinary wrong values", NO_REPORT.capitalize()]
INTRODUCTION = """# Bugs found

`make generated` writes this page from the headers in [tests/regressions/](../tests/regressions).
Each row is one bug, and links to a reproducer whose first line runs it in the stock tool. Its
[cause](findings.md#the-cause) is measured. One pattern can hold several bugs, so there are fewer
causes.

A bug is *ordinary* unless its reproducer needs a `test-` pass or something that front ends seldom
emit, which "Needs" then names. "Newer LLVM" says whether an MLIR bug still shows in the LLVM 24
inside `iree-opt` 3.14.0 or `tosa-opt` 2026.11.0. It is empty where neither can run the case.

The judgements are model-labelled: that a finding is a true bug, that it is distinct from the
others, and which public report is of the same bug. "No report found" means that a search of public
issues and pull requests gave none. The versions are those tried that show the bug.
"""


class Bug(NamedTuple):
    path: str
    compiler: str
    description: str
    source: str
    kind: str
    passes: str
    affected: list[str]
    fixed: list[str]
    cause: str
    needs: list[str]
    newer_llvm: str


def header(text: str, key: str) -> str:
    found = re.search(rf"^// {key}: (.*)$", text, re.MULTILINE)
    return found[1].strip() if found else ""


def versions(text: str, key: str) -> list[str]:
    return re.findall(r"@([\d.]+)", header(text, key))


def pass_names(pipeline: str) -> str:
    """Without nesting and options."""
    names = re.findall(r"[\w.-]+(?![\w.(-])", re.sub(r"\{.*?\}", "", pipeline))
    return ", ".join(f"`{name}`" for name in names) or "none"


def rare_needs(text: str) -> list[str]:
    has_test_pass = "`test-" in pass_names(header(text, "pipeline"))
    return [*filter(None, [header(text, "exotic"), "a `test-` pass" if has_test_pass else ""])]


def read_bugs(folder: Path) -> Iterable[Bug]:
    for path in sorted(folder.rglob("*.mlir"), key=lambda path: path.name):
        text = path.read_text()
        # A tool that is given with --opt has no `target` line.
        compiler = (header(text, "target") or header(text, "reproduces")).partition("@")[0]
        if compiler == "builtin":
            continue
        bug = Bug(
            path.relative_to(folder).as_posix(),
            compiler,
            header(text, "bug"),
            header(text, "source"),
            header(text, "symptom").partition(" ")[0],
            pass_names(header(text, "pipeline")),
            versions(text, "reproduces"),
            versions(text, "fixed"),
            header(text, "cause"),
            rare_needs(text),
            header(text, "newer-llvm"),
        )
        checks = {
            "target": compiler in COMPILERS,
            "symptom": bug.kind in KINDS,
            "bug": bug.description,
            "source": bug.source in WITHOUT_LINK
            or re.fullmatch(r"https://[^\s()<>|]+", bug.source),
            "reproduces": bug.affected,
        }
        for key, is_good in checks.items():
            if not is_good:
                sys.exit(f"{path}: its `// {key}:` line is missing or wrong; see CONTRIBUTING.md")
        yield bug


def newest(bugs: list[Bug]) -> str:
    tried = (version for bug in bugs for version in bug.affected + bug.fixed)
    return max(tried, key=lambda version: [int(part) for part in version.split(".")])


def table(headings: list[str], rows: Iterable[Iterable[object]]) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in [headings, *rows]]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]]) + "\n"


def counts(bugs: list[Bug], kinds: list[str]) -> list[int]:
    by_kind = Counter(bug.kind for bug in bugs)
    # A bug whose cause could not be measured counts as one of its own.
    causes = {(bug.compiler, bug.cause or bug.path) for bug in bugs}
    ordinary = sum(bug.kind == "wrong-value" and not bug.needs for bug in bugs)
    unreported = sum(bug.source == NO_REPORT for bug in bugs)
    return [len(bugs), len(causes), *(by_kind[kind] for kind in kinds), ordinary, unreported]


def summary(current: dict[str, list[Bug]]) -> str:
    everything = [bug for bugs in current.values() for bug in bugs]
    kinds = [kind for kind in KINDS if any(bug.kind == kind for bug in everything)]
    total, causes, wrong_values, ordinary, unreported = counts(everything, ["wrong-value"])
    rows = [[f"`{release}`", *counts(bugs, kinds)] for release, bugs in current.items()]
    return (
        f"**{total} bugs of {causes} causes in {', '.join(current).replace('@', ' ')}. "
        f"{wrong_values} are wrong values, {ordinary} of them ordinary. "
        f"For {unreported} no report was found.**\n\n"
    ) + table(
        ["Release", "Bugs", "Causes", *(f"`{kind}`" for kind in kinds), *LAST_COUNTS],
        [*rows, ["All", *counts(everything, kinds)]],
    )


def row(bug: Bug) -> list[str]:
    description = re.sub(r"[\\|\[\]<>*`]", r"\\\g<0>", bug.description)
    label = re.sub(
        r"^https://github\.com/[^/]+/([^/]+)/(?:issues|pull)/(\d+).*", r"\1#\2", bug.source
    )
    return [
        f"[{description}](../tests/regressions/{bug.path})",
        bug.passes,
        f"`{bug.cause}`".replace("|", "\\|") if bug.cause else "",
        bug.kind,
        ", ".join(bug.needs),
        ", ".join(bug.affected) + (f"; fixed in {bug.fixed[0]}" if bug.fixed else ""),
        bug.source if bug.source in WITHOUT_LINK else f"[{label}]({bug.source})",
    ]


def section(title: str, bugs: list[Bug]) -> str:
    heads = ["Bug", "Pass", "Cause", "Kind", "Needs", "Versions", "Public report"]
    bugs = sorted(bugs, key=lambda bug: KINDS.index(bug.kind))
    if any(bug.newer_llvm for bug in bugs):
        body = table([*heads, "Newer LLVM"], ([*row(bug), bug.newer_llvm] for bug in bugs))
    else:
        body = table(heads, map(row, bugs))
    return f"## {title}\n\n{body}"


def page(bugs: list[Bug]) -> str:
    current, sections, older = {}, [], []
    for compiler, title in COMPILERS.items():
        own = [bug for bug in bugs if bug.compiler == compiler]
        if not own:
            continue
        version = newest(own)
        current[f"{compiler}@{version}"] = shown = [bug for bug in own if version in bug.affected]
        sections.append(section(title, shown))
        if rest := [bug for bug in own if bug not in shown]:
            older.append(section(f"{title}: older releases only, and not counted", rest))
    return "\n".join([INTRODUCTION, summary(current), *sections, *older])


if __name__ == "__main__":
    print(page(list(read_bugs(Path(sys.argv[1]) if sys.argv[1:] else REGRESSIONS))), end="")
