#include "compilers/grouping/oddities.h"

#include "ir/function.h"
#include "support/strings.h"
#include "verify/check.h"

bool any_op(const Module *module, Oddity *oddity) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (oddity(ops.at[i]))
      return true;
  return false;
}

bool has_scalable_operand(const Op *op) {
  for (int i = 0; i < op->operands.count; i++)
    if (operand_type(op, i)->scalable)
      return true;
  return false;
}

static bool any_type(const Op *op, bool (*is_odd)(const Type *)) {
  for (int i = 0; i < op->operands.count; i++)
    if (is_odd(operand_type(op, i)))
      return true;
  for (int i = 0; i < op->results.count; i++)
    if (is_odd(result_type(op, i)))
      return true;
  return false;
}

static bool is_narrow_float(const Type *type) {
  return type->elem.kind == ELEM_FLOAT && type->elem.width <= 8;
}

bool has_narrow_float(const Op *op) { return any_type(op, is_narrow_float); }

static bool is_tensor_op(const Op *op) { return op->row && text_starts_with(op->name, "tensor."); }

static bool is_empty(const Type *type) { return dims_contain(type->shape, 0); }

bool has_empty_tensor(const Op *op) { return is_tensor_op(op) && any_type(op, is_empty); }

bool is_rank_reducing_slice(const Op *op) {
  if (op_is(op, "tensor.parallel_insert_slice") && op->operands.count > 1)
    return type_rank(operand_type(op, 0)) != type_rank(operand_type(op, 1));
  return (op_is(op, "tensor.extract_slice") || op_is(op, "tensor.insert_slice")) &&
         op->operands.count && op->results.count &&
         type_rank(operand_type(op, 0)) != type_rank(result_type(op, 0));
}

bool takes_dynamic_mark(const Op *op) {
  for (int i = 0; i < op->operands.count && is_tensor_op(op); i++) {
    const Op *source = op->operands.at[i]->op;
    const Type *type = operand_type(op, i);
    if (source && op_has(source, OP_CONSTANT) && type->kind == TYPE_SCALAR &&
        type->elem.kind == ELEM_INDEX && op_int(source, "value") == DYNAMIC)
      return op_attr(op, "static_offsets") || op_attr(op, "static_low") ||
             op_attr(op, "static_output_shape");
  }
  return false;
}

bool forgets_static_size(const Op *op) {
  TRY((text_starts_with(op->name, "stablehlo.") || text_starts_with(op->name, "chlo.")) &&
      !op_has(op, OP_TAKES_SIZES));
  for (int i = 0; i < op->operands.count; i++)
    TRY(type_is_static(operand_type(op, i)));
  for (int i = 0; i < op->results.count; i++)
    if (!type_is_static(result_type(op, i)))
      return true;
  return false;
}

static bool is_branched_to(const Op *parent, const Block *target) {
  FOR_EACH_BLOCK (block, parent)
    for (int i = 0; block->last && i < block->last->successor_count; i++)
      if (block->last->successors[i] == target)
        return true;
  return false;
}

bool has_unreached_block(const Op *op) {
  FOR_EACH_BLOCK (block, op)
    if (block->next && !is_branched_to(op, block->next))
      return true;
  return false;
}

bool computes_on_booleans(const Op *op) {
  static const char *const names[] = {"stablehlo.add", "stablehlo.multiply", "stablehlo.maximum",
                                      "stablehlo.minimum", "stablehlo.clamp"};
  for (int i = 0; i < COUNT_OF(names); i++)
    if (op_is(op, names[i]))
      return op->results.count && elem_equal(result_type(op, 0)->elem, ELEM_BOOL);
  return false;
}

bool is_nested_batch(const Op *op) {
  const Op *function = op_is(op, "enzyme.batch") ? function_of(op) : NULL;
  const Attr *visibility = function ? op_attr(function, "sym_visibility") : NULL;
  return visibility && text_equal(visibility->text, "private");
}
