"""`--baseline`: only what the earlier build lacks fails a run."""

import shlex
import unittest

from driver import InScratch, findings, plant_cases, with_plugin

OPTIONS = ["--pipeline", "faulty-patterns", "--types", "i32", "--size", 3, "--seed", 1]
OPTIONS += ["--ops", "arith.maxsi,arith.minui,arith.remui", "--out", "campaign"]
MAXIMUM = """// pipeline: faulty-patterns
func.func @main(%a: i32, %b: i32) -> i32 {
  %most = arith.maxsi %a, %b : i32
  return %most : i32
}
"""


def build(planted):
    return f"env {shlex.quote('PLANTED_PATTERNS=' + planted)} {with_plugin()[1]}"


class Baseline(InScratch):
    def fuzz(self, status, part, new, old, runs=150):
        arguments = ["--opt", build(new), "--baseline", build(old), "--runs", runs]
        return self.expect(status, part, "fuzz", *arguments, *OPTIONS)

    def test_shared_failures_are_filed_and_fail_nothing(self):
        faults = "MaximumToSelect InspectRemainder"
        self.fuzz(0, "0 new causes", faults, faults)
        found = findings(self.scratch / "campaign")
        self.assertTrue(found and all(each["in_baseline"] for each in found), found)
        self.fuzz(0, "0 new causes", faults, faults, runs=20)
        self.fuzz(1, "", faults, "none", runs=20)

    def test_a_new_fault_comes_first_and_a_fix_is_named(self):
        said = self.fuzz(
            1, "1 new cause,", "MaximumToSelect InspectRemainder", "MaximumToSelect MinimumToSelect"
        )
        self.assertRegex(said.splitlines()[2], "crash +InspectRemainder")
        self.assertIn("Fixed since the baseline: wrong-value in MinimumToSelect", said)
        summary = (self.scratch / "campaign/summary.md").read_text()
        self.assertRegex(summary, r"(?s)### New.*`InspectRemainder`.*### Fixed.*`MinimumToSelect`")

    def test_a_crash_that_comes_and_goes_in_both_is_not_new(self):
        plant_cases(
            self.scratch / "campaign",
            [MAXIMUM.replace("maxsi", "muli").replace("faulty-patterns", "product-seldom-crashes")],
        )
        tool = with_plugin()[1]
        options = ["--pipeline", "cse", "--ops", "arith.addi", "--runs", 100, "--seed", 1]
        self.expect(
            0, "0 new", "fuzz", "--opt", tool, "--baseline", tool, *options, "--out", "campaign"
        )

    def test_check(self):
        path = self.file("a.mlir", MAXIMUM)
        for status, part, new, old in [
            (1, "wrong-value", "all", "none"),
            (0, "not new", "all", "all"),
            (0, "// fixed:", "none", "all"),
        ]:
            self.expect(status, part, "check", "--opt", build(new), "--baseline", build(old), path)
        self.expect(2, "no-such-opt", "check", *with_plugin(), "--baseline", "no-such-opt", path)


if __name__ == "__main__":
    unittest.main()
