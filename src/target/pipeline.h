// Pipelines in MLIR's textual form, taken apart so that the oracles can run after each pass.
#ifndef HLOFUZZ_TARGET_PIPELINE_H
#define HLOFUZZ_TARGET_PIPELINE_H

#include "support/diag.h"
#include "support/strings.h"

// Cuts a pass short, to find a guilty rewrite.
typedef struct {
  int tries;        // of patterns, after which no other is tried
  bool stops_there; // so that nothing else follows the last, not even a folder
} PatternLimit;

typedef struct {
  const char *name;          // "canonicalize"
  const char *options;       // what stood between the braces, or ""
  const char *alone;         // a pipeline of this pass only: "builtin.module(func.func(cse))"
  const PatternLimit *limit; // NULL, unless the target can list the tries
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
// With other options between its braces. False if they are malformed.
bool pass_with_options(Arena *arena, const Pass *pass, const char *options, Pass *changed);
// A NULL pass only removes the one at that position.
Pipeline pipeline_with_pass(Arena *arena, Pipeline pipeline, int position, const Pass *pass);
// The position of the last pass of that name, or -1.
int pipeline_find(Pipeline pipeline, const char *name);
Pipeline pipeline_join(Arena *arena, Pipeline first, Pipeline second);
// The value of `key=value` among the options without its quotes, "" for a bare `key`, or NULL.
const char *pass_option(Arena *arena, const Pass *pass, const char *key);

#endif
