// Faults for the built-in compiler, which HLOFUZZ_TEST_FAULT chooses by name. The oracles keep the
// real op table, so they are what is under test.
#ifndef HLOFUZZ_TESTS_FAULTS_H
#define HLOFUZZ_TESTS_FAULTS_H

#include "dialects/common/family.h"
#include "reference/passes.h"

typedef struct {
  const char *name;
  const char *op; // that the next five are about
  // Each that is set takes the place of the row's own.
  void (*evaluate)(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
  bool (*batch)(Builder *builder, Op *op, Dims batch);
  void (*expand)(Builder *builder, Op *op);
  Value *(*reify)(Builder *builder, const Op *op, int result, int dim);
  // A pattern that `fold` applies to each such op first, or to every op where `op` is NULL.
  void (*rewrite)(Builder *builder, Op *op);
  // For anything else.
  void (*plant)(BuiltinCompiler *compiler);
} Fault;

// Each list is in the file of its name, and ends with an empty entry.
extern const Fault batching_faults[], expansion_faults[], folding_faults[], rewriting_faults[],
    reification_faults[], checking_faults[], vhlo_faults[];

// The faulty compiler's copy.
OpRow *planted_row(const char *name);
const OpRow *real_row(const Op *op);
// The real expansion. Returns the first op of that name that it made, or NULL.
Op *expand_and_find(Builder *builder, Op *op, const char *name);

#endif
