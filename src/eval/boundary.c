// A function's caller gives and takes tensors, whether the function has tensors or memrefs.
#include "eval/memory.h"
#include "ir/function.h"
#include "ir/outputs.h"

Tensors eval_pass_arguments(Eval *eval, const Op *function, Tensors args) {
  Types types = function_type(function)->members;
  Tensors passed = {NEW_ARRAY(eval->arena, const Tensor *, args.count), args.count};
  for (int i = 0; i < args.count; i++) {
    const Tensor *given = args.at[i];
    passed.at[i] =
        types.at[i]->kind == TYPE_MEMREF
            ? eval_allocate_holding(eval, types.at[i], HOME_CALLER, eval_relaxed(eval, given))
            : given;
  }
  return passed;
}

static const Tensor *left_in(Eval *eval, const Tensor *memref) {
  const Allocation *allocation = memref->view->allocation;
  const Type *type = type_contents(eval->arena, memref->type);
  if (allocation->is_dead && eval->options.is_output)
    eval_note_misuse(eval, "it has freed its caller's memory");
  if (allocation->is_dead || (allocation->is_lent && !eval->options.is_output))
    return eval_filled(eval, type,
                       (Lane){.state = allocation->is_dead ? LANE_POISON : LANE_UNSPECIFIED});
  return eval_peek(eval, memref);
}

static bool is_returned(const Allocation *allocation, Tensors returned) {
  for (int i = 0; i < returned.count; i++)
    if (returned.at[i]->view && returned.at[i]->view->allocation == allocation)
      return true;
  return false;
}

Tensors eval_read_outputs(Eval *eval, const Op *function, Tensors passed, Tensors returned) {
  Outputs outputs = function_outputs(eval->arena, function);
  Tensors contents = {NEW_ARRAY(eval->arena, const Tensor *, outputs.count), outputs.count};
  eval->op = function_return(function) ? function_return(function) : function;
  for (int i = 0; i < outputs.count; i++) {
    Output output = outputs.at[i];
    if (output.kind != OUTPUT_RESULT)
      contents.at[i] = left_in(eval, output.global ? eval_global(eval, output.global)
                                                   : passed.at[output.position]);
    else
      contents.at[i] =
          output.type->kind == TYPE_MEMREF ? eval_contents(eval, returned.at[i]) : returned.at[i];
  }
  for (const Allocation *each = eval->newest; each; each = each->older)
    if (each->home == HOME_HEAP && !each->is_dead && !is_returned(each, returned))
      eval->outcome->leaker = each->maker;
  return contents;
}
