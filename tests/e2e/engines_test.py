"""Both engines find a fault of each of the five kinds, from an empty corpus."""

import re
import tempfile
import unittest
from pathlib import Path

from driver import FIVE_KINDS, findings, fuzz_until_finding, hlofuzz, with_fault


def count_ops(program):
    """Every op but the functions themselves."""
    lines = [line for line in program.splitlines() if line.startswith("  ")]
    return sum(bool(re.match(r' *(%[^=]* = )?"?(return|\w+\.\w+)', line)) for line in lines)


class Engines(unittest.TestCase):
    def find_each_kind(self, engine):
        for fault, kind in FIVE_KINDS.items():
            with self.subTest(fault), tempfile.TemporaryDirectory() as folder:
                campaign = Path(folder)
                options = ["--engine", engine, "--seed", 1, "--runs", 300000]
                status = fuzz_until_finding(campaign, *options, env=with_fault(fault))
                self.assertEqual(status, 1)
                finding = findings(campaign)[0]
                self.assertEqual(finding["kind"], kind)
                repro = finding["folder"] / "repro.mlir"
                self.assertLessEqual(count_ops(repro.read_text()), 5, repro.read_text())
                self.assertEqual(hlofuzz("check", repro, env=with_fault(fault)).returncode, 1)
                # Without the fault, no lane of it may be left to compare.
                self.assertIn(hlofuzz("check", repro).returncode, (0, 3))

    def test_libfuzzer(self):
        self.find_each_kind("libfuzzer")

    def test_afl(self):
        self.find_each_kind("afl")


if __name__ == "__main__":
    unittest.main()
