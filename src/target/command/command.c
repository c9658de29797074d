#include "target/command/command.h"

#include "support/process.h"
#include "target/command/tool.h"
#include "target/crash/no_answer.h"
#include "target/pass_trial.h"

#include <math.h>

typedef struct {
  Strings shown;

} Command;

void command_attach(Compiler *compiler, Strings argv, Strings shown) {
  compiler->launcher.argv = argv;
  compiler->launcher.coverage = compiler->worker.coverage;
  compiler->state = arena_copy(&compiler->arena, &(Command){shown}, sizeof(Command));
}

Strings command_seen_through(const Compiler *compiler, Arena *arena, Strings words) {
  Strings shown = ((const Command *)compiler->state)->shown, real = {0};
  if (words.count < shown.count || !text_equal(words.at[0], shown.at[0]))
    return words;
  for (int i = 0; i < compiler->launcher.argv.count; i++)
    strings_push(arena, &real, compiler->launcher.argv.at[i]);
  for (int i = shown.count; i < words.count; i++)
    strings_push(arena, &real, words.at[i]);
  return real;
}

RunResult command_run_once(Compiler *compiler, Arena *arena, Strings argv, const char *program) {
  ToolTask task = {&(Launcher){argv, .cannot_fork = true}, .input = program};
  return tool_result(compiler, arena, tool_execute(compiler, arena, task));
}

// A pass may report errors and yet succeed. The verifier's come after those.
static const char *past_own_errors(Arena *arena, const char *said, const char *said_unverified) {
  for (const char *at = said; *said_unverified && *at; at += *at == '\n') {
    const char *line = arena_strndup(arena, at, strcspn(at, "\n"));
    if (strstr(line, "error: ") && !strstr(said_unverified, line))
      return at;
    at += strlen(line);
  }
  return said;
}

// The exit status is the same for four failures, so each step is tried without the next.
static RunResult explain_failure(Compiler *compiler, Arena *arena, const char *pipeline,
                                 const char *program, RunResult failure) {
  static const char *const pipeline_errors[] = {
      "MLIR Textual PassPipeline Parser", "failed to add `", "-pass-pipeline' option",
      "failed to parse pass pipeline",    "can't run '",     "Unrecognized passes"};
  for (int i = 0; pipeline && i < COUNT_OF(pipeline_errors); i++)
    if (strstr(failure.diagnostic, pipeline_errors[i]))
      return (RunResult){RUN_BAD_PIPELINE, "", failure.diagnostic, ""};
  if (gave_no_answer(failure) || (pipeline && has_surely_declined(failure)))
    return failure;
  if (!pipeline || tool_run(compiler, arena, NULL, NULL, program).status != RUN_OK)
    return (RunResult){RUN_INPUT_REJECTED, "", failure.diagnostic, ""};
  RunResult unverified =
      tool_run(compiler, arena, pipeline, FLAGS(NO_VERIFIER, GENERIC_FORM), program);
  failure.diagnostic = past_own_errors(arena, failure.diagnostic, unverified.diagnostic);
  if (shows_invalid_output(unverified))
    return (RunResult){RUN_INVALID_OUTPUT, unverified.output, failure.diagnostic, ""};
  return failure;
}

// Two processes when all is well: the second checks the round trip and gives the generic form.
static RunResult run_and_read_back(Compiler *compiler, Arena *arena, const Pass *pass,
                                   const char *program) {
  const char *pipeline = pass ? pass->alone : NULL;
  if (compiler->wants_output_only)
    return tool_run(compiler, arena, pipeline, FLAGS(GENERIC_FORM), program);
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
  // Nor is what the tool says of any input, such as a complaint about one of our flags.
  if (tool_run(compiler, arena, NULL, FLAGS(GENERIC_FORM), empty_program(arena)).status ==
      RUN_DECLINED)
    return no_program_result(arena, generic.diagnostic);
  generic.status = RUN_NO_ROUND_TRIP;
  generic.output = tool_run(compiler, arena, pipeline, FLAGS(GENERIC_FORM), program).output;
  return generic;
}

RunResult command_run(Compiler *compiler, Arena *arena, const Pass *pass, const char *program) {
  if (pass && pass->limit && pass->limit->stops_there)
    return (RunResult){RUN_DECLINED, "", "a command cannot stop inside a pass", ""};
  compiler->limit = pass ? pass->limit : NULL;
  RunResult result = run_and_read_back(compiler, arena, pass, program);
  compiler->limit = NULL;
  return result;
}

static void append_words(Buffer *command, Strings words) {
  for (int i = 0; i < words.count; i++) {
    buffer_puts(command, i ? " " : "");
    buffer_shell_word(command, words.at[i]);
  }
}

static Strings without_folders(Arena *arena, Strings words) {
  Strings bare = {0};
  for (const char **word = words.at; word < words.at + words.count; word++) {
    const char *equals = **word == '-' ? strchr(*word, '=') : NULL,
               *value = equals ? equals + 1 : *word;
    strings_push(arena, &bare,
                 arena_printf(arena, "%.*s%s", (int)(value - *word), *word, basename(value)));
  }
  return bare;
}

void command_stock(const Compiler *compiler, Buffer *command, Pipeline pipeline, bool reparse) {
  Strings tool = ((const Command *)compiler->state)->shown;
  tool = compiler->wants_bare_names ? without_folders(command->arena, tool) : tool;
  append_words(command, tool);
  const char *flag =
      tool_pipeline_flag(compiler, command->arena, pipeline_text(command->arena, pipeline));
  buffer_printf(command, " %.*s=", (int)strcspn(flag, "="), flag);
  buffer_shell_word(command, strchr(flag, '=') + 1);
  buffer_puts(command, reparse ? " %s | " : " %s");
  if (reparse)
    append_words(command, tool);
}

RunResult command_read_bytecode(Compiler *compiler, Arena *arena, const char *bytes, size_t size) {
  ToolTask task = tool_task(compiler, arena, NULL, FLAGS(GENERIC_FORM), bytes);
  task.input_size = size;
  return tool_result(compiler, arena, tool_execute(compiler, arena, task));
}

const char *command_help(Compiler *compiler) {
  return tool_run(compiler, &compiler->arena, NULL, FLAGS("--help"), "").output;
}

bool command_may_register(Compiler *compiler, const char *pass_name) {
  Catalog catalog = compiler_catalog(compiler);
  return !catalog.count || catalog_find(catalog, pass_name);
}

const Adapter command_adapter = {command_run,           command_stock,    command_may_register,
                                 command_run_pack,      command_help,     .runs_commands = true,
                                 command_read_bytecode, command_read_all, command_list_tries};
