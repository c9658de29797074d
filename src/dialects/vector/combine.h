// The `kind` of a vector reduction or product: how it combines two lanes.
#ifndef HLOFUZZ_DIALECTS_VECTOR_COMBINE_H
#define HLOFUZZ_DIALECTS_VECTOR_COMBINE_H

#include "dialects/common/reordering.h"
#include "dialects/vector/common.h"

// The kinds for integers come first and those for floats last, with the shared ones between.
typedef enum {
  COMBINE_MINUI,
  COMBINE_MINSI,
  COMBINE_MAXUI,
  COMBINE_MAXSI,
  COMBINE_AND,
  COMBINE_OR,
  COMBINE_XOR,
  COMBINE_ADD,
  COMBINE_MUL,
  COMBINE_MINNUMF,
  COMBINE_MAXNUMF,
  COMBINE_MINIMUMF,
  COMBINE_MAXIMUMF,
} CombiningKind;

#define KIND_ATTR(optional)                                                                        \
  {                                                                                                \
    "kind", SPEC_ENUM, optional, "#vector.kind<",                                                  \
        CASES("minui", "minsi", "maxui", "maxsi", "and", "or", "xor", "add", "mul", "minnumf",     \
              "maxnumf", "minimumf", "maximumf")                                                   \
  }

// COMBINE_ADD where the attribute is left out.
CombiningKind combining_kind(const Op *op);
bool check_combining_kind(Check *check, Elem elem);
void gen_combining_kind(Gen *gen, Op *op, Elem elem, int add_percent);
// An accumulator. Rewrites of sums look for one that is zero.
Value *gen_often_zero(Gen *gen, const Type *type);

// As the one arith op of that kind would.
Lane combine_lanes(CombiningKind kind, Elem elem, Lane a, Lane b);
// As one step of a reduction, whose order is open. `order` belongs to that total, and starts as
// zeros.
Lane accumulate_lane(CombiningKind kind, Elem elem, Reordering *order, Lane total, Lane next);
// Likewise with a * b, which may be fused into a sum.
Lane accumulate_product(CombiningKind kind, Elem elem, Reordering *order, Lane total, Lane a,
                        Lane b);

#endif
