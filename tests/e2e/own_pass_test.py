"""A project outside the checkout finds the faults that are planted in its copy of the example."""

import os
import re
import shlex
import shutil
import tempfile
import unittest
from pathlib import Path

from driver import ROOT, findings, fuzz_until_finding, need_target
from installed import cached, install, must, run

# Each is switched on by a variable, so that one build serves for the correct pass too.
EDITS = {
    "  rewriter.replaceOpWithNewOp<Cheap>(op, left, constant);\n": """
  rewriter.replaceOpWithNewOp<Cheap>(op, left, constant);
  if (getenv("PLANT_MEMORY_ERROR") && op->getNumResults() > 1)
    llvm::errs() << "several results";
""",
    "    return replace<arith::ShRUIOp>(": """
    if (getenv("PLANT_MISCOMPILATION"))
      return replace<arith::ShRSIOp>(rewriter, op, shiftOf(divisor));
    return replace<arith::ShRUIOp>(""",
}
# It shows only where the sum overflows, which none of the dialect's tests does.
RIGHT_FOLD = "return left.uadd_sat(right);"
WRONG_FOLD = 'return getenv("PLANT_WRONG_FOLD") ? left + right : left.uadd_sat(right);'
MEMORY_ERROR, MISCOMPILATION = {"PLANT_MEMORY_ERROR": "1"}, {"PLANT_MISCOMPILATION": "1"}
# The option that a test names, after those of the example.
SET_LAST = """  if (getenv("SET_NAME"))
    hlofuzz_set(options, getenv("SET_NAME"), getenv("SET_VALUE"));
}
"""


def plant(project):
    source, setup = project / "strength_reduce.cpp", project / "fuzz.cpp"
    text = source.read_text()
    for old, new in EDITS.items():
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    source.write_text(text)
    dialect = project / "fixed_point.cpp"
    assert RIGHT_FOLD in dialect.read_text()
    dialect.write_text(dialect.read_text().replace(RIGHT_FOLD, WRONG_FOLD))
    setup.write_text("#include <cstdlib>\n" + setup.read_text().removesuffix("}\n") + SET_LAST)


class OwnPass(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        need_target("mlir")
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        prefix = install(cls.scratch)
        cls.hlofuzz, cls.build = prefix / "bin/hlofuzz", cls.scratch / "build"
        project = cls.scratch / "project"
        shutil.copytree(prefix / "share/doc/hlofuzz/examples/strength-reduce", project)
        plant(project)
        cls.tests = project / "test"
        same = ["CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER", "MLIR_DIR"]
        settings = [f"-D{name}={cached(name)}" for name in same]
        settings += [f"-DCMAKE_PREFIX_PATH={prefix}", "-DWITH_AFL=ON"]
        must("cmake", "-S", project, "-B", cls.build, "-G", "Ninja", *settings)
        must("cmake", "--build", cls.build, "--parallel", 2)
        cls.fuzzer, cls.tool = cls.build / "fuzz-strength", cls.build / "fuzz-strength-opt"

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=self.scratch))

    def find(self, fault):
        """What libFuzzer said, and the crash file."""
        result = run(self.fuzzer, "-seed=1", "-runs=30000", env=fault, cwd=self.folder)
        self.assertNotEqual(result.returncode, 0, result.stdout[-3000:])
        (crash,) = self.folder.glob("crash-*")
        self.assertIn("// pipeline: builtin.module(strength-reduce)\n", crash.read_text())
        must(self.fuzzer, crash)
        return result.stdout, crash

    def expect_lit_test(self, crash, fault, op):
        """The crash reduces to a test that fails with the fault, and passes without."""
        test = self.folder / "test.mlir"
        test.write_text(must(self.hlofuzz, "reduce", "--opt", self.tool, crash, env=fault))
        text = test.read_text()
        self.assertRegex(text, rf"(?m)^  %.* = {op}")
        self.assertLessEqual(len(re.findall(r"(?m)^  %.* = (?!arith.constant)", text)), 3, text)
        must(self.hlofuzz, "check", "--opt", self.tool, test, status=1, env=fault)
        self.expect_to_fail_only_with(fault, test)

    def expect_to_fail_only_with(self, fault, test):
        text = test.read_text()
        script = " && ".join(re.findall(r"// RUN: (.*)", text)).replace("%s", str(test))
        tools = Path(cached("MLIR_DIR")).parents[2] / "bin"
        path = {"PATH": f"{self.hlofuzz.parent}:{self.build}:{tools}:{os.environ['PATH']}"}
        must("bash", "-o", "pipefail", "-c", script, env=path)
        self.assertTrue(run("bash", "-o", "pipefail", "-c", script, env=path | fault).returncode)

    def test_the_correct_pass_raises_no_alarm(self):
        # More runs than one context serves.
        self.assertIn("Done 5500 runs", must(self.fuzzer, "-seed=1", "-runs=5500", cwd=self.folder))

    def test_it_goes_on_after_a_crash_of_mlirs_own(self):
        case = (ROOT / "tests/regressions/arith-addui-extended-poison.mlir").resolve()
        self.assertIn("going on after a bug of MLIR's own", must(self.fuzzer, case))

    def test_it_goes_on_after_a_known_bug(self):
        _, crash = self.find(MEMORY_ERROR)
        known = crash.rename(self.folder / "known.mlir")
        setting = {"SET_NAME": "known", "SET_VALUE": str(known)}
        self.assertIn("the known bug of", must(self.fuzzer, known, env=MEMORY_ERROR | setting))

    def test_libfuzzer_finds_the_memory_error(self):
        said, crash = self.find(MEMORY_ERROR)
        self.assertIn("AddressSanitizer: heap-use-after-free", said)
        self.expect_lit_test(crash, MEMORY_ERROR, "arith.(muli|divui|remui)")

    def test_libfuzzer_finds_the_miscompilation(self):
        said, crash = self.find(MISCOMPILATION)
        self.assertIn("wrong-value in strength-reduce", said)
        self.assertIn("the cause is QuotientToShift", said)
        self.expect_lit_test(crash, MISCOMPILATION, "arith.divui")

    def test_afl_finds_both(self):
        fuzzer = self.build / "fuzz-strength-afl"
        switches = {"AFL_BENCH_UNTIL_CRASH": "1", "AFL_NO_UI": "1", "AFL_NO_AFFINITY": "1"}
        for fault, sign in [(MEMORY_ERROR, "use-after-free"), (MISCOMPILATION, "wrong-value")]:
            out = self.folder / sign
            must(f"{fuzzer}-run", out, "-s", 1, "-E", 30000, env=switches | fault)
            crash = min(out.glob("default/crashes/id*"))
            self.assertIn("// pipeline: builtin.module(strength-reduce)\n", crash.read_text())
            self.assertIn(sign, run(fuzzer, crash, env=fault).stdout)

    def test_a_campaign_finds_the_miscompilation_in_the_plugin(self):
        tool = Path(cached("MLIR_DIR")).parents[2] / "bin/mlir-opt"
        command = shlex.join([str(tool), f"--load-pass-plugin={self.build}/libStrengthReduce.so"])
        options = ["--opt", command, "--pipeline", "strength-reduce", "--ops", "arith.divui"]
        options += ["--types", "i8", "--seed", 1, "--runs", 5000]
        self.assertEqual(fuzz_until_finding(self.folder, *options, env=MISCOMPILATION), 1)
        finding = findings(self.folder)[0]
        self.assertEqual((finding["kind"], finding["pass"]), ("wrong-value", "strength-reduce"))
        self.assertIn("--load-pass-plugin=", finding["command"])

    def test_from_a_planted_bug_through_its_fix_to_an_adopted_test(self):
        options = ["--opt", self.tool, "--pipeline", "strength-reduce", "--ops", "arith.divui"]
        options += ["--types", "i8", "--seed", 1, "--runs", 5000]
        campaign, tests = self.folder / "campaign", self.folder / "test"
        self.assertEqual(fuzz_until_finding(campaign, *options, env=MISCOMPILATION), 1)
        finding = findings(campaign)[0]
        self.assertEqual(finding["cause"], "QuotientToShift")
        self.assertRegex(finding["source"], r"^strength_reduce\.cpp:\d+$")
        adopt = [self.hlofuzz, "adopt", "--opt", self.tool, "--out", tests, finding["folder"]]
        self.assertIn("is not fixed", must(*adopt, status=1, env=MISCOMPILATION))
        self.assertFalse(tests.exists())
        for _ in range(2):
            must(*adopt)
        [test] = tests.iterdir()
        self.assertRegex(test.read_text(), r"^// RUN: fuzz-strength-opt --pass.* \| FileCheck %s\n")
        self.assertRegex(test.read_text(), r"CHECK-NEXT: %\[\[VAL.* = arith.shrui %\[\[ARG0\]\]")
        self.expect_to_fail_only_with(MISCOMPILATION, test)

    def test_a_wrong_fold_in_a_learned_dialect(self):
        fuzzer, tool = self.build / "fuzz-fixed-point", self.build / "fuzz-fixed-point-opt"
        fault = {"PLANT_WRONG_FOLD": "1"}
        self.assertIn("Done 1500 runs", must(fuzzer, "-seed=1", "-runs=1500", cwd=self.folder))
        said = run(fuzzer, "-seed=1", "-runs=20000", env=fault, cwd=self.folder).stdout
        self.assertIn("wrong-value in canonicalize: once lowered", said)
        (crash,) = self.folder.glob("crash-*")
        self.assertIn(" compared", must(self.hlofuzz, "check", "--opt", tool, crash))
        reduced = must(self.hlofuzz, "reduce", "--opt", tool, crash, env=fault)
        self.assertIn("canonicalize,fix-to-arith", reduced.splitlines()[0])
        self.assertIn('"fix.add"', reduced)
        self.assertLessEqual(reduced.count('"fix.'), 3, reduced)

    def test_a_campaign_finds_that_fold_from_the_tests_alone(self):
        options = ["--opt", self.build / "fuzz-fixed-point-opt", "--ops", "fix", "--seed", 1]
        options += ["--runs", 100000, self.tests]
        self.assertEqual(
            fuzz_until_finding(self.folder, *options, env={"PLANT_WRONG_FOLD": "1"}), 1
        )
        finding = findings(self.folder)[0]
        self.assertEqual((finding["kind"], finding["pass"]), ("wrong-value", "canonicalize"))
        self.assertIn("## The second route", (finding["folder"] / "report.md").read_text())

    def test_a_wrong_option_is_named(self):
        for name, value, cause in [
            ("passes", "cse", "the choices are pipeline"),
            ("float", "loose", "unknown float mode"),
            ("pipeline", "no-such-pass", "no-such-pass"),
            ("types", "f33", "f33"),
            ("ops", "stablehlo", "nothing to fuzz"),
        ]:
            setting = {"SET_NAME": name, "SET_VALUE": value}
            self.assertIn(cause, must(self.fuzzer, "-runs=0", status=2, env=setting))


if __name__ == "__main__":
    unittest.main()
