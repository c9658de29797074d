"""The page of bugs."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from driver import ROOT

HEADER = """// symptom: {kind} so and so
// bug: {bug}
// source: {source}
// pipeline: builtin.module(func.func(cse),canonicalize{{top-down=false}})
// target: {target}
// reproduces: {target}
"""


def list_bugs(*arguments):
    command = [sys.executable, ROOT / "scripts/list_bugs.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class BugsPage(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def add(self, name, target, kind="crash", bug="It dies.", source="no report found"):
        (self.folder / name).parent.mkdir(exist_ok=True)
        text = HEADER.format(target=target, kind=kind, bug=bug, source=source)
        (self.folder / name).write_text(text)

    def test_only_the_newest_releases_of_real_compilers_count(self):
        report = "https://github.com/openxla/xla/issues/1"
        self.add("jaxlib/a.mlir", "jaxlib@0.10.2", "wrong-value", "It reads a|b <c>.", report)
        self.add("b.mlir", "jaxlib@0.10.2")
        self.add("old.mlir", "jaxlib@0.9.0")
        self.add("own.mlir", "builtin")
        page = list_bugs(self.folder).stdout
        self.assertIn("2 bugs in the newest releases. 1 are wrong values, and for 1 no", page)
        self.assertIn(
            r"| [It reads a\|b \<c\>.](../tests/regressions/jaxlib/a.mlir) | `cse`, `canonicalize` "
            f"| wrong-value | 0.10.2 | [xla#1]({report}) |",
            page,
        )
        self.assertIn("old.mlir", page.partition("older releases only")[2])
        self.assertNotIn("own.mlir", page)

    def test_a_missing_line_is_named(self):
        self.add("a.mlir", "mlir@22", source="")
        result = list_bugs(self.folder)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertIn("a.mlir: its `// source:` line", result.stderr)

    def test_the_page_is_current(self):
        result = list_bugs()
        page = (ROOT / "docs/bugs.md").read_text()
        self.assertTrue(result.stdout == page, f"run `make generated` {result.stderr}")


if __name__ == "__main__":
    unittest.main()
