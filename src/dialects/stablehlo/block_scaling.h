// The further operands of `dot_general`. Each scale multiplies one block of a factor.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_BLOCK_SCALING_H
#define HLOFUZZ_DIALECTS_STABLEHLO_BLOCK_SCALING_H

#include "dialects/common/family.h"

// Zero points, strides and sparsity are DIAG_UNSUPPORTED, as the specification gives them no
// meaning.
bool check_block_scaling(Check *check, const Op *op);
void gen_block_scaling(Gen *gen, Op *op);
// That factor with its scales, in the result's type.
const Tensor *block_scaled(Eval *eval, const Op *op, const Tensor *const *in, int side);

#endif
