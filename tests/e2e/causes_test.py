"""Each finding is laid on the code that is guilty, and patterns are counted and aimed at."""

import json
import unittest

from driver import ROOT, InScratch, findings, hlofuzz, need_target, plant_cases, with_plugin

FIVE = {
    "DifferenceOfNegation": "wrong-value",
    "MaximumToSelect": "wrong-value",
    "MinimumToSelect": "wrong-value",
    "UnionToParity": "invalid-ir",
    "InspectRemainder": "crash",
}
OPS = "arith.subf,arith.negf,arith.maxsi,arith.minui,arith.ori,arith.remui"
NARROW = ["--pipeline", "faulty-patterns", "--types", "i32,f32", "--seed", 1]
# Two patterns apply, and the second is the wrong one.
BOTH = """// pipeline: faulty-patterns
func.func @main(%a: i32, %b: i32) -> i32 {
  %least = arith.minui %a, %b : i32
  %most = arith.maxsi %least, %b : i32
  return %most : i32
}
"""
DIFFERENCE = """func.func @main(%a: i32, %b: i32) -> i32 {
  %d = arith.subi %a, %b : i32
  return %d : i32
}
"""


def planted(names):
    return {"PLANTED_PATTERNS": names}


class Causes(InScratch):
    def fuzz(self, status, part, *options, env=None):
        self.campaign = self.scratch / "campaign"
        arguments = ["fuzz", *with_plugin(), *NARROW, "--out", self.campaign, *options]
        return self.expect(status, part, *arguments, env=env)

    def patterns(self):
        return json.loads((self.campaign / "history.json").read_text())["patterns"]

    def test_five_faults_give_five_groups(self):
        said = self.fuzz(1, "", "--ops", OPS, "--size", 4, "--runs", 3000)
        while any(self.campaign.glob("pending/[!.]*")):
            said = self.fuzz(1, "", "--ops", "arith.negf", "--runs", 1)
        self.assertEqual({each["cause"]: each["kind"] for each in findings(self.campaign)}, FIVE)
        rows = [line.split()[:2] for line in said.splitlines() if ", in faulty-patterns" in line]
        self.assertEqual(sorted(name.strip(",") for _, name in rows), sorted(FIVE))
        self.assertEqual([kind for kind, _ in rows[:3]], ["wrong-value"] * 3)

    def test_the_report_shows_the_one_rewrite(self):
        plant_cases(self.scratch / "campaign", [BOTH])
        self.fuzz(
            1,
            "MaximumToSelect, at faulty_patterns.cpp:",
            "--ops",
            "arith.negf",
            "--runs",
            1,
            env=planted("MaximumToSelect"),
        )
        [finding] = findings(self.campaign)
        self.assertEqual((finding["cause_kind"], finding["cause_op"]), ("pattern", "arith.maxsi"))
        self.assertIn("arith.maxsi", (finding["folder"] / "before.mlir").read_text())
        self.assertIn("cmpi ugt", (finding["folder"] / "after.mlir").read_text())
        report = (finding["folder"] / "report.md").read_text()
        self.assertTrue(report.startswith("# wrong-value in `MaximumToSelect`"), report)
        self.assertIn("--load-pass-plugin=libmisbehaving.so", report)
        self.assertNotRegex(report, r"[ =]/\w+/")

        for folder in finding["folder"], self.campaign:
            self.expect(1, "// cause: MaximumToSelect", "check", *with_plugin(), folder)
            self.expect(0, "nothing found", "check", *with_plugin(), folder, env=planted("none"))
            self.expect(2, "give that tool with --opt", "check", folder)

    def test_a_pattern_among_sound_ones(self):
        for name in "MaximumToSelect", "MinimumToSelect":
            self.expect(
                1,
                f"// cause: {name}",
                "check",
                *with_plugin(),
                self.file("a.mlir", BOTH),
                env=planted(name),
            )

    def test_a_pass_without_patterns_is_named_by_its_blocks(self):
        options = ["--pipeline", "reverse-difference", self.file("a.mlir", DIFFERENCE)]
        self.expect(
            1, "// cause: reverse_difference, at passes.cpp:", "check", *with_plugin(), *options
        )

    def test_a_script_is_laid_on_its_last_step(self):
        need_target("mlir@22")
        path = ROOT / "tests/regressions/mlir/linalg-vectorize-reduction-of-invariant.mlir"
        self.expect(
            1, "// cause: transform.structured.vectorize", "check", "--target", "mlir@22", path
        )

    def test_the_bug_behind_a_guilty_pattern_shows(self):
        plant_cases(self.scratch / "campaign", [BOTH])
        env = planted("MaximumToSelect MaximumToOperand")
        self.fuzz(1, "", "--ops", "arith.maxsi", "--runs", 20, env=env)
        behind = [
            each for each in findings(self.campaign) if "disable-patterns" in each["pipeline"]
        ]
        self.assertEqual({each["cause"] for each in behind}, {"MaximumToOperand"})
        self.assertIn("MaximumToSelect", [each["cause"] for each in findings(self.campaign)])

    def test_a_command_s_patterns_are_counted(self):
        options = ["--ops", "arith.maxsi,arith.remui", "--time", 2]
        self.fuzz(0, "never applied (1 of 2): InspectRemainder", *options, env=planted("none"))
        self.assertGreater(self.patterns()["MaximumToSelect"]["applied"], 0)
        self.assertGreater(self.patterns()["InspectRemainder"]["tried"], 0)

    def test_a_worker_s_patterns_are_counted_over_runs_and_aimed_at(self):
        need_target("mlir")
        self.campaign = self.scratch / "campaign"
        options = ["fuzz", "--target", "mlir", "--pipeline", "canonicalize", "--out", self.campaign]
        options += ["--ops", "arith.addi,arith.subi,arith.xori", "--types", "i32", "--seed", 1]
        hlofuzz(*options, "--pattern", "AddIAddConstant", "--runs", 1500)
        first = self.patterns()["AddIAddConstant"]
        self.assertTrue(0 < first["applied"] < first["tried"], first)
        # MLIR has bugs in these ops, and a finding would win over the status.
        options += ["--baseline", "mlir"]
        self.expect(
            3,
            "no pattern named AddIAdd was tried, but",
            *options,
            "--pattern",
            "AddIAdd",
            "--runs",
            50,
        )
        self.assertGreater(self.patterns()["AddIAddConstant"]["tried"], first["tried"])
        self.expect(3, "and never applied", *options, "--pattern", "XOrIOfExtUI", "--runs", 50)
        self.expect(2, "needs MLIR's actions", "fuzz", "--pattern", "Any")


if __name__ == "__main__":
    unittest.main()
