#include "target/evaluation.h"
#include "ir/spell.h"
#include "target/adapter.h"

#include <inttypes.h>
#include <stdlib.h>

Evaluation evaluate_on(Target *target, const Pass *first, const Module *module, const Op *function,
                       Tensors args) {
  // A function without a body could be any of the C library's.
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (!ops.at[i]->row || (op_has(ops.at[i], OP_FUNCTION) && !function_body(ops.at[i])))
      return evaluation_declined("a program that may call code outside itself is not run");
  if (op_parent(function))
    return evaluation_declined("a function of a nested module is not run");
  const Runtime *runtime = &target_compiler(target)->runtime;
  return first ? runtime->evaluate_after(target, first, module, function, args)
               : runtime->evaluate(target, module, function, args);
}

Evaluation evaluation_declined(const char *why) {
  return (Evaluation){{RUN_DECLINED, "", why, ""}};
}

bool are_static_tensors(Types types) {
  for (int i = 0; i < types.count; i++)
    if (types.at[i]->kind != TYPE_TENSOR || !type_is_static(types.at[i]))
      return false;
  return true;
}

const char *tensors_as_numbers(Arena *arena, Tensors tensors) {
  Buffer out = {.arena = arena};
  for (int i = 0; i < tensors.count; i++) {
    const Tensor *tensor = tensors.at[i];
    const Type *type = tensor->type;
    buffer_printf(&out, "%s %d", elem_text(arena, type->elem), type->shape.count);
    for (int j = 0; j < type->shape.count; j++)
      buffer_printf(&out, " %" PRId64, type->shape.at[j]);
    for (int64_t j = 0; j < tensor->count; j++) {
      buffer_printf(&out, " %" PRIu64, tensor->lanes[j].bits);
      if (type->elem.kind == ELEM_COMPLEX)
        buffer_printf(&out, " %" PRIu64, tensor->lanes[j].imag);
    }
    buffer_putc(&out, '\n');
  }
  return buffer_text(&out);
}

// A negative number wraps, which keeps its bits.
static bool read_number(const char **text, uint64_t *number) {
  const char *start = *text;
  *number = strtoull(start, (char **)text, 10);
  return *text != start;
}

static const Tensor *read_tensor(Arena *arena, const char **text, const Type *type) {
  Dims shape = type->shape;
  for (int i = 0; i < shape.count; i++)
    if (!read_number(text, (uint64_t *)&shape.at[i]) || (uint64_t)shape.at[i] > MAX_EXTENT)
      return NULL;
  if (dims_product(shape) > (int64_t)strlen(*text))
    return NULL;
  Tensor *tensor = tensor_new(arena, type_with_shape(arena, type, shape));
  for (Lane *lane = tensor->lanes; lane < tensor->lanes + tensor->count; lane++) {
    if (!read_number(text, &lane->bits) ||
        (type->elem.kind == ELEM_COMPLEX && !read_number(text, &lane->imag)))
      return NULL;
    lane->bits &= width_mask(type->elem.width);
  }
  return tensor;
}

Evaluation evaluation_from_numbers(Arena *arena, RunResult run, Types results) {
  Evaluation evaluation = {run};
  const char *text = run.output;
  for (int i = 0; run.status == RUN_OK && i < results.count; i++) {
    const Tensor *result = read_tensor(arena, &text, results.at[i]);
    if (!result)
      return evaluation_declined("its results cannot be read");
    PUSH(arena, evaluation.results.at, evaluation.results.count, result);
  }
  return evaluation;
}
