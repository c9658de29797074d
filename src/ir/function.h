// Functions, in the module's body or in that of a nested one.
#ifndef HLOFUZZ_IR_FUNCTION_H
#define HLOFUZZ_IR_FUNCTION_H

#include "ir/edit.h"

// Appends a function with an empty entry block. Call function_update_type once it has its return.
Op *function_new(Module *module, const char *name, bool is_private);
// Makes the type agree with the entry block and the first return. New arguments and results are
// taken to be the last.
void function_update_type(Module *module, Op *function);
// Likewise for a function of any dialect.
void function_set_type(Module *module, Op *function, Types results);
// Removes each argument that is not kept, with its attributes. The type is left to be updated.
void function_keep_arguments(Module *module, Op *function, const bool *kept);
// Whether it has a body and a function's type, whichever dialect it is of.
bool op_is_like_function(const Op *op);
// The name, or the name with a number, that no function has.
const char *function_unused_name(const Module *module, const char *name);

// In the module's own body.
Op *function_find(const Module *module, const char *name);
// The function, or any other op that defines the name, in the module nearest around `user`.
Op *symbol_seen_from(const Module *module, const Op *user, const char *name);
// What has the symbol's name in `other`, under nested modules of the same names or places.
Op *symbol_counterpart(const Module *other, const Op *symbol);
bool symbol_is_public(const Op *symbol);
// The function that holds the op, at any depth, or NULL.
Op *function_of(const Op *op);
const char *function_name(const Op *function);
const Type *function_type(const Op *function);
// NULL for a declaration.
__attribute__((nonnull)) static inline Block *function_body(const Op *function) {
  return function->regions[0];
}
// The `func.return` of a function that has exactly one, or NULL.
Op *function_return(const Op *function);
// Whether an attribute of some op names the function.
bool function_is_referenced(const Module *module, const Op *function);
// Those with a body, at any depth.
Ops module_functions(const Module *module);
// What a header's inputs are for: `@main`, or else each public function, or else each that nothing
// calls.
Ops module_entries(const Module *module);

#endif
