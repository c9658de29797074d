"""`fuzz` exits 1 after any failure that is not known, and 3 if it tested next to nothing."""

import json
import unittest

from driver import InScratch, findings, need_target, plant_cases, with_plugin

PRODUCT = """func.func @main(%a: i32) -> i32 {
  %r = arith.muli %a, %a : i32
  return %r : i32
}
"""
NARROW = ["--ops", "arith.muli,arith.subi", "--types", "i32", "--seed", 1]


class Statuses(InScratch):
    def fuzz(self, status, part, pipeline, *options, env=None):
        limit = [] if "--time" in options else ["--runs", 200]
        arguments = [*with_plugin(), "--pipeline", pipeline, *NARROW, *limit, *options]
        return self.expect(status, part, "fuzz", "--out", "campaign", *arguments, env=env)

    def test_a_sound_pass(self):
        self.fuzz(0, "0 findings", "cse")

    def test_a_pass_that_never_fires(self):
        self.fuzz(3, "never fired (1): do-nothing", "do-nothing", "--ops", "scf,vector,arith")
        history = json.loads((self.scratch / "campaign/history.json").read_text())
        self.assertEqual(history["passes"]["do-nothing"]["fired"], 0)

    def test_a_pass_that_always_declines(self):
        self.fuzz(3, "rejected or declined", "give-up", "--runs", 30)

    def test_programs_that_are_too_large(self):
        self.fuzz(3, "no program was run", "cse", "--size", 50000, "--time", 1)

    def test_no_usable_seed(self):
        self.fuzz(3, "no seed was usable", "cse", self.file("seed.mlir", "func.func @"))

    def test_a_finding_stays_a_failure_until_it_is_fixed_or_known(self):
        self.fuzz(1, "SIGSEGV", "product-crashes", "--runs", 20)
        self.fuzz(1, "Still failing", "cse")
        self.fuzz(0, "", "cse", "--known", "campaign")

    def test_an_intermittent_crash(self):
        self.fuzz(1, "SIGSEGV", "product-seldom-crashes")
        self.assertTrue(any(each["flaky"] for each in findings(self.scratch / "campaign")))

    def test_a_deadlock(self):
        quick = {"HLOFUZZ_HANG_SECONDS": "0.2"}
        self.fuzz(1, "asleep or deadlocked", "product-sleeps", "--runs", 8, env=quick)

    def test_a_pending_case_keeps_its_pipeline_and_its_tool(self):
        self.fuzz(0, "", "cse")
        plant_cases(self.scratch / "campaign", ["// pipeline: product-crashes\n" + PRODUCT])
        bare = with_plugin()[1].split()[0]
        self.expect(
            2, "await triage under", "fuzz", "--opt", bare, "--pipeline", "cse", "--out", "campaign"
        )
        self.fuzz(1, "product-crashes", "cse")
        self.assertTrue((self.scratch / "campaign/triaged/0.mlir").exists())

    def test_an_unconfirmed_case_says_why(self):
        plant_cases(self.scratch / "campaign", ["// pipeline: cse\n" + PRODUCT])
        self.fuzz(0, "Unconfirmed", "cse")
        [kept] = (self.scratch / "campaign/unconfirmed").iterdir()
        self.assertRegex(kept.read_text(), "^// unconfirmed: it showed nothing")

    def test_a_dispute_that_is_explained_is_a_finding(self):
        need_target("mlir@22")
        program = """// pipeline: canonicalize
        func.func @main() -> f8E3M4 {
          %one = arith.constant 1.0 : f8E3M4
          %r = math.ceil %one : f8E3M4
          return %r : f8E3M4
        }"""
        plant_cases(self.scratch / "campaign", [program])
        options = ["--target", "mlir@22", "--runs", 1, *NARROW, "--out", "campaign"]
        self.expect(1, "wrong-value", "fuzz", *options)
        self.assertEqual(findings(self.scratch / "campaign", "disputed"), [])


if __name__ == "__main__":
    unittest.main()
