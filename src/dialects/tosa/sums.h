// A sum of products, as convolutions, pools and reductions take it.
#ifndef HLOFUZZ_DIALECTS_TOSA_SUMS_H
#define HLOFUZZ_DIALECTS_TOSA_SUMS_H

#include "dialects/common/reordering.h"
#include "dialects/tosa/tosa.h"

typedef struct {
  Eval *eval;
  Elem elem; // of the accumulator
  Wide whole;
  double real;
  LaneState state;
  Reordering order;
} Sum;

// A lane of a tensor, less its zero point.
typedef struct {
  Elem elem;
  Lane lane;
  int64_t zero;
} Term;

void sum_take(Sum *sum, Term term);
void sum_take_product(Sum *sum, Term a, Term b);
Lane sum_total(const Sum *sum);

#endif
