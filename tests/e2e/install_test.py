"""An installed hlofuzz is whole, explains itself, and uses the Python that it is given."""

import json
import os
import re
import tempfile
import unittest
from pathlib import Path

from driver import BUILD, ROOT, need_target, stats
from installed import install, must

CACHE = Path(
    os.environ.get("HLOFUZZ_CACHE")
    or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "hlofuzz"
)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix = install(cls.scratch)
        cls.hlofuzz = cls.prefix / "bin/hlofuzz"
        cls.no_cache = {"HLOFUZZ_CACHE": str(cls.scratch / "empty")}

    def test_every_helper_that_the_code_names_is_installed(self):
        sources = [*ROOT.glob("src/**/*.c"), *ROOT.glob("src/**/*.py")]
        words = {w for path in sources for w in re.findall(r'"([\w.-]+)"', path.read_text())}
        helpers = {word for word in words if (BUILD / word).is_file()}
        helpers |= {path.name for path in BUILD.glob("*.py")}
        self.assertLessEqual({"fuzz-passes", "libhlofuzz-server.so", "setup.sh"}, helpers)
        installed = {path.name for path in (self.prefix / "libexec/hlofuzz").iterdir()}
        self.assertEqual(helpers - installed, set())

    def test_no_installed_program_loads_from_the_checkout(self):
        for path in (self.prefix / "libexec/hlofuzz").iterdir():
            if path.is_file() and path.read_bytes().startswith(b"\x7fELF"):
                libraries = must("ldd", path)
                self.assertNotIn(str(BUILD), libraries)
                self.assertNotIn("not found", libraries)

    def test_it_fuzzes_the_built_in_compiler(self):
        campaign = self.scratch / "builtin"
        must(self.hlofuzz, "fuzz", "--runs", 50, "--seed", 1, "--out", campaign)
        self.assertGreaterEqual(stats(campaign)["programs"], 50)

    def test_a_missing_target_names_a_command_that_exists(self):
        said = must(self.hlofuzz, "fuzz", "--target", "jaxlib", status=2, env=self.no_cache)
        self.assertIn("`hlofuzz setup jaxlib`", said)
        self.assertEqual(must(self.hlofuzz, "setup", "builtin"), "")
        self.assertIn("jaxlib@0.6.2", must(self.hlofuzz, "setup", "jaxlib@x", status=2))
        a_file = {"HLOFUZZ_CACHE": str(self.hlofuzz)}
        said = must(self.hlofuzz, "setup", "jaxlib", status=2, env=a_file)
        self.assertIn("cannot get jaxlib", said)

    def test_the_help_and_the_manual_explain_every_command_and_option(self):
        page = self.prefix / "share/man/man1/hlofuzz.1"
        manual = must("groff", "-man", "-ww", "-Tascii", "-P-cbou", page)
        self.assertNotIn("warning", manual)
        commands = re.findall(r"^  ([a-z]+) +[A-Z]", must(self.hlofuzz, "--help"), re.M)
        self.assertIn("fuzz", commands)
        for command in commands:
            self.assertRegex(manual, rf"\n +{command}\b")
            said = must(self.hlofuzz, command, "--help")
            for flag, meaning in re.findall(r"^  (--[\w-]+)(.*)", said, re.M):
                self.assertTrue(meaning.strip(), f"add {flag} to src/cli/help.c")
                self.assertRegex(manual, rf"\n +{flag}\b")
            for example in re.findall(r"^  hlofuzz (.*)", said, re.M):
                for flag in re.findall(r" (--[\w-]+)", re.sub("'.*?'", "", example)):
                    self.assertIn(f"\n  {flag} ", said)

    def test_a_campaign_runs_in_the_python_that_it_is_given(self):
        need_target("jaxlib")
        python, campaign = CACHE / "jaxlib-0.10.2/bin/python", self.scratch / "python"
        options = ["--pipeline", "cse", "--ops", "stablehlo.add", "--types", "i32", "--seed", 1]
        target = ["--target", "jaxlib", "--python", python]
        fuzz = [self.hlofuzz, "fuzz", *target, *options, "--runs", 20, "--out", campaign]
        must(*fuzz, env=self.no_cache)
        self.assertEqual(stats(campaign)["target"], "jaxlib@0.10.2")
        self.assertGreaterEqual(stats(campaign)["programs"], 20)
        plan = json.loads((campaign / "work/plan.json").read_text())
        self.assertEqual(plan["python"], str(python))

    def test_the_target_takes_the_version_of_the_users_own_build(self):
        record = self.scratch / "site/jaxlib-0.99.dev1.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text("Name: jaxlib\nVersion: 0.99.dev1\n")
        conform = ["conform", "--count", 0, "--target", "jaxlib", "--python", "python3"]
        said = must(self.hlofuzz, *conform, env={"PYTHONPATH": str(record.parent)})
        self.assertIn("jaxlib@0.99.dev1 ", said)

    def test_a_wrong_python_is_named(self):
        for target, python, cause in [
            ("jaxlib", "/no/python", "cannot run '/no/python'"),
            ("enzyme", "true", "no Python with the package enzyme-ad"),
            ("mlir", "python3", "the choices for --target are jaxlib"),
            ("jaxlib@0.6.2", "python3", "either a version or --python"),
        ]:
            said = must(self.hlofuzz, "conform", "--target", target, "--python", python, status=2)
            self.assertIn(cause, said)


if __name__ == "__main__":
    unittest.main()
