// Has a command read many whole files at once, each a chunk with its own aliases and resources.
#include "target/command/command.h"
#include "target/command/pack.h"
#include "target/command/tool.h"

enum { BATCH = 64, SMALLEST_BATCH = 4 };

static const char split_line[] = "// -----\n";

// The tool prints the line between the outputs of any two chunks, even those that it refused.
static bool read_together(Compiler *compiler, Arena *arena, Strings programs, const char **texts) {
  const char *input = strings_join(arena, programs, arena_printf(arena, "\n%s", split_line));
  ToolEnd end = tool_execute(
      compiler, arena, tool_task(compiler, arena, NULL, FLAGS(SPLIT_INPUT, GENERIC_FORM), input));
  Strings outputs = {0};
  for (const char *at = end.output, *next; at; at = next ? next + strlen(split_line) : NULL) {
    next = strstr(at, split_line);
    strings_push(arena, &outputs, text_trim(arena, at, next ? (size_t)(next - at) : strlen(at)));
  }
  RunStatus status = tool_result(compiler, arena, end).status;
  if (outputs.count != programs.count || status == RUN_CRASHED || status == RUN_HUNG)
    return false;
  for (int i = 0; i < programs.count; i++)
    texts[i] = *outputs.at[i] ? outputs.at[i] : NULL;
  return true;
}

static void read_batch(Compiler *compiler, Arena *arena, Strings programs, const char **texts) {
  bool may_split = compiler->adapter->run_pack && programs.count >= SMALLEST_BATCH;
  if (may_split && read_together(compiler, arena, programs, texts))
    return;
  int half = programs.count / 2;
  if (may_split) {
    read_batch(compiler, arena, (Strings){programs.at, half}, texts);
    read_batch(compiler, arena, (Strings){programs.at + half, programs.count - half}, texts + half);
    return;
  }
  for (int i = 0; i < programs.count; i++) {
    RunResult run = tool_run(compiler, arena, NULL, FLAGS(GENERIC_FORM), programs.at[i]);
    texts[i] = run.status == RUN_OK && *run.output ? run.output : NULL;
  }
}

Strings command_read_all(Compiler *compiler, Arena *arena, Strings programs) {
  Strings texts = {NEW_ARRAY(arena, const char *, programs.count), programs.count};
  for (int first = 0; first < programs.count; first += BATCH) {
    int count = programs.count - first < BATCH ? programs.count - first : BATCH;
    read_batch(compiler, arena, (Strings){programs.at + first, count}, texts.at + first);
  }
  return texts;
}
