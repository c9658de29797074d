"""Enzyme's requests for derivatives. HLOFUZZ_TEST_PROGRAMS says how many are held against JAX."""

import json
import os
import re
import unittest

from driver import InScratch, hlofuzz, need_target, run_with_jax

COUNT = int(os.environ.get("HLOFUZZ_TEST_PROGRAMS", "30"))
FINISH = ",canonicalize,remove-unnecessary-enzyme-ops,enzyme-simplify-math,arith-raise"

GRADIENT = """// input: dense<AT> : tensor<f32>
// input: dense<1.0> : tensor<f32>
func.func private @f(%x: tensor<f32>) -> tensor<f32> {
  %square = stablehlo.multiply %x, %x : tensor<f32>
  %r = stablehlo.OP : tensor<f32>
  return %r : tensor<f32>
}
func.func @main(%x: tensor<f32>, %seed: tensor<f32>) -> tensor<f32> {
  %g = "enzyme.autodiff"(%x, %seed) {fn = @f, activity = [#enzyme.activity<enzyme_active>],
      ret_activity = [#enzyme.activity<enzyme_activenoneed>]}
      : (tensor<f32>, tensor<f32>) -> tensor<f32>
  return %g : tensor<f32>
}
"""
CUBE_ROOT = """// input: dense<-8.0> : tensor<f32>
// input: dense<1.0> : tensor<f32>
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %r = stablehlo.cbrt %x : tensor<f32>
  return %r : tensor<f32>
}
"""
WRAP = (
    "enzyme-wrap{infn=main outfn= argTys=enzyme_active retTys=enzyme_active "
    "mode=ReverseModeCombined}"
)


def lanes_of(line):
    numbers = re.findall(r"0x\w+|-?\d[\d.e+-]*", line.partition(" : ")[0])
    states = line.partition("states: ")[2]
    return [float(each) for each in numbers], states


class Derivatives(InScratch):
    def gradient(self, op, at):
        return self.file("case.mlir", GRADIENT.replace("OP", op).replace("AT", at))

    def test_they_agree_with_jax(self):
        cases = json.loads(run_with_jax("jax_derivatives.py", COUNT))
        compared = 0
        for case in cases:
            result = hlofuzz("run", self.file("case.mlir", case["text"]))
            self.assertEqual(result.returncode, 0, result.stderr)
            compared += "u" not in result.stdout.partition("states: ")[2]
            for line, expected in zip(result.stdout.splitlines(), case["expected"], strict=True):
                ours, states = lanes_of(line)
                for i, theirs in enumerate(expected if "u" not in states else []):
                    self.assertAlmostEqual(
                        ours[i % len(ours)],
                        theirs,
                        delta=2e-4 * (1 + abs(theirs)),
                        msg=case["text"],
                    )
        print(f"{compared} of {COUNT} have a derivative")
        self.assertGreater(compared, 0.6 * COUNT)

    def test_a_point_without_a_derivative_is_left_out(self):
        self.expect(0, "192.0", "run", self.gradient("multiply %square, %x", "8.0"))
        for op, at in [
            ("abs %x", "0.0"),
            ("sqrt %square", "0.0"),
            ("floor %x", "2.0"),
            ("maximum %x, %square", "1.0"),
        ]:
            with self.subTest(op):
                self.expect(0, "states: u", "run", self.gradient(op, at))

    def test_each_version_is_judged_in_its_own_spelling(self):
        for target, status, part in (
            ("enzyme@0.0.14", 1, "wrong-value"),
            ("enzyme", 0, "1 lane compared"),
        ):
            need_target(target)
            for first, path in [
                ("enzyme", self.gradient("cbrt %x", "-8.0")),
                (WRAP, self.file("wrap.mlir", CUBE_ROOT)),
            ]:
                with self.subTest(f"{target} {first}"):
                    self.expect(
                        status,
                        part,
                        "check",
                        "--target",
                        target,
                        "--pipeline",
                        first + FINISH,
                        path,
                    )


if __name__ == "__main__":
    unittest.main()
