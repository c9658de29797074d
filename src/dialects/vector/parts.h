// Vector ops that take out or put in a part of a vector. Their rows are in vector.c.
#ifndef HLOFUZZ_DIALECTS_VECTOR_PARTS_H
#define HLOFUZZ_DIALECTS_VECTOR_PARTS_H

#include "dialects/vector/common.h"

bool shape_vector_extract(Check *check, const Op *op);
bool generate_vector_extract(Gen *gen, Op *op);
void evaluate_vector_extract(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

bool shape_vector_insert(Check *check, const Op *op);
bool generate_vector_insert(Gen *gen, Op *op);
void evaluate_vector_insert(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

bool shape_vector_extract_slice(Check *check, const Op *op);
bool generate_vector_extract_slice(Gen *gen, Op *op);
void evaluate_vector_extract_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out);

bool shape_vector_insert_slice(Check *check, const Op *op);
bool generate_vector_insert_slice(Gen *gen, Op *op);
void evaluate_vector_insert_slice(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out);

bool shape_scalable_extract(Check *check, const Op *op);
bool generate_scalable_extract(Gen *gen, Op *op);
void evaluate_scalable_extract(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out);

bool shape_scalable_insert(Check *check, const Op *op);
bool generate_scalable_insert(Gen *gen, Op *op);
void evaluate_scalable_insert(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out);

#endif
