"""A campaign's folder, seeds, resumption and refusals, and the fuzzers that stand alone."""

import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from driver import BUILD, HLOFUZZ, ROOT, findings, hlofuzz, need_target, stats, with_fault


class Campaign(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.folder = self.scratch / "a 'campaign' $here"

    def fuzz(self, *arguments, env=None):
        return hlofuzz("fuzz", "--seed", 1, "--out", self.folder, *arguments, env=env)

    def test_the_real_compiler_gives_no_finding_and_resumes(self):
        for total, engine in enumerate(["libfuzzer", "afl", "blind"], 1):
            result = self.fuzz("--runs", 1500, "--engine", engine)
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
            self.assertEqual(stats(self.folder)["programs"], 1500 * total)
        counts = stats(self.folder)
        self.assertEqual((counts["format"], counts["rejected"], counts["faults"]), (1, 0, 0))
        self.assertGreater(counts["lanes_compared"], counts["programs"])
        corpus = sorted((self.folder / "corpus").iterdir())
        self.assertGreater(len(corpus), 100)
        self.assertFalse((self.folder / "unconfirmed").exists())

    def test_a_finding_fails_each_run_until_it_is_known_or_fixed(self):
        options = ["--engine", "blind", "--runs", 20, ROOT / "tests/data/faults/cases.mlir"]
        self.assertEqual(self.fuzz(*options, env=with_fault("folding-value")).returncode, 1)
        self.assertEqual(self.fuzz(*options, env=with_fault("folding-value")).returncode, 1)
        known = [*options, "--known", self.folder]
        self.assertEqual(self.fuzz(*known, env=with_fault("folding-value")).returncode, 0)
        self.assertEqual(self.fuzz(*options).returncode, 0)
        [finding] = findings(self.folder)
        self.assertEqual(
            (finding["kind"], finding["op_names"]), ("wrong-value", ["vector.transpose"])
        )
        self.assertIn("expected 3, got 2", (finding["folder"] / "report.md").read_text())
        self.assertIn(str(finding["folder"]), hlofuzz("report", self.folder).stdout)
        self.assertIn("vector&lt;2x2xi32>", (self.folder / "report.html").read_text())

    def test_a_bad_chunk_of_a_seed_is_skipped_and_the_others_are_used(self):
        seed = self.scratch / "lit.mlir"
        good = "func.func @kept(%x: i8) -> i8 {\r\n\treturn %x : i8\r\n}"
        seed.write_bytes(f"func.func @bad( {{\n// -----\r\n{good}".encode())
        result = self.fuzz("--engine", "blind", "--runs", 5, seed)
        self.assertEqual(result.returncode, 0)
        self.assertIn(f"skipping the seed at {seed}:1:17", result.stderr)
        [entry] = (self.folder / "corpus").iterdir()
        self.assertIn("@kept", entry.read_text())

    def test_a_second_campaign_is_refused_and_an_interrupt_prints_the_summary(self):
        command = [HLOFUZZ, "fuzz", "--engine", "blind", "--seed", "1", "--out", self.folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as first:
            while first.poll() is None and not (self.folder / "stats.json").exists():
                time.sleep(0.05)
            second = self.fuzz("--runs", 1)
            first.send_signal(signal.SIGINT)
            self.assertIn("builtin: 0 findings", first.communicate()[0])
        self.assertEqual(second.returncode, 2)
        self.assertIn("another campaign is running", second.stderr)

    def test_a_folder_keeps_its_target(self):
        need_target("mlir")
        self.fuzz("--engine", "blind", "--runs", 1)
        result = self.fuzz("--target", "mlir", "--runs", 1)
        self.assertEqual(result.returncode, 2)
        self.assertIn("is a campaign on builtin", result.stderr)

    def test_a_folder_of_the_users_own_is_left_alone(self):
        (self.folder / "work").mkdir(parents=True)
        (self.folder / "work/notes").write_text("mine")
        self.assertEqual(self.fuzz("--runs", 1).returncode, 2)
        self.assertEqual((self.folder / "work/notes").read_text(), "mine")

    def test_the_users_own_tool(self):
        need_target("mlir@22")
        options = ["--pipeline", "cse", "--ops", "arith.addi", "--engine", "blind", "--runs", 80]
        result = self.fuzz("--opt", "mlir-opt-22 --mlir-disable-threading", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        counts = stats(self.folder)
        self.assertEqual((counts["programs"], counts["rejected"], counts["unjudged"]), (80, 0, 0))

    def run_alone(self, program, *arguments, env=None):
        command = [BUILD / program, "-seed=1", "-print_funcs=0", self.scratch, *arguments]
        environment = {**os.environ, **(env or {})}
        return subprocess.run(
            command, cwd=self.scratch, env=environment, capture_output=True, check=False
        )

    def test_fuzzers_that_stand_alone(self):
        words = f"-dict={ROOT / 'dict/mlir.dict'}"
        for program, *arguments in [
            ("fuzz-reader", "-runs=20000", words, ROOT / "corpus"),
            ("fuzz-choices", "-runs=1000", "-len_control=0"),
            ("fuzz-passes", "-runs=1000"),
        ]:
            result = self.run_alone(program, *arguments)
            self.assertEqual(result.returncode, 0, result.stderr[-3000:].decode(errors="replace"))

    def test_a_fuzzer_that_stands_alone_aborts_on_a_finding(self):
        fault = with_fault("batching")
        result = self.run_alone("faulty/fuzz-passes", "-runs=100000", env=fault)
        self.assertIn(b"invalid-ir in batch", result.stderr)
        [saved] = self.scratch.glob("crash-*")
        self.assertEqual(hlofuzz("check", saved, env=fault).returncode, 1)


if __name__ == "__main__":
    unittest.main()
