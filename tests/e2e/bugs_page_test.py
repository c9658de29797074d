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
        self.assertIn("2 bugs of 2 causes in jaxlib 0.10.2. 1 are wrong values, 1 of them", page)
        self.assertIn(
            r"| [It reads a\|b \<c\>.](../tests/regressions/jaxlib/a.mlir) | `cse`, `canonicalize` "
            f"|  | wrong-value |  | 0.10.2 | [xla#1]({report}) |",
            page,
        )
        self.assertIn("old.mlir", page.partition("older releases only")[2])
        self.assertNotIn("own.mlir", page)

    def test_causes_and_what_a_bug_needs(self):
        for name, more in [("a", "// exotic: poison\n"), ("b", "// newer-llvm: gone in x\n")]:
            self.add(f"{name}.mlir", "mlir@22", "wrong-value")
            with (self.folder / f"{name}.mlir").open("a") as file:
                file.write(f"// cause: Fold\n{more}")
        self.add("c.mlir", "mlir@22", "wrong-value")
        path = self.folder / "c.mlir"
        path.write_text(path.read_text().replace("cse", "test-fold"))
        page = list_bugs(self.folder).stdout
        self.assertIn("3 bugs of 2 causes in mlir 22. 3 are wrong values, 1 of them ordinary", page)
        for part in ["| `Fold` | wrong-value | poison |", "| a `test-` pass |", "| gone in x |"]:
            self.assertIn(part, page)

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
