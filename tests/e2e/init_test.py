"""What `hlofuzz init` writes into the example project does what each service will ask of it."""

import configparser
import os
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from driver import need_target
from installed import cached, install, must, run

RIGHT_SHIFT, WRONG_SHIFT = "replace<arith::ShRUIOp>", "replace<arith::ShRSIOp>"
SYSTEM_LIBRARIES = {"c", "m", "resolv", "gcc_s", "stdc++"}


class Init(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        need_target("mlir")
        cls.prefix = install(Path(cls.enterClassContext(tempfile.TemporaryDirectory())))
        cls.env = {"PATH": f"{cls.prefix}/bin:{os.environ['PATH']}"}
        cls.env |= {"CC": cached("CMAKE_C_COMPILER"), "CXX": cached("CMAKE_CXX_COMPILER")}

    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.project = self.scratch / "my project"
        shutil.copytree(self.prefix / "share/doc/hlofuzz/examples/strength-reduce", self.project)
        self.said = self.do("hlofuzz", "init")

    def do(self, *command, status=0, **env):
        return must(*command, status=status, env=self.env | env, cwd=self.project)

    def set(self, line):
        with (self.project / ".hlofuzz/settings.sh").open("a") as settings:
            settings.write(line + "\n")

    def test_a_second_time_it_keeps_the_users_edits(self):
        self.set("seconds=5")
        self.assertNotIn("wrote", self.do("hlofuzz", "init"))
        self.assertIn("seconds=5", (self.project / ".hlofuzz/settings.sh").read_text())

    def test_each_step_of_the_workflow_runs_a_script_that_is_there(self):
        workflow = (self.project / ".github/workflows/hlofuzz.yml").read_text()
        scripts = re.findall(r"run: (\.hlofuzz/\S+)", workflow)
        self.assertEqual(len(scripts), 2)
        self.assertTrue(all(os.access(self.project / script, os.X_OK) for script in scripts))
        self.do(scripts[0])

    def test_a_project_with_no_tool_is_asked_for_its_name(self):
        self.assertIn("give --opt", self.do("hlofuzz", "init", self.scratch, status=2))
        self.assertIn("needs a linked", self.do("hlofuzz", "init", "--opt", "a-opt", self.scratch))
        self.assertFalse((self.scratch / ".clusterfuzzlite").exists())

    def test_a_pull_request_with_a_fault_fails_and_its_summary_names_the_pattern(self):
        self.set("options=(--passes 'strength-*' --ops arith --seed 1 --runs 3000)")
        self.do("git", "init", "-q")
        self.do("git", "add", ".")
        self.do("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Base")
        source = self.project / "strength_reduce.cpp"
        source.write_text(source.read_text().replace(RIGHT_SHIFT, WRONG_SHIFT))
        summary = self.scratch / "summary"
        variables = {"GITHUB_STEP_SUMMARY": str(summary), "HLOFUZZ_JOBS": "1"}
        self.do(".hlofuzz/fuzz-change.sh", "HEAD", status=1, **variables)
        self.assertRegex(summary.read_text(), r"wrong-value.*QuotientToShift")
        self.assertTrue((self.project / "hlofuzz-campaign/report.html").exists())

    def test_clusterfuzzlite_gets_fuzzers_that_run_away_from_their_build(self):
        self.set("fuzzers=fuzz-fixed-point")
        work, out = self.scratch / "work", self.scratch / "out"
        flags = "-O0 -gline-tables-only -fsanitize=address -fsanitize=fuzzer-no-link"
        variables = {"CFLAGS": flags, "CXXFLAGS": f"{flags} -stdlib=libc++"}
        self.do(".clusterfuzzlite/build.sh", WORK=str(work), OUT=str(out), **variables)
        for folder in work, self.project:
            shutil.rmtree(folder)
        moved = out.rename(self.scratch / "moved")
        [fuzzer] = [path for path in moved.iterdir() if path.is_file() and os.access(path, os.X_OK)]
        outside = re.findall(
            r"lib(\S+)\.so\S* => (?!" + re.escape(str(moved)) + ")", must("ldd", fuzzer)
        )
        self.assertLessEqual(set(outside), SYSTEM_LIBRARIES)
        options = configparser.ConfigParser()
        options.read(f"{fuzzer}.options")
        flags = [f"-{name}={value}" for name, value in options["libfuzzer"].items()]
        result = run(fuzzer, *flags, "-seed=1", "-runs=300", cwd=self.scratch)
        self.assertEqual(result.returncode, 0, result.stdout[-3000:])
        self.assertGreater(int(re.search(r"DONE +cov: (\d+)", result.stdout)[1]), 100)


if __name__ == "__main__":
    unittest.main()
