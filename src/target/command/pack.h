// Takes many programs through one step of a command in few processes, whichever of them fail.
#ifndef HLOFUZZ_TARGET_COMMAND_PACK_H
#define HLOFUZZ_TARGET_COMMAND_PACK_H

#include "target/command/tool.h"

// Without aliases, each module's text stands alone.
#define LOCAL_SCOPE "--mlir-print-local-scope"
#define SPLIT_INPUT "--split-input-file"
// The pass manager has verified what is printed.
#define ASSUME_VERIFIED "--mlir-print-assume-verified"

// A diagnostic would otherwise come with the whole op.
#define BRIEF_DIAGNOSTICS "--mlir-print-op-on-diagnostic=false"

// Each costs the whole limit, so after so many a pack is left unfinished.
enum { PACK_MAX_HANGS = 3 };

typedef struct {
  const char *pipeline;     // as for one program, or NULL
  const char *const *flags; // from FLAGS, or NULL
  const char *marker;       // a harmless pass, before which the tool prints the marks
  int chunk_size;
  // Has the tool print each output to its log too, so that a pass that fails costs only its own.
  bool logs_outputs;
} PackStep;

static inline bool is_answered(RunResult result) { return result.output != NULL; }

// Gives each program what `tool_run` would, except that RUN_INPUT_REJECTED is told apart. A NULL
// program, and one that must run singly, is left unanswered. Returns NULL when the tool cannot
// take this step in a pack at all.
RunResult *pack_run(Compiler *compiler, Arena *arena, PackStep step, Strings programs);

#endif
