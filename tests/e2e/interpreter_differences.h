// The ways in which StableHLO's interpreter departs from its specification.
#ifndef HLOFUZZ_TESTS_INTERPRETER_DIFFERENCES_H
#define HLOFUZZ_TESTS_INTERPRETER_DIFFERENCES_H

#include "ir/op.h"

enum { MAX_DIFFERENCES = 32 };

// The first op whose result differs.
typedef struct {
  const Module *module;
  const Op *op;
  Tensors operands;
  const Tensor *ours, *theirs;
  const char *summary;
} Difference;

static inline const Attr *op_callee(const Op *op) {
  return op_attr(op, op_is(op, "func.call") ? "callee" : "decomposition");
}

// The number of the kind that explains it, or -1.
int explain_difference(const Difference *difference);
// NULL past the last kind.
const char *difference_name(int kind);

#endif
