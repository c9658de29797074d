// The built-in compiler.
#ifndef HLOFUZZ_REFERENCE_PASSES_H
#define HLOFUZZ_REFERENCE_PASSES_H

#include "ir/op.h"

// The StableHLO versions that `expand` can target.
#define OLDEST_VERSION VERSION(0, 9, 0)
#define NEWEST_VERSION VERSION(1, 17, 0)

typedef struct {
  Version target;
} PassOptions;

// Each takes a module that verifies. One that declines, with DIAG_FAILED, may leave it broken.
bool pass_batch(Module *module, PassOptions options, Diag *diag);
bool pass_expand(Module *module, PassOptions options, Diag *diag);
bool pass_fold(Module *module, PassOptions options, Diag *diag);
bool pass_reify(Module *module, PassOptions options, Diag *diag);

// Whether the version lacks the op as it is.
bool op_needs_expansion(const Op *op, Version target);

typedef struct {
  const char *name;
  const char *alias; // the real compiler's pass that it is modelled on
  bool (*run)(Module *module, PassOptions options, Diag *diag);
  bool needs_target;
} BuiltinPass;

enum { BUILTIN_BATCH, BUILTIN_EXPAND, BUILTIN_FOLD, BUILTIN_REIFY, BUILTIN_PASS_COUNT };

typedef struct {
  const OpTable *table;
  BuiltinPass passes[BUILTIN_PASS_COUNT];
} BuiltinCompiler;

// Tests wrap this symbol at link time to swap in a faulty row or pass.
BuiltinCompiler builtin_compiler(void);

// The region of a `vector.mask` has room for its one op only, so a pass leaves that op alone.
static inline bool op_is_masked(const Op *op) { return op_is(op_parent(op), "vector.mask"); }

#endif
