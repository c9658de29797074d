"""The lint that keeps the names of ops, passes and targets out of the core."""

import subprocess
import unittest

from driver import HLOFUZZ, ROOT, InScratch


class CoreNames(InScratch):
    def lint(self, code):
        command = [ROOT / "scripts/check_core.py", HLOFUZZ, self.file("core.c", code)]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def test_each_kind_of_name_fails(self):
        for name in "arith.addi", "tensor.", "memref<", "canonicalize", "cse", "jaxlib@0.6.2":
            result = self.lint(f'bool found = strstr(text, "{name}");\n')
            self.assertEqual(result.returncode, 1, name)
            self.assertIn("core.c:1: the core names", result.stdout)

    def test_comments_and_the_module_pass(self):
        result = self.lint('// As "arith.addi" does.\nop_is(op, "builtin.module");\n')
        self.assertEqual((result.returncode, result.stdout), (0, ""))


if __name__ == "__main__":
    unittest.main()
