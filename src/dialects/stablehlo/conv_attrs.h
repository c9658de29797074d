// The dimension numbers of a convolution, and the custom form that spells them and its window.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_CONV_ATTRS_H
#define HLOFUZZ_DIALECTS_STABLEHLO_CONV_ATTRS_H

#include "dialects/stablehlo/sliding.h"

enum { CONV_INPUT, CONV_KERNEL, CONV_OUTPUT, CONV_TENSORS };
// Positions in a layout. The kernel has its output features where the others have their batch.
enum { CONV_BATCH, CONV_FEATURE, CONV_SPATIAL };

// For each tensor, the dimension that plays each part.
typedef struct {
  Dims layouts[CONV_TENSORS];
} ConvNumbers;

// False unless it is a well-formed `#stablehlo.conv<...>`.
bool conv_numbers_parse(const Attr *attr, ConvNumbers *numbers);
// Each layout is a permutation.
const Attr *conv_numbers_attr(Arena *arena, const ConvNumbers *numbers);

void read_convolution(Reader *reader, Op *op);
bool print_convolution(Printer *printer, const Op *op);

#endif
