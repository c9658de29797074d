// Opens the user's own tool, and learns by trial which flags and languages it has.
#include "dialects/table.h"
#include "support/process.h"
#include "target/command/command.h"
#include "target/command/pack.h"
#include "target/command/see_through.h"
#include "target/command/tool.h"
#include "target/pass_trial.h"

#include <math.h>

// The most that a tool may hold before it is given a program.
enum { MAX_BASE_MB = 1536 };

// Each with another name that it goes by, or NULL.
static const struct {
  const char *flag, *other;
  bool is_for_packs;
} flags[] = {{NO_THREADS},
             {GENERIC_OPS, "--print-op-generic"},
             {NO_HEX},
             {BRIEF_DIAGNOSTICS},
             {NO_VERIFIER, "--disable-verify"},
             {SPLIT_INPUT, .is_for_packs = true},
             {LOCAL_SCOPE, .is_for_packs = true},
             {ASSUME_VERIFIED, .is_for_packs = true}};

static RunResult try_words(Compiler *compiler, Strings words) {
  Arena *arena = &compiler->arena;
  Strings added = {0};
  for (int i = 0; i < words.count; i++)
    if (!strings_contain(compiler->launcher.argv, words.at[i]))
      strings_push(arena, &added, words.at[i]);
  return tool_result(
      compiler, arena,
      tool_execute(compiler, arena, (ToolTask){&compiler->launcher, added, empty_program(arena)}));
}

static bool takes(Compiler *compiler, const char *flag) {
  return try_words(compiler, (Strings){&flag, 1}).status != RUN_DECLINED;
}

// Returns whether it can take packs.
static bool learn_flags(Compiler *compiler) {
  static const char empty_pipeline[] = "--pass-pipeline=builtin.module()";
  Arena *arena = &compiler->arena;
  Strings all = {0};
  strings_push(arena, &all, empty_pipeline);
  for (int i = 0; i < COUNT_OF(flags); i++)
    strings_push(arena, &all, flags[i].flag);
  // A tool that fails with no flag at all shows nothing here.
  if (try_words(compiler, all).status != RUN_DECLINED ||
      try_words(compiler, (Strings){0}).status == RUN_DECLINED)
    return true;
  compiler->has_flat_pipelines = !takes(compiler, empty_pipeline) && takes(compiler, "--passes=");
  bool takes_packs = !compiler->has_flat_pipelines;
  compiler->respelled_flags.arena = arena;
  for (int i = 0; i < COUNT_OF(flags); i++) {
    if (takes(compiler, flags[i].flag))
      continue;
    const char *other = flags[i].other && takes(compiler, flags[i].other) ? flags[i].other : "";
    map_set_text(&compiler->respelled_flags, flags[i].flag, strlen(flags[i].flag), other);
    takes_packs &= !flags[i].is_for_packs;
  }
  return takes_packs;
}

static bool learn_languages(Compiler *compiler, Diag *diag) {
  Arena *arena = &compiler->arena;
  const char *said = "";
  double base = 0;
  for (int i = 0; i < op_table()->language_count; i++) {
    const Language *language = op_table()->languages[i];
    for (const char *const *sample = language->samples;
         sample && *sample && !(compiler->languages & language->bit); sample++) {
      ToolEnd end = tool_execute(compiler, arena, tool_task(compiler, arena, NULL, NULL, *sample));
      RunResult result = tool_result(compiler, arena, end);
      base = fmax(base, end.overrun.kind ? 0 : end.peak_megabytes);
      compiler->languages |= result.status == RUN_DECLINED ? 0 : language->bit;
      said = sample == language->samples ? result.diagnostic : said;
    }
  }
  compiler->launcher.base_megabytes = base;
  // Its tests can still teach its own kind of function.
  RunResult on_empty =
      tool_run(compiler, arena, NULL, NULL, "\"builtin.module\"() ({\n^bb0:\n}) : () -> ()\n");
  return compiler->languages || (on_empty.status == RUN_OK && *on_empty.output) ||
         diag_usage(diag, "%s reads no function of any dialect that hlofuzz generates%s%s",
                    compiler->name, *said ? ":\n" : "", said);
}

bool command_open_own(Compiler *compiler, const char *command, Diag *diag) {
  Arena *arena = &compiler->arena;
  Strings words;
  if (!command_split(arena, command, &words))
    return diag_usage(diag, "a quote is left open in the command: %s", command);
  if (!words.count)
    return diag_usage(diag, "the command for --opt is empty");
  if (!program_find(arena, words.at[0]))
    return diag_usage(diag, "cannot find the program '%s'", words.at[0]);
  const char *slash = strrchr(words.at[0], '/');
  Adapter *adapter = arena_copy(arena, &command_adapter, sizeof command_adapter);
  compiler->adapter = adapter;
  compiler->name = arena_printf(arena, "opt:%s", slash ? slash + 1 : words.at[0]);
  command_attach(compiler, words, words);
  compiler->launcher.base_megabytes = MAX_BASE_MB;
  see_through_launcher(&compiler->launcher, arena);
  if (!learn_flags(compiler))
    adapter->run_pack = NULL;
  return learn_languages(compiler, diag);
}
