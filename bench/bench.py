"""`make bench`: the figures of docs/performance.md, as Markdown. It resumes where it stopped."""

import argparse
import json
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

import baselines
import growth
import known_bugs
import planted
import plot
import reduction
import released
from driver import BUILD, FIVE_KINDS, MISCOMPILATIONS, findings, stats
from runs import CORES, Run, complete, memory_over_time, remembered

ENGINES = ["libfuzzer", "afl", "blind", "bytes"]
# The last release knows no later jaxlib.
SPEED_TARGETS = ["mlir", "jaxlib@0.10.2", "opt"]
VERSIONS = [
    *(f"mlir@{major}" for major in (16, 19, 20, 21)),
    *(f"jaxlib@{version}" for version in ("0.4.34", "0.4.38", "0.6.2", "0.7.2", "0.9.0", "0.10.2")),
    "enzyme@0.0.14",
    "xla@0.10.2",
]


def table(heads: list[str], rows: Iterable[Iterable[object]]) -> None:
    lines = [heads, ["---"] * len(heads), *rows]
    print("\n" + "\n".join("| " + " | ".join(map(str, line)) + " |" for line in lines), flush=True)


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.results: Path = options.results
        self.seconds: int = options.seconds
        self.seeds = range(1, options.seeds + 1)

    def measured(self, name: str, measure: Callable[[], Any]) -> Any:
        return remembered(self.results / f"{name}.json", measure)

    def rate(self, run: Run) -> float:
        counts = stats(run.folder(self.results))
        rate: float = (counts["programs"] - counts["broken_on_purpose"]) / counts["seconds"]
        return rate

    def history(self, run: Run) -> Any:
        return json.loads((run.folder(self.results) / "history.json").read_text())

    def changes_a_second(self, run: Run) -> float:
        changes = sum(each["fired"] for each in self.history(run)["passes"].values())
        return float(changes / stats(run.folder(self.results))["seconds"])

    def applied_patterns(self, run: Run) -> int:
        return sum(each["applied"] > 0 for each in self.history(run)["patterns"].values())

    def sample(self, run: Run) -> Path:
        return run.folder(self.results) / "work/sample"

    def process_rate(self) -> float:
        sample = self.sample(Run("mlir", self.seconds))
        return float(self.measured("process", partial(baselines.process_rate, sample)))

    def coverage_cost(self, target: str) -> Any:
        sample = self.sample(Run(target, self.seconds))
        return self.measured(f"cost-{target}", partial(baselines.coverage_cost, target, sample))

    def runs_of_speed(self) -> list[Run]:
        return [Run(target, self.seconds) for target in self.options.targets]

    def runs_of_release(self) -> list[Run]:
        return [
            Run(target, self.seconds, seed=seed, is_released=is_released)
            for seed in self.seeds
            for target in self.options.targets
            for is_released in (False, True)
        ]

    def runs_of_engines(self) -> list[Run]:
        return [
            Run("mlir", self.seconds, name, seed)
            for seed in self.seeds
            for name in self.options.engines
        ]

    def runs_of_bugs(self) -> list[Run]:
        on_mlir = [Run("mlir", self.seconds, seed=seed) for seed in self.seeds]
        return on_mlir + [Run(target, self.seconds) for target in self.options.versions]

    def runs_of_scaling(self) -> list[Run]:
        lengths = max(self.seconds // 10, 10), self.seconds
        return [Run("mlir", seconds, seed=seed) for seconds in lengths for seed in self.seeds]

    def release(self) -> None:
        def mean_ops(run: Run) -> float:
            counts = stats(run.folder(self.results))
            return float(counts["ops"] / counts["programs"])

        def both(target: str, measure: Callable[[Run], float]) -> str:
            runs = [Run(target, self.seconds, seed=seed) for seed in self.seeds]
            now = median(map(measure, runs))
            then = median(measure(replace(run, is_released=True)) for run in runs)
            return f"{now:,.0f} to {then:,.0f}" + (f" ({now / then:.2f})" if then else "")

        measures: dict[str, Callable[[Run], float]] = {
            "Mean ops": mean_ops,
            "Changing runs a second": self.changes_a_second,
            "Blocks": lambda run: stats(run.folder(self.results))["blocks"],
            "Findings": lambda run: len(findings(run.folder(self.results))),
        }
        rows = [
            [name, *(both(name, each) for each in measures.values())]
            for name in self.options.targets
        ]
        table([f"This build to {released.COMMIT}", *measures], rows)

    def speed(self) -> None:
        rows = []
        for run in self.runs_of_speed():
            counts, rate = stats(run.folder(self.results)), self.rate(run)
            row = [
                run.target,
                f"{counts['ops'] / counts['programs']:.1f}",
                f"{rate:.0f}",
                *[""] * 4,
            ]
            if run.target != "opt":
                measure = partial(baselines.alone_rates, run.target, self.sample(run))
                alone = self.measured(f"alone-rates-{run.target}", measure)
                row[3:5] = [f"{rate / each:.0%} of {each:.0f}" for each in alone]
                row[6] = f"{self.coverage_cost(run.target)['ratio'] - 1:+.1%}"
            if not run.target.startswith("jaxlib"):
                row[5] = f"{rate / self.process_rate():.0f} times {self.process_rate():.1f}"
            rows.append(row)
        heads = ["Campaign", "Mean ops", "Programs a second", "Against the compiler alone"]
        table(
            [
                *heads,
                "Against its passes alone",
                "Against a process each",
                "Cost of block coverage",
            ],
            rows,
        )
        cost = self.measured("generation", baselines.generation)
        print(f"\nGenerating a program takes {cost['ours'] / cost['theirs']:.2f} of MLIR's time.")

    def engines(self) -> None:
        start_up = self.coverage_cost("mlir")["start_up_blocks"]
        rows = []
        for engine in self.options.engines:
            runs = [run for run in self.runs_of_engines() if run.engine == engine]
            folders = [run.folder(self.results) for run in runs]
            blocks = [stats(folder)["blocks"] - start_up for folder in folders]
            bugs = [len([*findings(at), *at.glob("work/raw-crash-*")]) for at in folders]
            known = [len(known_bugs.seconds_to_find(folder)) for folder in folders]
            rates = [self.rate(run) for run in runs]
            columns = (rates, blocks, map(self.applied_patterns, runs), bugs, known)
            rows.append([engine, *(f"{median(each):.0f}" for each in columns)])
        heads = ["Engine", "Valid programs a second", "Blocks", "Patterns applied", "Findings"]
        table([*heads, "Known bugs"], rows)
        print(f"\n{start_up:.0f} start-up blocks are not counted.")
        firsts = {
            name: Run("mlir", self.seconds, name).folder(self.results)
            for name in self.options.engines
        }
        plot.draw(firsts, start_up, self.results / "coverage.svg")

    def bugs(self) -> None:
        times: dict[str, list[dict[str, float]]] = {}
        for folder in (run.folder(self.results) for run in self.runs_of_bugs()):
            times.setdefault(stats(folder)["target"], []).append(known_bugs.seconds_to_find(folder))
        rows = []
        for name in known_bugs.FILES:
            medians = {
                target: median(found.get(name, float("inf")) for found in campaigns)
                for target, campaigns in times.items()
            }
            hits = [f"{s:.0f} on {target}" for target, s in medians.items() if s < float("inf")]
            rows.append([name, ", ".join(hits) or "not found"])
        table(["Known bug", "Seconds to find"], rows)
        print(f"\n{sum(row[1] != 'not found' for row in rows)} of {len(rows)} are found.")

    def scaling(self) -> None:
        def peak(run: Run) -> float:
            return max(used for _, used in memory_over_time(run, self.results, CORES[: run.jobs]))

        runs, seeds = self.runs_of_scaling(), len(self.seeds)
        rows = []
        for alike in (runs[:seeds], [replace(runs[0], jobs=2)], runs[seeds:]):
            megabytes, rate = median(map(peak, alike)), median(map(self.rate, alike))
            rows.append([alike[0].jobs, alike[0].seconds, f"{rate:.0f}", f"{megabytes:.0f}"])
        table(["Jobs", "Seconds", "Programs a second", "Peak megabytes"], rows)

    def faults(self) -> None:
        rows = []
        for fault in [*FIVE_KINDS, *MISCOMPILATIONS]:
            measure = partial(planted.seconds_to_find, fault, "libfuzzer", self.results)
            seconds = self.measured(f"planted-{fault}", measure)
            rows.append([fault, f"{seconds:.1f}" if seconds else "not found"])
        table(["Planted fault", "Seconds to a reduced finding"], rows)

    def reduction(self) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            bugs = self.measured("reduction", partial(reduction.measure, Path(scratch)))
        rows = []
        for kind, tools in bugs.items():
            bug = f"{kind} in {tools.pop('ops')} ops"
            for tool, each in tools.items():
                ops = "no reproducer" if each["ops"] is None else each["ops"]
                rows.append([bug, tool, f"{each['seconds']:.1f}", ops, each["ending"]])
        table(["Bug", "Reducer", "Seconds", "Ops left", "Ending"], rows)

    def growth(self) -> None:
        heads = ["Program", "Command", "Megabytes of text", "Processor seconds", "Peak megabytes"]
        table(heads, self.measured("growth", growth.measure))


def main() -> None:
    parts = ["release", "speed", "engines", "bugs", "scaling", "faults", "reduction", "growth"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="under five minutes")
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--seconds", type=int, default=600, help="of each campaign")
    parser.add_argument("--seeds", type=int, default=3, help="whose median is taken")
    parser.add_argument(
        "--targets",
        nargs="+",
        choices=SPEED_TARGETS,
        default=SPEED_TARGETS,
        help="whose speed is measured",
    )
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=ENGINES)
    parser.add_argument("--versions", nargs="*", default=VERSIONS, help="besides the newest")
    parser.add_argument("--results", type=Path, default=BUILD / "bench")
    if parser.parse_args().short:
        parser.set_defaults(
            parts=parts[1:5], seconds=20, seeds=1, versions=[], results=BUILD / "bench-short"
        )
    options = parser.parse_args()
    options.results.mkdir(parents=True, exist_ok=True)
    bench = Bench(options)
    runs = bench.runs_of_speed()[:1]
    for part in options.parts:
        runs += getattr(bench, f"runs_of_{part}", list)()
    complete(sorted(runs, key=lambda run: -run.seconds), options.results)
    for part in options.parts:
        getattr(bench, part)()


if __name__ == "__main__":
    main()
