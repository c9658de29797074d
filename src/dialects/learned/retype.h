// Changes a part of a type wherever it stands in a program, since ops tie their types together.
#ifndef HLOFUZZ_DIALECTS_LEARNED_RETYPE_H
#define HLOFUZZ_DIALECTS_LEARNED_RETYPE_H

#include "ir/op.h"
#include "text/type_parts.h"

// Each part that equals `from` becomes `to`. With `is_of_size`, the shapes hold one size each, and
// that changes within every shape.
typedef struct {
  TypePart from, to;
  bool is_of_size;
} Substitution;

// The type itself if nothing changes, or if the result would be no type.
const Type *substituted_type(Arena *arena, const Type *type, const Substitution *substitution);
// False if nothing changed.
bool substitute(Module *module, const Substitution *substitution);

// A scalar or dense constant with the lanes of this one, over and over, in another builtin type.
const Attr *constant_in_type(Arena *arena, const Attr *constant, const Type *type);
// The results and block arguments of all ops.
Values module_values(const Module *module);

#endif
