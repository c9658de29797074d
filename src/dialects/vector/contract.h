// vector.contract, whose row is with its relatives in vector_reduce.c.
#ifndef HLOFUZZ_DIALECTS_VECTOR_CONTRACT_H
#define HLOFUZZ_DIALECTS_VECTOR_CONTRACT_H

#include "dialects/vector/combine.h"

void read_contract(Reader *reader, Op *op);
bool print_contract(Printer *printer, const Op *op);
bool shape_contract(Check *check, const Op *op);
bool generate_contract(Gen *gen, Op *op);
void evaluate_contract(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);
const Type *contract_mask_type(Arena *arena, const Op *op);

#endif
