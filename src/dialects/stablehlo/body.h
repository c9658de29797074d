// Reducer bodies: regions of type (E0..En, E0..En) -> (E0..En) on tensors of rank 0.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_BODY_H
#define HLOFUZZ_DIALECTS_STABLEHLO_BODY_H

#include "dialects/common/family.h"

// The specification's is_promotable.
bool elem_is_promotable(Elem from, Elem to);
// The region reduces the elements of `inputs`, or types that they promote to.
bool check_reducer(Check *check, int region, Values inputs, const char *constraint);
// Likewise on tensors of the shapes of `inits`, which have rank 0 in all but old programs.
bool check_shaped_reducer(Check *check, int region, Values inits, const char *constraint);
// Ei, of a region that passed check_reducer.
static inline Elem reducer_elem(const Op *op, int region, int i) {
  return op->regions[region]->args.at[i]->type->elem;
}

// Adds a region that reduces the elements of `inputs`, now and then in a promoted type.
void gen_reducer(Gen *gen, Op *op, Values inputs);
// An initial value for result i of the region: most often its identity, as a constant.
Value *gen_reducer_init(Gen *gen, const Op *op, int region, int i, Elem elem);

typedef enum {
  COMBINER_ADD,
  COMBINER_MULTIPLY,
  COMBINER_MAXIMUM,
  COMBINER_MINIMUM,
  COMBINER_AND,
  COMBINER_OR,
  COMBINER_XOR,
  COMBINER_OTHER,
} Combiner;

// The one op, in the region or behind a call, that makes result i from its own two arguments.
Combiner reducer_combiner(const Module *module, const Op *op, int region, int i);
// The best state of a value that is combined in an unspecified order.
LaneState combiner_order_state(Combiner combiner, Elem elem);
// False if it has none. For a floating-point sum this is +0, which changes only the sign of -0.
bool combiner_identity(Combiner combiner, Elem elem, Lane *identity);

#endif
