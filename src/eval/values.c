// Making and reading run-time values, within the fuel limit.
#include "eval/eval.h"

#include "ir/spell.h"

#include <inttypes.h>
#include <string.h>

void eval_stop(Eval *eval, DiagKind kind, const char *format, ...) {
  va_list args;
  va_start(args, format);
  const char *message = arena_vprintf(eval->arena, format, args);
  va_end(args);
  if (kind == DIAG_UNDEFINED && eval->speculating) {
    eval_note_misuse(eval, message);
    longjmp(*eval->speculating, 1);
  }
  diag_set(&eval->outcome->diag, kind, eval->op->location, "%s: %s", eval->op->name, message);
  eval->outcome->stopped_at = eval->op;
  longjmp(eval->stopped, 1);
}

void eval_trap(Eval *eval, const char *message) {
  eval->speculating = NULL;
  eval_stop(eval, DIAG_UNDEFINED, "%s", message);
}

void eval_note_misuse(Eval *eval, const char *message) {
  Outcome *outcome = eval->outcome;
  if (!outcome->misuse) {
    outcome->misuse = arena_printf(eval->arena, "%s: %s", eval->op->name, message);
    outcome->misuse_is_of_size = outcome->wrong_size;
  }
  outcome->wrong_size = false;
}

void eval_spend(Eval *eval, int64_t fuel) {
  eval->outcome->is_out_of_fuel = fuel > eval->options.fuel - eval->outcome->spent;
  if (eval->outcome->is_out_of_fuel)
    eval_stop(eval, DIAG_UNSUPPORTED,
              "the run is past the interpreter's limit of %" PRId64 " steps", eval->options.fuel);
  eval->outcome->spent += fuel;
}

Tensor *eval_new(Eval *eval, const Type *type) {
  if (type->kind == TYPE_MEMREF)
    return tensor_new(eval->arena, type);
  Dims shape = type->shape;
  for (int i = 0; i < shape.count; i++) {
    if (shape.at[i] == DYNAMIC || shape.at[i] > MAX_EXTENT || shape.count > MAX_RANK)
      eval_stop(eval, DIAG_UNSUPPORTED, "cannot make a value of type %s",
                type_text(eval->arena, type));
    if (shape.at[i] < 0)
      eval_stop(eval, DIAG_UNDEFINED, "the size of dimension %d is negative", i);
    if (type->scalable >> i & 1)
      shape.at[i] *= eval->options.vscale;
  }
  eval_spend(eval, dims_product(shape));
  eval_spend(eval, 4); // what the Tensor itself takes
  bool plain = !type->scalable && !type->bounds;
  return tensor_new(eval->arena, plain ? type : type_with_shape(eval->arena, type, shape));
}

Tensor *eval_copy(Eval *eval, const Tensor *tensor) {
  Tensor *copy = eval_new(eval, tensor->type);
  memcpy(copy->lanes, tensor->lanes, (size_t)copy->count * sizeof(Lane));
  copy->members = tensor->members;
  return copy;
}

Tensor *eval_filled(Eval *eval, const Type *type, Lane lane) {
  Tensor *tensor = eval_new(eval, type);
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = lane;
  return tensor;
}

Tensor *eval_attr(Eval *eval, const Attr *attr) {
  Tensor *tensor = eval_new(eval, attr->type);
  if (attr->count != 1 && attr->count != tensor->count)
    eval_stop(eval, DIAG_UNSUPPORTED, "a scalable constant must be a splat");
  for (int64_t i = 0; i < tensor->count; i++)
    tensor->lanes[i] = attr_lane(attr, i);
  return tensor;
}

Tensor *eval_result(Eval *eval, const Op *op, int index, const Tensor **out) {
  Tensor *result = eval_new(eval, result_type(op, index));
  out[index] = result;
  return result;
}

int64_t eval_decide(Eval *eval, const Tensor *tensor, int64_t lane) {
  eval->outcome->undecided |= tensor->lanes[lane].state != LANE_EXACT;
  int64_t value = lane_int(tensor->type->elem, tensor->lanes[lane]);
  return value < 0 && elem_is_unsigned(tensor->type->elem) ? INT64_MAX : value;
}

Dims eval_decide_dims(Eval *eval, const Tensor *tensor) {
  Dims dims = {0};
  for (int64_t i = 0; i < tensor->count; i++)
    dims_push(&dims, eval_decide(eval, tensor, i));
  return dims;
}

Dims eval_mixed(Eval *eval, const Op *op, const char *name, const Tensor *const **operands) {
  Dims dims = op_dims(op, name);
  for (int i = 0; i < dims.count; i++) {
    if (dims.at[i] == DYNAMIC)
      dims.at[i] = eval_decide(eval, *(*operands)++, 0);
    if (dims.at[i] > MAX_EXTENT || dims.at[i] < -MAX_EXTENT)
      eval_stop(eval, DIAG_UNSUPPORTED, "%s is past the limit of %d", name, MAX_EXTENT);
  }
  return dims;
}
