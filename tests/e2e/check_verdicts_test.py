"""`check` exits 0 only for what it judged, and says what it did not."""

import subprocess
import unittest

from driver import CACHE, ROOT, InScratch, need_target, with_plugin

DIFFERENCE = """(%a: i32, %b: i32) -> i32 {
  %r = arith.subi %a, %b : i32
  return %r : i32
}
"""
MAIN = "func.func @main" + DIFFERENCE
NO_OPINION = {"HLOFUZZ_SECOND_OPINION": "0"}


class Verdicts(InScratch):
    def check(self, status, part, pipeline, text, *options):
        path = self.file("case.mlir", text)
        arguments = ["check", *with_plugin(), "--pipeline", pipeline, *options, path]
        return self.expect(status, part, *arguments, env=NO_OPINION)

    def judged(self, text):
        self.check(1, "wrong-value", "reverse-difference", text)
        self.check(0, "nothing found", "canonicalize", text)

    def test_the_verdict_counts_lanes(self):
        text = MAIN.replace("i32", "vector<5xi32>").replace("subi %a, %b", "subi %a, %a")
        self.check(0, ": 5 lanes compared\n", "canonicalize", text)
        self.check(0, "came back unchanged", "do-nothing", text)

    def test_every_function_is_judged(self):
        self.judged("func.func @main() { return }\nfunc.func @other" + DIFFERENCE)
        self.judged("func.func private @lone" + DIFFERENCE)
        self.judged("func.func @main() { return }\nmodule @inner { module {\n" + MAIN + "} }")

    def test_a_private_function_is_judged_through_its_callers(self):
        text = f"""func.func private @inner{DIFFERENCE}
        func.func @main(%a: i32) -> i32 {{
          %one = arith.constant 1 : i32
          %r = func.call @inner(%a, %one) : (i32, i32) -> i32
          return %r : i32
        }}"""
        self.judged(text)
        self.check(0, "1 lane compared", "sccp,remove-dead-values", text)

    def test_each_kind_of_function_can_be_reduced(self):
        beside = "func.func @main() { return }\nfunc.func @other" + DIFFERENCE
        for text in (
            beside,
            f"module {{ module {{ {MAIN} }} }}",
            "func.func private @f" + DIFFERENCE,
        ):
            options = ["--pipeline", "reverse-difference", self.file("case.mlir", text)]
            self.check(
                1,
                "wrong-value",
                "reverse-difference",
                self.expect(0, "arith.subi", "reduce", *with_plugin(), *options),
            )

    def test_a_large_program(self):
        self.judged(MAIN.replace("i32", "tensor<500x500xi32>"))

    def test_a_buffer_that_is_only_passed(self):
        self.judged(MAIN.replace("%b: i32", "%b: i32, %buffer: memref<2xi8>"))

    def test_a_buffer_that_is_read(self):
        load = "  %b = memref.load %m[] : memref<i32>\n  %r ="
        self.judged(MAIN.replace("%b: i32)", "%m: memref<i32>)").replace("  %r =", load))

    def test_a_function_without_a_body(self):
        text = """func.func private @outside(i32) -> i32
        func.func @main(%a: i32) -> i32 {
          %b = func.call @outside(%a) : (i32) -> i32
          %zero = arith.constant 0 : i32
          %c = arith.addi %a, %zero : i32
          %r = arith.subi %c, %b : i32
          return %r : i32
        }"""
        self.judged(text)
        path = self.file("native.mlir", text)
        self.expect(
            3, "outside itself", "check", "--target", "mlir", "--pipeline", "lower-and-run", path
        )

    def test_a_public_function_must_stay(self):
        self.check(1, "@main is gone", "drop-functions", MAIN)
        self.check(3, "no function of its name", "convert-func-to-llvm", MAIN)
        self.check(3, "@main were not compared", "symbol-privatize,symbol-dce", MAIN)

    def test_what_was_not_judged_is_said(self):
        self.check(3, "no program", "cse", "// nothing but a comment\n")
        self.check(3, "gave up", "give-up", MAIN)
        loads = MAIN.replace("%b: i32)", "%p: !llvm.ptr)").replace(
            "  %r =", "  %b = llvm.load %p : !llvm.ptr -> i32\n  %r ="
        )
        self.check(3, "llvm.", "reverse-difference", loads)
        self.check(0, "unchanged", "do-nothing", loads)
        other = "func.func @sum" + DIFFERENCE.replace("subi %a, %b", "subi %a, %a")
        self.check(0, "1 lane compared", "canonicalize", loads + other)
        poison = MAIN.replace(", %b: i32", "").replace("  %r =", "  %b = ub.poison : i32\n  %r =")
        self.check(3, "every lane", "reverse-difference", poison)

    def test_inputs_that_fit_are_found(self):
        text = """func.func @main(%t: tensor<?xi8>, %n: index, %m: index) -> tensor<?x7x?xi8> {
          %r = tensor.expand_shape %t [[0, 1, 2]] output_shape [%n, 7, %m]
              : tensor<?xi8> into tensor<?x7x?xi8>
          %s = arith.subi %r, %r : tensor<?x7x?xi8>
          return %s : tensor<?x7x?xi8>
        }"""
        self.check(1, "invalid-ir", "drop-returned", text)
        never = text.replace(
            "  %r =", "  %u = tensor.cast %t : tensor<?xi8> to tensor<5xi8>\n %r ="
        )
        self.check(3, "no inputs were found", "drop-returned", never)

    def test_a_pure_op_may_be_hoisted(self):
        for op, use in [
            ("tensor.extract %t[%i] : tensor<2xi32>", "arith.addi %v, %sum : i32"),
            ("math.ipowi %zero, %minus : i32", "arith.addi %v, %sum : i32"),
            (
                "tensor.extract_slice %t[%i] [%i] [1] : tensor<2xi32> to tensor<?xi32>",
                "tensor.extract %v[%k] : tensor<?xi32>",
            ),
        ]:
            text = f"""// input: dense<3> : tensor<2xi32>\n// input: 9 : index\n// input: 0 : i32
            func.func @main(%t: tensor<2xi32>, %i: index, %zero: i32) -> i32 {{
              %end = arith.index_cast %zero : i32 to index
              %minus = arith.constant -1 : i32
              %r = scf.for %k = %i to %end step %i iter_args(%sum = %zero) -> i32 {{
                %v = {op}
                %next = {use}
                scf.yield %next : i32
              }}
              return %r : i32
            }}"""
            self.check(0, "1 lane compared\n", "loop-invariant-code-motion", text)

    def test_a_bad_index_may_be_checked_at_run_time(self):
        text = """func.func @main(%t: tensor<2xi32>, %i: index) -> i32 {
          %v = tensor.extract %t[%i] : tensor<2xi32>
          return %v : i32
        }"""
        self.check(0, "1 lane compared\n", "generate-runtime-verification", text)

    def test_known_means_the_same_bug_in_any_size_or_type(self):
        known = self.file("known/a.mlir", "// pipeline: reverse-difference\n" + MAIN)
        wider = MAIN.replace("i32", "vector<3x2xi8>")
        self.check(0, f"known: {known}", "reverse-difference", wider, "--known", known)
        self.check(1, "wrong-value", "func.func(with-options{mode=bold})", MAIN, "--known", known)

    def test_a_bug_of_the_stock_folders_is_not_the_pass_s(self):
        bug = (ROOT / "tests/regressions/arith-index-cast-round-trip.mlir").read_text()
        if "mlir-opt-22" not in with_plugin()[1]:
            self.skipTest("the bug is one of MLIR 22")
        self.check(1, "wrong-value in canonicalize", "just-fold", bug)

    def test_a_tool_that_lacks_a_flag(self):
        script = f"""#!/bin/sh
        case $* in *with-hex*) echo "Unknown command line argument" >&2; exit 1;; esac
        exec {with_plugin()[1]} "$@"
        """
        options = ["--opt", self.file("tool/old-opt", script, 0o755), self.file("a.mlir", MAIN)]
        self.expect(0, "nothing found", "check", "--pipeline", "cse", *options)

    def test_a_pipeline_on_an_op_that_does_not_exist(self):
        self.check(2, "no op 'fun.func'", "fun.func(cse)", MAIN)
        self.check(0, "unchanged", "gpu.module(cse)", MAIN)


class FilesAsSaved(InScratch):
    def test_header_keys_in_any_case_and_spacing(self):
        header = "// Input: the two numbers\n//INPUT : 7 : i32\n/// Input:  2 : i32\n"
        self.expect(0, "5 : i32", "run", self.file("a.mlir", header + MAIN))

    def test_any_line_ends(self):
        for end in "\r", "\r\n":
            text = ("// input: 7 : i32\n// input: 2 : i32\n" + MAIN).replace("\n", end)
            self.expect(0, "5 : i32", "run", self.file("a.mlir", text))

    def test_utf_16_is_named(self):
        for encoding in "utf-16", "utf-16-be":
            self.expect(1, "UTF-16", "verify", self.file("a.mlir", MAIN.encode(encoding)))

    def test_a_dump_of_passes(self):
        dump = "".join(f"// -----// IR Dump After {n} //----- //\n{MAIN}\n" for n in "AB")
        said = self.expect(0, "", "check", "--pipeline", "fold", self.file("a.mlir", dump))
        self.assertEqual(said.count("nothing found"), 2)

    def test_bytecode(self):
        tool = with_plugin()[1].split()[0]
        subprocess.run(
            [tool, "--emit-bytecode", "-o", self.scratch / "a.mlirbc"],
            input=MAIN.encode(),
            check=True,
        )
        self.expect(
            1,
            "wrong-value",
            "check",
            *with_plugin(),
            "--pipeline",
            "reverse-difference",
            "a.mlirbc",
        )
        self.expect(0, "", "verify", "a.mlirbc")

    def test_a_portable_artifact(self):
        need_target("jaxlib@0.10.2")
        program = """func.func @main() -> tensor<i8> {
          %c = stablehlo.constant dense<9> : tensor<i8>
          return %c : tensor<i8>
        }"""
        script = (
            "import sys; from jaxlib.mlir.dialects import stablehlo as s; "
            "sys.stdout.buffer.write(s.serialize_portable_artifact_str(sys.argv[1], '1.0.0'))"
        )
        python = CACHE / "jaxlib-0.10.2/bin/python3"
        made = subprocess.run([python, "-c", script, program], stdout=subprocess.PIPE, check=True)
        path = self.file("a.bin", made.stdout)
        self.expect(0, "dense<9>", "run", path)
        self.expect(0, "1 lane", "check", "--target", "jaxlib@0.10.2", "--pipeline", "cse", path)

    def test_what_cannot_be_read_is_not_called_invalid(self):
        def verify(status, body, before=""):
            text = f"{before}\nfunc.func @main(%a: i8, %t: tensor<2xi8>) {{\n{body}\n}}"
            self.expect(status, "", "verify", self.file("a.mlir", text))

        traits = '#t = {indexing_maps = [affine_map<(d) -> (d)>], iterator_types = ["parallel"]}'
        generic = "linalg.generic #t outs(%t : tensor<2xi8>) { ^b(%x: i8): linalg.yield %a : i8 }"
        verify(0, f"%r = {generic} -> tensor<2xi8>\nreturn", traits)
        verify(0, "%r = arith.extui %a nneg : i8 to i16\nreturn")
        verify(3, "%r = arith.addi %a, %a saturating : i8\nreturn")
        verify(3, "stablehlo.return")
        verify(3, "func.call @f() : () -> ()\nreturn", '"my.func"() {sym_name = "f"} : () -> ()')
        late = "^use: %s = arith.addi %v, %v : i8\nreturn\n^def: %v = arith.addi %a, %a : i8"
        verify(3, f"cf.br ^def\n{late}\ncf.br ^use")
        verify(1, "%r = arith.addi %a %a : i8\nreturn")
        verify(1, "func.call @f() : () -> ()\nreturn")


class Rows(InScratch):
    def result(self, type, op, *inputs):
        header = "".join(f"// input: dense<{each}> : {type}\n" for each in inputs)
        arguments = ", ".join(f"%{name}: {type}" for name in "abc"[: len(inputs)])
        result = op.rpartition(" ")[2]
        body = f"%r = {op}\nreturn %r : {result}"
        text = f"{header}func.func @main({arguments}) -> {result} {{\n{body}\n}}"
        return self.expect(0, "", "run", self.file("a.mlir", text)).split(" : ")[0:2]

    def test_clamp(self):
        type = "vector<4xf32>"
        op = f"math.clampf %a to [%b, %c] : {type}"
        values, rest = self.result(type, op, "[-9.0, 3.0, 9.0, 3.0]", "[2.0, 2.0, 2.0, 5.0]", "4.0")
        self.assertTrue(values.startswith("dense<[2.0, 3.0, 4.0, "), values)
        self.assertIn("states: eeeu", rest)

    def test_total_order(self):
        type = "tensor<3xf32>"
        op = f"stablehlo.compare GT, %a, %b, TOTALORDER : ({type}, {type}) -> tensor<3xi1>"
        said = self.result(type, op, "[0.0, 0xFFC00000, 0x7FC00000]", "[-0.0, -9.0, 0x7F800000]")
        self.assertEqual(said, ["dense<[true, false, true]>", "tensor<3xi1>\n"])

    def test_a_flag_that_is_broken_gives_poison(self):
        op = "arith.extui %a nneg : vector<2xi8> to vector<2xi16>"
        self.assertIn("states: ep", self.result("vector<2xi8>", op, "[1, -1]")[1])


if __name__ == "__main__":
    unittest.main()
