// The slopes of a function at one point, by central differences in f64. No op needs a rule of its
// own, so loops, branches and calls are all covered, and share no formula with the compiler.
#ifndef HLOFUZZ_DIALECTS_ENZYME_SLOPES_H
#define HLOFUZZ_DIALECTS_ENZYME_SLOPES_H

#include "eval/eval.h"

#include <complex.h>

typedef struct {
  Eval *eval;
  const Module *module; // with every float as f64
  const Op *function;
  Tensors args, results;
  double tame;    // the largest magnitude at which no formula for a derivative overflows
  double largest; // of all that the run computed
  double unit;    // the roundoff of the narrowest float
  double noise;   // of a result, as a share of the largest
  bool is_smooth;
} Point;

typedef struct {
  double complex value;
  double error;
} Slope;

// False where some op has no derivative, or meets a number that is extreme or not known.
bool point_at(Eval *eval, const Op *function, Tensors args, Point *point);
// Whether the tensor can be a direction or a seed.
bool point_takes(const Point *point, const Tensor *tensor);
// For each result, the slope of each lane. `direction` has the lanes of each argument, or NULL for
// one that stays. NULL if the function cannot be run there.
Slope **point_slopes(Point *point, const double complex *const *direction);

#endif
