// Attributes as other versions of MLIR write them.
#ifndef HLOFUZZ_DIALECTS_COMMON_OLDER_ATTRS_H
#define HLOFUZZ_DIALECTS_COMMON_OLDER_ATTRS_H

#include "ir/op.h"

// Gives an op that was read in generic form the attributes that today's MLIR would have printed.
void upgrade_older_attrs(Module *module, Op *op);
// `array<...>` from a list or a dense attribute of integers.
const Attr *as_array(Arena *arena, Elem elem, const Attr *sequence);
bool wants_array(const AttrSpec *spec);

#endif
