// What an op that has no row seems to be, by its form and its place.
#ifndef HLOFUZZ_DIALECTS_LEARNED_ROLES_H
#define HLOFUZZ_DIALECTS_LEARNED_ROLES_H

#include "ir/edit.h"
#include "support/strings.h"

// An op without a row, or one on types that its row does not know.
bool op_is_foreign(const Op *op);
bool module_has_foreign_ops(const Module *module);
// The part of its name before the dot.
const char *dialect_of(Arena *arena, const char *op_name);

// It stands in a function, and does not end its block.
bool op_computes(const Op *op);
// It makes one value from attributes alone.
bool op_is_like_constant(const Op *op);
// Whether the value follows from constants in at most `depth` ops, as a list of them does.
bool value_is_fixed(const Value *value, int depth);
// Whether the constant is computed with, as opposed to a dimension, a mode or the like, which the
// types of its users may depend on. `ops` are all of the module's.
bool constant_is_data(Arena *arena, const Op *constant, Ops ops);

// The least parameter above 1 of any opaque type in the module, or 0. A type such as
// `!ring.int<17>` may allow no number from there on.
int64_t module_integer_limit(const Module *module);

// Whether a shape, a constant or an attribute is so large that a pass may rightly take long on it.
bool module_has_large_numbers(const Module *module);

// The function of any dialect that holds the op, or NULL.
Op *enclosing_function(const Op *op);
// The op that ends a function of one block with its results, or NULL.
Op *function_end(const Op *function);
// Likewise, but only if nothing names the function, so that its signature may change.
Op *open_end(const Module *module, const Op *function);
// Whether an attribute of the op, or of one inside it, names the symbol.
bool op_names_symbol(Arena *arena, const Op *op, const char *symbol);

#endif
