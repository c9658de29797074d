"""`fuzz TESTS`: ops, pipelines and lowerings are learned from lit tests."""

import json
import unittest

from driver import BUILD, InScratch, findings, need_target, need_tool, stats, with_plugin

# hlofuzz has no row for any op of these.
SHAPES = """
#same = affine_map<(d0) -> (d0)>
!buffer = memref<4xf32, #same>
ml_program.func @own_kind(%a: !buffer) -> !async.value<!buffer> {
  %token, %value = async.execute -> !async.value<!buffer> {
    async.yield %a : !buffer
  }
  %again = async.runtime.create : !async.value<!buffer>
  ml_program.return %again : !async.value<!buffer>
}
// -----
module @outer {
  module {
    func.func @nested(%t: !async.token) -> i1 {
      %failed = async.runtime.is_error %t : !async.token
      return %failed : i1
    }
  }
}
// -----
func.func @broken(%a: i8) {
  // expected-error @+1 {{must be}}
  %b = "async.runtime.is_error"(%a) : (i8) -> i1
  return
}
"""
SUM = """func.func @sum(%a: memref<i8>, %b: i8, %c: i8) -> i8 {
  %d = arith.subi %b, %c : i8
  return %d : i8
}
"""
# No row either, but MLIR can lower them to ops that have one.
SIZES = """func.func @product(%a: index, %b: index) -> index {
  %d = arith.subi %a, %b : index
  %p = shape.mul %d, %b : index, index -> index
  %q = shape.mul %d, %b : index, index -> index
  %s = shape.add %p, %q : index, index -> index
  return %s : index
}
"""
RESIDUES = """// RUN: heir-opt --cse %s
!residue = !mod_arith.int<11 : i32>
func.func @plus_nothing(%a: !residue) -> !residue {
  %zero = mod_arith.constant 0 : !residue
  %sum = mod_arith.add %a, %zero : !residue
  %again = mod_arith.add %a, %zero : !residue
  %both = mod_arith.add %sum, %again : !residue
  return %both : !residue
}
"""


class Learning(InScratch):
    def fuzz(self, status, part, *options, tool=None, runs=1):
        self.campaign = self.scratch / "campaign"
        options = [*(tool or with_plugin()), *options, "--seed", 1, "--runs", runs]
        said = self.expect(status, part, "fuzz", *options, "--out", self.campaign)
        self.learned = json.loads((self.campaign / "learned.json").read_text())
        self.history = json.loads((self.campaign / "history.json").read_text())
        return said

    def test_run_lines_are_read_and_never_run(self):
        lines = [
            "touch ran && my-opt %s --cse",
            "my-opt <%s -with-options=mode=bold \\",
            "  --split-input-file --sccp | my-opt --symbol-dce | FileCheck %s --cse",
            "env A=1 other-opt '--pass-pipeline=builtin.module(func.func(cse))' %s > ran",
            "not my-opt --inline %s",
            "my-opt --with-options=log=%t %s",
            "my-opt --with-options=no-such-option=1 %s",
        ]
        test = self.file("test/a.mlir", "".join(f"// RUN: {line}\n" for line in lines) + SUM)
        self.fuzz(3, "learned 0 ops and 4 passes", "--passes", "do-nothing", test.parent)
        expected = ["func.func(with-options{mode=bold}),sccp,symbol-dce", "func.func(cse)"]
        self.assertEqual(
            self.learned["tests"][0]["pipelines"], [f"builtin.module({each})" for each in expected]
        )
        self.assertEqual(list(self.scratch.rglob("ran")), [])

    def test_any_syntax_is_a_seed_and_is_learned_once(self):
        self.file("test/a.mlir", "// RUN: opt --cse %s\n" + SHAPES)
        self.file("test/lit.cfg.py", "import lit\n")
        options = ["--passes", "cse", "--ops", "async", "test"]
        said = self.fuzz(0, "from 2 of the 2 chunks that the tool accepts", *options, runs=300)
        self.assertIn("1 more that expect an error", said)
        self.assertNotIn("skipping", said)
        self.assertGreater(self.history["ops"]["async.runtime.create"]["runs"], 10)
        counts = stats(self.campaign)
        self.assertLess(counts["rejected"], 0.15 * counts["programs"])
        self.assertEqual(counts["learned_ops"], 3)
        templates = "".join(each["program"] for each in self.learned["templates"])
        self.assertRegex(templates, r"memref<(?!4xf32)")

        before = self.learned
        self.assertNotIn("chunks", self.fuzz(0, "learned 3 ops", *options, runs=100))
        self.assertEqual(self.learned, before)
        self.fuzz(0, "learned 3 ops", *options[:-1], runs=100)

    def test_a_lowering_is_found_and_values_are_compared(self):
        test = self.file("a.mlir", RESIDUES)
        options = ["--ops", "mod_arith", "--passes", "cse", test]
        heir = ["--opt", need_tool("heir")]
        self.fuzz(0, "values are compared through", *options, tool=heir, runs=300)
        self.assertIn("builtin.module(mod-arith-to-arith)", self.learned["lowerings"])
        self.assertGreater(self.history["dialects"]["mod_arith"]["compared"], 0)
        self.expect(0, "", "report", self.campaign)
        self.assertIn("<td>mod_arith</td>", (self.campaign / "report.html").read_text())

    def test_check_compares_two_lowerings(self):
        def check(status, part, *lowerings):
            header = "".join(f"// lower: {each}\n" for each in lowerings)
            path = self.file("a.mlir", "// pipeline: cse\n" + header + SIZES)
            self.expect(status, part, "check", *with_plugin(), path)

        inner = "convert-shape-to-std"
        check(0, "1 lane compared", inner, f"{inner},cse")
        check(1, "once lowered, result 0", inner, f"{inner},reverse-difference")
        check(3, "the lowered output has ops that hlofuzz cannot run", inner, "cse")
        options = ["--pipeline", f"{inner},reverse-difference", "--lower", inner]
        self.expect(1, "// against:", "check", *with_plugin(), *options, self.file("b.mlir", SIZES))

    def test_a_report_tells_ops_that_the_pass_was_never_tested_on(self):
        self.file("test/a.mlir", "// RUN: opt --product-crashes %s\n" + SUM)
        self.file("test/b.mlir", "// RUN: opt --cse %s\n" + SUM.replace("subi", "muli"))
        options = ["--pipeline", "product-crashes", "--ops", "muli,subi", "test"]
        need_target("mlir")
        self.fuzz(
            1,
            "No test of this pass has arith.muli",
            *options,
            tool=["--opt", BUILD / "arith-opt"],
            runs=100,
        )
        self.assertEqual(findings(self.campaign)[0]["untested_ops"], ["arith.muli"])

    def test_inputs_stay_within_a_type_s_parameter(self):
        test = self.file("a.mlir", RESIDUES)
        options = ["--pipeline", "canonicalize", "--lower", "mod-arith-to-arith", test]
        part = "1 lane compared, on small inputs"
        self.expect(0, part, "check", "--opt", need_tool("heir"), *options)


if __name__ == "__main__":
    unittest.main()
