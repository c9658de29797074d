// The kinds of an atomic update, which are those of a reduction in affine.parallel too.
#ifndef HLOFUZZ_DIALECTS_MEMREF_ATOMIC_H
#define HLOFUZZ_DIALECTS_MEMREF_ATOMIC_H

#include "dialects/vector/combine.h"

// As MLIR 22 numbers them.
extern const char *const update_kind_names[];
enum { UPDATE_ASSIGN = 3, UPDATE_KINDS = 16 };

// Not for UPDATE_ASSIGN.
CombiningKind update_combiner(int64_t kind);
bool update_takes(int64_t kind, Elem elem);
// Any that takes the type, but for UPDATE_ASSIGN.
int gen_update_kind(Gen *gen, Elem elem);

// Earlier versions number them otherwise, and the generic form has only the number. The first is a
// program, and the second takes what a compiler printed for it and mends that compiler's output.
extern const char update_kind_sample[];
void renumber_update_kinds(Module *output, const char *printed_sample);

#endif
