// vector.gather and vector.scatter, whose rows are with their relatives in transfer.c.
#ifndef HLOFUZZ_DIALECTS_VECTOR_GATHER_H
#define HLOFUZZ_DIALECTS_VECTOR_GATHER_H

#include "dialects/vector/common.h"

// The operands after the tensor and its indices.
enum { GATHER_OFFSETS, GATHER_MASK, GATHER_PASS_THRU, GATHER_VECTORS };

void read_gather(Reader *reader, Op *op);
bool print_gather(Printer *printer, const Op *op);
const Type *gather_mask_type(Arena *arena, const Op *op);
bool shape_gather(Check *check, const Op *op);
bool generate_gather(Gen *gen, Op *op);
bool generate_gather_on_buffers(Gen *gen, Op *op);
void evaluate_scatter(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
void evaluate_gather(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

#endif
