"""What ML front ends send is judged: real sizes, shardings, quantized types and today's ops."""

import re
import subprocess
import unittest

from driver import CACHE, InScratch, hlofuzz, need_target, run_with_jax, with_replacing_opt

NO_OPINION = {"HLOFUZZ_SECOND_OPINION": "0"}
LIST_OPS = """
from jaxlib.mlir.dialects import chlo, stablehlo
for module in chlo, stablehlo:
    print(*{getattr(each, "OPERATION_NAME", "") for each in vars(module).values()})
"""

HYBRID = """
func.func @main(%x: tensor<2x3xf32>, %w: tensor<3x2x!quant.uniform<STORAGE:f32, 0.5>>)
    -> tensor<2x2xf32> {
  %r = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
      : (tensor<2x3xf32>, tensor<3x2x!quant.uniform<STORAGE:f32, 0.5>>) -> tensor<2x2xf32>
  return %r : tensor<2x2xf32>
}
"""
SUM = """
func.func @main(%x: tensor<2xi32>, %y: tensor<2xi32>) -> tensor<2xi32> {
  %r = "tosa.sub"(%x, %y) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
  return %r : tensor<2xi32>
}
"""
LONG_SUM = """
func.func @main(%x: tensor<4x512xf32>, %w: tensor<512x4xf32>) -> tensor<4x4xf32> {
  %0 = stablehlo.dot_general %x, %w, contracting_dims = [1] x [0]
      : (tensor<4x512xf32>, tensor<512x4xf32>) -> tensor<4x4xf32>
  %1 = stablehlo.exp2 %0 : tensor<4x4xf32>
  %2 = stablehlo.log2 %1 : tensor<4x4xf32>
  %3 = stablehlo.fma %2, %2, %1 : tensor<4x4xf32>
  return %3 : tensor<4x4xf32>
}
"""


class FrontEnds(InScratch):
    def check(self, status, part, program, *options):
        return self.expect(
            status, part, "check", *options, self.file("case.mlir", program), env=NO_OPINION
        )

    def test_every_op_of_the_newest_jaxlib_has_a_row(self):
        need_target("jaxlib")
        newest = max(
            CACHE.glob("jaxlib-*"), key=lambda path: [*map(int, re.findall(r"\d+", path.name))]
        )
        listed = subprocess.run(
            [newest / "bin/python3", "-c", LIST_OPS], capture_output=True, text=True, check=True
        )
        theirs = set(listed.stdout.split())
        self.assertGreater(len(theirs), 150)
        self.assertEqual(theirs - set(re.findall(r"`(.*?)`", hlofuzz("ops").stdout)), set())

    def test_most_of_a_transformer_is_compared(self):
        need_target("xla")
        said = self.check(
            0, "nothing found", run_with_jax("jax_models.py", "transformer", 256), "--target", "xla"
        )
        self.assertGreater(int(re.search(r"(\d+) lanes compared", said)[1]), 0.9 * 128 * 256)

    def test_a_sharded_export(self):
        need_target("jaxlib")
        pipeline = (
            "sdy-propagation-pipeline,"
            "func.func(sdy-insert-explicit-reshards,sdy-reshard-to-collectives)"
        )
        program = run_with_jax("jax_models.py", "sharded")
        self.check(0, "16 lanes compared", program, "--target", "jaxlib", "--pipeline", pipeline)

    def test_new_ops_keep_their_values_through_expansion_and_vhlo(self):
        need_target("jaxlib@0.12.2")
        for pipeline in [
            "stablehlo-compatibility-expander{target=1.22.0}",
            "stablehlo-legalize-to-vhlo,vhlo-legalize-to-stablehlo",
        ]:
            self.check(
                0,
                "16 lanes compared",
                LONG_SUM,
                "--target",
                "jaxlib@0.12.2",
                "--pipeline",
                pipeline,
            )

    def test_quantized_arguments_are_compared_as_they_are_stored(self):
        need_target("jaxlib@0.12.2")
        options = [
            "--target",
            "jaxlib@0.12.2",
            "--pipeline",
            "func.func(stablehlo-legalize-quant-to-math)",
        ]
        self.check(0, "4 lanes compared", HYBRID.replace("STORAGE", "i8"), *options)
        self.check(1, "wrong-value", HYBRID.replace("STORAGE", "u8"), *options)

    def test_the_reference_model_confirms_a_wrong_tosa_op(self):
        need_target("tosa")
        arguments = [
            "check",
            *with_replacing_opt("tosa.sub", "tosa.add"),
            "--pipeline",
            "cse",
            self.file("case.mlir", SUM),
        ]
        self.expect(1, "confirmed: TOSA's reference model", *arguments)
        self.check(
            0,
            "2 lanes compared",
            SUM,
            "--target",
            "mlir@22",
            "--pipeline",
            "func.func(tosa-to-linalg)",
        )
        self.check(0, "nothing found", SUM, "--target", "tosa", "--pipeline", "tosa-attach-target")

    def test_iree_runs_a_program(self):
        need_target("iree")
        program = LONG_SUM.replace("exp2", "tanh").replace("log2", "abs").replace("fma %2,", "add")
        self.check(
            0, "16 lanes compared", program, "--target", "iree", "--pipeline", "compile-and-run"
        )


if __name__ == "__main__":
    unittest.main()
