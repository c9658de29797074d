"""What `check`, `reduce` and `fuzz` say of a tool that misbehaves, or that rejects programs."""

import re
import shlex
import tempfile
import unittest
from pathlib import Path

from driver import BUILD, findings, fuzz_until_finding, hlofuzz, need_target, stats

PROGRAM = """func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %y = stablehlo.cosine %x : tensor<f32>
  %z = stablehlo.negate %y : tensor<f32>
  return %z : tensor<f32>
}
"""
TIGHT = {"HLOFUZZ_MEMORY_MB": "32", "HLOFUZZ_HANG_SECONDS": "30"}
HURRIED = {"HLOFUZZ_HANG_SECONDS": "0.05"}
BLIND = ("--engine", "blind", "--seed", 1)


def tool(pipeline, *lacks):
    words = [str(BUILD / "unruly-opt"), *(f"--lacks={text}" for text in lacks)]
    return ("--opt", shlex.join(words), "--pipeline", pipeline)


class Unruly(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "a.mlir"
        self.file.write_text(PROGRAM)
        self.out = self.folder / "campaign"

    def fuzz(self, *arguments):
        return hlofuzz("fuzz", "--out", self.out, *BLIND, "--types", "f32,i1", *arguments)

    def test_check_tells_a_hang_from_a_run_that_cannot_be_judged(self):
        for pipeline, env, status, text in [
            ("hoard", TIGHT, 1, "hang in hoard on opt:unruly-opt: it takes more than 32 MB"),
            ("deadlock", HURRIED, 1, "asleep or deadlocked"),
            ("flood-output", TIGHT, 3, "too large"),
            ("print-nothing", TIGHT, 3, "its output is empty"),
            ("get-killed", TIGHT, 3, "killed twice from outside"),
        ]:
            with self.subTest(pipeline):
                result = hlofuzz("check", *tool(pipeline), self.file, env=env)
                self.assertEqual(result.returncode, status)
                self.assertIn(text, result.stdout + result.stderr)

    def test_a_campaign_files_a_hoard_of_memory_as_that(self):
        narrow = ("--ops", "cosine,negate", "--types", "f32", "--runs", 50)
        fuzz_until_finding(self.out, *tool("hoard"), *BLIND, *narrow, env=TIGHT)
        found = findings(self.out)[0]
        self.assertEqual(found["kind"], "hang")
        self.assertIn("32 MB of memory", found["summary"])
        self.assertEqual((found["kind"], found["op_names"]), ("hang", ["stablehlo.cosine"]))
        self.assertIn("memory", found["summary"])
        # A cap on memory would stop a tool that is built with a sanitizer from starting.
        test = next(self.out.glob("findings/*/repro.mlir")).read_text()
        self.assertRegex(test, r"^// RUN: timeout 10 (?!prlimit)")

    def test_ops_that_most_programs_need_are_named_when_left_out(self):
        result = self.fuzz(
            *tool("none", "cosine", "negate"), "--ops", "sine,cosine,negate", "--runs", 5
        )
        self.assertRegex(result.stderr, r"left out \(2\): (stablehlo.(cosine|negate)[,.] ){2}")

    def test_a_rejected_form_is_named_and_then_avoided(self):
        lacking = tool("none", "LE,", "GE,", "EQ,")
        result = self.fuzz(*lacking, "--ops", "stablehlo.compare,negate,sine", "--runs", 800)
        warning = re.search(r"(\d+) of the first 300 programs were rejected, (.*)", result.stderr)
        self.assertIsNotNone(warning, result.stderr)
        self.assertRegex(warning[2], r"^above all those with stablehlo.compare .*cannot read this")
        # The first 512 were made at once, before it had learned anything.
        self.assertLess(stats(self.out)["rejected"], int(warning[1]) * 650 / 300)

    def test_a_pass_that_mostly_declines_gets_a_warning_and_a_sound_one_none(self):
        narrow = ("--ops", "cosine,sine", "--runs", 60)
        self.assertNotIn("of the first", self.fuzz(*tool("none"), *narrow).stderr)
        self.assertIn(
            "declined or unjudged, above all those with stablehlo.cosine",
            self.fuzz(*tool("fail-silently"), *narrow).stderr,
        )

    def test_a_command_gets_programs_that_are_broken_on_purpose(self):
        need_target("mlir@22")
        narrow = ("--ops", "arith.addi,arith.extsi", "--size", 2, "--runs", 5000)
        hlofuzz("fuzz", "--out", self.out, "--target", "mlir@22", *BLIND, *narrow)
        self.assertGreaterEqual(stats(self.out)["broken_on_purpose"], 50)


if __name__ == "__main__":
    unittest.main()
