// What a worker does with the tries of patterns: it counts them, limits them or lists them.
#ifndef HLOFUZZ_COMPILERS_MLIR_INSIDE_WATCH_PATTERNS_H
#define HLOFUZZ_COMPILERS_MLIR_INSIDE_WATCH_PATTERNS_H

#include "cover/patterns.h"
#include "support/buffer.h"
#include "support/map.h"

#include <mlir-c/IR.h>

// Start with `Watching watching = {{arena}}`, and keep it for the life of the context.
typedef struct {
  Map counts; // by a hash of the label and the root
  Patterns *patterns;
  const char *pipeline;
  int tries, limit; // -1 for none
  bool is_listing, stops_there;
  Buffer list;
  const char *open_try;
  // Is given the program after the last try, for `stops_there`, and does not return.
  void (*stop)(void *data, MlirOperation module);
  void *data;
} Watching;

// Takes a request as wire.h has it, and returns its pipeline.
const char *watch_patterns(Watching *watching, MlirContext context, Arena *arena,
                           const char *request);

#endif
