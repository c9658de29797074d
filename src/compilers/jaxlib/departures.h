// The ways in which StableHLO's interpreter departs from its specification.
#ifndef HLOFUZZ_COMPILERS_JAXLIB_DEPARTURES_H
#define HLOFUZZ_COMPILERS_JAXLIB_DEPARTURES_H

#include "ir/op.h"
#include "ir/value_map.h"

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
// The name of a kind that a run with these values meets, or NULL.
const char *departure_in_run(const Module *module, const ValueMap *values);
// NULL past the last kind.
const char *difference_name(int kind);

#endif
