// What dot products and convolutions share: their precision, and their sums of products.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_PRODUCTS_H
#define HLOFUZZ_DIALECTS_STABLEHLO_PRODUCTS_H

#include "dialects/common/family.h"
#include "dialects/common/reordering.h"

#define PRECISION_ATTR                                                                             \
  { "precision_config", SPEC_LIST, OPTIONAL }

// The spec of one entry of `precision_config`.
extern const AttrSpec precision_spec;

bool check_precision(Check *check, const char *constraint);
bool precision_is_default(const Op *op);
void gen_precision(Gen *gen, Op *op);
// The element type of a product's result: most often that of its operands, or else a wider one.
Elem gen_accumulator(Gen *gen, Elem elem);
// The result has this shape and, unless it is declared, the element type of operand 0.
bool check_product_result(Check *check, Dims shape, const char *constraint);

typedef struct {
  Elem lhs, rhs, elem;
  Lane total;
  double unwrapped; // an integer total, as if nothing overflowed
  Reordering order;
} ProductSum;

// An empty sum in the element type of `result`.
ProductSum sum_start(const Type *lhs, const Type *rhs, const Type *result);
void sum_add_product(ProductSum *sum, Lane lhs, Lane rhs);
Lane sum_result(const ProductSum *sum);

#endif
