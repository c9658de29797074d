// MHLO, as a compiler's output.
#ifndef HLOFUZZ_DIALECTS_MHLO_MHLO_H
#define HLOFUZZ_DIALECTS_MHLO_MHLO_H

#include <stdbool.h>

// Whether a program in generic form has an op of MHLO.
bool has_mhlo_ops(const char *text);

#endif
