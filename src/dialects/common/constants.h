// What the constant ops of all dialects share.
#ifndef HLOFUZZ_DIALECTS_COMMON_CONSTANTS_H
#define HLOFUZZ_DIALECTS_COMMON_CONSTANTS_H

#include "dialects/common/family.h"

bool shape_constant(Check *check, const Op *op);
bool generate_constant(Gen *gen, Op *op);
void evaluate_constant(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
// A splat is resized. Any other constant keeps its shape and is broadcast.
bool batch_constant(Builder *builder, Op *op, Dims batch);

#define CONSTANT_ROW                                                                               \
  .family = "constants", .traits = OP_CONSTANT | OP_MOVES_DATA, .results = 1,                      \
  .attrs = ATTRS({"value", SPEC_VALUE}), .syntax = "{attrs} {$value}{valuetype}",                  \
  .generate = generate_constant, .weight = 1, .evaluate = evaluate_constant,                       \
  .batch = batch_constant

#endif
