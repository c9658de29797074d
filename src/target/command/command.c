#include "target/command/command.h"

#include "support/process.h"
#include "target/command/tool.h"
#include "target/crash/no_answer.h"

#include <math.h>

// The most that a tool may hold before it is given a program.
enum { MAX_BASE_MB = 1536 };

typedef struct {
  Strings shown;
  const char *help; // NULL until it is needed
} Command;

void command_attach(Compiler *compiler, Strings argv, Strings shown) {
  compiler->launcher.argv = argv;
  compiler->state = arena_copy(&compiler->arena, &(Command){shown}, sizeof(Command));
}

RunResult command_run_once(Compiler *compiler, Arena *arena, Strings argv, const char *program) {
  ToolTask task = {&(Launcher){argv, .cannot_fork = true}, .input = program};
  return tool_result(compiler, arena, tool_execute(compiler, arena, task));
}

// The exit status is the same for four failures, so each step is tried without the next.
static RunResult explain_failure(Compiler *compiler, Arena *arena, const char *pipeline,
                                 const char *program, RunResult failure) {
  static const char *const pipeline_errors[] = {"MLIR Textual PassPipeline Parser",
                                                "failed to add `", "-pass-pipeline' option",
                                                "failed to parse pass pipeline", "can't run '"};
  for (int i = 0; pipeline && i < COUNT_OF(pipeline_errors); i++)
    if (strstr(failure.diagnostic, pipeline_errors[i]))
      return (RunResult){RUN_BAD_PIPELINE, "", failure.diagnostic, ""};
  if (gave_no_answer(failure))
    return failure;
  if (!pipeline || tool_run(compiler, arena, NULL, NULL, program).status != RUN_OK)
    return (RunResult){RUN_INPUT_REJECTED, "", failure.diagnostic, ""};
  RunResult unverified =
      tool_run(compiler, arena, pipeline, FLAGS("--verify-each=false", GENERIC_FORM), program);
  if (shows_invalid_output(unverified))
    return (RunResult){RUN_INVALID_OUTPUT, unverified.output, failure.diagnostic, ""};
  return failure;
}

// Two processes when all is well: the second checks the round trip and gives the generic form.
RunResult command_run(Compiler *compiler, Arena *arena, const Pass *pass, const char *program) {
  const char *pipeline = pass ? pass->alone : NULL;
  RunResult custom = tool_run(compiler, arena, pipeline,
                              compiler->skips_round_trip ? FLAGS(GENERIC_FORM) : NULL, program);
  if (custom.status == RUN_DECLINED)
    return explain_failure(compiler, arena, pipeline, program, custom);
  if (custom.status == RUN_OK && !custom.output[strspn(custom.output, " \n")])
    return no_program_result(arena, custom.output);
  if (custom.status != RUN_OK || compiler->skips_round_trip)
    return custom;
  RunResult generic = tool_run(compiler, arena, NULL, FLAGS(GENERIC_FORM), custom.output);
  if (generic.status == RUN_OK)
    generic.diagnostic = custom.diagnostic;
  if (generic.status == RUN_OK || generic.status == RUN_HUNG || gave_no_answer(generic))
    return generic;
  // What a pass writes to standard output comes before the program, and is no fault of the printer.
  if (!starts_like_program(custom.output))
    return no_program_result(arena, custom.output);
  generic.status = RUN_NO_ROUND_TRIP;
  generic.output = tool_run(compiler, arena, pipeline, FLAGS(GENERIC_FORM), program).output;
  return generic;
}

static void append_words(Buffer *command, Strings words) {
  for (int i = 0; i < words.count; i++) {
    buffer_puts(command, i ? " " : "");
    buffer_shell_word(command, words.at[i]);
  }
}

void command_stock(const Compiler *compiler, Buffer *command, Pipeline pipeline, bool reparse) {
  Strings tool = ((const Command *)compiler->state)->shown;
  append_words(command, tool);
  buffer_puts(command, " --pass-pipeline=");
  buffer_shell_word(command, pipeline_text(command->arena, pipeline));
  buffer_puts(command, reparse ? " %s | " : " %s");
  if (reparse)
    append_words(command, tool);
}

bool command_may_register(Compiler *compiler, const char *pass_name) {
  Command *command = compiler->state;
  if (!command->help)
    command->help = tool_run(compiler, &compiler->arena, NULL, FLAGS("--help"), "").output;
  const char *passes = strstr(command->help, "Passes:");
  if (!passes)
    return true;
  for (const char *at = passes; (at = strstr(at + 1, pass_name));)
    if (at[-1] == '-' && at[-2] == '-' && at[strlen(pass_name)] == ' ')
      return true;
  return false;
}

static bool find_dialects(Compiler *compiler, Diag *diag) {
  static const struct {
    Dialect dialect;
    const char *program;
  } probes[] = {
      {IN_HLO, "func.func @main(%x: tensor<f32>) -> tensor<f32> {\n"
                    "  %y = stablehlo.sine %x : tensor<f32>\n"
                    "  return %y : tensor<f32>\n}\n"},
      {IN_UPSTREAM, "func.func @main() {\n"
                         "  %n = arith.constant 1 : index\n"
                         "  %t = tensor.empty(%n) : tensor<?xf32>\n"
                         "  %v = vector.broadcast %n : index to vector<2xindex>\n"
                         "  return\n}\n"},
  };
  const char *said = "";
  Arena *arena = &compiler->arena;
  double base = 0;
  compiler->launcher.base_megabytes = MAX_BASE_MB;
  for (int i = 0; i < COUNT_OF(probes); i++) {
    ToolEnd end =
        tool_execute(compiler, arena, tool_task(compiler, arena, NULL, NULL, probes[i].program));
    RunResult result = tool_result(compiler, arena, end);
    base = fmax(base, end.overrun.kind ? 0 : end.peak_megabytes);
    compiler->dialects |= result.status == RUN_DECLINED ? 0 : probes[i].dialect;
    said = result.diagnostic;
  }
  compiler->launcher.base_megabytes = base;
  return compiler->dialects ||
         diag_usage(diag, "%s reads neither StableHLO nor arith, tensor and vector%s%s",
                    compiler->name, *said ? ":\n" : "", said);
}

bool command_open_own(Compiler *compiler, const char *command, Diag *diag) {
  static const Adapter adapter = {command_run, command_stock, command_may_register,
                                  .run_pack = command_run_pack};
  Arena *arena = &compiler->arena;
  Strings words;
  if (!command_split(arena, command, &words))
    return diag_usage(diag, "a quote is left open in the command: %s", command);
  if (!words.count)
    return diag_usage(diag, "the command for --opt is empty");
  if (!program_find(arena, words.at[0]))
    return diag_usage(diag, "cannot find the program '%s'", words.at[0]);
  const char *slash = strrchr(words.at[0], '/');
  compiler->adapter = &adapter;
  compiler->name = arena_printf(arena, "opt:%s", slash ? slash + 1 : words.at[0]);
  command_attach(compiler, words, words);
  return find_dialects(compiler, diag);
}
