// IREE: its iree-opt, and its compiler and runtime for the pass `compile-and-run`.
#include "dialects/languages.h"
#include "ir/census.h"
#include "ir/edit.h"
#include "ir/function.h"
#include "ir/spell.h"
#include "target/command/command.h"
#include "target/hints.h"
#include "target/runtime.h"
#include "text/printer.h"
#include "verify/check.h"

#include <inttypes.h>
#include <libgen.h>

static const char compile_flags[] =
    "--iree-hal-target-device=local --iree-hal-local-target-device-backends=llvm-cpu "
    "--iree-llvmcpu-target-cpu=generic";

static bool is_run(const char *pass_name) { return text_equal(pass_name, "compile-and-run"); }

// The run compiles it.
static RunResult run(Compiler *compiler, Arena *arena, const Pass *pass, const char *program) {
  return pass && is_run(pass->name) ? (RunResult){RUN_OK, program, "", ""}
                                    : command_run(compiler, arena, pass, program);
}

static RunResult *run_pack(Compiler *compiler, Arena *arena, const Pass *pass, Strings programs) {
  return pass && is_run(pass->name) ? NULL : command_run_pack(compiler, arena, pass, programs);
}

static bool may_register(Compiler *compiler, const char *pass_name) {
  return is_run(pass_name) || command_may_register(compiler, pass_name);
}

static void stock_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                          bool reparse) {
  bool runs = pipeline.count && is_run(pipeline.passes[pipeline.count - 1].name);
  pipeline.count -= runs;
  command_stock(compiler, command, pipeline, reparse);
  if (runs)
    buffer_printf(command, " | iree-compile - %s", compile_flags);
}

static void driver_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                           const char *inputs) {
  stock_command(compiler, command, pipeline, false);
  buffer_printf(command, " | iree-run-module --module=- --function=main%s", inputs);
}

static bool can_be_passed(Types types) {
  for (int i = 0; i < types.count; i++) {
    Elem elem = types.at[i]->elem;
    TRY(dims_product(types.at[i]->shape) > 0 &&
        (elem.kind == ELEM_FLOAT
             ? elem.format == FORMAT_F32 || elem.format == FORMAT_F16
             : elem_in(elem, CLASS_SINT) && elem.width >= 8 && elem.width <= 32));
  }
  return true;
}

// It computes f64 as f32 by default, and has no agreed form for elements below a byte.
static bool keeps_types(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    for (int j = 0; j < ops.at[i]->results.count; j++) {
      Elem elem = result_type(ops.at[i], j)->elem;
      TRY(elem_is_integer(elem) ? elem.width >= 8 || elem_is_bool(elem)
                                : elem.width == 16 || elem.width == 32);
    }
  }
  return true;
}

// Its polynomials for these have an absolute error, which near a root is no relative bound at all.
// StableHLO's `result_accuracy` leaves that to the implementation.
static bool has_periodic_function(const Module *module) {
  Strings names = module_op_names(module);
  return strings_contain(names, "stablehlo.sine") || strings_contain(names, "stablehlo.cosine") ||
         strings_contain(names, "stablehlo.tan") || strings_contain(names, "chlo.tan");
}

static const char *input_flags(Arena *arena, Tensors args) {
  Buffer flags = {.arena = arena};
  for (int i = 0; i < args.count; i++) {
    const Type *type = args.at[i]->type;
    buffer_puts(&flags, " --input=");
    for (int j = 0; j < type_rank(type); j++)
      buffer_printf(&flags, "%" PRId64 "x", type->shape.at[j]);
    buffer_puts(&flags, elem_text(arena, type->elem));
    for (int64_t j = 0; j < (tensor_is_splat(args.at[i]) ? 1 : args.at[i]->count); j++)
      buffer_printf(&flags, "%c%.10g", j ? ',' : '=', lane_real(type->elem, args.at[i]->lanes[j]));
  }
  return buffer_text(&flags);
}

static Evaluation evaluate_by_iree(Target *target, const Module *module, const Op *function,
                                   Tensors args) {
  Arena *arena = module->arena;
  const Type *type = function_type(function);
  if (!text_equal(function_name(function), "main") || !type->results.count ||
      !are_static_tensors(type->members) || !are_static_tensors(type->results) ||
      !can_be_passed(type->members) || !can_be_passed(type->results) || !keeps_types(module))
    return evaluation_declined("only a @main of static tensors of 8 to 32 bits is run");
  if (has_periodic_function(module))
    return evaluation_declined(
        "its sine, cosine and tangent have no relative bound on their error");
  const char *request =
      arena_printf(arena, "%s\n%s", compile_flags, tensors_as_numbers(arena, args));
  Evaluation evaluation = evaluation_from_numbers(
      arena, target_execute(target, arena, module_text(module, FORM_CUSTOM), request),
      type->results);
  evaluation.driver = input_flags(arena, args);
  return evaluation;
}

static bool open_iree(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)spec;
  static const Adapter adapter = {
      run,  stock_command,         may_register,     run_pack,          command_help,
      true, command_read_bytecode, command_read_all, command_list_tries};
  Arena *arena = &compiler->arena;
  // The iree-opt in `bin` is a Python script, which would start an interpreter for every run.
  const char *tool =
      python_worker_open(compiler, "iree", version)
          ? packaged_file(arena, compiler->stock_folder, "iree/compiler/_mlir_libs/iree-opt")
          : NULL;
  if (!tool)
    return false;
  compiler->adapter = &adapter;
  compiler->languages = IN_ANY;
  // Its passes fold `x * 0`, regroup sums and split complex ops, as XLA's do.
  compiler->relaxes_floats = true;
  compiler->runtime = (Runtime){"IREE", evaluate_by_iree, execute_in_worker, driver_command};
  compiler->stock_folder = dirname(arena_strdup(arena, tool));
  Strings argv = {0}, shown = {0};
  strings_push(arena, &argv, tool);
  strings_push(arena, &shown, "iree-opt");
  command_attach(compiler, argv, shown);
  // The tool has taken it. The worker only runs programs.
  compiler->worker.coverage = NULL;
  return true;
}

extern const Hints iree_hints;

const TargetKind iree_kind = {
    "iree",    "IREE's iree-opt, compiler and runtime, from the iree-base packages",
    "3.14.0",  "3.14.0",
    open_iree, .hints = &iree_hints};
