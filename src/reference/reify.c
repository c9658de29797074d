// Records the sizes of each op's tensor results in a `hlofuzz.reified` op after it.
#include "reference/passes.h"
#include "verify/builder.h"

static Value *reify_dimension(Builder *builder, const Op *op, int result, int dim) {
  if (op->row->reify)
    return op->row->reify(builder, op, result, dim);
  for (int i = 0; i < op->operands.count && op_has(op, OP_ELEMENTWISE); i++)
    if (type_rank(operand_type(op, i)) == type_rank(result_type(op, result)))
      return build_size(builder, op->operands.at[i], dim);
  return NULL;
}

static void reify_op(Module *module, Op *op) {
  Builder builder = builder_after(module, op);
  Op *record = build_start(&builder, "hlofuzz.reified", op->results);
  const Attr **entries = NULL;
  int count = 0;
  for (int result = 0; result < op->results.count; result++) {
    const Type *type = result_type(op, result);
    if (type->kind == TYPE_VECTOR)
      return;
    for (int dim = 0; dim < type_rank(type); dim++) {
      if (type->shape.at[dim] != DYNAMIC)
        continue;
      Value *size = reify_dimension(&builder, op, result, dim);
      if (!size)
        return;
      op_add_operand(module, record, size);
    }
    if (type->kind == TYPE_TENSOR)
      PUSH(module->arena, entries, count, attr_from_dims(module->arena, type->shape));
  }
  if (!count)
    return;
  op_set_int(module, record, "results", op->results.count);
  op_set_attr(module, record, "sizes", attr_list(module->arena, entries, count));
  op_insert(builder.block, builder.before, record);
}

bool pass_reify(Module *module, PassOptions options, Diag *diag) {
  (void)options, (void)diag;
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++)
    if (ops.at[i]->row && !op_has_opaque_type(ops.at[i]) && !op_is_masked(ops.at[i]))
      reify_op(module, ops.at[i]);
  return true;
}
