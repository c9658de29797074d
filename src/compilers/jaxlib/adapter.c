// The StableHLO, CHLO, VHLO and MHLO passes in the jaxlib package.
#include "target/adapter.h"
#include "compilers/jaxlib/departures.h"
#include "compilers/jaxlib/jaxlib.h"

void jaxlib_stock_command(Buffer *command, Pipeline pipeline, const char *ending) {
  // One script for every version, since a reproducer is replayed on several. It sets the context
  // up as jaxlib_worker.py does.
  static const char script[] =
      "import sys, importlib as i, importlib.util; "
      "from jaxlib.mlir import ir, passmanager; "
      "from jaxlib.mlir._mlir_libs import _stablehlo as s, _chlo, _mlirHlo as h; "
      "x = \"jaxlib.mlir._mlir_libs._jax_mlir_ext\"; "
      "x = x if i.util.find_spec(x) else \"jaxlib.mlir._mlir_libs.register_jax_dialects\"; "
      "r = ir.DialectRegistry(); i.import_module(x).register_dialects(r); "
      "c = ir.Context(); c.append_dialect_registry(r); "
      "s.register_dialect(c); _chlo.register_dialect(c); h.register_mhlo_dialect(c); "
      "x = \"jaxlib.mlir._mlir_libs._sdy\"; i.util.find_spec(x) and "
      "i.import_module(x).register_dialect(c); "
      "s.register_stablehlo_passes(); h.register_mhlo_passes(); "
      "run = lambda p, m: passmanager.PassManager.parse(p, c).run(m.operation); "
      "m = ir.Module.parse(\"\", c); "
      "run(\"builtin.module(func.func(chlo-legalize-to-stablehlo),stablehlo-legalize-to-vhlo,"
      "vhlo-legalize-to-stablehlo)\", "
      "m); "
      "c.load_all_available_dialects(); m = ir.Module.parse(open(sys.argv[2]).read(), c); "
      "run(sys.argv[1], m); m.operation.verify(); ";
  python_stock_command(command, arena_printf(command->arena, "%s%s", script, ending),
                       pipeline_text(command->arena, pipeline));
}

static void stock_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                          bool reparse) {
  (void)compiler;
  jaxlib_stock_command(command, pipeline,
                       reparse ? "print(ir.Module.parse(str(m), c))" : "print(m)");
}

RunResult jaxlib_read_bytecode(Compiler *compiler, Arena *arena, const char *bytes, size_t size) {
  Buffer digits = {.arena = arena};
  for (size_t i = 0; i < size; i++)
    buffer_printf(&digits, "%02x", (unsigned char)bytes[i]);
  return run_in_worker(compiler, arena, &(Pass){.alone = "bytecode"}, buffer_text(&digits));
}

static const char *help(Compiler *compiler) {
  return run_in_worker(compiler, &compiler->arena, &(Pass){.alone = "passes"}, "").output;
}

static bool open_jaxlib(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)spec;
  static const Adapter adapter = {run_in_worker, stock_command, .help = help,
                                  .read_bytecode = jaxlib_read_bytecode};
  compiler->adapter = &adapter;
  compiler->languages = IN_HLO;
  compiler->runtime =
      (Runtime){arena_printf(&compiler->arena, "stablehlo.eval_module of jaxlib@%s", version),
                evaluate_by_interpreter, execute_in_worker, .needs_pass = interpreter_needs_pass,
                .departure = departure_in_run};
  return python_worker_open(compiler, "jaxlib", version);
}

const TargetKind jaxlib_kind = {"jaxlib",
                                "the StableHLO, CHLO, VHLO and MHLO passes in jaxlib",
                                "0.4.34 0.4.38 0.6.2 0.7.2 0.9.0 0.10.2 0.12.2",
                                "0.12.2",
                                open_jaxlib,
                                "jaxlib",
                                &jaxlib_hints,
                                IN_HLO};
