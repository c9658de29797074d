#include "compilers/mlir/lower_and_run.h"

#include "compilers/mlir/hidden_operands.h"
#include "compilers/mlir/mlir.h"
#include "support/files.h"
#include "support/process.h"
#include "target/command/command.h"

#include <libgen.h>
#include <limits.h>
#include <stdlib.h>

// By default the pass may assume that indices fit in 32 bits.
#define VECTOR_TO_LLVM "convert-vector-to-llvm{force-32bit-vector-indices=false},"

// No `canonicalize`: a second opinion must share as little as it can with the passes under test.
static const char lowering[] =
    "func.func(lower-vector-mask),convert-elementwise-to-linalg,convert-tensor-to-linalg,"
    "one-shot-bufferize{bufferize-function-boundaries=true "
    "function-boundary-type-conversion=identity-layout-map allow-return-allocs-from-loops=true},"
    "convert-bufferization-to-memref,expand-realloc,memref-expand,"
    "convert-linalg-to-loops,scf-forall-to-for,func.func(lower-vector-multi-reduction),"
    "convert-vector-to-scf{full-unroll=true},expand-strided-metadata,lower-affine,"
    "convert-complex-to-standard,convert-math-to-funcs,arith-expand,convert-scf-to-"
    "cf," VECTOR_TO_LLVM
    "convert-math-to-llvm,convert-math-to-libm,finalize-memref-to-llvm,convert-to-llvm,reconcile-"
    "unrealized-casts";
// Before MLIR 19, for programs on buffers and scalars.
static const char older_lowering[] =
    "func.func(convert-linalg-to-loops),convert-vector-to-scf{full-unroll=true},expand-strided-"
    "metadata,lower-affine,arith-expand,"
    "convert-scf-to-cf," VECTOR_TO_LLVM
    "convert-math-to-llvm,convert-memref-to-llvm,convert-index-to-llvm,"
    "convert-func-to-llvm,reconcile-unrealized-casts";

typedef struct {
  const char *lowering, *opt, *library;
  Strings run; // the command
  const char *shown_runner;

} Runner;

// `first` is a pipeline, or "".
static const char *whole_lowering(const Runner *runner, Arena *arena, const char *first) {
  Pipeline pipeline;
  bool has_first = *first && pipeline_parse(arena, first, &pipeline, &(Diag){0});
  return arena_printf(arena, "builtin.module(%s%s%s)",
                      has_first ? pipeline_inner_text(arena, pipeline) : "", has_first ? "," : "",
                      runner->lowering);
}

// The worker is faster, but does not verify between passes, so the command judges any failure.
static RunResult lowered(Compiler *compiler, Arena *arena, const char *program, const char *first) {
  const Runner *runner = compiler->runtime.state;
  const char *pipeline = whole_lowering(runner, arena, first);
  if (compiler->worker.argv.count) {
    RunResult result = run_in_worker(compiler, arena, &(Pass){.alone = pipeline}, program);
    if (result.status == RUN_OK)
      return result;
  }
  const char *argv[] = {runner->opt, "--mlir-disable-threading",
                        arena_printf(arena, "--pass-pipeline=%s", pipeline)};
  return command_run_once(compiler, arena, (Strings){argv, COUNT_OF(argv)}, program);
}

static bool compiles_in_worker(const Compiler *compiler) {
  return (compiler->worker.is_screening || compiler->skips_round_trip) &&
         compiler->worker.argv.count;
}

RunResult runner_lower(Compiler *compiler, Arena *arena, const char *program) {
  if (!compiler->runtime.evaluate)
    return (RunResult){RUN_BAD_PIPELINE, "", "it needs mlir-runner and its library", ""};
  // The run lowers it anyway.
  RunResult result = compiles_in_worker(compiler) ? (RunResult){RUN_OK, "", "", ""}
                                                  : lowered(compiler, arena, program, "");
  if (result.status == RUN_OK)
    result.output = program;
  return result;
}

// What the worker's own JIT finds, triage confirms with mlir-runner.
static RunResult execute(Compiler *compiler, Arena *arena, const char *program, const char *first) {
  const Runner *runner = compiler->runtime.state;
  RunResult result = compiles_in_worker(compiler)
                         ? execute_in_worker(compiler, arena, program,
                                             arena_printf(arena, "%s\n%s", runner->library,
                                                          whole_lowering(runner, arena, first)))
                         : lowered(compiler, arena, program, first);
  if (result.status == RUN_OK && !compiles_in_worker(compiler))
    result = command_run_once(compiler, arena, runner->run, result.output);
  if (result.status == RUN_DECLINED && strstr(result.diagnostic, "unregistered dialect"))
    result.diagnostic = "not all of it could be lowered";
  if (result.status != RUN_OK && result.status != RUN_CRASHED && result.status != RUN_HUNG)
    result.status = RUN_DECLINED;
  return result;
}

// Bare pointers are only for buffers whose "allocated and aligned pointers match"
// (TargetLLVMIR.md).
static bool continues_from(const Pass *pass) {
  return (text_ends_with(pass->name, "-to-llvm") || text_ends_with(pass->name, "-to-libm")) &&
         !strstr(pass->options, "bare-ptr");
}

static Pipeline stages(const Compiler *compiler, Arena *arena) {
  const Runner *runner = compiler->runtime.state;
  Pipeline pipeline = {0};
  pipeline_parse(arena, runner ? runner->lowering : lowering, &pipeline, &(Diag){0});
  return pipeline;
}

static Pipeline with_lowering(const Compiler *compiler, Arena *arena, Pipeline pipeline,
                              bool always) {
  int kept = 0;
  while (kept < pipeline.count && !text_equal(pipeline.passes[kept].name, LOWER_AND_RUN))
    kept++;
  return always || kept < pipeline.count
             ? pipeline_join(arena, (Pipeline){pipeline.passes, kept}, stages(compiler, arena))
             : pipeline;
}

Pipeline runner_stock_pipeline(const Compiler *compiler, Arena *arena, Pipeline pipeline) {
  return with_lowering(compiler, arena, pipeline, false);
}

static void driver_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                           const char *driver) {
  const Runner *runner = compiler->runtime.state;
  Buffer lower = {.arena = command->arena};
  compiler->adapter->stock_command(compiler, &lower,
                                   with_lowering(compiler, command->arena, pipeline, true), false);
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

// NULL unless the installation of that mlir-opt has the file.
static const char *installed_with(Arena *arena, const char *opt_path, const char *file) {
  char real[PATH_MAX];
  const char *path = opt_path && realpath(opt_path, real)
                         ? arena_printf(arena, "%s/%s", dirname(dirname(real)), file)
                         : NULL;
  return path && file_exists(path) ? path : NULL;
}

static const char *runner_library(Arena *arena, const char *opt_path, const char *major) {
  return installed_with(arena, opt_path,
                        arena_printf(arena, "lib/libmlir_c_runner_utils.so.%s.1", major));
}

void runner_attach(Compiler *compiler, const char *opt_path, const char *major,
                   const char *linked) {
  Arena *arena = &compiler->arena;
  long number = strtol(major, NULL, 10);
  const char *base = number < 20 ? "mlir-cpu-runner" : "mlir-runner";
  const char *tool = installed_with(arena, opt_path, arena_printf(arena, "bin/%s", base));
  const char *library = runner_library(arena, opt_path, major);
  if (!library && linked)
    library = runner_library(arena, program_find(arena, arena_printf(arena, "mlir-opt-%s", linked)),
                             linked);
  if (!tool || !library)
    return;
  Runner *runner = NEW(arena, Runner);
  *runner = (Runner){number < 19 ? older_lowering : lowering, opt_path, library};
  strings_push(arena, &runner->run, tool);
  strings_push(arena, &runner->run, "-e=" RUNNER_ENTRY);
  strings_push(arena, &runner->run, "--entry-point-result=void");
  strings_push(arena, &runner->run, arena_printf(arena, "--shared-libs=%s", library));
  const char *name = arena_printf(arena, "%s-%s", base, major);
  runner->shown_runner = program_find(arena, name) ? name : tool;
  compiler->runtime = (Runtime){name,
                                evaluate_by_llvm,
                                execute,
                                driver_command,
                                .state = runner,
                                .shield = hide_operands,
                                .continues_from = continues_from,
                                .evaluate_after = evaluate_by_llvm_after,
                                .stages = stages,
                                .compiles_each_run = true,
                                .is_in_worker = compiler->worker.argv.count};
}
