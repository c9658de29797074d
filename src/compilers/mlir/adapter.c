// Upstream MLIR: the library that hlofuzz was built against, or the mlir-opt of a given version.
#include "compilers/mlir/lower_and_run.h"
#include "compilers/mlir/mlir.h"
#include "support/files.h"
#include "support/process.h"
#include "target/command/command.h"
#include <stdlib.h>

static bool is_run(const Pass *pass) { return pass && text_equal(pass->name, LOWER_AND_RUN); }

static RunResult run_by_library(Compiler *compiler, Arena *arena, const Pass *pass,
                                const char *program) {
  return is_run(pass) ? runner_lower(compiler, arena, program)
                      : run_in_worker(compiler, arena, pass, program);
}

// mlir-opt has no `reify` and cannot stop inside a pass, so the linked library does those when it
// is of the same version.
static RunResult run_by_command(Compiler *compiler, Arena *arena, const Pass *pass,
                                const char *program) {
  if (is_run(pass))
    return runner_lower(compiler, arena, program);
  bool needs_library =
      pass && compiler->worker.argv.count &&
      (text_equal(pass->name, "reify") || (pass->limit && pass->limit->stops_there));
  return (needs_library ? run_in_worker : command_run)(compiler, arena, pass, program);
}

static RunResult *run_pack(Compiler *compiler, Arena *arena, const Pass *pass, Strings programs) {
  bool is_ours = is_run(pass) || (pass && text_equal(pass->name, "reify"));
  return is_ours ? NULL : command_run_pack(compiler, arena, pass, programs);
}

static bool may_register(Compiler *compiler, const char *pass_name) {
  return text_equal(pass_name, "reify") ? compiler->worker.argv.count > 0
                                        : command_may_register(compiler, pass_name);
}

static void stock_command(const Compiler *compiler, Buffer *command, Pipeline pipeline,
                          bool reparse) {
  static const Pass nearest_to_reify = {"resolve-shaped-type-result-dims", "",
                                        "builtin.module(resolve-shaped-type-result-dims)"};
  Pipeline stock = {0};
  for (int i = 0; i < pipeline.count; i++)
    PUSH(command->arena, stock.passes, stock.count,
         text_equal(pipeline.passes[i].name, "reify") ? nearest_to_reify : pipeline.passes[i]);
  command_stock(compiler, command, runner_stock_pipeline(compiler, command->arena, stock), reparse);
}

// The build writes it beside the worker. NULL when no MLIR was found then.
static const char *linked_version(Arena *arena) {
  return file_read(arena, helper_path(arena, "hlofuzz-mlir-worker.version"), NULL);
}

static bool has_tool(Compiler *compiler) {
  return program_find(&compiler->arena, compiler->launcher.argv.at[0]);
}

// The library has no list of its own, so the mlir-opt of its version speaks for it.
static const char *help(Compiler *compiler) {
  return has_tool(compiler) ? command_help(compiler) : "";
}

static RunResult read_bytecode(Compiler *compiler, Arena *arena, const char *bytes, size_t size) {
  return has_tool(compiler) ? command_read_bytecode(compiler, arena, bytes, size)
                            : (RunResult){RUN_DECLINED, "", "its mlir-opt is not installed", ""};
}

static Strings system_versions(Arena *arena) {
  enum { OLDEST = 14, NEWEST = 60 };
  Strings versions = {0};
  for (int major = OLDEST; major <= NEWEST; major++)
    if (program_find(arena, arena_printf(arena, "mlir-opt-%d", major)))
      strings_push(arena, &versions, arena_printf(arena, "%d", major));
  return versions;
}

static bool open_mlir(Compiler *compiler, const char *version, const TargetSpec *spec) {

  (void)spec;
  static const Adapter by_library = {run_by_library, stock_command, .help = help,
                                     .read_bytecode = read_bytecode,
                                     .list_tries = worker_list_tries};
  static const Adapter by_command = {
      run_by_command, stock_command,         may_register,  run_pack,
      help,           .runs_commands = true, read_bytecode, .list_tries = command_list_tries};
  Arena *arena = &compiler->arena;
  const char *linked = linked_version(arena), *worker = helper_path(arena, "hlofuzz-mlir-worker");
  Strings installed = version || linked ? (Strings){0} : system_versions(arena);
  version = installed.count ? installed.at[installed.count - 1] : version;
  const char *major = version ? version : linked;
  if (!major)
    return false;
  if (linked && text_equal(major, linked) && file_exists(worker))
    strings_push(arena, &compiler->worker.argv, worker);

  const char *tool = arena_printf(arena, "mlir-opt-%s", major), *path = program_find(arena, tool);
  compiler->stock_folder = path ? NULL : cached_bin_folder(arena, "mlir", major);
  if (compiler->stock_folder)
    path = arena_printf(arena, "%s/%s", compiler->stock_folder, tool);
  Strings argv = {0}, shown = {0};
  strings_push(arena, &argv, path ? path : tool);
  strings_push(arena, &shown, tool);
  command_attach(compiler, argv, shown);
  runner_attach(compiler, path, major, linked);

  compiler->adapter = version ? &by_command : &by_library;
  compiler->name = arena_printf(arena, "mlir@%s", major);
  // Before 21, TOSA had other operands than those that are generated.
  compiler->languages = IN_UPSTREAM | (strtol(major, NULL, 10) >= 21 ? IN_TOSA : 0);
  // The blocks of `reify` alone would draw a campaign away from the command's passes.
  *(version ? &compiler->worker.coverage : &compiler->launcher.coverage) = NULL;
  return version ? path != NULL : compiler->worker.argv.count > 0;
}

const TargetKind mlir_kind = {
    "mlir",           "upstream MLIR through its C API, or mlir-opt-N for mlir@N",
    "16 19 20 21 22", NULL,
    open_mlir,        NULL,
    &mlir_hints,      IN_UPSTREAM,
    system_versions};
