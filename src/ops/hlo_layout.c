// StableHLO ops that rearrange the elements of one tensor.
#include "ops/family.h"

// reshape

static bool shape_reshape(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  const Type *from = operand_type(op, 0);
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_elem(check, result, from->elem, "C1"));
  TRY(check_static(check, result, NULL));
  int64_t expected = dims_product(from->shape), actual = dims_product(result->type->shape);
  REQUIRE(size_compatible(expected, actual), DIAG_SHAPE, "C2",
          "%s: expected %" PRId64 " elements, got %" PRId64, check_value_text(check, result),
          expected, actual);
  return true;
}

static bool generate_reshape(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){.is_static = true});
  const Type *earlier = gen_earlier_type(operand);
  int64_t count = dims_product(operand->type->shape);
  bool undo = earlier && dims_product(earlier->shape) == count && gen_percent(gen, 30);
  Dims shape = undo ? earlier->shape : gen_factors(gen, count, gen_between(gen, count != 1, 3));
  gen_result(gen, op, type_with_shape(gen->arena, operand->type, shape));
  return true;
}

static bool batch_unchanged(Builder *builder, Op *op, Dims batch) {
  (void)builder, (void)op, (void)batch;
  return true;
}

// transpose

static bool shape_transpose(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  Dims permutation = op_dims(op, "permutation");
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_permutation(check, "permutation", permutation, type_rank(from), "C2"));
  const Type *type = type_with_shape(check->arena, from, dims_pick(from->shape, permutation));
  return check_result(
      check, 0, type_with_bounds(check->arena, type, dims_pick(type_bounds(from), permutation)),
      "C3");
}

static bool generate_transpose(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){.min_rank = gen_percent(gen, 80) ? 2 : 0});
  bool undo = op_is(operand->op, op->name) && gen_percent(gen, 40);
  op_set_dims(gen->module, op, "permutation",
              undo ? dims_inverse(op_dims(operand->op, "permutation"))
                   : gen_permutation(gen, type_rank(operand->type)));
  return true;
}

static void evaluate_transpose(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  copy_transposed(eval_result(eval, op, 0, out), in[0], op_dims(op, "permutation"));
}

// For ops whose first attribute maps one dimension to another: the batch maps to itself.
static bool batch_dimension_map(Builder *builder, Op *op, Dims batch) {
  const char *name = op->row->attrs[0].name;
  op_set_dims(
      builder->module, op, name,
      dims_concat(dims_range(0, batch.count), dims_shifted(op_dims(op, name), batch.count)));
  return true;
}

static Value *reify_transpose(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], (int)op_dims(op, "permutation").at[dim]);
}

// broadcast_in_dim

static bool shape_broadcast_in_dim(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  const Type *from = operand_type(op, 0);
  Dims dimensions = op_dims(op, "broadcast_dimensions");
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_elem(check, result, from->elem, "C1"));
  TRY(check_static(check, result, NULL));
  TRY(check_count(check, "broadcast_dimensions", dimensions, type_rank(from), "C2"));
  TRY(check_below(check, "broadcast_dimensions", dimensions, type_rank(result->type), "C3"));
  TRY(check_unique(check, "broadcast_dimensions", dimensions, "C4"));
  for (int i = 0; i < dimensions.count; i++) {
    int64_t size = from->shape.at[i], to = result->type->shape.at[dimensions.at[i]];
    REQUIRE(size == 1 || size_compatible(size, to), DIAG_SHAPE, "C5",
            "dimension %d of %s: expected 1 or %" PRId64 ", got %" PRId64, i,
            check_value_text(check, op->operands.at[0]), to, size);
  }
  return true;
}

static bool generate_broadcast_in_dim(Gen *gen, Op *op) {
  const Type *from = gen_operand(gen, op, (Want){.max_rank = 3, .is_static = true})->type;
  Dims shape = {0};
  for (int i = type_rank(from) + gen_below(gen, 3); i > 0; i--)
    dims_push(&shape, gen_size(gen, true));
  Dims dimensions = gen_subset(gen, shape.count, type_rank(from), gen_percent(gen, 75));
  for (int i = 0; i < dimensions.count; i++)
    if (from->shape.at[i] != 1)
      shape.at[dimensions.at[i]] = from->shape.at[i];
  op_set_dims(gen->module, op, "broadcast_dimensions", dimensions);
  gen_result(gen, op, type_with_shape(gen->arena, from, shape));
  return true;
}

static void evaluate_broadcast_in_dim(Eval *eval, const Op *op, const Tensor *const *in,
                                      const Tensor **out) {
  copy_broadcast(eval_result(eval, op, 0, out), in[0], op_dims(op, "broadcast_dimensions"));
}

#define LAYOUT_ROW(op_name)                                                                        \
  HLO_ROW(op_name), .traits = OP_MOVES_DATA, .operands = 1, .results = 1, .classes = CLASS_HLO,    \
                    .weight = 30

static const OpRow rows[] = {
    {LAYOUT_ROW("stablehlo.reshape"), .syntax = " {%}{attrs} : {signature}", .shape = shape_reshape,
     .generate = generate_reshape, .evaluate = evaluate_reshape, .batch = batch_unchanged},
    {LAYOUT_ROW("stablehlo.transpose"), .attrs = ATTRS({"permutation", SPEC_DIMS}),
     .syntax = " {%}, dims = {$permutation}{attrs} : {signature}", .shape = shape_transpose,
     .generate = generate_transpose, .evaluate = evaluate_transpose, .batch = batch_dimension_map,
     .reify = reify_transpose},
    {LAYOUT_ROW("stablehlo.broadcast_in_dim"), .attrs = ATTRS({"broadcast_dimensions", SPEC_DIMS}),
     .syntax = " {%}, dims = {$broadcast_dimensions}{attrs} : {signature}",
     .shape = shape_broadcast_in_dim, .generate = generate_broadcast_in_dim,
     .evaluate = evaluate_broadcast_in_dim, .batch = batch_dimension_map},
};

DEFINE_FAMILY(hlo_layout);
