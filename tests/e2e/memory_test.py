"""Values through memory: each kind of error is found where it is planted, and only there."""

import json
import unittest

from driver import InScratch, hlofuzz, need_target, with_replacing_opt

NO_OPINION = {"HLOFUZZ_SECOND_OPINION": "0"}

# The dead constant makes every pass here change the text.
SCRATCH = """
memref.global "private" constant @table : memref<4xi32> = dense<[1, 2, 3, 4]>
memref.global @state : memref<4xi32> = dense<0>
func.func @main(%x: i32, %out: memref<4xi32>) -> i32 {
  %dead = arith.constant 9 : i64
  %two = arith.constant 2 : index
  %table = memref.get_global @table : memref<4xi32>
  %state = memref.get_global @state : memref<4xi32>
  %buffer = memref.alloc() : memref<4xi32>
  memref.copy %table, %buffer : memref<4xi32> to memref<4xi32>
  memref.store %x, %state[%two] : memref<4xi32>
  %read = memref.load %buffer[%two] : memref<4xi32>
  memref.store %read, %out[%two] : memref<4xi32>
  memref.dealloc %buffer : memref<4xi32>
  return %read : i32
}
"""
FREE = "memref.dealloc %alloc : memref<4xi32>"

RECURRENCE = """
func.func @main(%m: memref<8xi32>) {
  %dead = arith.constant 9 : i64
  affine.for %i = 1 to 8 {
    %before = affine.load %m[%i - 1] : memref<8xi32>
    %own = affine.load %m[%i] : memref<8xi32>
    %sum = arith.addi %before, %own : i32
    affine.store %sum, %m[%i] : memref<8xi32>
  }
  return
}
"""
AS_PARALLEL = "affine.for %arg1 = 1 to 8", "affine.parallel (%arg1) = (1) to (8)"

DIFFERENCE = """
func.func @main(%a: TYPE, %b: TYPE) -> TYPE {
  %r = arith.subi %a, %b : TYPE
  return %r : TYPE
}
"""
BUFFERIZE = (
    "convert-elementwise-to-linalg,one-shot-bufferize{bufferize-function-boundaries=true "
    "function-boundary-type-conversion=identity-layout-map}"
)

TILED = """// pipeline: transform-interpreter
module attributes {transform.with_named_sequence} {
  func.func @main(%a: tensor<5xi32>, %b: tensor<5xi32>) -> tensor<5xi32> {
    %r = linalg.map { arith.subi } ins(%a, %b : tensor<5xi32>, tensor<5xi32>)
        outs(%a : tensor<5xi32>)
    return %r : tensor<5xi32>
  }
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %0 = transform.structured.match ops{["func.func"]} in %root
        : (!transform.any_op) -> !transform.any_op
    transform.apply_cse to %0 : !transform.any_op
    %1 = transform.structured.match ops{["linalg.map"]} in %root
        : (!transform.any_op) -> !transform.any_op
    %2:2 = transform.structured.tile_using_for %1 tile_sizes [2]
        : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
"""


class Planted(InScratch):
    def check(self, status, part, program, pipeline, *replacement):
        tool = with_replacing_opt(*replacement) if replacement else ["--target", "mlir@22"]
        need_target("mlir@22")
        arguments = ["check", *tool, "--pipeline", pipeline, self.file("case.mlir", program)]
        return self.expect(status, part, *arguments, env=NO_OPINION)

    def test_errors_of_memory(self):
        self.check(0, "9 lanes compared", SCRATCH, "cse")
        for message, old, new in [
            ("out of bounds", "constant 2 : index", "constant 4 : index"),
            ("use after free", "%2 = memref.load", f"{FREE}\n%2 = memref.load"),
            ("double free", FREE, f"{FREE}\n{FREE}"),
            ("write to a constant", "%arg0, %1[", "%arg0, %0["),
            ("not from the heap", "memref.alloc()", "memref.alloca()"),
            ("never written", "memref.copy", "// memref.copy"),
            ("argument 1", "memref.store %2", "// memref.store %2"),
            ("@state", "memref.store %arg0", "// memref.store %arg0"),
        ]:
            with self.subTest(message):
                self.check(1, message, SCRATCH, "cse", old, new)

    def test_a_leak_counts_only_where_deallocation_is_promised(self):
        program = SCRATCH.replace("memref.dealloc", "// memref.dealloc")
        self.check(0, "nothing found", program, "cse")
        pipeline = "buffer-deallocation-pipeline"
        self.check(0, "nothing found", program, pipeline)
        self.check(1, "leaks memory", program, pipeline, "memref.dealloc", "// memref.dealloc")

    def test_a_race(self):
        self.check(1, "a race", RECURRENCE, "cse", *AS_PARALLEL)
        independent = RECURRENCE.replace("%i - 1", "%i").replace("addi", "muli")
        self.check(0, "nothing found", independent, "cse", *AS_PARALLEL)

    def test_changed_signatures(self):
        for data, pipeline, old, new in [
            ("tensor<3xi32>", BUFFERIZE, "arith.subi", "arith.addi"),
            (
                "tensor<3xi32>",
                f"{BUFFERIZE},buffer-results-to-out-params{{modify-public-functions=true}}",
                "memref.copy",
                "// memref.copy",
            ),
            ("i64", "arith-emulate-wide-int{widest-int-supported=32}", "arith.subi", "arith.addi"),
        ]:
            with self.subTest(pipeline):
                program = DIFFERENCE.replace("TYPE", data)
                self.check(0, "compared", program, pipeline)
                self.check(1, "wrong-value", program, pipeline, old, new)

    def test_a_script_is_judged_and_reduced(self):
        self.check(0, "5 lanes compared", TILED, "transform-interpreter")
        tool = with_replacing_opt("step %c2", "step %c5")
        reduced = self.expect(0, "tile_using_for", "reduce", *tool, self.file("case.mlir", TILED))
        self.assertNotIn("apply_cse", reduced)


class Native(InScratch):
    def test_the_runner_confirms_a_wrong_buffer(self):
        need_target("mlir@22")
        tool = with_replacing_opt("%arg1 - 1", "%arg1")
        path = self.file("case.mlir", RECURRENCE)
        self.expect(1, "second opinion: confirmed", "check", *tool, "--pipeline", "cse", path)

    def test_the_runner_agrees_on_buffers(self):
        need_target("mlir")
        for program in SCRATCH, RECURRENCE:
            options = ["--target", "mlir", "--pipeline", "lower-and-run"]
            self.expect(0, "lanes compared", "check", *options, self.file("case.mlir", program))

    def test_passes_on_buffers_fire(self):
        need_target("mlir")
        for name in "sroa", "mem2reg", "buffer-loop-hoisting", "affine-loop-fusion":
            with self.subTest(name):
                options = ["--engine", "blind", "--runs", 400, "--seed", 1, "--out", name]
                hlofuzz("fuzz", "--target", "mlir", "--passes", name, *options, cwd=self.scratch)
                history = json.loads((self.scratch / name / "history.json").read_text())
                self.assertGreater(history["passes"][name]["fired"], 0)


if __name__ == "__main__":
    unittest.main()
