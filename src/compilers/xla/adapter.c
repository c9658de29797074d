// XLA's CPU compiler, from the jaxlib package. Every pipeline ends by compiling and running.
#include "target/adapter.h"
#include "compilers/jaxlib/jaxlib.h"
#include "compilers/xla/evaluator.h"

static const Pass compile_and_run = {"compile-and-run", "", "builtin.module(compile-and-run)"};

static bool may_register(Compiler *compiler, const char *pass_name) {
  (void)compiler;
  return text_equal(pass_name, compile_and_run.name);
}

// So that it needs no reader of constants, a second executable returns the file's `// input:`
// lines.
static void stock_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                          bool reparse) {
  (void)compiler;
  static const char script[] =
      "import re; from jaxlib import xla_client as xc; "
      "cpu = xc.make_cpu_client(); on = xc.DeviceList(tuple(cpu.devices()[:1])); "
      "load = lambda p: cpu.compile_and_load(p, on, xc.CompileOptions()); "
      "call = lambda e, a: [r[0] for r in "
      "e.execute_sharded(a).disassemble_into_single_device_arrays()]; "
      "e = load(str(m)); given = re.findall(\"(?m)^// input: (.* : (.*))\", "
      "open(sys.argv[2]).read()); "
      "v = [chr(37) + str(n) for n in range(len(given))]; t = \",\".join(g[1] for g in given); "
      "body = \" \".join(f\"{n} = stablehlo.constant {g[0]}\" for n, g in zip(v, given)); "
      "a = call(load(f\"func.func @main() -> ({t}) {{ {body} return \" + \",\".join(v) + "
      "f\" : {t} }}\"), []) if given else []; "
      "[print(repr(r._single_device_array_to_np_array_did_copy()[0])) for r in call(e, a)]";
  Pipeline before = {0};
  for (int i = 0; i < pipeline.count; i++)
    if (!text_equal(pipeline.passes[i].name, compile_and_run.name))
      PUSH(command->arena, before.passes, before.count, pipeline.passes[i]);
  const char *ending = before.count < pipeline.count ? script : "print(m)";
  jaxlib_stock_command(command, before, reparse ? "print(ir.Module.parse(str(m), c))" : ending);
}

static bool open_xla(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)spec;
  static const Adapter adapter = {run_in_worker, stock_command, may_register,
                                  .read_bytecode = jaxlib_read_bytecode};
  compiler->adapter = &adapter;
  compiler->languages = IN_HLO;
  compiler->relaxes_floats = true;
  compiler->slowness = 5;
  compiler->runtime =
      (Runtime){"XLA", evaluate_by_xla, execute_in_worker, .implied_pass = &compile_and_run};
  return python_worker_open(compiler, "xla", version);
}

static const KnownPass passes[] = {
    {"compile-and-run", ON_MODULE, 30, PASS_EXECUTES | PASS_STATIC_SHAPES | PASS_NO_POISON}};
static const PassList list = {IN_HLO, passes, COUNT_OF(passes)};
static const Hints hints = {PASS_LISTS(&list)};

const TargetKind xla_kind = {"xla",
                             "XLA's CPU compiler in jaxlib: compile, run, compare",
                             "0.6.2 0.10.2 0.12.2",
                             "0.12.2",
                             open_xla,
                             "jaxlib",
                             &hints};
