// Functions: `func.func` ops in the module's body.
#ifndef HLOFUZZ_IR_FUNCTION_H
#define HLOFUZZ_IR_FUNCTION_H

#include "ir/edit.h"

// Appends a function with an empty entry block. Call function_update_type once it has its return.
Op *function_new(Module *module, const char *name, bool is_private);
// Makes the type agree with the entry block and the first return.
void function_update_type(Module *module, Op *function);
// The name, or the name with a number, that no function has.
const char *function_unused_name(const Module *module, const char *name);

Op *function_find(const Module *module, const char *name);
// The function that holds the op, at any depth, or NULL.
Op *function_of(const Op *op);
const char *function_name(const Op *function);
const Type *function_type(const Op *function);
// NULL for a declaration.
static inline Block *function_body(const Op *function) { return function->regions[0]; }
// The `func.return` of a function that has exactly one, or NULL.
Op *function_return(const Op *function);
// Whether an attribute of some op names the function.
bool function_is_referenced(const Module *module, const Op *function);
// `@main`, or else each public function that has a body.
Ops module_entries(const Module *module);

#endif
