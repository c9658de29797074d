// The bound of a floating-point sum or product whose terms may be combined in any order.
#ifndef HLOFUZZ_DIALECTS_COMMON_REORDERING_H
#define HLOFUZZ_DIALECTS_COMMON_REORDERING_H

#include "ir/bound.h"
#include "ir/op.h"

// Whether it is an arith op that gives the same bits however a chain of it is ordered.
bool op_is_order_free(const Op *op);

// Starts as zeros. It takes either addends or factors.
typedef struct {
  double _Complex value; // of the finite terms' bits, in double precision
  double size;           // the most that the magnitudes add up, or multiply, to
  double reach;          // the most that a partial result can be
  double error;          // what the terms' own errors amount to
  double grain;          // every addend is a multiple of this power of two
  int64_t terms, roundings;
  bool is_product;
  LaneState state; // the worst of the terms'
} Reordering;

void reordering_add(Reordering *order, Elem elem, Lane addend);
// The product may be rounded to `elem`, the type of its factors, or be fused into the sum.
void reordering_add_product(Reordering *order, Elem elem, Lane a, Lane b);
void reordering_multiply(Reordering *order, Elem elem, Lane factor);
// Adds a term to `total`, or multiplies by one. `total` itself becomes the first term.
void reordering_combine(Reordering *order, bool multiplies, Elem elem, Lane total, Lane term);

// Gives `total`, which one order gave, a bound that covers every order. It is unspecified if some
// order overflows.
Lane reordering_bound(const Reordering *order, Elem elem, Lane total);

#endif
