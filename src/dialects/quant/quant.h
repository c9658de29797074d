// `!quant.uniform` element types, for each tensor or along one axis. A lane holds the stored
// integer.
#ifndef HLOFUZZ_DIALECTS_QUANT_QUANT_H
#define HLOFUZZ_DIALECTS_QUANT_QUANT_H

#include "eval/eval.h"

enum { PER_TENSOR = -1 };

typedef struct {
  Elem storage, expressed;
  int64_t low, high; // of what is stored
  int axis, count;
  double *scales;
  int64_t *zero_points;
} Quantized;

// NULL for any other type.
const Quantized *quantized_of(Elem elem);
// False if hlofuzz cannot hold such a type.
bool quantized_elem(Arena *arena, const Quantized *parameters, Elem *elem);
// The type itself, unless it is quantized.
const Type *expressed_type(Arena *arena, const Type *type);

// Returns any other tensor as it is.
const Tensor *dequantized(Eval *eval, const Tensor *tensor);
// Each lane is bounded by what its value may round to, and `slack` more steps to either side.
const Tensor *quantized(Eval *eval, const Tensor *tensor, Elem elem, int slack);

#endif
