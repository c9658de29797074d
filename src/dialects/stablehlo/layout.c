// StableHLO ops that rearrange or repeat the elements of one tensor, and iota.
#include "dialects/stablehlo/shapes.h"

// The result is static but for at most one bounded dimension, which is then `*dim`, or else -1.
static bool check_nearly_static(Check *check, const Value *result, int *dim) {
  Dims shape = result->type->shape;
  *dim = dims_find(shape, DYNAMIC);
  bool one_bounded = *dim >= 0 && type_bounds(result->type).at[*dim] != DYNAMIC &&
                     !dims_contain(dims_slice(shape, *dim + 1, shape.count), DYNAMIC);
  return one_bounded || check_static(check, result, NULL);
}

// reshape

static bool shape_reshape(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  const Type *from = operand_type(op, 0);
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_elem(check, result, from->elem, "C1"));
  int bounded;
  TRY(check_nearly_static(check, result, &bounded));
  if (bounded >= 0 && check->at_run_time) {
    Dims shape = result->type->shape;
    shape.at[bounded] = 1;
    int64_t others = dims_product(shape);
    shape.at[bounded] = others ? dims_product(from->shape) / others : DYNAMIC;
    TRY(check_result(check, 0, type_with_shape(check->arena, from, shape), "C2"));
  }
  int64_t expected = dims_product(from->shape), actual = dims_product(result->type->shape);
  REQUIRE(size_compatible(expected, actual), DIAG_SHAPE, "C2",
          "%s: expected %" PRId64 " elements, got %" PRId64, check_value_text(check, result),
          expected, actual);
  return true;
}

// Drops dimensions of size 1, or else adds one. Rewrites see through such a reshape.
static Dims gen_other_units(Gen *gen, Dims shape) {
  Dims kept = {0};
  for (int i = 0; i < shape.count; i++)
    if (shape.at[i] != 1 || gen_percent(gen, 25))
      dims_push(&kept, shape.at[i]);
  return kept.count < shape.count ? kept : dims_inserted(shape, gen_below(gen, shape.count + 1), 1);
}

static bool generate_reshape(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){.is_static = true});
  const Type *earlier = gen_earlier_type(operand);
  int64_t count = dims_product(operand->type->shape);
  bool undo = earlier && dims_product(earlier->shape) == count && gen_percent(gen, 30);
  Dims shape = undo                   ? earlier->shape
               : gen_percent(gen, 45) ? gen_other_units(gen, operand->type->shape)
                                      : gen_factors(gen, count, gen_between(gen, count != 1, 3));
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
  int bounded;
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_elem(check, result, from->elem, "C1"));
  TRY(check_nearly_static(check, result, &bounded));
  Dims shape = result->type->shape;
  TRY(check_broadcast(check, from->shape, shape));
  int source = dims_find(op_dims(op, "broadcast_dimensions"), bounded);
  if (bounded < 0 || source < 0 || !check->at_run_time)
    return true;
  shape.at[bounded] = from->shape.at[source];
  return check_result(check, 0, type_with_shape(check->arena, from, shape), "C5");
}

static bool generate_broadcast_in_dim(Gen *gen, Op *op) {
  const Type *from = gen_operand(gen, op, (Want){.max_rank = 3, .is_static = true})->type;
  gen_result(gen, op, type_with_shape(gen->arena, from, gen_broadcast(gen, op, from->shape)));
  return true;
}

static void evaluate_broadcast_in_dim(Eval *eval, const Op *op, const Tensor *const *in,
                                      const Tensor **out) {
  copy_broadcast(eval_result(eval, op, 0, out), in[0], op_dims(op, "broadcast_dimensions"));
}

static Value *reify_broadcast_in_dim(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  int source = dims_find(op_dims(op, "broadcast_dimensions"), dim);
  return source < 0 ? NULL : build_size(builder, op->operands.at[0], source);
}

// broadcast

static bool shape_broadcast(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  Dims sizes = op_dims(op, "broadcast_sizes");
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, NULL));
  TRY(check_at_least(check, "broadcast_sizes", sizes, 0, NULL));
  return check_result(check, 0,
                      type_with_shape(check->arena, from, dims_concat(sizes, from->shape)), NULL);
}

static bool generate_broadcast(Gen *gen, Op *op) {
  gen_operand(gen, op, (Want){.max_rank = 3});
  Dims sizes = {0};
  for (int i = gen_below(gen, 3); i > 0; i--)
    dims_push(&sizes, gen_size(gen, true));
  op_set_dims(gen->module, op, "broadcast_sizes", sizes);
  return true;
}

static void evaluate_broadcast(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  copy_broadcast(eval_result(eval, op, 0, out), in[0],
                 dims_range(op_dims(op, "broadcast_sizes").count, type_rank(result_type(op, 0))));
}

static Value *reify_broadcast(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Dims sizes = op_dims(op, "broadcast_sizes");
  return dim < sizes.count ? build_index(builder, sizes.at[dim])
                           : build_size(builder, op->operands.at[0], dim - sizes.count);
}

// reverse

static bool shape_reverse(Check *check, const Op *op) {
  Dims dimensions = op_dims(op, "dimensions");
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_unique(check, "dimensions", dimensions, "C2"));
  TRY(check_below(check, "dimensions", dimensions, type_rank(operand_type(op, 0)), "C3"));
  return check_result(check, 0, operand_type(op, 0), "C1");
}

static bool generate_reverse(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){.min_rank = gen_percent(gen, 95)});
  int rank = type_rank(operand->type), count = gen_between(gen, gen_percent(gen, 90), rank);
  bool undo = op_is(operand->op, op->name) && gen_percent(gen, 40);
  op_set_dims(gen->module, op, "dimensions",
              undo ? op_dims(operand->op, "dimensions")
                   : gen_subset(gen, rank, count, gen_percent(gen, 60)));
  return true;
}

static void evaluate_reverse(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Dims shape = in[0]->type->shape, dimensions = op_dims(op, "dimensions");
  Window source = {dims_filled(shape.count, 0), dims_filled(shape.count, 1)};
  for (int i = 0; i < dimensions.count; i++) {
    source.start.at[dimensions.at[i]] = shape.at[dimensions.at[i]] - 1;
    source.stride.at[dimensions.at[i]] = -1;
  }
  copy_window(eval_result(eval, op, 0, out), (Window){0}, in[0], source, shape);
}

// iota

static bool shape_iota(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  TRY(check_class(check, result, CLASS_NUMBER, NULL));
  TRY(check_static(check, result, NULL));
  return check_dimension(check, "iota_dimension", type_rank(result->type), "C1");
}

static bool generate_iota(Gen *gen, Op *op) {
  gen_result(gen, op, gen_iota(gen, op));
  return true;
}

static void evaluate_iota(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)in;
  fill_iota(eval_result(eval, op, 0, out), (int)op_int(op, "iota_dimension"));
}

#define LAYOUT_ROW(op_name) MOVE_ROW(op_name, 1), .weight = 30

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
     .evaluate = evaluate_broadcast_in_dim, .batch = batch_dimension_map,
     .reify = reify_broadcast_in_dim},
    {MOVE_ROW("stablehlo.broadcast", 1), .attrs = ATTRS({"broadcast_sizes", SPEC_DIMS}),
     .syntax = " {%}, sizes = {$broadcast_sizes}{attrs} : {signature}", .shape = shape_broadcast,
     .generate = generate_broadcast, .weight = 5, .evaluate = evaluate_broadcast,
     .reify = reify_broadcast},
    {MOVE_ROW("stablehlo.reverse", 1), .attrs = ATTRS({"dimensions", SPEC_DIMS}),
     .syntax = " {%}, dims = {$dimensions}{attrs} : {same}", .shape = shape_reverse,
     .generate = generate_reverse, .weight = 15, .evaluate = evaluate_reverse,
     .batch = batch_shift_dimensions, .reify = reify_like_operand},
    {MOVE_ROW("stablehlo.iota", 0), .attrs = ATTRS({"iota_dimension", SPEC_INT}),
     .syntax = " dim = {$iota_dimension}{attrs} : {result}", .shape = shape_iota,
     .generate = generate_iota, .weight = 20, .evaluate = evaluate_iota,
     .batch = batch_shift_dimensions},
};

DEFINE_FAMILY(hlo_layout);
