// Arm's tosa-tools: its tosa-opt, which has assertions, and TOSA's reference model.
#include "dialects/languages.h"
#include "ir/function.h"
#include "target/command/command.h"
#include "target/hints.h"
#include "target/runtime.h"
#include "text/printer.h"

#include <libgen.h>

static Evaluation evaluate_by_model(Target *target, const Module *module, const Op *function,
                                    Tensors args) {
  Arena *arena = module->arena;
  Types results = function_type(function)->results;
  if (!text_equal(function_name(function), "main") ||
      !are_static_tensors(function_type(function)->members) || !are_static_tensors(results))
    return evaluation_declined("only a @main of static tensors is run");
  for (int i = 0; i < results.count; i++)
    if (results.at[i]->elem.width == 48)
      return evaluation_declined("its binding returns no i48");
  // The model gives bytes, so it is told the results' types after the arguments.
  Buffer request = {.arena = arena};
  buffer_printf(&request, "%s->\n", tensors_as_numbers(arena, args));
  for (int i = 0; i < results.count; i++)
    buffer_printf(
        &request, "%s\n",
        tensors_as_numbers(arena, (Tensors){&(const Tensor *){&(Tensor){results.at[i]}}, 1}));
  RunResult run =
      target_execute(target, arena, module_text(module, FORM_GENERIC), buffer_text(&request));
  return evaluation_from_numbers(arena, run, results);
}

static bool open_tosa(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)spec;
  Arena *arena = &compiler->arena;
  const char *tool = python_worker_open(compiler, "tosa", version)
                         ? packaged_file(arena, compiler->stock_folder, "tosa_tools/bin/tosa-opt")
                         : NULL;
  if (!tool)
    return false;
  compiler->adapter = &command_adapter;
  compiler->languages = IN_TOSA;
  compiler->runtime = (Runtime){"TOSA's reference model", evaluate_by_model, execute_in_worker};
  compiler->stock_folder = dirname(arena_strdup(arena, tool));
  Strings argv = {0}, shown = {0};
  strings_push(arena, &argv, tool);
  strings_push(arena, &shown, "tosa-opt");
  command_attach(compiler, argv, shown);
  // The tool has taken it. The worker only runs programs.
  compiler->worker.coverage = NULL;
  return true;
}

// These read or write files.
static const KnownPass passes[] = {{"tosa-serialize", ON_MODULE, 0},
                                   {"tosa-serialize-json", ON_MODULE, 0},
                                   {"tosa-deserialize", ON_MODULE, 0},
                                   {"tosa-deserialize-json", ON_MODULE, 0}};
static const PassList list = {IN_TOSA, passes, COUNT_OF(passes)};
static const Hints hints = {PASS_LISTS(&list)};

const TargetKind tosa_kind = {"tosa",
                              "tosa-opt and TOSA's reference model, from the tosa-tools package",
                              "2026.11.0",
                              "2026.11.0",
                              open_tosa,
                              .hints = &hints,
                              .opinion_languages = IN_TOSA};
