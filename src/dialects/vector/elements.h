// Vector ops that go between scalars and vectors, masks included. Their rows are in vector.c.
#ifndef HLOFUZZ_DIALECTS_VECTOR_ELEMENTS_H
#define HLOFUZZ_DIALECTS_VECTOR_ELEMENTS_H

#include "dialects/vector/common.h"

bool shape_vector_from_elements(Check *check, const Op *op);
bool generate_vector_from_elements(Gen *gen, Op *op);
void evaluate_vector_from_elements(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out);

void read_to_elements(Reader *reader, Op *op);
bool shape_to_elements(Check *check, const Op *op);
bool generate_to_elements(Gen *gen, Op *op);
void evaluate_to_elements(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

bool shape_step(Check *check, const Op *op);
bool generate_step(Gen *gen, Op *op);
void evaluate_step(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

bool shape_vscale(Check *check, const Op *op);
bool generate_vscale(Gen *gen, Op *op);
void evaluate_vscale(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

bool shape_create_mask(Check *check, const Op *op);
bool generate_create_mask(Gen *gen, Op *op);
void evaluate_create_mask(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

bool shape_constant_mask(Check *check, const Op *op);
bool generate_constant_mask(Gen *gen, Op *op);
void evaluate_constant_mask(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

#endif
