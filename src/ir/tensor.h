// A run-time value of any type. A scalar has one lane, and a token has none.
#ifndef HLOFUZZ_IR_TENSOR_H
#define HLOFUZZ_IR_TENSOR_H

#include "ir/lane.h"
#include "ir/type.h"

typedef struct Tensor {
  const Type *type; // static, with scalable dimensions multiplied out
  int64_t count;
  Lane *lanes;                   // row-major
  const struct Tensor **members; // of a tuple
  bool is_void; // poison whose sizes nothing gives. It has its declared type, and no lanes.
  // Of a memref, unless it is poison, and of a tensor that stands for one. See eval/memory.h.
  const struct View *view;
} Tensor;

typedef struct {
  const Tensor **at;
  int count;
} Tensors;

static inline Lane *tensor_at(const Tensor *tensor, const Dims *index) {
  return &tensor->lanes[index_offset(&tensor->type->shape, index)];
}

// Exact zeros. The caller bounds the size.
Tensor *tensor_new(Arena *arena, const Type *type);
LaneState tensor_worst_state(const Tensor *tensor);
// Whether it has lanes, and all have the same bits.
bool tensor_is_splat(const Tensor *tensor);

#endif
