"""Each limit of docs/reference.md is refused with a message, and input below them is right."""

import struct
import subprocess
import tempfile
import unittest
from pathlib import Path

from driver import HLOFUZZ
from large_programs import GROWING, HUGE, T, huge_splat, main_of, nested_calls, repeated

UNSUPPORTED = 3
# Far above what any of these needs, and below what filling the tensors would take.
ADDRESS_SPACE = 1 << 30


def taking(*types):
    arguments = ", ".join(f"%a{i}: {each}" for i, each in enumerate(types))
    return f"func.func @main({arguments}) {{\nreturn\n}}\n"


class Limits(unittest.TestCase):
    def setUp(self):
        self.path = Path(self.enterContext(tempfile.TemporaryDirectory())) / "large.mlir"

    def expect(self, command, text, status=0, message=""):
        if text is not None:
            self.path.write_text(text)
        # The sanitized worker reserves terabytes.
        limit = [] if command[0] in ("check", "reduce") else ["prlimit", f"--as={ADDRESS_SPACE}"]
        done = subprocess.run(
            [*limit, HLOFUZZ, *command, self.path], capture_output=True, text=True
        )
        self.assertEqual(done.returncode, status, done.stderr[:500])
        self.assertIn(message, done.stdout + done.stderr)
        return done.stdout

    def refused(self, text, message, command="verify"):
        self.expect([command], text, UNSUPPORTED, message)

    def test_file_size(self):
        with self.path.open("wb") as sparse:
            sparse.truncate((4 << 30) + 1)
        self.refused(None, "the file is past the limit of 4 GiB")

    def test_rank_and_size(self):
        self.expect(["verify"], taking(f"tensor<{'2147483647x' * 12}f32>"))
        for shape in ["1x" * 13, "1x" * 100, "2147483648x"]:
            self.refused(taking(f"tensor<{shape}f32>"), "limit of rank 12 and size 2147483647")

    def test_nesting(self):
        deep, message = 100_000, "nesting is past the limit of 100"
        self.expect(["verify"], taking("tuple<" * 99 + "i1" + ">" * 99))
        self.refused(taking("tuple<" * deep + "i1" + ">" * deep), message)
        self.refused(main_of("", attributes=f"attributes {{a = {'[' * deep}}}"), message)
        self.refused('"a.b"() ({' * deep, message)
        through_aliases = "!t0 = i1\n" + repeated("!t$j = tuple<!t$i>\n", 100, "")
        self.expect(["verify"], through_aliases.replace("tuple<!t99>", "!t99") + taking("!t100"))
        self.refused(through_aliases + taking("!t100"), message)

    def test_aliases_that_double(self):
        for first, double in [
            ("!a0 = i1", "!a$j = tuple<!a$i, !a$i>"),
            ("#a0 = 1", "#a$j = [#a$i, #a$i]"),
        ]:
            self.refused(f"{first}\n{repeated(double, 60)}", "the aliases are past the limit")

    def test_nesting_of_calls(self):
        self.expect(["run"], nested_calls(99, 9), message="tensor<i32>")
        self.refused(nested_calls(200, 1), "nested past 100", "run")
        self.refused(nested_calls(99, 95), "regions and calls are nested past 1000", "run")

    def test_an_endless_loop_of_empty_regions(self):
        text = """func.func @main() {
          %true = arith.constant true
          scf.while : () -> () { scf.condition(%true) } do { scf.yield }
          return
        }"""
        self.refused(text, "past the interpreter's limit", "run")

    def test_memory_that_runs_out_is_named(self):
        self.path.write_text(taking("tensor<4000000xf32>"))
        done = subprocess.run(
            ["prlimit", f"--as={32 << 20}", HLOFUZZ, "run", self.path], capture_output=True
        )
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"cannot allocate", done.stderr)

    def test_inputs_are_measured_before_any_is_made(self):
        large = "tensor<4000000xf32>"
        self.refused(taking(*[large] * 50, HUGE), "past the limit of 4194304 elements", "run")
        self.refused(taking(*[large] * 100), "past the limit of 268435456", "run")
        self.expect(["check", "--pipeline", "fold"], taking(*[large] * 100), 0, "nothing found")
        given = f"// input: dense<1.0> : {HUGE}\n{taking(HUGE)}"
        self.expect(["run"], given, 1, "at most 4194304 elements")

    def test_a_huge_splat_is_never_filled(self):
        constant = f"dense<1.0> : {HUGE}"
        self.expect(["verify"], huge_splat())
        self.expect(["opt", "--pipeline", "fold,reify"], None, message=constant)
        self.expect(["check", "--pipeline", "fold"], None, message="nothing found")
        self.refused(None, "past the interpreter's limit of 100000000 steps", "run")
        as_hex = huge_splat().replace("1.0", '"0x0000803F"')
        self.expect(["opt", "--pipeline", "fold"], as_hex, message=constant)

    def test_a_long_hex_constant_stays_hex(self):
        numbers = range(-300, 300)
        for elem, code, count in [("i16", "h", 600), ("f64", "d", 600), ("complex<f32>", "f", 600)]:
            parts = [*numbers] * (2 if "complex" in elem else 1)
            digits = struct.pack(f"<{len(parts)}{code}", *parts).hex().upper()
            shaped = f"tensor<{count}x{elem}>"
            text = huge_splat(0).replace(HUGE, shaped).replace("1.0", f'"0x{digits}"')
            self.expect(["opt", "--pipeline", "fold"], text, message=f'dense<"0x{digits}">')
            reshaped = text.replace(
                "return %v0", f"%v1 = stablehlo.reshape %v0 : ({shaped}) -> {shaped}\nreturn %v1"
            )
            output = self.expect(["opt", "--pipeline", "fold"], reshaped, message=digits)
            self.assertNotIn("reshape", output)
            self.assertRegex(self.expect(["run"], None), r"^dense<\[\(?-300(\.0)?, -299")

    def test_large_programs_keep_their_meaning(self):
        for grow in GROWING:
            with self.subTest(grow.__name__):
                results = self.expect(["run"], grow(2000))
                self.assertIn(T, results)
                output = self.expect(["opt", "--pipeline", "fold,expand{target=0.9.0}"], None)
                self.assertEqual(self.expect(["run"], output), results)

    def test_a_program_too_large_for_a_compiler(self):
        text = main_of("", attributes=f'attributes {{a.text = "{"a" * (16 << 20)}"}}')
        self.expect(["check", "--pipeline", "fold"], text, UNSUPPORTED, "the limit of 16 MiB")

    def test_a_repeated_name_is_seen_among_many(self):
        functions = repeated("func.func private @f$i()", 100)
        self.expect(["verify"], f"{functions}\nfunc.func private @f50()", 1, ":101:1: error")
        fields = f"attributes {{{repeated('a$i = 1', 100, ', ')}, a50}}"
        self.expect(["verify"], main_of("", attributes=fields), 1, "'a50' is given twice")


if __name__ == "__main__":
    unittest.main()
