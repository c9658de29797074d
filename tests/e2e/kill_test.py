"""A campaign loses nothing to a kill or a full disk, leaves nothing behind, and resumes.

HLOFUZZ_KILLS sets the number of random kills, and HLOFUZZ_KILL_SEED their seed.
"""

import contextlib
import json
import os
import random
import resource
import signal
import sys
import tempfile
import time
import unittest
from pathlib import Path

from driver import ROOT, findings, hlofuzz, need_target, plant_cases, stats, with_fault
from processes import Running, kill, wait_until

LIVES_PER_FOLDER = 4
# By the start of their names, which Linux cuts at 15 bytes.
PARTS = {
    "engine": ("fuzz-passes", "afl-fuzz"),
    "triage": ("fuzz-triage",),
    "worker": ("hlofuzz-",),
    "keeper": ("fuzz-keeper",),
}
VICTIMS = ["supervisor", "group", "everything", *PARTS]
MOMENTS = ["start-up", "mid-run", "mid-run", "shut-down"]

# Seeds with a bug, so that triage is at work from the start.
PLANTED = [ROOT / "tests/data/faults/cases.mlir"], with_fault("folding-value")
MLIR_BUGS = ["arith-addui-extended-poison", "vector-shape-cast-of-broadcast"]
MLIR_SEEDS = [path for name in MLIR_BUGS for path in ROOT.glob(f"tests/regressions/**/{name}.mlir")]
MLIR = ["--target", "mlir", "--pipeline", "canonicalize", "--ops", "addi,muli,select", *MLIR_SEEDS]


def saved_files(folder):
    paths = [*folder.glob("corpus/[!.]*"), *folder.glob("findings/[!.]*/**/[!.]*.*")]
    return {path: path.read_bytes() for path in paths}


def programs(folder):
    return stats(folder)["programs"] if (folder / "stats.json").exists() else 0


def segments_made_by(pids):
    rows = [line.split() for line in Path("/proc/sysvipc/shm").read_text().splitlines()[1:]]
    return [row[1] for row in rows if int(row[4]) in pids]


class Survival(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.scratch / "campaign"
        # Under `nohup`, a campaign would inherit that it is ignored.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    def assert_whole(self, before):
        now = saved_files(self.folder)
        self.assertEqual([path for path in before if now.get(path) != before[path]], [])
        lasting = [
            path
            for path in self.folder.rglob("*")
            if path.is_file() and path.relative_to(self.folder).parts[0] not in ("work", ".lock")
        ]
        for path in lasting:
            if ".json" in path.name:
                self.assertEqual(json.loads(path.read_text())["format"], 1)
        for finding in self.folder.glob("findings/[!.]*"):
            names = {path.name for path in finding.iterdir()}
            self.assertLessEqual({"finding.json", "report.md", "repro.mlir"}, names)
        outputs = "output.mlir", "before.mlir", "after.mlir"
        cases = [path for path in lasting if ".mlir" in path.name and path.name not in outputs]
        valid = [path for path in cases if "// breaks:" not in path.read_text()]
        self.assertTrue(all("func.func" in path.read_text() for path in cases))
        if valid:
            self.assertEqual(hlofuzz("verify", *valid).stderr, "")

    def assert_resumes(self, options, env):
        before, count = saved_files(self.folder), programs(self.folder)
        result = hlofuzz("fuzz", *options, "--engine", "blind", "--runs", 20, env=env)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        self.assertGreaterEqual(programs(self.folder), count + 20)
        self.assert_whole(before)
        self.assertEqual([path.name for path in self.folder.glob("[!w]*/.*")], [])

    def await_progress(self, running):
        count = programs(self.folder)
        running.wait_until(lambda: programs(self.folder) > count, "it judges programs")

    def reach(self, running, moment, victim, chance):
        """Returns the processes to kill."""
        if moment != "start-up":
            self.await_progress(running)
        elif victim not in PARTS:
            stage = chance.choice([("hlofuzz",), *PARTS.values()])
            running.wait_until(lambda: running.named(*stage), f"{stage} starts")
        if victim in PARTS:
            running.wait_until(lambda: running.named(*PARTS[victim]), f"{victim} starts")
        time.sleep(chance.uniform(0, 0.1 if moment == "start-up" else 0.7))
        if victim in PARTS:
            pids = running.wait_until(lambda: running.named(*PARTS[victim]), f"{victim} runs")
            return [pids[int(chance.random() * len(pids))]]
        if victim == "everything":
            return list(running.family())
        return [-running.process.pid if victim == "group" else running.process.pid]

    def live_and_die(self, options, env, moment, victim, chance):
        with Running(*options, env=env) as running:
            pids = self.reach(running, moment, victim, chance)
            engines = running.named("afl-fuzz")
            before = saved_files(self.folder)
            if moment == "shut-down":
                running.process.send_signal(signal.SIGINT)
                time.sleep(chance.uniform(0, 0.08))
            kill(pids)
            if victim in PARTS and moment != "shut-down":
                # The first may have been saved before the kill.
                self.await_progress(running)
                self.await_progress(running)
                running.process.send_signal(signal.SIGINT)
            status, output, errors = running.finish()
        if victim in PARTS:
            self.assertIn(status, (0, 1, 3), errors)
            self.assertRegex(output, r"\d+ findings? in \d+ s")
        # AFL++ makes them before anything of ours runs in it.
        if moment != "start-up" and options[-2:] == ["--jobs", "1"]:
            self.assertEqual(segments_made_by(engines), [])
        self.assert_whole(before)

    def test_random_kills(self):
        need_target("mlir")
        count, seed = int(os.getenv("HLOFUZZ_KILLS", "4")), os.getenv("HLOFUZZ_KILL_SEED", "1")
        victims = random.Random(seed).sample(VICTIMS, len(VICTIMS))
        found = kept = 0
        for life in range(count):
            chance, age = random.Random(f"{seed} {life}"), life // LIVES_PER_FOLDER
            self.folder = self.scratch / str(age)
            target, env = PLANTED if age % 2 else (MLIR, {})
            options = [*target, "--seed", life, "--out", self.folder]
            # What is particular to AFL++ shows with workers.
            engines = ["libfuzzer", "blind"] if env else ["afl", "libfuzzer", "blind"]
            engine, jobs = engines[life % len(engines)], chance.choice("112")
            moment, victim = chance.choice(MOMENTS), victims[life % len(victims)]
            print(f"{life}: {engine} with {jobs} jobs loses {victim} in {moment}", file=sys.stderr)
            whole = [*options, "--engine", engine, "--jobs", jobs]
            self.live_and_die(whole, env, moment, victim, chance)
            if (life + 1) % LIVES_PER_FOLDER == 0 or life + 1 == count:
                self.assert_resumes(options, env)
                found += len(findings(self.folder))
                kept += len(list(self.folder.glob("corpus/*")))
        print(f"{count} kills, with {found} findings and {kept} cases kept", file=sys.stderr)
        self.assertGreater(found, 0)

    def test_a_full_disk_stops_it_with_the_cause_and_the_summary(self):
        target, env = PLANTED
        options = [*target, "--seed", 1, "--out", self.folder]
        with Running(*options, env=env) as running:
            self.await_progress(running)
            before = saved_files(self.folder)
            # The supervisor last, so that the others meet the limit first.
            for pid in sorted(running.family(), key=lambda pid: pid == running.process.pid):
                with contextlib.suppress(ProcessLookupError):
                    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, 0))
                time.sleep(0.02)
            status, output, errors = running.finish()
        self.assertEqual(status, 2)
        self.assertRegex(errors, "cannot write .*: File too large")
        self.assertRegex(output, r"builtin: \d+ findings? in")
        self.assert_whole(before)
        self.assert_resumes(options, env)

    def test_what_a_kill_left_is_saved_if_whole_and_else_removed(self):
        options = ["--engine", "blind", "--runs", 1, "--out", self.folder]
        hlofuzz("fuzz", *options)
        case = "func.func @NAME() {\n  return\n}\n"
        left = {
            "work/queue/1": case.replace("NAME", "of_libfuzzer"),
            "work/afl/1/queue/id:000001": case.replace("NAME", "of_afl"),
            "work/queue/2": "",
            "work/queue/3": case.ljust(4096, "/"),
            "corpus/.0123456789abcdef.mlir.77": "func",
            "findings/.crash-0123abcd/repro.mlir": case,
            "corpus/.gitkeep": "",
        }
        for name, text in left.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)
        self.assertIn(hlofuzz("fuzz", *options).returncode, (0, 3))
        kept = sorted(path.read_text() for path in self.folder.glob("corpus/*"))
        self.assertEqual(kept, ["", left["work/afl/1/queue/id:000001"], left["work/queue/1"]])
        self.assertEqual(list(self.folder.glob("findings/*")), [])

    def test_killed_triage_keeps_its_case_and_a_wrapper_leaves_no_child(self):
        tool = self.scratch / "wrapper"
        tool.write_text(
            '#!/bin/sh\nprogram=$(cat)\ncase "$* $program" in\n'
            '*cse*stablehlo.sine*) [ ! -e "$0.stall" ] || setsid -w sleep 600; kill -SEGV $$ ;;\n'
            'esac\necho "$program"\n'
        )
        tool.chmod(0o755)
        stall = self.scratch / "wrapper.stall"
        stall.touch()
        plant_cases(self.folder, [])
        (self.folder / "pending/case.mlir").write_text(
            "func.func @main(%x: tensor<f32>) -> tensor<f32> {\n"
            "  %y = stablehlo.sine %x : tensor<f32>\n  return %y : tensor<f32>\n}\n"
        )
        narrow = ["--pipeline", "cse", "--ops", "stablehlo.add", "--types", "f32", "--size", 1]
        options = ["--opt", tool, *narrow, "--engine", "blind", "--out", self.folder]
        env = {"HLOFUZZ_HANG_SECONDS": "1000"}
        with Running(*options, env=env) as running:
            running.wait_until(lambda: running.named("sleep"), "triage stalls")
            running.process.kill()
            running.finish()
        with Running(*options, env=env) as running:
            running.wait_until(lambda: running.named("sleep"), "triage stalls")
            stall.unlink()
            kill(running.named("fuzz-triage"))
            running.wait_until(lambda: findings(self.folder), "the case is filed")
            wait_until(lambda: not running.named("sleep"), "the wrapper's child is gone")
            running.process.send_signal(signal.SIGHUP)
            self.assertIn("1 finding in", running.finish()[1])


if __name__ == "__main__":
    unittest.main()
