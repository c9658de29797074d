// XLA compiles the program as it is, so that it cannot fold the arguments in.
#include "compilers/xla/evaluator.h"
#include "text/printer.h"

#include <inttypes.h>

// These wait for another process, which is not there.
static bool has_transfers(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_is(ops.at[i], "stablehlo.infeed") || op_is(ops.at[i], "stablehlo.outfeed") ||
        op_is(ops.at[i], "stablehlo.send") || op_is(ops.at[i], "stablehlo.recv"))
      return true;
  return false;
}

Evaluation evaluate_by_xla(Target *target, const Module *module, const Op *function, Tensors args) {
  Arena *arena = module->arena;
  const Type *type = function_type(function);
  if (!text_equal(function_name(function), "main") || !are_static_tensors(type->members) ||
      !are_static_tensors(type->results))
    return evaluation_declined("only a @main of static tensors is run");
  if (has_transfers(module))
    return evaluation_declined("a program that sends or receives is not run");
  RunResult run = target_execute(target, arena, module_text(module, FORM_CUSTOM),
                                 tensors_as_numbers(arena, args));
  return evaluation_from_numbers(arena, run, type->results);
}
