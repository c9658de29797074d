// Loops over lanes that the evaluators of several dialects share.
#ifndef HLOFUZZ_DIALECTS_COMMON_LANES_H
#define HLOFUZZ_DIALECTS_COMMON_LANES_H

#include "eval/eval.h"
#include "ir/bound.h"

typedef struct {
  Eval *eval;
  const Op *op;
  Elem in, out; // of the first operand, and of the result
  int result;   // which result is wanted
  Lane a, b, c;
} LaneCall;

// Evaluates an elementwise op of up to three operands, for a row with OP_TRACKS_LANES. An operand
// of rank 0 serves every lane. A result lane's state is no better than its operands'.
void map_lanes(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out,
               Lane (*rule)(const LaneCall *call));
// Likewise, but where every operand is exact or bounded the rule alone gives the state and the
// bound.
void map_bounded_lanes(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out,
                       Lane (*rule)(const LaneCall *call));

static inline LaneState operand_state(const LaneCall *call) {
  return state_join(call->a.state, state_join(call->b.state, call->c.state));
}
static inline bool operands_are_known(const LaneCall *call) {
  return lane_is_known(call->a) && lane_is_known(call->b) && lane_is_known(call->c);
}

// The indices start + i * stride. Empty lists stand for zeros and for ones.
typedef struct {
  Dims start, stride;
} Window;

// For each index i below `sizes`, copies one window's lane i to the other's, where both exist.
void copy_window(Tensor *to, Window to_window, const Tensor *from, Window from_window, Dims sizes);
// Dimension i of `to` is dimension permutation[i] of `from`.
void copy_transposed(Tensor *to, const Tensor *from, Dims permutation);
// Dimension i of `from` is dimension dimensions[i] of `to`, and repeats if its size is 1.
void copy_broadcast(Tensor *to, const Tensor *from, Dims dimensions);
void copy_concatenated(Tensor *to, const Tensor *const *from, int count, int dim);
// The evaluator of an op that gives its first operand's lanes the result's type.
void evaluate_reshape(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
// The evaluator of an op that orders dimensions by its `permutation`.
void evaluate_transpose(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

#endif
