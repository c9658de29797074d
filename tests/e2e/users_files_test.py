"""Neither a case nor a wrong option harms the user's files, or starts a program."""

import shutil
import subprocess
import unittest

from driver import BUILD, ROOT, InScratch, hlofuzz, need_target, with_plugin

PROGRAM = """func.func @main(%a: i32) -> i32 {
  %r = arith.subi %a, %a : i32
  return %r : i32
}
"""


class Confinement(InScratch):
    def setUp(self):
        super().setUp()
        self.notes = self.file("notes.txt", "mine\n")
        self.writer = self.case("log=notes.txt")

    def case(self, option):
        return self.file(
            "cases/a.mlir", f"// pipeline: func.func(with-options{{{option}}})\n{PROGRAM}"
        )

    def wrapper(self, before=""):
        script = f'#!/bin/sh\n{before}\nif true; then exec {with_plugin()[1]} "$@"; fi\n'
        return ["--opt", self.file("my-opt", script, 0o755)]

    def test_a_case_writes_no_file(self):
        fuzz = ["fuzz", "--runs", 5, "--pipeline", "cse", "--ops", "subi", "--out", "campaign"]
        for tool in with_plugin(), self.wrapper():
            shutil.rmtree(self.scratch / "campaign", ignore_errors=True)
            for command in ["check"], ["reduce"], fuzz, [*fuzz, "--known"]:
                result = hlofuzz(command[0], *tool, *command[1:], self.writer, cwd=self.scratch)
                self.assertEqual(self.notes.read_text(), "mine\n", result.args)

    def test_nor_does_it_through_a_worker_or_adoption(self):
        header = "// target: mlir\n// pipeline: snapshot-op-locations{filename=notes.txt}\n"
        path = self.file("b.mlir", header + PROGRAM)
        need_target("mlir")
        self.expect(3, "Permission denied", "check", path)
        self.expect(0, "", "adopt", "--out", "tests", path)
        self.assertEqual(self.notes.read_text(), "mine\n")

    def test_a_case_starts_no_program(self):
        helper = self.file("toolkit/helper", "#!/bin/sh\necho started >&2; exit 1\n", 0o755)
        path = self.case(f"helper={helper}")
        self.assertNotIn("started", hlofuzz("check", *with_plugin(), path).stderr)
        self.expect(2, "could name a file or a program", "check", *self.wrapper(), path)

    def test_the_user_may_give_a_wrapper_any_option(self):
        pipeline = "func.func(with-options{log=mine.log})"
        self.expect(0, "", "check", *self.wrapper(), "--pipeline", pipeline, self.writer)
        self.assertEqual((self.scratch / "mine.log").read_text(), "written\n")

    def test_a_wrapper_keeps_its_log_and_temporary_files(self):
        logs = self.file("logs/old", "").parent
        tool = self.wrapper(f"set -e\necho run >>{logs}/runs\nrm $(mktemp)")
        self.expect(0, "nothing found", "check", *tool, "--pipeline", "cse", self.writer)
        self.assertIn("run", (logs / "runs").read_text())

    def test_a_profile_is_written(self):
        source = self.file(
            "tool.c",
            f"""#include <unistd.h>
            int __llvm_profile_write_file(void);
            int main(int count, char **words) {{
              __llvm_profile_write_file();
              return execv("{BUILD}/arith-opt", words);
            }}""",
        )
        need_target("mlir")
        clang = subprocess.check_output(
            [ROOT / "scripts/newest-tool.sh", "clang"], text=True
        ).strip()
        subprocess.run(
            [clang, "-fprofile-instr-generate", source, "-o", self.scratch / "counted"], check=True
        )
        options = ["--opt", "./counted", "--pipeline", "cse", self.writer]
        self.expect(0, "nothing found", "check", *options)
        self.assertTrue((self.scratch / "default.profraw").exists())
        env = {"LLVM_PROFILE_FILE": f"{self.scratch}/profiles/%m.profraw"}
        self.expect(0, "nothing found", "check", *options, env=env)
        self.assertTrue(list(self.scratch.glob("profiles/*")))

    def test_adoption_writes_its_own_run_line(self):
        need_target("mlir@22")
        bug = (ROOT / "tests/regressions/arith-addui-extended-poison.mlir").read_text()
        self.expect(
            0, "", "adopt", "--out", "tests", self.file("b.mlir", "// RUN: touch ran\n" + bug)
        )
        [test] = self.scratch.glob("tests/*")
        self.assertRegex(test.read_text(), "^// RUN: mlir-opt-22 .*FileCheck")
        self.assertEqual(test.read_text().count("RUN:"), 1)
        self.assertFalse((self.scratch / "ran").exists())


class Folders(InScratch):
    def test_a_folder_of_the_user_s_own_is_refused(self):
        for number, names in enumerate([["pending/a.mlir"], [".lock", "work/a"], ["stats.json"]]):
            files = [self.file(f"{number}/{name}", "{}") for name in names]
            self.expect(2, "", "fuzz", "--runs", 1, "--out", number)
            self.assertEqual([each.read_text() for each in files], ["{}"] * len(files))
            self.assertEqual(len(list((self.scratch / str(number)).iterdir())), len(names))

    def test_gen_overwrites_nothing(self):
        for _ in range(2):
            self.expect(0, "", "gen", "--count", 2, "--out", "cases")
        mine = self.file("cases/000001.mlir", "mine")
        self.expect(2, "exists", "gen", "--count", 3, "--out", "cases")
        self.assertEqual((mine.read_text(), len(list(mine.parent.iterdir()))), ("mine", 2))

    def test_minimize_with_a_wrong_tool_moves_nothing(self):
        options = ["--pipeline", "just-fold", "--ops", "andi,ori", "--types", "i32", "--seed", 1]
        self.expect(0, "", "fuzz", *with_plugin(), *options, "--runs", 100, "--out", "campaign")
        corpus = sorted(self.scratch.glob("campaign/corpus/*"))
        self.assertTrue(corpus)
        bare = with_plugin()[1].split()[0]
        self.expect(3, "left as it is", "minimize", "--opt", bare, "campaign")
        self.expect(
            3, "left as it is", "minimize", *with_plugin(), "--pipeline", "do-nothing", "campaign"
        )
        self.expect(2, "is a campaign on", "minimize", "--opt", BUILD / "arith-opt", "campaign")
        self.assertEqual(sorted(self.scratch.glob("campaign/corpus/*")), corpus)


if __name__ == "__main__":
    unittest.main()
