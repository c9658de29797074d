// The two custom forms of stablehlo.reduce: `applies <op>`, and `reducer(...) {...}`.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_REDUCE_SYNTAX_H
#define HLOFUZZ_DIALECTS_STABLEHLO_REDUCE_SYNTAX_H

#include "dialects/common/family.h"

void read_reduce(Reader *reader, Op *op);
bool print_reduce(Printer *printer, const Op *op);

#endif
