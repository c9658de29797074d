// One process of a command, held to the limits of a run.
#ifndef HLOFUZZ_TARGET_COMMAND_TOOL_H
#define HLOFUZZ_TARGET_COMMAND_TOOL_H

#include "target/adapter.h"

#define NO_THREADS "--mlir-disable-threading"
#define NO_VERIFIER "--verify-each=false"
#define NO_HEX "--mlir-print-elementsattrs-with-hex-if-larger=-1"
#define GENERIC_OPS "--mlir-print-op-generic"
#define GENERIC_FORM GENERIC_OPS, NO_HEX
#define FLAGS(...) ((const char *[]){__VA_ARGS__, NULL})

typedef struct {
  Launcher *launcher;
  Strings words; // added to the launcher's
  const char *input;
  // Optional. Each time that this text appears in the log, the limits on time start again.
  const char *progress;
  size_t input_size; // where it holds NUL bytes
} ToolTask;

typedef struct {
  int wait_status;
  Overrun overrun;       // that it was ended for
  double peak_megabytes; // as far as it was seen
  bool too_large;
  const char *output; // all that it wrote, however it ended, with DEL for NUL
  const char *log;    // without its middle when it is long, unless the task has `progress`
  const uint32_t *new_block_places; // in the log, for a task with `progress`
  int new_block_count;
} ToolEnd;

// A run of the compiler's own command. The pipeline, and the flags from FLAGS, may be NULL.
ToolTask tool_task(Compiler *compiler, Arena *arena, const char *pipeline, const char *const *flags,
                   const char *input);
// The one word that gives the tool this pipeline.
const char *tool_pipeline_flag(const Compiler *compiler, Arena *arena, const char *pipeline);
ToolEnd tool_execute(Compiler *compiler, Arena *arena, ToolTask task);
// Any failure with a diagnostic is RUN_DECLINED here.
RunResult tool_result(Compiler *compiler, Arena *arena, ToolEnd end);
// All three.
RunResult tool_run(Compiler *compiler, Arena *arena, const char *pipeline, const char *const *flags,
                   const char *program);

#endif
