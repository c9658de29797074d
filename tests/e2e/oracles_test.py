"""Each oracle catches a planted fault, and is quiet without it."""

import re
import tempfile
import unittest
from pathlib import Path

from driver import MISCOMPILATIONS, ROOT, hlofuzz, need_target, with_fault

FAULTS = ROOT / "tests/data/faults"
FAULT_LINE = re.compile(r"^// fault: (\S+) (\S+) (.*)$", re.MULTILINE)


class Oracles(unittest.TestCase):
    def assert_quiet(self, *arguments, env=None, gaps=0):
        """`gaps` counts the cases whose values cannot be compared, or are all poison."""
        result = hlofuzz("check", *arguments, env=env)
        self.assertEqual(result.returncode, 3 if gaps else 0, result.stdout + result.stderr)
        self.assertEqual(result.stderr.count("were not compared"), gaps, result.stderr)
        self.assertEqual(result.stderr.count("not judged"), gaps, result.stderr)

    def assert_excused(self, result, why, count):
        self.assertEqual(result.returncode, 3, result.stdout + result.stderr)
        self.assertEqual(result.stderr.count(why), count, result.stderr)

    def assert_each_fault_is_caught(self, cases):
        """Returns the kind of finding for each fault."""
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "case.mlir"
        kinds = {}
        for chunk in cases.read_text().split("// -----\n"):
            path.write_text(chunk)
            for fault, kind, message in FAULT_LINE.findall(chunk):
                kinds[fault] = kind
                with self.subTest(fault):
                    env = {**with_fault(fault), "HLOFUZZ_HANG_SECONDS": "1"}
                    result = hlofuzz("check", path, env=env)
                    self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
                    self.assertIn(f": {kind} in ", result.stdout)
                    self.assertIn(message, result.stdout)
        self.assertTrue(kinds)
        return kinds

    def test_each_kind_of_fault(self):
        self.assert_quiet(FAULTS / "cases.mlir", gaps=2)
        self.assert_each_fault_is_caught(FAULTS / "cases.mlir")

    def test_miscompilations(self):
        self.assert_quiet(FAULTS / "miscompilations.mlir")
        kinds = self.assert_each_fault_is_caught(FAULTS / "miscompilations.mlir")
        for fault in MISCOMPILATIONS:
            self.assertIn(kinds[fault], ("wrong-value", "wrong-shape"))

    def test_serialization_and_the_round_trip_through_vhlo(self):
        self.assert_quiet(FAULTS / "vhlo.mlir", env=with_fault("vhlo"))
        self.assert_each_fault_is_caught(FAULTS / "vhlo.mlir")

    def test_quiet_on_what_jaxlib_emits(self):
        need_target("jaxlib@0.10.2")
        self.assert_quiet("--target", "jaxlib@0.10.2", FAULTS / "judged_on_jaxlib.mlir", gaps=1)

    def test_a_pass_for_stablehlo_is_not_judged_on_what_that_is_lowered_to(self):
        need_target("jaxlib@0.10.2")
        path = FAULTS / "lowered_past_the_pass.mlir"
        result = hlofuzz("check", "--target", "jaxlib@0.10.2", path)
        excused = result.stderr.count("stablehlo-refine-shapes is for StableHLO")
        self.assertEqual(excused, 2, result.stdout + result.stderr)

    def test_a_wide_index_is_judged_only_where_the_pass_does_not_rule_it_out(self):
        need_target("mlir@22")
        check = ["--target", "mlir@22", FAULTS / "wide_index.mlir", "--pipeline"]
        self.assert_excused(hlofuzz("check", *check, "convert-vector-to-llvm"), "fit in 32 bits", 1)
        self.assert_quiet(*check, "convert-vector-to-llvm{force-32bit-vector-indices=false}")
        self.assert_quiet(*check, "lower-and-run")

    def test_a_target_without_wide_integers_has_no_wide_index(self):
        need_target("mlir@22")
        check = ["--target", "mlir@22", FAULTS / "wide_index_cast.mlir", "--pipeline"]
        self.assert_excused(hlofuzz("check", *check, "arith-emulate-wide-int"), "is narrower", 1)
        self.assert_quiet(*check, "convert-arith-to-llvm")

    def test_threads_may_share_a_buffer_that_nothing_reads(self):
        need_target("mlir@22")
        self.assert_quiet("--target", "mlir@22", FAULTS / "unread_race.mlir")

    def test_a_pass_is_not_blamed_for_a_lowering_that_a_fold_would_skip(self):
        need_target("mlir@22")
        result = hlofuzz("check", "--target", "mlir@22", FAULTS / "folded_without_the_pass.mlir")
        self.assert_excused(result, "without this pass too", 1)

    def test_an_upstream_size_mismatch_that_a_pass_exposes_is_no_finding(self):
        need_target("mlir@22")
        result = hlofuzz("check", "--target", "mlir@22", FAULTS / "undefined_upstream.mlir")
        self.assert_excused(result, "no inputs were found", 6)

    def test_a_lowering_that_comes_too_early_is_no_finding(self):
        need_target("mlir@22")
        result = hlofuzz("check", "--target", "mlir@22", FAULTS / "lowered_too_early.mlir")
        self.assert_excused(result, "the pipeline stops", 3)

    def test_a_size_mismatch_that_folding_exposes_is_no_finding(self):
        path = FAULTS / "undefined.mlir"
        self.assertEqual(hlofuzz("opt", "--pipeline", "fold", path).returncode, 0)
        result = hlofuzz("check", "--pipeline", "fold", path, env=with_fault("eager-folding"))
        self.assert_excused(result, "no inputs were found", 2)

    def test_a_size_mismatch_in_a_region_is_no_finding(self):
        need_target("jaxlib@0.10.2")
        options = ["--target", "jaxlib@0.10.2", "--pipeline", "stablehlo-refine-shapes"]
        result = hlofuzz("check", *options, FAULTS / "region_sizes.mlir")
        self.assert_excused(result, "not judged", 3)

    def test_results_that_flattened_tuples_have_moved_are_no_finding(self):
        need_target("iree")
        result = hlofuzz("check", "--target", "iree", FAULTS / "flattened_results.mlir")
        self.assert_excused(result, "no function of its name and signature", 1)


if __name__ == "__main__":
    unittest.main()
