"""The second opinion, and the targets that run programs."""

import json
import re
import tempfile
import unittest
from pathlib import Path

from driver import ROOT, findings, hlofuzz, need_target, stats, with_replacing_opt

REGRESSIONS = ROOT / "tests/regressions"

SUM = """
// input: 100 : i8
func.func @main(%x: i8) -> i8 {
  %y = arith.addi %x, %x : i8
  return %y : i8
}
"""

UPSTREAM_KINDS = """
func.func @main(%t: tensor<?x2xf32>, %v: vector<2x3xi16>, %h: bf16, %n: index, %odd: i13)
    -> (tensor<?x2xf32>, vector<3x2xi16>, bf16, i1, i13) {
  %0 = arith.addf %t, %t : tensor<?x2xf32>
  %1 = vector.transpose %v, [1, 0] : vector<2x3xi16> to vector<3x2xi16>
  %2 = arith.negf %h : bf16
  %two = arith.constant 2 : index
  %3 = arith.cmpi slt, %n, %two : index
  return %0, %1, %2, %3, %odd : tensor<?x2xf32>, vector<3x2xi16>, bf16, i1, i13
}
"""

HLO_KINDS = """
func.func @main(%a: tensor<2x3xi4>, %z: tensor<2xcomplex<f64>>, %b: tensor<bf16>, %p: tensor<3xi1>)
    -> (tensor<3x2xi4>, tensor<2xcomplex<f64>>, tensor<bf16>, tensor<3xi1>) {
  %0 = stablehlo.transpose %a, dims = [1, 0] : (tensor<2x3xi4>) -> tensor<3x2xi4>
  %1 = stablehlo.reverse %z, dims = [0] : tensor<2xcomplex<f64>>
  %2 = stablehlo.not %p : tensor<3xi1>
  return %0, %1, %b, %2 : tensor<3x2xi4>, tensor<2xcomplex<f64>>, tensor<bf16>, tensor<3xi1>
}
"""

# The lowering negates the least index.
WRONG_IN_LLVM = """
// input: -9223372036854775808 : index
// input: 4 : index
func.func @main(%a: index, %b: index) -> index {
  %r = index.ceildivs %a, %b
  return %r : index
}
"""

# XLA's folder clamps an index that it has read as signed.
WRONG_IN_XLA = """
// input: dense<[10, 20]> : tensor<2xi32>
func.func @main(%x: tensor<2xi32>) -> tensor<2xi32> {
  %all = stablehlo.constant dense<[1, 2]> : tensor<2xi32>
  %new = stablehlo.constant dense<5> : tensor<1xi32>
  %at = stablehlo.constant dense<18446744073709551615> : tensor<ui64>
  %0 = stablehlo.dynamic_update_slice %all, %new, %at
      : (tensor<2xi32>, tensor<1xi32>, tensor<ui64>) -> tensor<2xi32>
  %1 = stablehlo.add %x, %0 : tensor<2xi32>
  return %1 : tensor<2xi32>
}
"""

TENSOR_SUM = """
func.func @main(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %0 = stablehlo.add %x, %y : tensor<2xi32>
  return %0 : tensor<2xi32>
}
"""


class Scratch(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.campaign = self.scratch / "campaign"

    def write(self, text, name="case.mlir"):
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def check(self, status, *arguments, env=None):
        result = hlofuzz("check", *arguments, env=env)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result.stdout + result.stderr

    def fuzz_seed(self, seed, *arguments):
        options = ["--engine", "blind", "--runs", 1, "--seed", 1, "--out", self.campaign]
        return hlofuzz("fuzz", *options, *arguments, seed)

    def stock_output(self, program, *arguments):
        """What the stock command printed, as the reduced reproducer records it."""
        reduced = hlofuzz("reduce", *arguments, self.write(program))
        return re.findall(r"^// WRONG.*?: (.*)$", reduced.stdout, re.MULTILINE)


class SecondOpinion(Scratch):
    def with_faulty_opt(self, old, new):
        return self.check(1, *with_replacing_opt(old, new), "--pipeline", "cse", self.write(SUM))

    def test_the_runner_confirms_a_wrong_op(self):
        said = self.with_faulty_opt("arith.addi", "arith.subi")
        self.assertRegex(said, "second opinion: confirmed: mlir-runner-22 .* expected -56, got 0")

    def test_poison_is_not_confirmed(self):
        said = self.with_faulty_opt("%arg0 : i8", "%arg0 overflow<nsw> : i8")
        self.assertIn("got poison", said)
        self.assertIn("second opinion: not confirmed", said)

    def test_the_lowering_does_not_repeat_a_fold(self):
        need_target("mlir")
        said = self.check(1, REGRESSIONS / "arith-index-cast-round-trip.mlir")
        self.assertIn("second opinion: confirmed", said)

    def test_the_reference_interpreter_confirms_and_the_finding_says_so(self):
        need_target("jaxlib")
        seed = REGRESSIONS / "stablehlo-fold-add-i1.mlir"
        self.assertEqual(self.fuzz_seed(seed, "--target", "jaxlib", "--ops", "add").returncode, 1)
        [finding] = findings(self.campaign)
        self.assertRegex(finding["second_opinion"], "^confirmed: stablehlo.eval_module")

    def test_it_is_unavailable_where_the_evaluator_cannot_help(self):
        for target, name, reason in [
            ("mlir", "vector-reduction-scalable-unit", "scalable vectors"),
            ("jaxlib", "chlo-scan-ignores-reverse", "only through this very pass"),
        ]:
            need_target(target)
            said = self.check(1, REGRESSIONS / f"{name}.mlir")
            self.assertRegex(said, f"second opinion: unavailable: .*{reason}")

    def test_a_dispute_is_filed_apart(self):
        need_target("mlir")
        # The runner folds the division wrongly, and the pass has another fault.
        seed = self.write("""// pipeline: cse
        func.func @main() -> index {
          %least = arith.constant -9223372036854775808 : index
          %two = arith.constant 2 : index
          %q = index.ceildivs %least, %two
          return %q : index
        }""")
        operands = "%c-9223372036854775808, %c2"
        tool = with_replacing_opt(f"ceildivs {operands}", f"shru {operands}")
        result = self.fuzz_seed(seed, *tool, "--pipeline", "cse", "--ops", "arith.addi")
        self.assertEqual((result.returncode, findings(self.campaign)), (1, []), result.stdout)
        self.assertIn(str(self.campaign / "disputed"), result.stdout)
        [path] = self.campaign.glob("disputed/*/finding.json")
        self.assertRegex(json.loads(path.read_text())["second_opinion"], "^disputed: ")


class Execution(Scratch):
    def assert_runs_quietly(self, program, *arguments):
        result = self.fuzz_seed(self.write(program), *arguments)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        counts = stats(self.campaign)
        self.assertEqual((counts["faults"], counts["declined"], counts["unjudged"]), (0, 0, 0))
        self.assertGreater(counts["lanes_compared"], 0)

    def test_llvm_gives_back_every_kind_of_value(self):
        need_target("mlir")
        options = ["--target", "mlir", "--pipeline", "lower-and-run", "--ops", "arith.addi"]
        self.assert_runs_quietly(UPSTREAM_KINDS, *options)

    def test_each_runner_shows_a_wrong_lowering(self):
        for target in ["mlir", "mlir@20", "mlir@21"]:
            with self.subTest(target):
                need_target(target)
                options = ["--target", target, "--pipeline", "lower-and-run"]
                said = self.check(1, *options, self.write(WRONG_IN_LLVM))
                self.assertIn("expected -2305843009213693952, got 2305843009213693952", said)

    def test_the_stock_runner_prints_the_wrong_value(self):
        need_target("mlir")
        printed = self.stock_output(
            WRONG_IN_LLVM, "--target", "mlir", "--pipeline", "lower-and-run"
        )
        self.assertEqual(printed, ["2305843009213693952"])

    def test_an_older_runner_is_used_too(self):
        need_target("mlir@19")
        options = ["--target", "mlir@19", "--pipeline", "lower-and-run"]
        self.assertIn("1 lane compared", self.check(0, *options, self.write(SUM)))

    def test_check_can_do_without_a_second_opinion(self):
        need_target("mlir")
        path = REGRESSIONS / "arith-index-cast-round-trip.mlir"
        said = self.check(1, "--target", "mlir", path, env={"HLOFUZZ_SECOND_OPINION": "0"})
        self.assertNotIn("second opinion", said)

    def test_xla_gives_back_every_kind_of_value(self):
        need_target("xla")
        self.assert_runs_quietly(HLO_KINDS, "--target", "xla", "--ops", "negate", "--types", "i32")

    def test_each_xla_shows_a_wrong_value(self):
        for target in ["xla", "xla@0.6.2"]:
            with self.subTest(target):
                need_target(target)
                said = self.check(1, "--target", target, self.write(WRONG_IN_XLA))
                self.assertRegex(said, "wrong-value in compile-and-run .* expected 11, got 15")

    def test_stock_xla_prints_the_wrong_value(self):
        need_target("xla")
        [printed] = self.stock_output(WRONG_IN_XLA, "--target", "xla")
        self.assertRegex(printed, r"^array\(\[.*\], dtype=int32\)$")

    def test_xla_may_decline(self):
        need_target("xla")
        dynamic = (
            "func.func @main(%x: tensor<?xf32>) -> tensor<?xf32> { return %x : tensor<?xf32> }"
        )
        self.assertIn("the pipeline stops", self.check(3, "--target", "xla", self.write(dynamic)))

    def test_a_program_that_was_not_run_is_not_called_clean(self):
        need_target("xla")
        token = "func.func @main(%x: !stablehlo.token) { return }"
        self.assertIn("does not run it", self.check(3, "--target", "xla", self.write(token)))

    def test_iree_keeps_values_where_a_pass_changes_the_program(self):
        need_target("iree")
        pipeline = "iree-stablehlo-input-transformation-pipeline"
        options = ["--target", "iree", "--pipeline", pipeline, "--ops", "negate", "--types", "i32"]
        self.assert_runs_quietly(TENSOR_SUM, *options)
        self.assertGreater(stats(self.campaign)["rewrites"], 0)


if __name__ == "__main__":
    unittest.main()
