"""`--float` and the `// float:` header reach the oracles, and a reproducer records the mode."""

import json
import tempfile
import unittest
from pathlib import Path

from driver import findings, hlofuzz, need_target, stats

# This version takes the logarithm of each factor, which is NaN here, where the product is infinite.
TARGET = "enzyme@0.0.14"
INFINITE = """// pipeline: enzyme-hlo-opt
// input: dense<0xFF800000> : tensor<f32>
func.func @main(%x: tensor<f32>) -> tensor<f32> {
  %square = stablehlo.multiply %x, %x : tensor<f32>
  %log = stablehlo.log %square : tensor<f32>
  return %log : tensor<f32>
}
"""


class FloatModes(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def file(self, text):
        path = self.scratch / "case.mlir"
        path.write_text(text)
        return path

    def test_an_unknown_mode_is_refused(self):
        result = hlofuzz("check", "--float", "loose", self.file(INFINITE))
        self.assertEqual(result.returncode, 2)
        self.assertIn("expected strict or relaxed, got 'loose'", result.stderr)

    def test_a_campaign_takes_the_mode_and_accounts_for_every_lane(self):
        folder = self.scratch / "campaign"
        options = ["--engine", "blind", "--runs", 300, "--seed", 1, "--out", folder]
        hlofuzz("fuzz", "--float", "relaxed", *options)
        self.assertEqual(findings(folder), [])
        self.assertEqual(json.loads((folder / "work/plan.json").read_text())["float"], "relaxed")
        lanes = {key: count for key, count in stats(folder).items() if key.startswith("lanes_")}
        compared, skipped = lanes.pop("lanes_compared"), lanes.pop("lanes_skipped")
        self.assertAlmostEqual(lanes.pop("lanes_compared_share"), compared / (compared + skipped))
        self.assertEqual(sum(lanes.values()), skipped)
        self.assertGreater(lanes["lanes_ignored_as_relaxed"], 0)

    def test_a_reproducer_keeps_a_mode_that_is_not_the_default(self):
        need_target(TARGET)
        path = self.file(INFINITE)
        self.assertIn("every lane", hlofuzz("check", "--target", TARGET, path).stderr)
        reduced = hlofuzz("reduce", "--target", TARGET, "--float", "strict", path)
        self.assertIn("// float: strict\n", reduced.stdout, reduced.stderr)
        path = self.file("// float: strict\n" + INFINITE)
        self.assertEqual(hlofuzz("check", "--target", TARGET, path).returncode, 1)
        overruled = hlofuzz("check", "--target", TARGET, "--float", "relaxed", path)
        self.assertEqual(overruled.returncode, 3)


if __name__ == "__main__":
    unittest.main()
