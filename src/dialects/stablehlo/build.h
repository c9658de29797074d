// Builds StableHLO, with static result shapes.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_BUILD_H
#define HLOFUZZ_DIALECTS_STABLEHLO_BUILD_H

#include "verify/builder.h"

Value *build_splat(Builder *builder, const Type *type, double number);
Value *build_reshape(Builder *builder, Value *value, Dims shape);
Value *build_broadcast(Builder *builder, Value *value, Dims shape, Dims dimensions);

#endif
