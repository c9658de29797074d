"""The stock verifiers accept what `gen` writes. HLOFUZZ_TEST_PROGRAMS says how many."""

import os
import subprocess
import unittest

from driver import hlofuzz, need_target

COUNT = int(os.environ.get("HLOFUZZ_TEST_PROGRAMS", "10000"))


class StockVerifiers(unittest.TestCase):
    def conform(self, target, dialect, count):
        need_target(target)
        result = hlofuzz("conform", "--target", target, "--dialect", dialect, "--count", count)
        self.assertIn(f"agrees on {count} of {count} programs", result.stdout)

    def test_jaxlib(self):
        # An older one lacks some of the ops.
        self.conform("jaxlib@0.12.2", "hlo", COUNT)

    def test_old_and_new_enzyme_read_batches(self):
        for target in ["enzyme@0.0.14", "enzyme"]:
            need_target(target)
            result = hlofuzz("conform", "--target", target, "--ops", "batch,add", "--count", 50)
            self.assertIn("agrees on 50 of 50 programs", result.stdout)

    def test_we_read_what_mlir_prints(self):
        self.conform("mlir", "upstream", COUNT // 5)
        self.conform("mlir", "tosa", COUNT // 10)

    def test_mlir_opt(self):
        for dialect in "upstream", "tosa":
            with self.subTest(dialect):
                self.assert_mlir_opt_accepts(dialect)

    def assert_mlir_opt_accepts(self, dialect):
        need_target("mlir@22")
        programs = hlofuzz("gen", "--dialect", dialect, "--count", COUNT).stdout
        modules = [f"module {{\n{program}}}\n" for program in programs.split("// -----\n")]
        self.assertEqual(len(modules), COUNT)
        for start in range(0, COUNT, 5000):
            text = "".join(modules[start : start + 5000])
            result = subprocess.run(
                ["mlir-opt-22"], input=text, capture_output=True, text=True, check=False
            )
            self.assertEqual(result.returncode, 0, result.stderr[:3000])

    def test_hlo_programs_mix_constants_poison_and_tan(self):
        programs = hlofuzz("gen", "--dialect", "hlo", "--count", 10000).stdout.split("// -----\n")
        wanted = ["stablehlo.constant", "ub.poison", "stablehlo.tan "]
        self.assertTrue(any(all(op in program for op in wanted) for program in programs))
        self.assertFalse(any("enzyme." in program for program in programs))


if __name__ == "__main__":
    unittest.main()
