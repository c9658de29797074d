#include "oracle/run_case.h"

#include "eval/eval.h"
#include "gen/inputs.h"
#include "ir/function.h"

static void print_result(Buffer *out, const Tensor *result) {
  if (result->type->kind == TYPE_TUPLE) {
    for (int i = 0; i < result->type->members.count; i++)
      print_result(out, result->members[i]);
    return;
  }
  if (result->type->kind & TYPE_DATA)
    spell_attr(out, attr_from_tensor(out->arena, result));
  else
    spell_type(out, result->type);
  if (tensor_worst_state(result) != LANE_EXACT) {
    buffer_puts(out, " // states: ");
    for (int64_t i = 0; i < result->count; i++)
      buffer_putc(out, "eiuup"[result->lanes[i].state]);
  }
  buffer_putc(out, '\n');
}

bool run_case(const Case *subject, Buffer *results, Diag *diag) {
  const Module *module = subject->module;
  EvalOptions options = {FULL_FUEL, subject->vscale ? subject->vscale : 1};
  Ops entries = module_entries(module);
  if (!entries.count)
    return diag_set(diag, DIAG_STRUCTURE, (Location){1, 1}, "there is no function to run");
  for (int i = 0; i < entries.count; i++) {
    Tensors args;
    Outcome outcome;
    if (!make_arguments(module->arena, entries.at[i], subject->inputs, 0, options.vscale, &args,
                        diag))
      return false;
    if (!eval_function(module->arena, module, entries.at[i], args, options, &outcome)) {
      *diag = outcome.diag;
      return false;
    }
    for (int j = 0; j < outcome.results.count; j++)
      print_result(results, outcome.results.at[j]);
  }
  return true;
}
