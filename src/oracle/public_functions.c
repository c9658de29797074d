// A public function may be called from outside, so a pass keeps it. It may turn it into a function
// of another dialect, or move it, or put another in its place.
#include "ir/function.h"
#include "oracle/oracle.h"

static bool has_symbol(Ops ops, const char *name) {
  for (int i = 0; i < ops.count; i++)
    if (text_equal(function_name(ops.at[i]), name))
      return true;
  return false;
}

static bool has_new_op_or_symbol(Ops before, Ops after) {
  for (int i = 0; i < after.count; i++)
    if (!after.at[i]->row
            ? !function_of(after.at[i])
            : *function_name(after.at[i]) && !has_symbol(before, function_name(after.at[i])))
      return true;
  return false;
}

bool oracle_public_functions_stay(const Step *step, Finding *finding) {
  const Module *input = step->earlier ? step->earlier->output : step->subject->module;
  if (!step->pass || !input || !step->output || step->is_echo ||
      step->traits & (PASS_ERASES_FUNCTIONS | PASS_CHANGES_VALUES))
    return false;
  Ops functions = module_functions(input);
  for (int i = 0; i < functions.count; i++) {
    const char *name = function_name(functions.at[i]);
    if (!symbol_is_public(functions.at[i]) || symbol_counterpart(step->output, functions.at[i]))
      continue;
    Ops after = module_ops(step->output);
    if (has_symbol(after, name) || has_new_op_or_symbol(module_ops(input), after))
      continue;
    finding->kind = FINDING_INVALID_IR;
    finding->gist = "a public function is gone";
    finding->summary = arena_printf(step->arena, "the public function @%s is gone", name);
    return true;
  }
  return false;
}
