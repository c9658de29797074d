#include "ir/function.h"
#include "triage/shrink.h"
#include "verify/check.h"

static Ops top_ops(const Module *module) {
  Ops ops = {0};
  FOR_EACH_OP (op, &module->body)
    PUSH(module->arena, ops.at, ops.count, op);
  return ops;
}

static int count_functions(const Module *module) { return top_ops(module).count; }

static bool erase_functions(Draft *draft, int start, int end) {
  Ops ops = top_ops(draft->subject.module);
  bool erased = false;
  for (int i = start; i < end; i++)
    erased |= op_has(ops.at[i], OP_FUNCTION) ? drop_function(draft, ops.at[i], 0)
                                             : drop_op(draft, ops.at[i], 0);
  return erased;
}

static Op *entry_return(const Module *module) {
  Ops entries = module_entries(module);
  return entries.count == 1 ? function_return(entries.at[0]) : NULL;
}

static int count_returned(const Module *module) {
  const Op *end = entry_return(module);
  return end ? end->operands.count : 0;
}

static bool erase_returned(Draft *draft, int start, int end) {
  remove_returned(draft, entry_return(draft->subject.module), start, end);
  return true;
}

// Constants stay for as long as they are used, since most folders need them.
static Ops computing_ops(const Module *module, Strings kept) {
  Ops ops = module_ops(module), computing = {0};
  for (int i = 0; i < ops.count; i++)
    if (is_ordinary(ops.at[i]) && !is_literal(ops.at[i]) && !strings_contain(kept, ops.at[i]->name))
      PUSH(module->arena, computing.at, computing.count, ops.at[i]);
  return computing;
}

static int count_ops(const Module *module) { return computing_ops(module, (Strings){0}).count; }

// What the ops gave to others comes from stand-ins, and what they used is returned.
static bool erase_ops(Draft *draft, Ops ops, StandIn kind) {
  Module *module = draft->subject.module;
  Samples samples = draft_sample(draft);
  int *uses = count_uses(module);
  for (int i = 0; i < ops.count; i++)
    for (int j = 0; j < ops.at[i]->operands.count; j++)
      uses[ops.at[i]->operands.at[j]->id]--;
  for (int i = 0; i < ops.count; i++) {
    for (int j = 0; j < ops.at[i]->results.count; j++) {
      Value *result = ops.at[i]->results.at[j];
      TRY(!uses[result->id] || stand_in_for(draft, result, kind, samples) ||
          stand_in_for(draft, result, kind == BY_ARGUMENT ? BY_CONSTANT : BY_ARGUMENT, samples));
    }
  }
  for (int i = 0; i < ops.count; i++)
    op_erase(ops.at[i]);
  finish_stand_ins(draft);
  return_unused_results(draft);
  return ops.count > 0;
}

static bool erase_op_range(Draft *draft, int start, int end) {
  Ops ops = computing_ops(draft->subject.module, (Strings){0});
  return erase_ops(draft, (Ops){ops.at + start, end - start}, BY_ARGUMENT);
}

bool cut_other_ops(Draft *draft, Strings kept, StandIn kind) {
  return erase_ops(draft, computing_ops(draft->subject.module, kept), kind);
}

const Cut cut_functions = {count_functions, erase_functions};
const Cut cut_returned = {count_returned, erase_returned};
const Cut cut_ops = {count_ops, erase_op_range};
