"""The commands that need no campaign: their output, messages and exit statuses."""

import tempfile
import unittest
from pathlib import Path

from driver import ROOT, hlofuzz, with_fault

ADD = """func.func @main(%x: tensor<2xi8>) -> tensor<2xi8> {
  %y = stablehlo.add %x, %x : tensor<2xi8>
  return %y : tensor<2xi8>
}
"""


class CommandLine(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, text):
        path = self.scratch / "in put.mlir"
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    def expect(self, arguments, status, *parts):
        result = hlofuzz(*arguments)
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        for part in parts:
            self.assertIn(part, result.stdout + result.stderr)

    def test_a_malformed_file_gets_its_place_and_cause_from_every_command(self):
        path = self.file("// pipeline: fold\n" + ADD.replace("%x, %x", "%x, %z"))
        for command in ["verify", "run", "opt", "check", "reduce"]:
            self.expect([command, path], 1, f"{path}:3:26: error", "%z is not defined")
        self.expect(["verify", self.file(ADD.encode("utf-16"))], 1, ":1:1: error", "UTF-16")
        self.expect(["verify", self.file(b"func\0.func")], 1, ":1:5: error", "NUL byte")

    def test_a_shape_error_names_the_op_the_value_and_both_types(self):
        text = """func.func @main(%x: tensor<2x3xi8>) {
          %t = stablehlo.transpose %x, dims = [1, 0] : (tensor<2x3xi8>) -> tensor<2x3xi8>
          return
        }"""
        message = "shape: stablehlo.transpose C3: result 0 (%t): expected tensor<3x2xi8>, got"
        self.expect(["verify", self.file(text)], 1, ":2:16: error", message)

    def test_an_attribute_past_a_limit_hides_no_malformed_one(self):
        text = """func.func @main(%t: tensor<?xi8>) -> tensor<1xi8> {
          %0 = "tensor.extract_slice"(%t) {static_offsets = array<i64: 4294967296>,
            static_sizes = array<i64: 1>, static_strides = STRIDES,
            operandSegmentSizes = array<i32: 1, 0, 0, 0>} : (tensor<?xi8>) -> tensor<1xi8>
          return %0 : tensor<1xi8>
        }"""
        self.expect(["verify", self.file(text.replace("STRIDES", '"one"'))], 1, "static_strides")
        no_operand = self.file(text.replace("STRIDES", "array<i64: -9223372036854775808>"))
        self.expect(["opt", "--pipeline", "fold", no_operand], 0, '"tensor.extract_slice"')

    def test_what_cannot_be_judged_is_named(self):
        generic = '"my.op"(%x) {a = #my.attr<[1 x 2]>} : (tensor<2xi8>) -> tensor<2xi8>'
        unknown = ADD.replace("stablehlo.add %x, %x : tensor<2xi8>", generic)
        self.expect(["verify", self.file(unknown)], 3, "my.op")
        self.expect(["opt", "--pipeline", "fold", self.file(unknown)], 0, generic[11:])
        self.expect(["verify", self.file(ADD.replace("stablehlo.add", "my.add"))], 3, "my.add")
        foreign = ADD.replace("i8", "!my.number<8>")
        self.expect(["verify", self.file(foreign)], 3, "my.number")

    def test_an_unknown_name_lists_the_choices(self):
        path = self.file(ADD)
        self.expect(["fuzz", "--target", "gcc"], 2, "builtin", "jaxlib")
        self.expect(["fuzz", "--target", "jaxlib@newest"], 2, "0.10.2")
        self.expect(["fuzz", "--target", "jaxlib@9.9.9"], 2, "hlofuzz setup jaxlib@9.9.9")
        self.expect(["fuzz", "--engine", "radamsa"], 2, "libfuzzer, afl, blind")
        self.expect(["gen", "--dialect", "torch"], 2, "hlo, tosa, upstream")
        self.expect(["gen", "--types", "f33"], 2, "bf16")
        self.expect(["gen", "--count", "many"], 2, "whole number")
        self.expect(["frobnicate"], 2, "verify")
        for command in ["opt", "check"]:
            self.expect([command, "--pipeline", "unroll", path], 2, "batch, expand, fold, reify")
            for options in ["", "{target=1.x}", "{target=0.1.0}", "{target=9.0.0}"]:
                self.expect([command, "--pipeline", f"expand{options}", path], 2, "from 0.9.0")
        self.expect(["verify", self.scratch / "absent.mlir"], 2, "absent.mlir")

    def test_line_ends_tabs_and_locations_change_nothing(self):
        text = "// input: dense<[1, 100]> : tensor<2xi8>\n" + ADD
        located = '#a = loc("f":1:2)\n' + ADD.replace("2xi8>\n  ret", "2xi8> loc(#a)\n  ret")
        for variant in [
            text,
            text.replace("\n", "\r\n"),
            text.replace("  ", "\t").rstrip(),
            "\ufeff" + text,
            text.replace(ADD, located),
        ]:
            result = hlofuzz("run", self.file(variant))
            self.assertEqual(result.stdout, "dense<[2, -56]> : tensor<2xi8>\n", result.stderr)

    def test_inputs_must_fit(self):
        path = self.file("// pipeline: fold\n// input: dense<1> : tensor<3xi8>\n" + ADD)
        for command in ["run", "check"]:
            self.expect([command, path], 1, "expected a tensor<2xi8>")

    def test_gen_repeats_with_the_seed(self):
        def programs(seed):
            return hlofuzz("gen", "--seed", seed, "--count", 200).stdout

        self.assertEqual(programs(5), programs(5))
        self.assertNotEqual(programs(5), programs(6))
        self.expect(["gen", "--seed", 5, "--count", 200, "--out", self.scratch], 0)
        files = sorted(self.scratch.glob("*.mlir"))
        self.assertEqual("// -----\n".join(path.read_text() for path in files), programs(5))

    def test_reduce_keeps_the_guilty_op_and_pass(self):
        text = """// pipeline: reify,fold
        func.func @main(%x: vector<3x2xi8>) -> (vector<3x2xi8>, vector<3x2xi8>) {
          %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi8>
          %b = arith.addi %a, %a : vector<2x3xi8>
          %c = vector.transpose %b, [1, 0] : vector<2x3xi8> to vector<3x2xi8>
          %d = arith.xori %c, %x : vector<3x2xi8>
          return %x, %d : vector<3x2xi8>, vector<3x2xi8>
        }"""
        reduced = hlofuzz("reduce", self.file(text), env=with_fault("folding-value")).stdout
        self.assertIn("// pipeline: builtin.module(fold)\n", reduced)
        ops = [line.split()[2] for line in reduced.splitlines() if line.startswith("  %")]
        self.assertEqual(ops, ["arith.constant", "vector.transpose"])
        self.expect(["reduce", self.file(text)], 1, "no finding")

    def test_reduce_sees_through_calls(self):
        text = """// pipeline: batch
        func.func @main() {
          %r = enzyme.batch @outer() {batch_shape = array<i64: 2>} : () -> tensor<2xi8>
          return
        }
        func.func private @outer() -> tensor<i8> {
          %r = call @inner() : () -> tensor<i8>
          return %r : tensor<i8>
        }
        func.func private @inner() -> tensor<i8> {
          %k = chlo.constant dense<1> : tensor<i8>
          return %k : tensor<i8>
        }"""
        reduced = hlofuzz("reduce", self.file(text), env=with_fault("batching")).stdout
        self.assertEqual(reduced.count("func.func"), 2, reduced)

    def test_a_recursive_batch_is_declined(self):
        text = """func.func @main() {
          enzyme.batch @main() {batch_shape = array<i64: 2>} : () -> ()
          enzyme.batch @main() {batch_shape = array<i64: 2>} : () -> ()
          return
        }"""
        self.expect(["opt", "--pipeline", "batch", self.file(text)], 3, "recursive")

    def test_passes_give_their_golden_output(self):
        cases = sorted((ROOT / "tests/data/passes").glob("*.mlir"))
        self.assertTrue(cases)
        for path in cases:
            with self.subTest(path.name):
                result = hlofuzz("opt", path)
                self.assertEqual(result.stdout, path.with_suffix(".out").read_text(), result.stderr)

    def test_seeds_are_valid(self):
        self.expect(["verify", *(ROOT / "corpus").glob("*.mlir")], 0)

    def test_generated_files_are_current(self):
        for command, path in [("ops", "docs/ops.md"), ("dict", "dict/mlir.dict")]:
            self.assertTrue(
                hlofuzz(command).stdout == (ROOT / path).read_text(), "run `make generated`"
            )


if __name__ == "__main__":
    unittest.main()
