// What a module is made of.
#ifndef HLOFUZZ_IR_CENSUS_H
#define HLOFUZZ_IR_CENSUS_H

#include "ir/edit.h"
#include "support/strings.h"

// Every op but functions and terminators.
int module_op_count(const Module *module);
// The table's last language, unless some op belongs to another alone.
const Language *module_language(const Module *module);
bool module_has_row(const Module *module, const OpRow *row);
bool module_has_buffers(const Module *module);
// Its first op with OP_SCRIPT, or NULL.
const Op *module_script(const Module *module);
// The ops in a script that change the program, each once.
Strings script_op_names(Arena *arena, const Op *script);
// Or an op that reads vscale.
bool ops_have_scalable_vectors(Ops ops);
// The sorted names of its counted ops, each once, and without constants unless there is no other.
Strings module_op_names(const Module *module);

#endif
