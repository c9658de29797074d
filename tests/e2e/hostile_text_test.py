"""Paths, names and diagnostics stay text in commands, tests, reports and on the terminal."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from shlex import quote

from driver import BUILD, ROOT, findings, hlofuzz, need_target, plant_cases, stats

LLVM = Path("/usr/lib/llvm-22")
# If a shell, lit or a browser obeys any of it, a file named `ran` or an element appears.
SHELL = "$(touch ran) `touch ran`; touch ran #"
NAME = f"a 'b' \"c\" {SHELL} %s %(line) (d+0x1), <img src=x> é\\"
SAID = f"<script>x</script> {SHELL} \x1b[2J\x1b]0;x\x07\x9b RUN: touch ran CHECK-NOT: func"
CRASH = next(ROOT.glob("tests/regressions/**/arith-addui-extended-poison.mlir"))
LIT_CONFIG = """import os, lit.formats
config.name = "hostile"
config.test_format = lit.formats.ShTest(execute_external=lit_config.params["shell"] == "bash")
config.suffixes = [".mlir"]
config.environment = dict(os.environ)
"""


class HostileText(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.scratch)
        self.place = self.scratch / NAME
        self.place.mkdir()

    def tearDown(self):
        self.assertEqual(list(self.scratch.rglob("ran")), [])

    def assert_printable(self, text):
        self.assertNotRegex(text, "[\x00-\x08\x0b-\x1f\x7f-\x9f]")

    def installed(self):
        """The environment under which the helpers lie in a hostile folder."""
        folder = self.place / "lib:exec"
        folder.symlink_to(BUILD)
        return {"HLOFUZZ_LIBEXEC": str(folder)}

    def lit_verdicts(self, test):
        suite = self.scratch / "suite"
        suite.mkdir(exist_ok=True)
        (suite / "lit.cfg").write_text(LIT_CONFIG)
        shutil.copy(test, suite)
        env = {**os.environ, "PATH": f"{LLVM / 'bin'}:{os.environ['PATH']}"}
        commands = [["lit", "-j1", f"-Dshell={shell}", suite] for shell in ("bash", "own")]
        runs = [
            subprocess.run(each, env=env, capture_output=True, check=False) for each in commands
        ]
        return [b"PASS" if run.returncode == 0 else run.stdout.split(b"\n")[1][:4] for run in runs]

    def test_each_engine_takes_any_folder_seed_and_installation(self):
        need_target("mlir")
        seed = self.place / f"{NAME}.mlir"
        seed.write_text('func.func @"<b>$(touch ran)\\1B"(%x: i8) -> i8 {\n  return %x : i8\n}\n')
        narrow = ["--target", "mlir", "--pipeline", "cse", "--ops", "addi", "--types", "i8"]
        env = self.installed()
        for engine, least in [("libfuzzer", 5), ("afl", 5), ("blind", 1)]:
            with self.subTest(engine):
                folder = Path(f"-{engine} @@ {NAME}\n\x1b[2J")
                options = ["--engine", engine, "--runs", 100, "--seed", 1, f"--out={folder}"]
                result = hlofuzz("fuzz", *narrow, *options, seed, env=env)
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertEqual(stats(folder)["rejected"], 0)
                corpus = [path.read_text() for path in (folder / "corpus").iterdir()]
                self.assertGreaterEqual(len(corpus), least)
                self.assertIn('@"<b>$(touch ran)\\1B"', "".join(corpus))
                report = hlofuzz("report", f"./{folder}").stdout
                self.assertIn("\\1B[2J/report.html", report)

    def test_the_users_tool_and_what_it_says(self):
        need_target("mlir@22")
        tool = self.place / f"{NAME} opt"
        script = '#!/bin/sh\nprogram=$(cat "$(printf "%s\\n" "$@" | grep "mlir$" || echo -)")\n'
        fault = (
            f'*cse*stablehlo.sine*) printf "%s\\n" {quote(f"LLVM ERROR: {SAID}")} >&2; exit 1 ;;'
        )
        tool.write_text(f'{script}case "$* $program" in {fault} esac\nprintf "%s\\n" "$program"\n')
        tool.chmod(0o755)
        folder = self.place / "campaign"
        plant_cases(folder, [])
        (folder / "pending/case.mlir").write_text(
            "func.func @main(%x: tensor<f32>) -> tensor<f32> {\n"
            "  %y = stablehlo.sine %x : tensor<f32>\n  return %y : tensor<f32>\n}\n"
        )
        target = ["--opt", quote(str(tool)), "--pipeline", "cse"]
        narrow = ["--ops", "stablehlo.add", "--types", "f32", "--engine", "blind", "--runs", 2]
        results = [hlofuzz("fuzz", *target, *narrow, "--out", folder)]
        while (
            results[-1].returncode == 1 and not findings(folder) and list(folder.glob("pending/*"))
        ):
            results.append(hlofuzz("fuzz", *target, *narrow, "--out", folder))
        [finding] = findings(folder)
        test = finding["folder"] / "repro.mlir"
        results += [hlofuzz("report", folder), hlofuzz("check", *target, test)]
        self.assertIn("\\1B[", results[-1].stdout)
        for result in results:
            self.assert_printable(result.stdout + result.stderr)

        self.assertEqual(finding["target"], f"opt:{tool.name}")
        self.assertIn("<script>x</script>", finding["summary"])
        page = (folder / "report.html").read_text()
        self.assertIn("&lt;script>x", page)
        self.assertNotRegex(page, "<script|<img")
        report = (finding["folder"] / "report.md").read_text()
        self.assert_printable(report + test.read_text())
        prose = [line for line in report.splitlines() if not line.startswith("    ")]
        self.assertNotIn("<", "".join(prose).replace(f"`` opt:{tool.name} ``", ""))
        [command] = report.split("## Command")[1].split("##")[0].strip().splitlines()
        on_path = os.environ | {"PATH": f"{tool.parent}:{os.environ['PATH']}"}
        shown = subprocess.run(
            ["sh", "-c", command],
            cwd=test.parent,
            env=on_path,
            capture_output=True,
            text=True,
            check=False,
        )
        self.assertIn(SAID, shown.stderr)

        self.assertEqual(self.lit_verdicts(test), [b"FAIL", b"FAIL"])
        tool.write_text(f'{script}printf "%s\\n" "$program"\n')
        self.assertEqual(self.lit_verdicts(test), [b"PASS", b"PASS"])

    def test_a_tool_is_forked_and_gets_the_users_settings_under_each_engine(self):
        script = self.place / "tool"
        script.write_text(
            'grep -q fork-server "/proc/$$/maps" || echo "not forked" >>"$0.log"\n'
            'case $ASAN_OPTIONS in *"$WANTED":*) ;; *) echo "$ASAN_OPTIONS" >>"$0.log" ;; esac\n'
            "exec cat\n"
        )
        wanted = 'suppressions="/a b,c:d\'"'
        env = {**self.installed(), "ASAN_OPTIONS": wanted, "WANTED": wanted}
        target = [
            "--opt",
            f"sh {quote(str(script))}",
            "--pipeline",
            "cse",
            "--ops",
            "stablehlo.add",
        ]
        for engine in ["libfuzzer", "afl"]:
            options = ["--types", "f32", "--engine", engine, "--runs", 2, "--out", engine]
            result = hlofuzz("fuzz", *target, *options, env=env)
            self.assertNotEqual(result.returncode, 2, result.stderr)
            self.assertGreaterEqual(stats(Path(engine))["programs"], 2)
        self.assertEqual([path.read_text() for path in self.place.glob("*.log")], [])

    def test_a_crash_has_the_same_stack_wherever_the_compiler_lies(self):
        need_target("mlir@22")
        libraries = self.scratch / "a 'b' \"c\" (d+0x1)"
        libraries.symlink_to(LLVM / "lib")
        env = {**self.installed(), "LD_LIBRARY_PATH": str(libraries)}
        here, there = (hlofuzz("check", "--target", "mlir@22", CRASH, env=e) for e in ({}, env))
        self.assertIn("AddUIExtendedOp::fold", here.stdout)
        self.assertEqual(there.stdout, here.stdout)

    def test_a_python_target_in_any_cache_and_its_script(self):
        need_target("jaxlib@0.10.2")
        default = Path(os.getenv("XDG_CACHE_HOME") or Path.home() / ".cache") / "hlofuzz"
        cache = self.place / "cache"
        cache.symlink_to(os.getenv("HLOFUZZ_CACHE") or default)
        env = {**self.installed(), "HLOFUZZ_CACHE": str(cache)}
        bug = next(ROOT.glob("tests/regressions/**/stablehlo-signless-constant.mlir")).read_text()
        name = "@\"main''' \\22\\22\\22 \\\\ sys.argv[1]; $(touch ran)\""
        folder = self.place / "campaign"
        plant_cases(folder, [bug.replace("@main", name)])
        narrow = ["--ops", "stablehlo.add", "--types", "f32", "--engine", "blind", "--runs", 1]
        while list(folder.glob("pending/*")):
            result = hlofuzz("fuzz", "--target", "jaxlib@0.10.2", *narrow, "--out", folder, env=env)
            self.assertNotEqual(result.returncode, 2, result.stderr)
        [finding] = findings(folder)
        script = finding["folder"] / "repro.py"
        values = {}
        exec(script.read_text().split("\nimport")[0].split("\nfrom")[0], values)
        self.assertIn(
            values["PROGRAM"].split("func.func")[1], script.with_suffix(".mlir").read_text()
        )
        self.assertIn("touch ran", values["PROGRAM"])
        self.assertEqual(
            values["PIPELINE"], json.loads(script.with_name("finding.json").read_text())["pipeline"]
        )


if __name__ == "__main__":
    unittest.main()
