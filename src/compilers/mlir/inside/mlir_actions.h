// Watches the tries of rewrite patterns, through MLIR's action handler.
#ifndef HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_ACTIONS_H
#define HLOFUZZ_COMPILERS_MLIR_INSIDE_MLIR_ACTIONS_H

#include <mlir-c/IR.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  const char *label, *root;
  bool is_optional; // as in PatternTry
  MlirOperation module;
  int64_t scratch[2]; // the watcher's own
} ShimTry;

// A conversion starts other tries between the two calls of one.
typedef struct {
  bool (*begin)(void *data, ShimTry *current); // false skips it, and `end` too
  void (*end)(void *data, ShimTry *current, bool has_applied);
  void *data;
  const char *optional_drivers[2]; // the tags of their actions
} ShimWatcher;

// NULL ends the watching.
void shim_watch_patterns(MlirContext context, const ShimWatcher *watcher);

#ifdef __cplusplus
}
#endif

#endif
