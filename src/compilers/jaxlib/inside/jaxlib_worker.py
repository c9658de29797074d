"""Serves the passes in jaxlib, through its native modules alone."""

import mmap
import os
import re
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from worker_server import Reply, Request, Status, serve

# NumPy, where it is installed, would start threads before the fork.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
NATIVE = "jaxlib.mlir._mlir_libs."
PASS_NAME = re.compile(rb"\0([a-z]{2,12}(?:-[a-z0-9]{1,20}){1,9})(?=\0)")
ir = import_module("jaxlib.mlir.ir")
passmanager = import_module("jaxlib.mlir.passmanager")


def make_context() -> Any:
    registry = ir.DialectRegistry()
    # It brings func and the general passes, and has changed its name.
    upstream = "_jax_mlir_ext" if find_spec(NATIVE + "_jax_mlir_ext") else "register_jax_dialects"
    import_module(NATIVE + upstream).register_dialects(registry)
    context = ir.Context()
    context.enable_multithreading(False)
    context.append_dialect_registry(registry)

    stablehlo, mhlo = import_module(NATIVE + "_stablehlo"), import_module(NATIVE + "_mlirHlo")
    stablehlo.register_dialect(context)
    stablehlo.register_stablehlo_passes()
    mhlo.register_mhlo_dialect(context)
    mhlo.register_mhlo_passes()
    import_module(NATIVE + "_chlo").register_dialect(context)

    if find_spec(NATIVE + "_sdy"):
        import_module(NATIVE + "_sdy").register_dialect(context)

    # Only a pass loads vhlo, quant, shape, tensor and, before 0.7.2, ub. Each child must read them.
    loaders = (
        "builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,"
        "vhlo-legalize-to-stablehlo)"
    )
    passmanager.PassManager.parse(loaders, context).run(ir.Module.parse("", context).operation)
    context.load_all_available_dialects()
    return context


class Parsed(NamedTuple):
    text: str
    module: Any
    reprint: str  # in custom form


class Jaxlib:
    def __init__(self) -> None:
        self.context = make_context()
        self.managers: dict[str, Any] = {}
        # The next pass is often given the last output, and several in turn the same input.
        self.output: Parsed | None = None
        self.input: Parsed | None = None

    def manager(self, pipeline: str) -> Any:
        if pipeline not in self.managers:
            self.managers[pipeline] = passmanager.PassManager.parse(pipeline, self.context)
            self.managers[pipeline].enable_verifier(False)
        return self.managers[pipeline]

    def execute(self, program: str, _arguments: str) -> str:
        module = ir.Module.parse(program, self.context)
        return "\n".join(map(str, import_module(NATIVE + "_stablehlo").eval_module(module, [])))

    def list_passes(self) -> str:
        """The bindings cannot list passes, so each string of the libraries like a name is tried."""
        names: set[bytes] = set()
        for path in set(
            re.findall(r"/.*/jaxlib/.*\.so$", Path("/proc/self/maps").read_text(), re.M)
        ):
            with open(path, "rb") as file, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as data:
                names.update(PASS_NAME.findall(data))
        found = [name for name in sorted(map(bytes.decode, names)) if self.has_pass(name)]
        return "Available passes are: " + ",".join(found)

    def has_pass(self, name: str) -> bool:
        try:
            passmanager.PassManager.parse(f"any({name})", self.context)
        except ValueError as error:
            return "does not refer to a registered" not in str(error)
        return True

    def read_bytecode(self, digits: str) -> Reply:
        try:
            module = ir.Module.parse(bytes.fromhex(digits), self.context)
        except ir.MLIRError as error:
            return Reply(Status.INPUT_REJECTED, diagnostic=str(error))
        return Reply(Status.OK, module.operation.get_asm(print_generic_op_form=True))

    def handle(self, request: Request) -> Reply:
        verb, _, arguments = request.pipeline.partition("\n")
        if verb == "passes":
            return Reply(Status.OK, self.list_passes())
        if verb == "bytecode":
            return self.read_bytecode(request.program)
        if verb != "execute":
            return self.run_pass(request)
        try:
            return Reply(Status.OK, self.execute(request.program, arguments))
        except (ir.MLIRError, RuntimeError, ValueError) as error:
            return Reply(Status.DECLINED, diagnostic=str(error))

    def take_input(self, request: Request) -> Any:
        if not request.is_screening:
            return ir.Module.parse(request.program, self.context)
        if not self.input or self.input.text != request.program:
            if self.output and self.output.text == request.program:
                self.input = self.output
            else:
                module = ir.Module.parse(request.program, self.context)
                reprint = module.operation.get_asm(assume_verified=True)
                self.input = Parsed(request.program, module, reprint)
        return self.input.module.operation.clone()

    def run_pass(self, request: Request) -> Reply:
        try:
            manager = self.manager(request.pipeline) if request.pipeline else None
        except ValueError as error:
            return Reply(Status.BAD_PIPELINE, diagnostic=str(error))

        output = ""
        on_error = Status.INPUT_REJECTED
        try:
            module = self.take_input(request)
            on_error = Status.DECLINED
            if manager:
                manager.run(module.operation)
            wants_generic = not (manager and request.is_screening)
            if wants_generic:
                output = module.operation.get_asm(print_generic_op_form=True)
            on_error = Status.INVALID_OUTPUT
            module.operation.verify()
            custom = module.operation.get_asm(assume_verified=True)
            if not wants_generic:
                if self.input and custom == self.input.reprint:
                    return Reply(Status.OK, request.program)
                # hlofuzz reads these in generic form only.
                is_foreign = " mhlo." in custom or " sdy." in custom
                output = (
                    module.operation.get_asm(print_generic_op_form=True) if is_foreign else custom
                )
            on_error = Status.NO_ROUND_TRIP
            if request.begin_reparse(custom):
                self.output = Parsed(output, ir.Module.parse(custom, self.context), custom)
        except ir.MLIRError as error:
            said = (f"{each.location}: error: {each.message}\n" for each in error.error_diagnostics)
            return Reply(on_error, output, "".join(said))
        return Reply(Status.OK, output)


if __name__ == "__main__":
    jaxlib = Jaxlib()
    # The first diagnostic has the bindings import a dialect's module, in each child anew.
    jaxlib.handle(Request("", '"func.return"() : () -> ()', lambda _: False))
    serve(jaxlib.handle, keeps_passes=True)
