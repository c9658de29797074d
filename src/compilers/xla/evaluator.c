// XLA compiles the program as it is, so that it cannot fold the arguments in.
#include "compilers/xla/evaluator.h"
#include "text/printer.h"

#include <inttypes.h>

static bool are_plain_tensors(Types types) {
  for (int i = 0; i < types.count; i++)
    if (types.at[i]->kind != TYPE_TENSOR || !type_is_static(types.at[i]))
      return false;
  return true;
}

// These wait for another process, which is not there.
static bool has_transfers(const Module *module) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (op_is(ops.at[i], "stablehlo.infeed") || op_is(ops.at[i], "stablehlo.outfeed") ||
        op_is(ops.at[i], "stablehlo.send") || op_is(ops.at[i], "stablehlo.recv"))
      return true;
  return false;
}

static const char *arguments_text(Arena *arena, Tensors args) {
  Buffer out = {.arena = arena};
  for (int i = 0; i < args.count; i++) {
    const Tensor *arg = args.at[i];
    const Type *type = arg->type;
    buffer_printf(&out, "%s %d", elem_text(arena, type->elem), type->shape.count);
    for (int j = 0; j < type->shape.count; j++)
      buffer_printf(&out, " %" PRId64, type->shape.at[j]);
    for (const Lane *lane = arg->lanes; lane < arg->lanes + arg->count; lane++) {
      buffer_printf(&out, " %" PRIu64, lane->bits);
      if (type->elem.kind == ELEM_COMPLEX)
        buffer_printf(&out, " %" PRIu64, lane->imag);
    }
    buffer_putc(&out, '\n');
  }
  return buffer_text(&out);
}

Evaluation evaluate_by_xla(Target *target, const Module *module, const Op *function, Tensors args) {
  Arena *arena = module->arena;
  const Type *type = function_type(function);
  if (!text_equal(function_name(function), "main") || !are_plain_tensors(type->members) ||
      !are_plain_tensors(type->results))
    return evaluation_declined("only a @main of static tensors is run");
  if (has_transfers(module))
    return evaluation_declined("a program that sends or receives is not run");
  RunResult run =
      target_execute(target, arena, module_text(module, FORM_CUSTOM), arguments_text(arena, args));
  return evaluation_from_numbers(arena, run, type->results);
}
