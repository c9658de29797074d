// Pipelines in MLIR's textual form, taken apart so that the oracles can run after each pass.
#ifndef HLOFUZZ_TARGET_PIPELINE_H
#define HLOFUZZ_TARGET_PIPELINE_H

#include "support/diag.h"
#include "support/strings.h"

typedef struct {
  const char *name;    // "canonicalize"
  const char *options; // what stood between the braces, or ""
  const char *alone;   // a pipeline of this pass only: "builtin.module(func.func(cse))"
} Pass;

typedef struct {
  Pass *passes;
  int count;
} Pipeline;

// The outer `builtin.module(...)` may be left out. A malformed pipeline is DIAG_USAGE.
bool pipeline_parse(Arena *arena, const char *text, Pipeline *pipeline, Diag *diag);
// One pipeline that runs the passes in order, always inside `builtin.module(...)`.
const char *pipeline_text(Arena *arena, Pipeline pipeline);
// The same without the outer `builtin.module(...)`.
const char *pipeline_inner_text(Arena *arena, Pipeline pipeline);
Pipeline pipeline_join(Arena *arena, Pipeline first, Pipeline second);
// The value of `key=value` among the options without its quotes, "" for a bare `key`, or NULL.
const char *pass_option(Arena *arena, const Pass *pass, const char *key);

#endif
