// Moving vectors to and from the last dimensions of a buffer.
#ifndef HLOFUZZ_DIALECTS_VECTOR_MEMORY_H
#define HLOFUZZ_DIALECTS_VECTOR_MEMORY_H

#include "dialects/common/family.h"

// The vector has the buffer's element type, or is one of its elements.
bool check_moved_vector(Check *check, const Value *vector, const Value *buffer);
// One that fits the last dimensions, with a rank of 1 or up to `most`.
const Type *gen_vector_within(Gen *gen, const Value *buffer, int most);
// Lanes that the mask turns off are left as they are. It may be NULL.
void eval_load_vector(Eval *eval, const Tensor *buffer, Dims start, Tensor *vector,
                      const Tensor *mask);
void eval_store_vector(Eval *eval, const Tensor *buffer, Dims start, const Tensor *vector,
                       const Tensor *mask);

#endif
