// For ops that the specification defines by mathematics alone, which are computed in double.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_NUMERIC_H
#define HLOFUZZ_DIALECTS_STABLEHLO_NUMERIC_H

#include "dialects/common/family.h"

#include <complex.h>

double complex *numeric_values(Eval *eval, const Tensor *tensor);
double complex *numeric_magnitudes(Eval *eval, const Tensor *tensor);
// Whether any algorithm, working in the tensor's own type, only rounds on these values: the type
// has at least 32 bits, and each value is finite and has a square in range.
bool numeric_is_tame(const Tensor *tensor);
// Sets `out[index]` to the rounded values: inexact if they and the operands are tame, and else
// unspecified.
Tensor *numeric_result(Eval *eval, const Op *op, int index, const Tensor **out,
                       const double complex *values, bool tame);
// Bounds the inexact lanes of such a result. Each is within a modest multiple of `roundings`
// roundings of a number as large as its entry in `sizes`.
void numeric_bound(Tensor *result, const double complex *sizes, double roundings);

#endif
