"""Campaigns on a real compiler are guided, steer around findings, share work and minimize."""

import json
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from driver import ROOT, findings, hlofuzz, need_target, stats, with_fault


class Feedback(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory())) / "campaign"

    def fuzz(self, *arguments, env=None):
        result = hlofuzz("fuzz", "--seed", 1, "--out", self.folder, *arguments, env=env)
        self.assertIn(result.returncode, (0, 1), result.stderr)
        self.assertNotIn("deadly signal", (self.folder / "work/engine.log").read_text())
        return stats(self.folder)

    def corpus(self):
        return list((self.folder / "corpus").iterdir())

    def test_both_engines_keep_what_reaches_new_blocks(self):
        need_target("mlir")
        for engine in ["libfuzzer", "afl"]:
            with self.subTest(engine):
                shutil.rmtree(self.folder, ignore_errors=True)
                narrow = ["--pipeline", "cse", "--ops", "addi,muli,cmpi", "--types", "i8,i32"]
                counts = self.fuzz("--target", "mlir", "--engine", engine, "--runs", 1000, *narrow)
                self.assertGreater(counts["blocks"], 1000)
                self.assertIn(len(self.corpus()), range(counts["rewrites"] // 3 + 10, 400))

    def test_follow_ups_join_the_corpus_as_whole_cases(self):
        need_target("mlir")
        options = ["--target", "mlir", "--ops", "addi,ori", "--types", "i32"]
        for runs in (2000, 4000, 8000, 16000):
            self.fuzz(*options, "--runs", runs)
            headers = {path: path.read_text().partition("\n")[0] for path in self.corpus()}
            # A mutation stops at five passes.
            if long := [path for path, header in headers.items() if header.count(",") >= 5]:
                break
        self.assertTrue(long)
        self.assertIn(hlofuzz("check", "--target", "mlir", *long[:10]).returncode, (0, 3))

    def test_an_engine_can_judge_the_custom_forms_that_workers_print(self):
        for target in ["mlir", "jaxlib@0.4.34", "jaxlib"]:
            with self.subTest(target):
                need_target(target)
                shutil.rmtree(self.folder, ignore_errors=True)
                options = ["--engine", "blind", "--pipeline", "cse", "--runs", 600]
                counts = self.fuzz("--target", target, *options)
                self.assertEqual(counts["unjudged"], 0)
                self.assertGreater(counts["lanes_compared"], 1000)

    def test_a_command_is_guided_by_its_blocks_and_rewrites(self):
        need_target("mlir@22")
        narrow = ["--pipeline", "canonicalize", "--ops", "addi,muli,ori", "--types", "i32"]
        counts = self.fuzz("--opt", "mlir-opt-22", "--runs", 1500, *narrow)
        self.assertEqual(counts["programs"], 1500)
        self.assertGreater(counts["blocks"], 1000)
        self.assertGreater(len(self.corpus()), 10)
        passes = json.loads((self.folder / "history.json").read_text())["passes"]
        self.assertEqual(passes["canonicalize"]["runs"], 1500)
        self.assertIn(passes["canonicalize"]["fired"], range(500, 1500))

    def test_a_target_with_a_command_and_a_worker_has_the_commands_blocks(self):
        need_target("iree")
        counts = self.fuzz("--target", "iree", "--pipeline", "cse", "--ops", "addi", "--runs", 50)
        self.assertGreater(counts["blocks"], 1000)

    def test_a_resumed_command_replays_its_corpus_once_and_adds_to_it(self):
        need_target("mlir@22")
        command = ["--opt", "mlir-opt-22", "--pipeline", "canonicalize", "--types", "i32"]
        self.fuzz(*command, "--ops", "addi,muli", "--runs", 600)
        before = len(self.corpus())
        self.fuzz(*command, "--ops", "xori,andi,subi", "--runs", before + 1100)
        self.assertGreater(len(self.corpus()), before + 10)

    def test_a_shallow_finding_does_not_eat_the_campaign(self):
        narrow = ["--pipeline", "fold", "--ops", "vector.transpose,vector.shuffle,arith.addi"]
        options = ["--engine", "blind", "--runs", 1500, *narrow]
        counts = self.fuzz(*options, env=with_fault("folding-value"))
        self.assertTrue(findings(self.folder))
        self.assertGreater(counts["avoided"], counts["faults"])
        self.assertLess(counts["faults"], counts["programs"] / 10)

    def test_jobs_share_one_corpus_and_its_coverage(self):
        need_target("mlir")
        narrow = ["--target", "mlir", "--pipeline", "cse", "--ops", "addi", "--types", "i8"]
        self.fuzz(*narrow, "--runs", 1000)
        alone = len(self.corpus())
        shutil.rmtree(self.folder)
        counts = self.fuzz(*narrow, "--runs", 1000, "--jobs", 2)
        self.assertIn(counts["programs"], (1000, 1001))
        self.assertLess(len(self.corpus()), 1.5 * alone)

    def test_minimization_keeps_coverage(self):
        need_target("mlir")
        narrow = ["--pipeline", "canonicalize", "--ops", "addi,muli,ori,andi", "--types", "i32"]
        reached = self.fuzz("--target", "mlir", "--runs", 1000, *narrow)
        shutil.copy(ROOT / "corpus/dense-layer.mlir", self.folder / "corpus")
        before = len(self.corpus())
        figures = [
            list(map(int, re.findall(r"\d+", hlofuzz("minimize", self.folder).stdout)[:4]))
            for _ in range(2)
        ]
        (kept, blocks, rewrites, moved), (_, blocks_after, rewrites_after, _) = figures
        self.assertEqual((kept + moved, rewrites_after), (before, rewrites))
        self.assertGreater(moved, 0)
        self.assertGreaterEqual(len(list((self.folder / "redundant").iterdir())), moved)
        # A few blocks depend on addresses, or on how long a context has lived.
        self.assertGreater(blocks_after, 0.99 * blocks)
        self.assertGreater(blocks_after, 0.97 * reached["blocks"])
        self.assertTrue((self.folder / "corpus/dense-layer.mlir").exists())


if __name__ == "__main__":
    unittest.main()
