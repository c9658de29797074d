// Runs the evaluator on each op whose operands are constants or poison, and drops dead ops.
#include "dialects/languages.h"
#include "eval/eval.h"
#include "ir/census.h"
#include "reference/passes.h"
#include "verify/builder.h"
#include "verify/verify.h"

#include <string.h>

enum { FOLD_FUEL = 1 << 16 };

static bool has_hlo_constant(const Op *op, const Type *type) {
  return op->row->languages == IN_HLO && elem_in(type->elem, CLASS_HLO);
}

static bool can_be_constant(const Op *op, const Type *type) {
  return type->kind & TYPE_DATA && !dims_contain(type->shape, DYNAMIC) &&
         (has_hlo_constant(op, type) || elem_in(type->elem, CLASS_ARITH));
}

static bool is_foldable(const Module *module, const Op *op) {
  TRY(op->row);
  for (int i = 0; i < op->operands.count; i++)
    if (!value_constant(op->operands.at[i]) && !op_is(op->operands.at[i]->op, "ub.poison"))
      return false;
  for (int i = 0; i < op->results.count; i++)
    if (!can_be_constant(op, result_type(op, i)))
      return false;
  return op->operands.count && op->results.count && !op_has_effects(op) && !op_captures(module, op);
}

static bool has_scalable_type(Values values) {
  for (int i = 0; i < values.count; i++)
    if (values.at[i]->type->scalable)
      return true;
  return false;
}

static bool is_all_poison(const Tensor *tensor) {
  for (int64_t i = 0; i < tensor->count; i++)
    if (tensor->lanes[i].state != LANE_POISON)
      return false;
  return tensor->count > 0;
}

// Weights that came as hex stay so, at half the size.
static const Attr *spelled_like_operands(Arena *arena, const Op *op, const Attr *folded) {
  for (int i = 0; i < op->operands.count && folded->type->elem.width % 8 == 0; i++) {
    const Attr *operand = value_constant(op->operands.at[i]);
    if (operand && operand->is_blob && folded->count >= operand->count) {
      Attr blob = *folded;
      blob.is_blob = true;
      return attr_new(arena, blob);
    }
  }
  return folded;
}

// A constant holds each lane's concrete value, which refines whatever state it had.
static Value *materialize(Builder *builder, const Op *op, const Type *type, const Tensor *tensor) {
  if (is_all_poison(tensor))
    return build_op(builder, "ub.poison", (Values){0}, type);
  Tensor typed = *tensor;
  typed.type = type;
  return build_constant(
      builder, has_hlo_constant(op, type) ? "stablehlo.constant" : "arith.constant",
      spelled_like_operands(builder->arena, op, attr_from_tensor(builder->arena, &typed)));
}

// With scalable vectors, only data movement of splats is the same at every vscale.
static bool is_uniform_movement(const Op *op) {
  const Attr *first = value_constant(op->operands.at[0]);
  return op_has(op, OP_MOVES_DATA) && op->operands.count == 1 && (!first || first->count == 1);
}

static void fold_op(Module *module, Arena *scratch, Op *op) {
  bool scalable = has_scalable_type(op->operands) || has_scalable_type(op->results);
  if (!is_foldable(module, op) || op_is_masked(op) || (scalable && !is_uniform_movement(op)))
    return;
  arena_reset(scratch);
  FOR_EACH_BLOCK (block, op)
    if (ops_have_scalable_vectors(block_ops(scratch, block)))
      return;
  Outcome outcome;
  if (!eval_constant_op(scratch, module, op, (EvalOptions){FOLD_FUEL, .vscale = 1}, &outcome) ||
      outcome.undecided)
    return;
  for (int i = 0; scalable && i < op->results.count; i++)
    if (!tensor_is_splat(outcome.results.at[i]))
      return;
  Builder builder = builder_before(module, op);
  for (int i = 0; i < op->results.count; i++)
    value_replace(op->results.at[i],
                  materialize(&builder, op, result_type(op, i), outcome.results.at[i]));
}

// Some rules look through constants. Where the op has undefined behaviour, a constant in place of
// its operand could make it invalid, so it then keeps the operands that it has.
static void use_folded_operands(Module *module, Op *op) {
  size_t size = (size_t)op->operands.count * sizeof(Value *);
  Value **before = arena_copy(module->arena, op->operands.at, size);
  op_resolve(op);
  if (!size || memcmp(before, op->operands.at, size) == 0)
    return;
  Diag diag = {0};
  if (!verify_op(module, op, &diag) && diag.kind != DIAG_UNSUPPORTED)
    memcpy(op->operands.at, before, size);
}

bool pass_fold(Module *module, PassOptions options, Diag *diag) {
  (void)options, (void)diag;
  Arena scratch = {0};
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    use_folded_operands(module, ops.at[i]);
    fold_op(module, &scratch, ops.at[i]);
  }
  arena_free(&scratch);
  erase_dead_ops(module);
  return true;
}
