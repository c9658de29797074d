#include "compilers/mlir/lower_and_run.h"

#include "compilers/mlir/hidden_operands.h"
#include "compilers/mlir/mlir.h"
#include "support/files.h"
#include "support/process.h"
#include "target/command/command.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>

// No `canonicalize`: a second opinion must share as little as it can with the passes under test.
static const char lowering[] =
    "builtin.module(func.func(lower-vector-mask),convert-elementwise-to-linalg,"
    "convert-tensor-to-linalg,one-shot-bufferize{bufferize-function-boundaries=true "
    "function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops=true},"
    "convert-linalg-to-loops,scf-forall-to-for,func.func(lower-vector-multi-reduction),"
    "convert-vector-to-scf{full-unroll=true},expand-strided-metadata,lower-affine,"
    "convert-math-to-funcs,arith-expand,convert-scf-to-cf,convert-vector-to-llvm,"
    "convert-math-to-llvm,convert-math-to-libm,convert-to-llvm,reconcile-unrealized-casts)";

typedef struct {
  Strings lower, run; // the two commands
  const char *shown_runner;
} Runner;

// The worker is faster, but does not verify between passes, so the command judges any failure.
static RunResult lowered(Compiler *compiler, Arena *arena, const char *program) {
  const Runner *runner = compiler->runtime.state;
  if (compiler->worker.argv.count) {
    RunResult result = run_in_worker(compiler, arena, &(Pass){.alone = lowering}, program);
    if (result.status == RUN_OK)
      return result;
  }
  return command_run_once(compiler, arena, runner->lower, program);
}

RunResult runner_lower(Compiler *compiler, Arena *arena, const char *program) {
  if (!compiler->runtime.evaluate)
    return (RunResult){RUN_BAD_PIPELINE, "", "it needs mlir-runner, of MLIR 20 or later", ""};
  RunResult result = lowered(compiler, arena, program);
  if (result.status == RUN_OK)
    result.output = program;
  return result;
}

static RunResult execute(Compiler *compiler, Arena *arena, const char *program,
                         const char *arguments) {
  (void)arguments;
  const Runner *runner = compiler->runtime.state;
  RunResult result = lowered(compiler, arena, program);
  if (result.status != RUN_OK)
    return result;
  result = command_run_once(compiler, arena, runner->run, result.output);
  if (result.status == RUN_DECLINED && strstr(result.diagnostic, "unregistered dialect"))
    result.diagnostic = "not all of it could be lowered";
  return result;
}

Pipeline runner_stock_pipeline(Arena *arena, Pipeline pipeline) {
  Pipeline stock = {0}, real;
  int kept = 0;
  for (; kept < pipeline.count && !text_equal(pipeline.passes[kept].name, LOWER_AND_RUN); kept++)
    PUSH(arena, stock.passes, stock.count, pipeline.passes[kept]);
  if (kept < pipeline.count && pipeline_parse(arena, lowering, &real, &(Diag){0}))
    for (int i = 0; i < real.count; i++)
      PUSH(arena, stock.passes, stock.count, real.passes[i]);
  return stock;
}

static void driver_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                           const char *driver) {
  const Runner *runner = compiler->runtime.state;
  Buffer lower = {.arena = command->arena};
  compiler->adapter->stock_command(compiler, &lower, pipeline, false);
  buffer_puts(command, "echo ");
  buffer_shell_word(command, driver);
  buffer_puts(command, " | cat %s - | ");
  buffer_append(command, lower.data, lower.length - strlen(" %s"));
  buffer_puts(command, " |");
  for (int i = 0; i < runner->run.count; i++) {
    buffer_putc(command, ' ');
    buffer_shell_word(command, i ? runner->run.at[i] : runner->shown_runner);
  }
}

void runner_attach(Compiler *compiler, const char *opt_path, const char *major) {
  Arena *arena = &compiler->arena;
  char real[PATH_MAX];
  if (!opt_path || !realpath(opt_path, real))
    return;
  const char *prefix = dirname(dirname(real));
  const char *tool = arena_printf(arena, "%s/bin/mlir-runner", prefix);
  const char *library = arena_printf(arena, "%s/lib/libmlir_c_runner_utils.so.%s.1", prefix, major);
  if (!file_exists(tool) || !file_exists(library))
    return;
  Runner *runner = NEW(arena, Runner);
  strings_push(arena, &runner->lower, opt_path);
  strings_push(arena, &runner->lower, "--mlir-disable-threading");
  strings_push(arena, &runner->lower, arena_printf(arena, "--pass-pipeline=%s", lowering));
  strings_push(arena, &runner->run, tool);
  strings_push(arena, &runner->run, "-e=" RUNNER_ENTRY);
  strings_push(arena, &runner->run, "--entry-point-result=void");
  strings_push(arena, &runner->run, arena_printf(arena, "--shared-libs=%s", library));
  const char *name = arena_printf(arena, "mlir-runner-%s", major);
  runner->shown_runner = program_find(arena, name) ? name : tool;
  compiler->runtime = (Runtime){name,           evaluate_by_llvm, execute,
                                driver_command, .state = runner,  .shield = hide_operands};
}
