// Runs a reducer body over lanes, and weakens each result that the order could change.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_REDUCTION_H
#define HLOFUZZ_DIALECTS_STABLEHLO_REDUCTION_H

#include "dialects/stablehlo/body.h"

typedef struct Reduction Reduction;

// Makes every result of the op, filled with its initial value.
Reduction *reduction_start(Eval *eval, const Op *op, int region, const Tensor *const *inits,
                           const Tensor **out);
// Combines lane `from` of each source into lane `to` of its result.
void reduction_add(Reduction *reduction, int64_t to, const Tensor *const *sources, int64_t from);
// Says that the specification leaves open what goes into lane `to`.
void reduction_unspecify(Reduction *reduction, int64_t to);

#endif
