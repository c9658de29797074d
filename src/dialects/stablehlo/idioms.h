// Groups of StableHLO ops that rewrites look for, and that ops drawn one by one seldom form.
//
// All of it works on static tensors. A function gives NULL where an op that it needs is off or
// does not fit, and takes NULL for a value. What it made until then stays in the program.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_IDIOMS_H
#define HLOFUZZ_DIALECTS_STABLEHLO_IDIOMS_H

#include "gen/gen.h"

// Adds one group (idioms.c).
void gen_hlo_idiom(Gen *gen);

// Chains (chains.c)
// Ops that rewrites move past each other, or merge.
typedef enum {
  THEME_LAYOUT,
  THEME_PIECES,
  THEME_CONTRACTIONS,
  THEME_ARITHMETIC,
  THEME_COMPLEX,
  THEME_CONDITIONS,
  THEME_INDEXING,
  THEME_COUNT,
} Theme;

// The first result of an op whose generator is given `value` as its first pick.
Value *gen_op_on(Gen *gen, const char *name, Value *value);
// Up to `length` ops, each on the result of the one before.
Value *gen_chain(Gen *gen, Theme theme, Value *value, int length);
// An op with these operands and no attributes.
Value *gen_apply(Gen *gen, const char *name, Values operands);
// The name of an associative op, or a subtraction or division, for this element type.
const char *gen_combiner(Gen *gen, Elem elem);
Value *gen_reshaped(Gen *gen, Value *value, Dims shape);
// The elements from `start` to `limit` of one dimension.
Value *gen_part(Gen *gen, Value *value, int dim, int64_t start, int64_t limit);
Value *gen_joined(Gen *gen, Values pieces, int dim);

// Siblings (siblings.c)
// How a copy of an expression differs from it. One of these, used again and again, gives a series.
typedef struct {
  int depth;       // of the ops that are copied, below which the leaves are new
  unsigned varied; // bits that say which operand of a binary op is shared, if any
  int step;        // by which slices move, or 0 for their own length
  bool mirrors;    // pads swap their two edges
} Likeness;

Likeness gen_likeness(Gen *gen, int depth);
// The same computation on other data, and so a value of the same type.
Value *gen_sibling(Gen *gen, Value *value, Likeness likeness);
// The op that made the value, applied once more to its own result.
Value *gen_repeated(Gen *gen, Value *value);

// Loops (loop_steps.c)
// The next value of a carried tensor, from a part of some tensor that `count` selects.
Value *gen_loop_step(Gen *gen, Value *carried, Value *count);

#endif
