"""`fuzz --opt` with no other knowledge: a tool's dialects, flags and passes are found by asking."""

import json
import re
import subprocess
import unittest

from driver import (
    BUILD,
    CACHE,
    InScratch,
    findings,
    hlofuzz,
    need_target,
    need_tool,
    stats,
    with_plugin,
)


class AnyTool(InScratch):
    def fuzz(self, *options):
        self.campaign = self.scratch / f"campaign-{len(list(self.scratch.iterdir()))}"
        result = hlofuzz("fuzz", *options, "--seed", 1, "--out", self.campaign)
        self.assertNotEqual(result.returncode, 2, result.stderr)
        self.passes = json.loads((self.campaign / "history.json").read_text())["passes"]
        self.blamed = {each["pass"] for each in findings(self.campaign)}
        return result.stdout + result.stderr

    def small_tool(self, name="arith-opt"):
        need_target("mlir")
        return ["--opt", BUILD / name]

    def test_an_arith_only_tool_and_its_passes(self):
        wanted = "reverse-*,rough-*,zero-*,do-*,drop-returned"
        said = self.fuzz(*self.small_tool(), "--passes", wanted, "--size", 60, "--runs", 400)
        self.assertEqual(len(self.passes), 5)
        self.assertRegex(said, r"never fired \(\d\): do-nothing")
        self.assertEqual(self.blamed, {"reverse-difference"})
        set_aside = {name for name, counts in self.passes.items() if "set_aside" in counts}
        # So few programs need not have a difference.
        rough = {"rough-difference"} if self.passes["rough-difference"]["fired"] else set()
        self.assertEqual(set_aside, {"zero-results", "drop-returned", *rough})

    def test_nesting_and_enum_values_are_found(self):
        self.fuzz(
            *with_plugin(), "--passes", "with-*", "--ops", "subi", "--size", 1, "--runs", 6000
        )
        pipelines = {each["pipeline"] for each in findings(self.campaign)}
        self.assertEqual(pipelines, {"builtin.module(func.func(with-options{mode=bold}))"})

    def test_blocks_of_stripped_and_sanitized_tools_behind_a_launcher(self):
        for name in "arith-opt", "arith-opt-asan":
            script = f'#!/bin/sh\nexport MODE=1\nexec {self.small_tool(name)[1]} "$@"\n'
            launcher = self.file(f"tools/{name}", script, 0o755)
            self.fuzz(
                "--opt",
                launcher,
                "--pipeline",
                "product-crashes",
                "--ops",
                "muli,addi",
                "--runs",
                40,
            )
            self.assertGreater(stats(self.campaign)["blocks"], 1000)
            self.assertEqual(self.blamed, {"product-crashes"})
            self.assertFalse(any("TRAP" in each["summary"] for each in findings(self.campaign)))

    def test_a_reproducer_checks_the_output_of_a_tool_behind_a_launcher(self):
        tool = self.small_tool("arith-opt")[1]
        launcher = self.file("tools/my-opt", f'#!/bin/sh\nexec {tool} "$@"\n', 0o755)
        case = self.file(
            "case.mlir",
            "func.func @main(%a: i32, %b: i32) -> i32 {\n"
            "  %0 = arith.subi %a, %b : i32\n  return %0 : i32\n}\n",
        )
        said = hlofuzz("reduce", "--opt", launcher, "--pipeline", "reverse-difference", case).stdout
        self.assertIn("// WRONG", said)

    def test_blocks_of_the_user_s_own_python(self):
        need_target("jaxlib@0.10.2")
        python = CACHE / "jaxlib-0.10.2/bin/python3"
        self.fuzz("--target", "jaxlib", "--python", python, "--pipeline", "cse", "--runs", 50)
        self.assertGreater(stats(self.campaign)["blocks"], 1000)

    def test_a_campaign_resumes_on_its_own_version(self):
        need_target("jaxlib@0.6.2")
        for name in "jaxlib@0.6.2", "jaxlib":
            options = ["--pipeline", "cse", "--ops", "stablehlo.add", "--runs", 50, "--seed", 1]
            said = hlofuzz("fuzz", "--target", name, *options, "--out", self.scratch / "old").stdout
            self.assertIn("jaxlib@0.6.2: 0 findings", said)

    def test_heir(self):
        tool = need_tool("heir")
        listed = subprocess.run([tool, "--help"], capture_output=True, text=True, check=True).stdout
        names = set(re.findall(r"^ {6}--((?:secret|lwe|arith-to)-[a-z-]+) ", listed, re.MULTILINE))
        wanted = ["--passes", "secret-*,lwe-*,arith-to-*", "--ops", "xori", "--types", "i8"]
        self.fuzz("--opt", tool, *wanted, "--size", 1, "--runs", 2 * 25 * len(names))
        tried = {name for name in names if self.passes.get(name, {}).get("runs")}
        self.assertGreaterEqual(len(tried), 0.9 * len(names), names - tried)
        self.assertGreater(stats(self.campaign)["blocks"], 10000)

    def test_xdsl(self):
        options = ["--passes", "cse,dce", "--ops", "arith.addi", "--types", "i32", "--runs", 30]
        self.fuzz("--opt", need_tool("xdsl"), *options)
        self.assertEqual(set(self.passes), {"cse", "dce"})
        self.assertGreater(stats(self.campaign)["lanes_compared"], 0)

    def test_a_traceback_is_a_crash_only_for_a_bug(self):
        path = self.file("a.mlir", "func.func @main(%a: i8) {\n  return\n}\n")
        for exception, status, part in (
            ("KeyError", 1, "crash"),
            ("NotImplementedError", 3, "stops"),
        ):
            script = (
                "#!/usr/bin/env python3\nimport sys\ntext = sys.stdin.read()\n"
                f"if 'mine' in str(sys.argv) and 'i8' in text:\n    raise {exception}\n"
                "print(text)\n"
            )
            tool = self.file("py-opt", script, 0o755)
            self.expect(status, part, "check", "--opt", tool, "--pipeline", "mine", path)


if __name__ == "__main__":
    unittest.main()
