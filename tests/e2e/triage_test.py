"""Real bugs of pinned compilers: each is reduced, filed once, and shown by its lit test."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from burial import BUGS, buried, essential_ops
from driver import BUILD, ROOT, findings, hlofuzz, need_target, plant_cases

sys.path.append(str(ROOT / "scripts"))
from run_reproducers import command_shows, environment, lit_passes

REGRESSIONS = ROOT / "tests/regressions"
INDEX_CASTS = """func.func @main(%x: index, %c: i1) -> index {
  %narrow = arith.index_castui %x : index to i16
  cf.cond_br %c, ^cast(%narrow : i16), ^cast(%narrow : i16)
^cast(%passed: i16):
  %wide = arith.index_castui %passed : i16 to index
  %sum = arith.addi %wide, %x : index
  return %sum : index
}"""
POISON_SUM = """func.func @main(%x: vector<2x3xi8>) -> vector<2x3xi8> {
  %p = ub.poison : vector<2x3xi8>
  %sum, %carry = arith.addui_extended %p, %x : vector<2x3xi8>, vector<2x3xi1>
  %r = arith.muli %sum, %x : vector<2x3xi8>
  return %r : vector<2x3xi8>
}"""
DYNAMIC_FOLD = """func.func @main(%x: tensor<?x2xi8>) -> tensor<?x2xi8> {
  %zero = arith.subi %x, %x : tensor<?x2xi8>
  %same = arith.cmpi eq, %x, %x : tensor<?x2xi8>
  %r = arith.extui %same : tensor<?x2xi1> to tensor<?x2xi8>
  return %r : tensor<?x2xi8>
}"""
RESHAPED = """func.func @main(%x: vector<2x1xi8>) -> vector<2x2x1xi8> {
  %twice = arith.addi %x, %x : vector<2x1xi8>
  %wide = vector.broadcast %twice : vector<2x1xi8> to vector<2x2xi8>
  %r = vector.shape_cast %wide : vector<2x2xi8> to vector<2x2x1xi8>
  return %r : vector<2x2x1xi8>
}"""
# MLIR 19 has these two, and 22 has their fixes.
BITCASTS = """func.func @main(%x: vector<3xbf16>) -> vector<3xf16> {
  %bits = arith.bitcast %x : vector<3xbf16> to vector<3xi16>
  %r = arith.bitcast %bits : vector<3xi16> to vector<3xf16>
  return %r : vector<3xf16>
}"""
EXPANDED_SIZE = """// input: dense<1> : tensor<6xi8>
// input: 2 : index
// input: 3 : index
func.func @main(%x: tensor<?xi8>, %rows: index, %columns: index) -> index {
  %grid = tensor.expand_shape %x [[0, 1]] output_shape [%rows, %columns]
      : tensor<?xi8> into tensor<?x?xi8>
  %one = arith.constant 1 : index
  %size = tensor.dim %grid, %one : tensor<?x?xi8>
  return %size : index
}"""


def case(program, pipeline="canonicalize"):
    return f"// pipeline: {pipeline}\n{program}\n"


class Triage(unittest.TestCase):
    def setUp(self):
        need_target("mlir")
        need_target("mlir@22")
        if (BUILD / "hlofuzz-mlir-worker.version").read_text() != "22":
            self.skipTest("these are bugs of MLIR 22")
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.campaign = self.scratch / "campaign"

    def file(self, name, text):
        path = self.scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def reduce(self, text, *options):
        result = hlofuzz("reduce", *(options or ["--target", "mlir"]), self.file("in.mlir", text))
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout

    def triage(self, cases, *options, target="mlir"):
        """Has a campaign take up the cases. Returns whether it failed, and all that it said."""
        plant_cases(self.campaign, cases)
        status, said = 0, ""
        while any((self.campaign / "pending").glob("[!.]*")):
            quiet = ["--engine", "blind", "--runs", 1, "--seed", 1, "--ops", "xori,xor"]
            result = hlofuzz("fuzz", "--target", target, "--out", self.campaign, *quiet, *options)
            self.assertNotEqual(result.returncode, 2, result.stderr)
            status, said = int(result.returncode == 1), said + result.stdout
        return status, said

    def signatures(self):
        return sorted(finding["signature"] for finding in findings(self.campaign))

    def causes(self):
        return sorted(finding["cause"] for finding in findings(self.campaign))

    def test_a_bug_buried_in_500_ops(self):
        for kind in BUGS:
            reduced = self.reduce(buried(kind, self.scratch))
            self.assertIn(f"// symptom: {kind} ", reduced)
            self.assertLessEqual(essential_ops(reduced), 2, reduced)

    def test_types_branches_and_options_are_simplified(self):
        reduced = self.reduce(case(POISON_SUM, "cse,canonicalize{top-down=false}"))
        self.assertIn("// pipeline: builtin.module(canonicalize)\n", reduced)
        self.assertIn("ub.poison : vector<1xi32>", reduced)
        self.assertNotIn("cf.", self.reduce(case(INDEX_CASTS)))

    def test_a_file_with_ops_that_only_the_target_knows(self):
        stores = """%buffer = memref.alloc() : memref<vector<2x3xi8>>
          memref.store %r, %buffer[] : memref<vector<2x3xi8>>
          %loaded = memref.load %buffer[] : memref<vector<2x3xi8>>
          return %loaded"""
        text = 'memref.global "private" @table : memref<4xf32>\n'
        reduced = self.reduce(case(text + POISON_SUM.replace("return %r", stores)))
        self.assertEqual(essential_ops(reduced), 1, reduced)

    def test_one_finding_for_each_cause_and_each_shows_in_the_stock_tool(self):
        files = ["arith-addui-extended-poison", "vector-shape-cast-of-broadcast"]
        files += ["linalg-broadcast-verifier", "vector-reduction-scalable-unit"]
        cases = [(REGRESSIONS / f"{name}.mlir").read_text() for name in files]
        cases += [case(POISON_SUM, "sccp"), case(RESHAPED, "cse,inline"), case(INDEX_CASTS)]
        self.assertEqual(self.triage(cases)[0], 1)
        expected = [
            "ElideSingleElementReduction",
            "IndexCastUIOfIndexCastUI",
            "ShapeCastBroadcastFolder",
        ]
        expected += ["arith.addui_extended folder", "mlir::linalg::BroadcastOp::verify"]
        self.assertEqual(sorted(set(self.causes())), expected)
        listed = {each["listed"]["name"] for each in findings(self.campaign) if each["listed"]}
        self.assertEqual(listed, {f"{name}.mlir" for name in files})
        for finding in findings(self.campaign):
            test = finding["folder"] / "repro.mlir"
            self.assertFalse(finding["flaky"] or lit_passes(test.read_text(), "mlir@22"), test)
            self.assertTrue(command_shows(finding, test), test)
            self.assertEqual((test.parent / "output.mlir").exists(), finding["kind"] != "crash")
            self.assertRegex((test.parent / "report.md").read_text(), r"LLVM version 22\.")
        self.assertEqual(self.triage(cases, "--known", self.campaign)[0], 0)

    def test_a_bug_of_constant_propagation_is_laid_on_sccp(self):
        text = (REGRESSIONS / "mlir/sccp-folds-lookup-in-place.mlir").read_text()
        self.triage([text.replace("(sccp)", "(int-range-optimizations)")])
        self.assertEqual([each["pass"] for each in findings(self.campaign)], ["sccp"])

    def test_a_conversion_is_laid_on_the_pattern_for_its_op(self):
        program = """func.func @main(%x: vector<2xf8E5M2>) -> f8E5M2 {
          %r = vector.reduction <KIND>, %x : vector<2xf8E5M2> into f8E5M2
          return %r : f8E5M2
        }"""
        kinds = ["add", "mul", "minimumf"]
        self.triage([case(program.replace("KIND", kind), "convert-to-llvm") for kind in kinds])
        self.assertEqual(set(self.causes()), {"VectorReductionOpConversion"})

    def test_a_function_is_not_named_by_its_return_type(self):
        need_target("xla@0.10.2")
        said = hlofuzz("check", REGRESSIONS / "xla/fold-compare-complex.mlir")
        self.assertIn("SIGABRT in xla::primitive_util::ComplexTypeSwitch<", said.stdout)

    def test_new_undefined_behaviour_in_a_dead_op_is_reduced(self):
        program = """// vscale: 2
        func.func @main(%v: vector<[1]xi8>, %t: tensor<1xi8>, %x: i8) -> i8 {
          %zero = arith.constant 0 : index
          %dead = vector.transfer_write %v, %t[%zero] : vector<[1]xi8>, tensor<1xi8>
          %sum = arith.addi %x, %x : i8
          %r = arith.muli %sum, %x : i8
          return %r : i8
        }"""
        self.assertEqual(essential_ops(self.reduce(case(program, "async-to-async-runtime"))), 1)

    def test_a_pass_is_not_blamed_for_text_that_the_target_misreads(self):
        need_target("jaxlib")
        program = """func.func @main(%x: tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>> {
          %r = "chlo.constant_like"(%x)
              {value = #complex.number<:f32 -16777216.0, 1.0> : complex<f32>}
              : (tensor<1xcomplex<f32>>) -> tensor<1xcomplex<f32>>
          return %r : tensor<1xcomplex<f32>>
        }"""
        path = self.file("a.mlir", case(program, "cse,sccp"))
        result = hlofuzz("check", "--target", "jaxlib", path)
        self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
        self.assertIn("round-trip in parse", result.stdout)
        self.assertIn("parsed again, result 0, lane 0: expected (-16777216.0, 1.0)", result.stdout)
        reduced = hlofuzz("reduce", "--target", "jaxlib", path).stdout
        self.assertIn("// pipeline: builtin.module()\n", reduced)
        self.assertIn("WRONG", reduced)
        sound = self.file("b.mlir", case(program.replace("-16777216.0", "2.0"), "builtin.module()"))
        self.assertEqual(hlofuzz("check", "--target", "jaxlib", sound).returncode, 0)

    def test_two_bugs_in_one_folder_stay_apart(self):
        def extract(source, index):
            return case(f"""func.func @main(%x: vector<i32>, %y: vector<i32>) -> i32 {{
              %v = {source}
              %minus_one = arith.constant -1 : index
              %r = vector.extract %v[{index}] : i32 from vector<3xi32>
              return %r : i32
            }}""")

        shuffled = extract("vector.shuffle %x, %y [0, 1, 1] : vector<i32>, vector<i32>", 2)
        poisoned = extract("arith.constant dense<[3, 4, 5]> : vector<3xi32>", "%minus_one")
        self.triage([poisoned, shuffled])
        self.assertEqual(self.causes(), ["vector.extract folder"] * 2)

    def test_findings_with_older_signatures_are_signed_again(self):
        shutil.copytree(ROOT / "tests/data/campaigns/first-signatures", self.campaign)
        before = self.signatures()
        repeats = [case(POISON_SUM), case(INDEX_CASTS), case(DYNAMIC_FOLD)]
        self.assertEqual((self.triage(repeats)[0], self.signatures()), (1, before))
        self.assertEqual(self.triage([case(RESHAPED)])[0], 1)
        self.assertEqual(len(self.signatures()), len(before) + 1)

    def test_known_findings(self):
        known = self.file("known/deep/sum.mlir", case(POISON_SUM, "sccp")).parent.parent
        self.file("known/bitcasts.mlir", case(BITCASTS))
        self.file("known/back.mlir", "// fixed: mlir@22\n" + case(RESHAPED))
        repeat = REGRESSIONS / "arith-addui-extended-poison.mlir"
        result = hlofuzz("check", "--target", "mlir", "--known", known, repeat)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertIn(f"// known: {known}/deep/sum.mlir", result.stdout)
        self.assertIn(f"{known}/bitcasts.mlir:1: fixed", result.stdout)
        result = hlofuzz("check", "--target", "mlir", "--known", known, known / "back.mlir")
        self.assertEqual(result.returncode, 1)
        self.assertEqual(hlofuzz("check", "--known", known / "absent", repeat).returncode, 2)
        status, said = self.triage([repeat.read_text()], "--known", known)
        self.assertEqual((status, self.signatures()), (0, []))
        self.assertIn("bitcasts.mlir:1: fixed", said)
        self.assertEqual(self.triage([case(INDEX_CASTS)], "--known", known)[0], 1)

    def test_the_lit_test_passes_once_the_bug_is_fixed(self):
        need_target("mlir@19")
        for text in [case(BITCASTS), case(EXPANDED_SIZE, "resolve-shaped-type-result-dims")]:
            test = self.reduce(text, "--target", "mlir@19")
            self.assertFalse(lit_passes(test, "mlir@19"), test)
            self.assertTrue(lit_passes(test.replace("mlir-opt-19", "mlir-opt-22"), "mlir@22"), test)

    def test_versions_and_adoption(self):
        need_target("mlir@19")
        path = self.file("old.mlir", "// target: mlir@19\n" + case(BITCASTS))
        result = hlofuzz("check", "--target", "mlir@19,mlir@22", path)
        self.assertEqual(result.returncode, 1)
        self.assertIn("already in mlir@19, went in mlir@22", result.stdout)
        self.assertEqual(hlofuzz("check", "--target", "mlir@19,mlir@7", path).returncode, 2)
        report = self.file("finding/report.md", "# A title\n")
        shutil.copy(path, report.with_name("repro.mlir"))
        for _ in range(2):
            result = hlofuzz("adopt", "--out", self.scratch / "tests", report.parent)
            self.assertEqual(result.returncode, 0, result.stderr)
        [test] = (self.scratch / "tests").iterdir()
        self.assertRegex(test.read_text(), r"// reproduces:.* mlir@19.*\n// fixed:.* mlir@22\n")
        self.assertEqual(report.read_text().count("`mlir@22`: not affected"), 1)

    def test_adopting_again_keeps_a_renamed_and_edited_test(self):
        need_target("mlir@19")
        old = self.file("old.mlir", "// target: mlir@19\n" + case(BITCASTS))
        new = self.file("new.mlir", "// target: mlir@22\n" + case(RESHAPED))
        notes = "// bug: Two casts become one.\n// source: no report found\n"
        test = self.file("tests/mlir/renamed.mlir", notes + old.read_text())
        result = hlofuzz("adopt", "--out", self.scratch / "tests", old, new, old)
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(test.read_text(), f"^{notes}// target: .*\n// reproduces:.* mlir@19")
        [added] = (self.scratch / "tests").glob("*.mlir")
        self.assertRegex(added.read_text(), r"// reproduces:.* mlir@22\n")

    def test_a_fault_that_does_not_always_repeat_is_flaky(self):
        tool = self.file(
            "moody-opt",
            """#!/bin/sh
            program=$(cat)
            case $*$program in *moody*arith.muli*)
              if [ -e "$0.ran" ]; then rm "$0.ran"; else touch "$0.ran"; kill -SEGV $$; fi
            esac
            echo "$program"
            """,
        )
        tool.chmod(0o755)
        plant_cases(self.campaign, [case(POISON_SUM, "moody")])
        options = ["--opt", tool, "--pipeline", "moody", "--engine", "blind", "--runs", 1]
        while any((self.campaign / "pending").glob("[!.]*")):
            result = hlofuzz("fuzz", *options, "--ops", "xori", "--seed", 1, "--out", self.campaign)
            self.assertNotEqual(result.returncode, 2, result.stderr)
        self.assertEqual([finding["flaky"] for finding in findings(self.campaign)], [True])

    def test_a_crash_that_the_stock_command_does_not_show_is_marked(self):
        # hlofuzz pipes the program in, and the stock command names a file.
        script = """#!/bin/sh
            for last; do :; done
            if [ -f "$last" ]; then %s cat "$last"; exit; fi
            program=$(cat)
            case $*$program in *shy*arith.muli*) kill -SEGV $$;; esac
            echo "$program"
            """
        for on_a_file, is_quiet in [("", True), ("kill -SEGV $$;", False)]:
            shutil.rmtree(self.campaign, ignore_errors=True)
            tool = self.file("shy-opt", script % on_a_file)
            tool.chmod(0o755)
            plant_cases(self.campaign, [case(POISON_SUM, "shy")])
            options = ["--opt", tool, "--pipeline", "shy", "--engine", "blind", "--runs", 1]
            while any((self.campaign / "pending").glob("[!.]*")):
                result = hlofuzz("fuzz", *options, "--ops", "xori", "--out", self.campaign)
                self.assertNotEqual(result.returncode, 2, result.stderr)
            [finding] = findings(self.campaign)
            self.assertEqual(finding["stock_tool_quiet"], is_quiet)
            report = (finding["folder"] / "report.md").read_text()
            self.assertEqual("did not show it" in report, is_quiet)

    def test_a_python_target_gets_a_script(self):
        need_target("jaxlib")
        self.triage([(REGRESSIONS / "stablehlo-fold-add-i1.mlir").read_text()], target="jaxlib")
        [finding] = findings(self.campaign)
        self.assertEqual(finding["cause"], "mlir::stablehlo::FoldAddOpPattern")
        ran = subprocess.run(
            ["env", "python3", finding["folder"] / "repro.py"],
            env=environment(finding["target"]),
            cwd=os.sep,
            capture_output=True,
            text=True,
            check=True,
        )
        self.assertTrue(re.search(r"constant dense<false>", ran.stdout), ran.stdout)

    def test_the_generic_copy_of_a_batching_pass_is_one_cause(self):
        need_target("enzyme")

        def batched(op):
            program = f"""func.func @main(%x: tensor<5x2x3xf32>) {{
              enzyme.batch @f(%x) {{batch_shape = array<i64: 5>}} : (tensor<5x2x3xf32>) -> ()
              return
            }}
            func.func private @f(%x: tensor<2x3xf32>) {{
              %r = {op}
              return
            }}"""
            return case(program, "enzyme-batch")

        ops = [
            "stablehlo.replica_id : tensor<ui32>",
            "stablehlo.partition_id : tensor<ui32>",
        ]
        self.triage([batched(op) for op in ops], target="enzyme")
        # They have one cause, but only the same ops are known to be the same bug.
        self.assertEqual((len(self.causes()), len(set(self.causes()))), (2, 1), self.causes())
        known, other = (self.file(f"{i}.mlir", batched(op)) for i, op in enumerate(ops))
        result = hlofuzz("check", "--target", "enzyme", "--known", known, other)
        self.assertEqual(result.returncode, 1)


if __name__ == "__main__":
    unittest.main()
