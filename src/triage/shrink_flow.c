// Edits that take calls, regions and branches apart.
#include "dialects/common/mixed.h"
#include "ir/function.h"
#include "triage/shrink.h"
#include "verify/check.h"

// Makes a callee the whole program.
bool promote_callee(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  Op *main = function_find(module, "main");
  TRY(part == 0 && op_has(op, OP_FUNCTION) && function_body(op) && main && main != op);
  op_erase(main);
  op_set_attr(module, op, "sym_name", attr_string(module->arena, "main"));
  op_set_attr(module, op, "sym_visibility", NULL);
  draft_forget_inputs(draft);
  return true;
}

static Value *last_of_type(Values values, const Type *type) {
  for (int i = values.count - 1; i >= 0; i--)
    if (type_equal(values.at[i]->type, type))
      return values.at[i];
  return NULL;
}

// Puts the ops of a region in the op's place. An operand of the same type stands for each of the
// region's arguments, as the initial value does in a loop. What the region yields stands for the
// results. A value that finds none and is still used leaves the draft invalid.
bool inline_region(Draft *draft, Op *op, int part) {
  TRY(is_ordinary(op) && part < op->region_count);
  const Block *block = op->regions[part];
  TRY(block && !block->next && block->last);
  for (int i = 0; i < block->args.count; i++)
    value_replace(block->args.at[i], last_of_type(op->operands, block->args.at[i]->type));
  Values yielded = block->last->operands;
  for (int i = 0; i < op->results.count; i++)
    value_replace(op->results.at[i], yielded.count == op->results.count
                                         ? yielded.at[i]
                                         : last_of_type(yielded, result_type(op, i)));
  FOR_EACH_OP (nested, block)
    if (nested != block->last || op_has(op, OP_SYMBOL_TABLE))
      op_insert(op->block, op, nested);
  op_erase(op);
  module_resolve(draft->subject.module);
  return true;
}

// Puts the body of a function in the place of its only call.
bool inline_call(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  TRY(part == 0 && op_has(op, OP_CALL));
  Op *callee = symbol_seen_from(module, op, op_attr(op, "callee")->text);
  const Block *body = op_has(callee, OP_FUNCTION) ? function_body(callee) : NULL;
  TRY(body && !body->next && callee != function_of(op) && callers_of(module, callee).count == 1);
  for (int i = 0; i < body->args.count; i++)
    value_replace(body->args.at[i], op->operands.at[i]);
  FOR_EACH_OP (nested, body)
    if (nested != body->last)
      op_insert(op->block, op, nested);
  TRY(body->last->operands.count == op->results.count);
  op_replace(op, body->last->operands);
  op_erase(callee);
  module_resolve(module);
  return true;
}

// Removes the value that stands as far from the end, if it has the type. Returns it, or NULL.
static Value *take_from_end(Arena *arena, Values *values, int from_end, const Type *type) {
  int position = values->count - from_end;
  if (position < 0 || !type_equal(values->at[position]->type, type))
    return NULL;
  Value *taken = values->at[position];
  *values = values_without(arena, *values, position);
  return taken;
}

static void shorten_last_segment(Module *module, Op *op) {
  Dims sizes = op_dims(op, SEGMENTS);
  if (!sizes.count)
    return;
  sizes.at[sizes.count - 1]--;
  op_set_segments(module, op, sizes);
}

// An unused result of a loop or a condition, with what its regions yield and take for it.
bool drop_carried_value(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  TRY(op->row && op->region_count && part < op->results.count &&
      !count_uses(module)[op->results.at[part]->id]);
  int count = op->results.count, from_end = count - part;
  const Type *type = result_type(op, part);
  bool has_initial_value = op->regions[0] && op->regions[0]->args.count >= count;
  Value *initial =
      has_initial_value ? take_from_end(module->arena, &op->operands, from_end, type) : NULL;
  FOR_EACH_BLOCK (block, op) {
    Value *argument = initial ? take_from_end(module->arena, &block->args, from_end, type) : NULL;
    if (argument)
      value_replace(argument, initial);
    if (!block->last->successor_count && block->last->operands.count >= count)
      take_from_end(module->arena, &block->last->operands, from_end, type);
  }
  if (initial)
    shorten_last_segment(module, op);
  op->results = values_without(module->arena, op->results, part);
  module_resolve(module);
  return true;
}

static Block *region_entry(const Block *block) {
  const Op *parent = block->parent;
  for (int i = 0; parent && i < parent->region_count; i++)
    for (const Block *each = parent->regions[i]; each; each = each->next)
      if (each == block)
        return parent->regions[i];
  return NULL;
}

static int count_edges_to(const Block *entry, const Block *target) {
  int edges = 0;
  for (const Block *block = entry; block; block = block->next)
    for (int i = 0; block != target && block->last && i < block->last->successor_count; i++)
      edges += block->last->successors[i] == target;
  return edges;
}

static bool drop_unreached_blocks(Block *entry) {
  bool dropped = false;
  for (Block *block = entry; block && block->next;) {
    bool is_reached = count_edges_to(entry, block->next) > 0;
    if (!is_reached)
      block->next = block->next->next;
    block = is_reached ? block->next : entry;
    dropped |= !is_reached;
  }
  return dropped;
}

// A branch with a choice has one operand that steers it, and then those of each edge.
bool take_branch(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  if (op_has(op, OP_JUMP))
    return part == 0 && drop_unreached_blocks(region_entry(op->block));
  TRY(op->row && part < op->successor_count);
  int start = 1;
  for (int i = 0; i < part; i++)
    start += op->successors[i]->args.count;
  Block *block = op->block, *target = op->successors[part];
  Op *branch = op_new_for(module, OP_JUMP);
  op_add_operands(module, branch, values_slice(op->operands, start, start + target->args.count));
  PUSH(module->arena, branch->successors, branch->successor_count, target);
  op_erase(op);
  op_insert(block, NULL, branch);
  drop_unreached_blocks(region_entry(block));
  return true;
}

// Joins a block to the only one that branches to it.
bool merge_blocks(Draft *draft, Op *op, int part) {
  TRY(part == 0 && op_has(op, OP_JUMP));
  Block *block = op->block, *entry = region_entry(block), *target = op->successors[0];
  TRY(entry && target != block && count_edges_to(entry, target) == 1);
  for (int i = 0; i < target->last->successor_count; i++)
    TRY(target->last->successors[i] != target);
  for (int i = 0; i < target->args.count; i++)
    value_replace(target->args.at[i], op->operands.at[i]);
  op_erase(op);
  FOR_EACH_OP (moved, target)
    op_insert(block, NULL, moved);
  drop_unreached_blocks(entry);
  module_resolve(draft->subject.module);
  return true;
}
