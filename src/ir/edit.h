// Walking, copying and rewiring ops.
#ifndef HLOFUZZ_IR_EDIT_H
#define HLOFUZZ_IR_EDIT_H

#include "ir/value_map.h"

typedef struct {
  Op **at;
  int count;
} Ops;

// Every op in the block and in its regions, each before those nested in it.
Ops block_ops(Arena *arena, const Block *block);
static inline Ops module_ops(const Module *module) {
  return block_ops(module->arena, &module->body);
}

// There are no use lists. A replacement takes effect in each op that is then resolved.
static inline void value_replace(Value *old, Value *replacement) { old->replacement = replacement; }
void op_resolve(Op *op);
void module_resolve(Module *module);
// Replaces each result and erases the op.
void op_replace(Op *op, Values replacements);

// Indexed by value id.
int *count_uses(const Module *module);
// Whether it, or an op nested in it, is unknown, has OP_EFFECTS or only works on buffers.
bool op_has_effects(const Op *op);
// False for a memref that may be on the stack.
bool value_outlives_call(const Value *value);
// Whether its regions use a value from outside.
bool op_captures(const Module *module, const Op *op);
// Erases ops without effects whose results are unused.
void erase_dead_ops(Module *module);

// Copies ops of `from` into `to`, which must not outlive it. Unmapped values are used as they are.
typedef struct {
  Module *to;
  ValueMap *map; // from each value to its copy
} Cloner;

Cloner cloner_new(const Module *from, Module *to);
// The copy belongs to no block.
Op *clone_op(Cloner *cloner, const Op *op);
Module *module_clone(Arena *arena, const Module *module);

#endif
