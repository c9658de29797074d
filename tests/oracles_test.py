"""Each oracle catches a planted fault, and is quiet without it."""

import re
import tempfile
import unittest
from pathlib import Path

from driver import ROOT, hlofuzz, with_fault

CASES = ROOT / "tests/faults/cases.mlir"


class Oracles(unittest.TestCase):
    def test_quiet_on_the_real_compiler(self):
        result = hlofuzz("check", CASES)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertNotIn("where", result.stdout)

    def test_a_size_mismatch_that_folding_exposes_is_no_finding(self):
        path = ROOT / "tests/faults/undefined.mlir"
        self.assertEqual(hlofuzz("opt", "--pipeline", "fold", path).returncode, 0)
        result = hlofuzz("check", "--pipeline", "fold", path, env=with_fault("eager-folding"))
        excused = result.stdout.count("nothing found on builtin, where the pipeline stops")
        self.assertEqual(excused, 2, result.stdout + result.stderr)

    def test_each_fault_is_caught(self):
        path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "case.mlir"
        for chunk in CASES.read_text().split("// -----\n"):
            path.write_text(chunk)
            faults = re.findall(r"^// fault: (\S+) (\S+) (.*)$", chunk, re.MULTILINE)
            self.assertTrue(faults)
            for fault, kind, message in faults:
                with self.subTest(fault):
                    env = {**with_fault(fault), "HLOFUZZ_HANG_SECONDS": "1"}
                    result = hlofuzz("check", path, env=env)
                    self.assertEqual(result.returncode, 1, result.stdout + result.stderr)
                    self.assertIn(f": {kind} in ", result.stdout)
                    self.assertIn(message, result.stdout)


if __name__ == "__main__":
    unittest.main()
