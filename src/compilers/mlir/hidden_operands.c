#include "compilers/mlir/hidden_operands.h"

#include "ir/function.h"
#include "support/strings.h"
#include "verify/builder.h"

// Some regions have a fixed content, and an affine symbol may not come from a call.
static bool may_follow_calls(const Op *op) {
  const Op *parent = op_parent(op);
  return parent && !op_has(op, OP_TERMINATOR) && !text_starts_with(op->name, "affine.") &&
         !op_is(parent, "vector.mask") && !op_is(parent, "scf.reduce") &&
         !op_is(parent, "scf.forall.in_parallel") &&
         (!text_starts_with(parent->name, "linalg.") || op_is(parent, "linalg.generic"));
}

static const Op *identity_for(Module *module, Ops *identities, const Type *type) {
  for (int i = 0; i < identities->count; i++)
    if (type_equal(function_type(identities->at[i])->members.at[0], type))
      return identities->at[i];
  Op *function = function_new(module, function_unused_name(module, "same"), true);
  Builder builder = {module, module->arena, function_body(function)};
  Value *argument = block_add_arg(module, builder.block, type);
  op_insert(builder.block, NULL, build_start(&builder, "func.return", VALUES(argument)));
  function_update_type(module, function);
  PUSH(module->arena, identities->at, identities->count, function);
  return function;
}

void hide_operands(Module *module) {
  FOR_EACH_OP (op, &module->body)
    if (op_has(op, OP_SCRIPT))
      op_erase(op);
  dict_set(module->arena, &module->attrs, "transform.with_named_sequence", NULL);
  Ops ops = module_ops(module), identities = {0};
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    for (int j = 0; may_follow_calls(op) && j < op->operands.count; j++) {
      const Type *type = operand_type(op, j);
      // Bufferization and the lowering of views must see what a buffer is.
      if (type->kind == TYPE_MEMREF)
        continue;
      Builder builder = builder_before(module, op);
      Op *call = build_start(&builder, "func.call", VALUES(op->operands.at[j]));
      const char *callee = function_name(identity_for(module, &identities, type));
      op_set_attr(module, call, "callee", attr_symbol(module->arena, callee));
      op->operands.at[j] = build_finish(&builder, call, type);
    }
  }
}
