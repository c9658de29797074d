// The bound of a function's result, from its operands' bounds and from how accurately a correct
// compiler must compute it. A row states two facts about its function, and this does the rest.
#ifndef HLOFUZZ_DIALECTS_COMMON_ACCURACY_H
#define HLOFUZZ_DIALECTS_COMMON_ACCURACY_H

#include "ir/bound.h"

// How errors in the operands reach the result.
typedef enum {
  CURVE_UNKNOWN,  // so only exact operands give a bound
  CURVE_MONOTONE, // in each operand between -1, 0 and 1, which are its only poles and domain edges
  CURVE_SUM,      // monotone, and another order rounds at the size of the operands
  CURVE_PRODUCT,  // monotone, and another order may overflow
  CURVE_POWER,    // monotone for a positive base or an exact exponent
  CURVE_GENTLE,   // its slope is between -1 and 1
  CURVE_TANGENT,
} Curve;

// No specification gives figures, so these are ours: see docs/oracles.md.
typedef enum {
  ACCURACY_LIBRARY,   // as in a mathematical library, or a short formula over one
  ACCURACY_ABSOLUTE,  // likewise, but a result below 1 may have the error of 1
  ACCURACY_SERIES,    // a special function, computed by a truncated series
  ACCURACY_REWRITTEN, // rounded, but it may be reassociated, fused or kept in a wider type
  ACCURACY_ROUNDED,   // correctly
  ACCURACY_EXACT,     // it never needs rounding
} Accuracy;

typedef struct {
  double (*unary)(double x), (*binary)(double x, double y);
  Curve curve;
  Accuracy accuracy;
} RealFunction;

typedef struct {
  double _Complex (*unary)(double _Complex x), (*binary)(double _Complex x, double _Complex y);
  bool is_product; // or quotient
} ComplexFunction;

static inline Accuracy accuracy_relaxed_if(bool relaxed, Accuracy accuracy) {
  return relaxed && accuracy == ACCURACY_ROUNDED ? ACCURACY_REWRITTEN : accuracy;
}

// Gives `result`, the function's rounded value at the operands' bits, its state and its bound. It
// is exact where every allowed operand gives the same. A unary function takes an exact `b`.
Lane bound_real(RealFunction function, Elem in, Lane a, Lane b, Elem out, Lane result);
// The bound is relative to the magnitude of the whole result, which is real for `abs`.
Lane bound_complex(ComplexFunction function, Elem in, Lane a, Lane b, Elem out, Lane result);

// The basic operations, for the rows of every dialect.
double real_add(double a, double b);
double real_subtract(double a, double b);
double real_multiply(double a, double b);
double real_divide(double a, double b);
double real_negate(double a);
// IEEE 754's: NaN wins, and -0 is below +0.
double real_minimum(double a, double b);
double real_maximum(double a, double b);

#endif
