// A fast sum of many real products, with a bound that stays useful through the layers of a model.
//
// The worst case grows with each layer by the square root of its length, and soon covers
// everything. So errors are taken to add up in the ways that data and schedules make likely: see
// docs/programs.md.
#ifndef HLOFUZZ_DIALECTS_COMMON_LONG_SUM_H
#define HLOFUZZ_DIALECTS_COMMON_LONG_SUM_H

#include "eval/eval.h"

// A shorter sum keeps its worst-case bound.
enum { LONG_SUM_TERMS = 32, TERMS_PER_FUEL = 16 };

typedef struct {
  double value, error;
} Factor;

// The lanes, with the dimensions in that order. NULL unless all are finite floats with bounds.
const Factor *long_sum_factors(Eval *eval, const Tensor *tensor, Dims order);
// Of a[i] * b[i], or of a[i] where `b` is NULL. The products may be rounded to `factors`.
Lane long_sum(Elem factors, Elem elem, const Factor *a, const Factor *b, int64_t count);

#endif
