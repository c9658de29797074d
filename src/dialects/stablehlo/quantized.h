// StableHLO's ops on quantized types. Most mean: dequantize, do the op on floats, and quantize.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_QUANTIZED_H
#define HLOFUZZ_DIALECTS_STABLEHLO_QUANTIZED_H

#include "dialects/common/family.h"
#include "dialects/quant/quant.h"

// In place of the row's own rule and evaluator (quantized.c).
bool shape_quantized(Check *check, const Op *op);
void evaluate_quantized(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out);

// Of a convolution or a `dot_general`: the dimensions of its right operand and of its result that
// may have scales of their own.
void channel_axes(const Op *op, int *of_weights, int *of_result);

#endif
