#include "ir/edit.h"

static void collect_ops(Arena *arena, const Block *block, Ops *ops) {
  FOR_EACH_OP (op, block) {
    PUSH(arena, ops->at, ops->count, op);
    FOR_EACH_BLOCK (nested, op)
      collect_ops(arena, nested, ops);
  }
}

Ops block_ops(Arena *arena, const Block *block) {
  Ops ops = {0};
  collect_ops(arena, block, &ops);
  return ops;
}

void op_resolve(Op *op) {
  for (int i = 0; i < op->operands.count; i++)
    while (op->operands.at[i]->replacement)
      op->operands.at[i] = op->operands.at[i]->replacement;
}

void module_resolve(Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    op_resolve(ops.at[i]);
}

void op_replace(Op *op, Values replacements) {
  for (int i = 0; i < op->results.count; i++)
    value_replace(op->results.at[i], replacements.at[i]);
  op_erase(op);
}

int *count_uses(const Module *module) {
  int *uses = NEW_ARRAY(module->arena, int, module->value_count);
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->operands.count; j++)
      uses[ops.at[i]->operands.at[j]->id]++;
  return uses;
}

bool op_has_effects(const Op *op) {
  FOR_EACH_BLOCK (block, op)
    FOR_EACH_OP (nested, block)
      if (op_has_effects(nested))
        return true;
  return !op->row || op_has(op, OP_EFFECTS) ||
         (op_has(op, OP_TAKES_BUFFERS) && !op->results.count && op_has_buffers(op));
}

static bool outlives_call(const Value *value, int *steps) {
  const Op *op = value->op;
  if (value->type->kind != TYPE_MEMREF || !op)
    return true;
  for (int i = 0; i < op->operands.count; i++)
    if (--*steps < 0 || !outlives_call(op->operands.at[i], steps))
      return false;
  return !op_has(op, OP_ON_STACK) && !op->region_count;
}

bool value_outlives_call(const Value *value) { return outlives_call(value, &(int){100}); }

static void add_values(ValueMap *set, Values values) {
  for (int i = 0; i < values.count; i++)
    value_map_set(set, values.at[i], values.at[i]);
}

static bool uses_unmarked(const Op *op, ValueMap *inside) {
  FOR_EACH_BLOCK (block, op) {
    add_values(inside, block->args);
    FOR_EACH_OP (nested, block) {
      for (int i = 0; i < nested->operands.count; i++)
        if (!value_map_get(inside, nested->operands.at[i]))
          return true;
      if (uses_unmarked(nested, inside))
        return true;
      add_values(inside, nested->results);
    }
  }
  return false;
}

bool op_captures(const Module *module, const Op *op) {
  return op->region_count && uses_unmarked(op, value_map_new(module->arena, module));
}

static void release_operands(const Op *op, int *uses) {
  for (int i = 0; i < op->operands.count; i++)
    uses[op->operands.at[i]->id]--;
  FOR_EACH_BLOCK (block, op)
    FOR_EACH_OP (nested, block)
      release_operands(nested, uses);
}

void erase_dead_ops(Module *module) {
  int *uses = count_uses(module);
  Ops ops = module_ops(module);
  for (int i = ops.count - 1; i >= 0; i--) {
    Op *op = ops.at[i];
    bool dead = op->results.count > 0;
    for (int j = 0; j < op->results.count; j++)
      dead &= uses[op->results.at[j]->id] == 0;
    if (dead && !op_has_effects(op)) {
      release_operands(op, uses);
      op_erase(op);
    }
  }
}

Cloner cloner_new(const Module *from, Module *to) {
  return (Cloner){to, value_map_new(to->arena, from)};
}

static void map_value(Cloner *cloner, const Value *from, Value *to) {
  to->name = from->name;
  value_map_set(cloner->map, from, to);
}

// Blocks are made before any op, so that a branch can find the copy of a later one.
static void clone_region(Cloner *cloner, const Block *entry, Op *parent) {
  Module *module = cloner->to;
  Block *first = op_add_region(module, parent), *copy = first;
  Map copies = {module->arena};
  if (!entry)
    parent->regions[parent->region_count - 1] = NULL;
  for (const Block *block = entry; block; block = block->next, copy = copy->next) {
    copy->parent = parent;
    if (entry->next || (entry->last && entry->last->successor_count))
      map_set(&copies, (uintptr_t)block, copy);
    copy->next = block->next ? NEW(module->arena, Block) : NULL;
    for (int i = 0; i < block->args.count; i++)
      map_value(cloner, block->args.at[i], block_add_arg(module, copy, block->args.at[i]->type));
  }
  copy = first;
  for (const Block *block = entry; block; block = block->next, copy = copy->next) {
    FOR_EACH_OP (op, block)
      op_insert(copy, NULL, clone_op(cloner, op));
    for (int i = 0; copy->last && i < copy->last->successor_count; i++)
      copy->last->successors[i] = map_get(&copies, (uintptr_t)copy->last->successors[i]);
  }
}

Op *clone_op(Cloner *cloner, const Op *op) {
  Module *module = cloner->to;
  Op *copy = op_new(module, op->row);
  copy->name = op->name;
  copy->attrs = op->attrs;
  copy->location = op->location;
  for (int i = 0; i < op->operands.count; i++) {
    Value *operand = op->operands.at[i];
    Value *mapped = value_map_get(cloner->map, operand);
    op_add_operand(module, copy, mapped ? mapped : operand);
  }
  for (int i = 0; i < op->successor_count; i++)
    PUSH(module->arena, copy->successors, copy->successor_count, op->successors[i]);
  for (int i = 0; i < op->region_count; i++)
    clone_region(cloner, op->regions[i], copy);
  for (int i = 0; i < op->results.count; i++)
    map_value(cloner, op->results.at[i], op_add_result(module, copy, result_type(op, i)));
  return copy;
}

Module *module_clone(Arena *arena, const Module *module) {
  Module *copy = module_new(arena, module->table);
  copy->attrs = module->attrs;
  copy->is_partly_known = module->is_partly_known;
  Cloner cloner = cloner_new(module, copy);
  FOR_EACH_OP (op, &module->body)
    op_insert(&copy->body, NULL, clone_op(&cloner, op));
  return copy;
}
