#include "ir/outputs.h"

#include "ir/function.h"
#include "ir/memref.h"

const Type *global_type(const Op *global) {
  const Attr *type = op_has(global, OP_GLOBAL) ? op_attr(global, "type") : NULL;
  return type && type->kind == ATTR_TYPE && type->type->kind == TYPE_MEMREF ? type->type : NULL;
}

Outputs function_outputs(Arena *arena, const Op *function) {
  const Type *type = function_type(function);
  Outputs outputs = {0};
  for (int i = 0; i < type->results.count; i++)
    PUSH(arena, outputs.at, outputs.count, (Output){OUTPUT_RESULT, type->results.at[i], i});
  for (int i = 0; i < type->members.count; i++)
    if (type->members.at[i]->kind == TYPE_MEMREF)
      PUSH(arena, outputs.at, outputs.count, (Output){OUTPUT_ARGUMENT, type->members.at[i], i});
  FOR_EACH_OP (op, function->block)
    if (global_type(op) && symbol_is_public(op) && !op_attr(op, "constant"))
      PUSH(arena, outputs.at, outputs.count,
           (Output){OUTPUT_GLOBAL, global_type(op), .global = op});
  return outputs;
}

Types function_output_types(Arena *arena, const Op *function) {
  Outputs outputs = function_outputs(arena, function);
  Types types = {0};
  for (int i = 0; i < outputs.count; i++)
    types_push(arena, &types, type_contents(arena, outputs.at[i].type));
  return types;
}

const char *output_text(Arena *arena, Output output) {
  if (output.kind == OUTPUT_GLOBAL)
    return arena_printf(arena, "@%s", function_name(output.global));
  return arena_printf(arena, "%s %d", output.kind == OUTPUT_RESULT ? "result" : "argument",
                      output.position);
}
