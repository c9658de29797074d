// Patterns of simplification that are right for most operands, and give valid IR for all.
#include "dialects/stablehlo/build.h"
#include "faults.h"

// The value, of a constant whose lanes are all alike, or NULL.
static const Lane *splat_of(const Value *value) {
  const Attr *attr = value_constant(value);
  return attr && attr->count == 1 ? attr->lanes : NULL;
}

static Value *build_splat_of(Builder *builder, const char *name, const Type *type, Lane lane) {
  return build_constant(builder, name, attr_splat(builder->arena, type, lane));
}

static void become(Op *op, const char *name) {
  op->row = planted_row(name);
  op->name = op->row->name;
}

static void replace_if_same_type(Op *op, Value *value) {
  if (type_equal(value->type, result_type(op, 0)))
    op_replace(op, VALUES(value));
}

static void swap_operands(Op *op, int first) {
  Value *kept = op->operands.at[first];
  op->operands.at[first] = op->operands.at[first + 1];
  op->operands.at[first + 1] = kept;
}

// Integers

// As if the op were commutative.
static void move_constant_right(Builder *builder, Op *op) {
  (void)builder;
  if (value_constant(op->operands.at[0]) && !value_constant(op->operands.at[1]))
    swap_operands(op, 0);
}

// A constant that is not negative says nothing of the other operand.
static void compare_as_signed(Builder *builder, Op *op) {
  const AttrSpec *spec = row_attr_spec(op->row, "predicate");
  const char *predicate = spec->cases[op_int(op, "predicate")];
  const Lane *limit = splat_of(op->operands.at[1]);
  if (*predicate == 'u' && limit && sign_extend(limit->bits, operand_type(op, 1)->elem.width) >= 0)
    op_set_attr(
        builder->module, op, "predicate",
        spec_attr(builder->arena, spec, arena_printf(builder->arena, "s%s", predicate + 1)));
}

// x - c becomes x + -c and keeps `nuw`, under which that sum overflows.
static void subtract_by_adding(Builder *builder, Op *op) {
  const Lane *amount = splat_of(op->operands.at[1]);
  if (!amount)
    return;
  const Type *type = operand_type(op, 1);
  op->operands.at[1] =
      build_splat_of(builder, "arith.constant", type, lane_from_int(type->elem, -amount->bits));
  become(op, "arith.addi");
}

// The same mistake as in the comparison, the other way round.
static void divide_as_unsigned(Builder *builder, Op *op) {
  (void)builder;
  const Lane *divisor = splat_of(op->operands.at[1]);
  if (divisor && sign_extend(divisor->bits, operand_type(op, 1)->elem.width) > 0)
    become(op, "arith.divui");
}

// Floating point

// Not for a NaN, an infinity or a negative number.
static void multiply_by_zero(Builder *builder, Op *op) {
  (void)builder;
  const Lane *factor = splat_of(op->operands.at[1]);
  if (factor && !factor->bits)
    replace_if_same_type(op, op->operands.at[1]);
}

// Not for a NaN.
static void subtract_itself(Builder *builder, Op *op) {
  const Type *type = result_type(op, 0);
  if (op->operands.at[0] == op->operands.at[1] && type_is_static(type))
    op_replace(op, VALUES(build_splat(builder, type, 0)));
}

// Choices and layout

// a >= b becomes b < a.
static void mirror_comparison(Builder *builder, Op *op) {
  if (!text_equal(op_attr(op, "comparison_direction")->text, "GE"))
    return;
  swap_operands(op, 0);
  op_set_attr(builder->module, op, "comparison_direction",
              spec_attr(builder->arena, row_attr_spec(op->row, "comparison_direction"), "LT"));
}

// A square matrix keeps its type when it is transposed, and any tensor under edges of -1 and 1.
static void drop_if_type_is_kept(Builder *builder, Op *op) {
  (void)builder;
  if (type_is_static(result_type(op, 0)))
    replace_if_same_type(op, op->operands.at[0]);
}

// A rotation keeps the cyclic order of the dimensions, but not the order of the elements.
static void rotate_by_reshaping(Builder *builder, Op *op) {
  Dims order = op_dims(op, "permutation");
  for (int i = 1; i < order.count; i++)
    if (order.at[i] != (order.at[0] + i) % order.count)
      return;
  if (type_is_static(operand_type(op, 0)) && type_is_static(result_type(op, 0)))
    op_replace(op, VALUES(build_reshape(builder, op->operands.at[0], result_type(op, 0)->shape)));
}

// Right for a splat only.
static void select_by_first_lane(Builder *builder, Op *op) {
  (void)builder;
  const Attr *condition = value_constant(op->operands.at[0]);
  if (condition && condition->count)
    replace_if_same_type(op, op->operands.at[condition->lanes[0].bits ? 1 : 2]);
}

// It trusts a hash of the type and the first lane.
static void merge_constants(Builder *builder, Op *op) {
  (void)builder;
  const Attr *value = op_attr(op, "value");
  for (const Op *earlier = op->previous; earlier && value->count; earlier = earlier->previous) {
    const Attr *other = op_is(earlier, op->name) ? op_attr(earlier, "value") : NULL;
    if (other && type_equal(other->type, value->type) &&
        other->lanes[0].bits == value->lanes[0].bits) {
      op_replace(op, earlier->results);
      return;
    }
  }
}

// As if the end were inclusive, where both bounds are the same constant.
static void run_empty_loop_once(Builder *builder, Op *op) {
  const Lane *start = splat_of(op->operands.at[0]), *end = splat_of(op->operands.at[1]);
  const Type *type = operand_type(op, 1);
  if (start && end && start->bits == end->bits)
    op->operands.at[1] =
        build_splat_of(builder, "arith.constant", type, lane_from_int(type->elem, end->bits + 1));
}

// Side effects

static void drop_unused_call(Builder *builder, Op *op) {
  const int *uses = count_uses(builder->module);
  for (int i = 0; i < op->results.count; i++)
    if (uses[op->results.at[i]->id])
      return;
  op_erase(op);
}

// As it would any op that needs no value.
static void hoist_call(Builder *builder, Op *op) {
  if (op->operands.count || !op->previous)
    return;
  op_erase(op);
  op_insert(builder->block, builder->block->first, op);
}

// Sizes

static void take_bound_for_size(Builder *builder, Op *op) {
  int64_t bound = type_bounds(operand_type(op, 0)).at[op_int(op, "dimension")];
  if (bound != DYNAMIC)
    op_replace(op, VALUES(build_splat(builder, result_type(op, 0), (double)bound)));
}

// Where the function returns the value, its type follows. No other op is asked whether it fits.
static void retype_result(Builder *builder, Op *op, const Type *type) {
  Value *result = op->results.at[0];
  Op *function = op_parent(op);
  const Op *end = op_is(function, "func.func") ? function_return(function) : NULL;
  if (!end || function_is_referenced(builder->module, function))
    return;
  int uses = count_uses(builder->module)[result->id];
  for (int i = 0; i < end->operands.count; i++)
    uses -= end->operands.at[i] == result;
  if (uses)
    return;
  result->type = type;
  function_update_type(builder->module, function);
}

// A bound is only the most that a size can be.
static void refine_to_bounds(Builder *builder, Op *op) {
  if (!op_has(op, OP_ELEMENTWISE) || op->row->languages != IN_HLO)
    return;
  const Type *type = result_type(op, 0);
  Dims shape = type->shape, bounds = type_bounds(type);
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = size_merge(shape.at[i], bounds.at[i]);
  if (type->bounds)
    retype_result(builder, op, type_with_shape(builder->arena, type, shape));
}

// The bound of the joined dimension is the sum of the operands' bounds.
static void bound_as_first_operand(Builder *builder, Op *op) {
  const Type *type = result_type(op, 0);
  if (!type_is_static(type))
    retype_result(builder, op,
                  type_with_bounds(builder->arena, type, type_bounds(operand_type(op, 0))));
}

// The type follows the wider slice, so the signature of the function changes.
static void drop_last_stride(Builder *builder, Op *op) {
  Dims strides = op_dims(op, "strides"), shape = result_type(op, 0)->shape;
  int last = strides.count - 1;
  if (last < 0 || strides.at[last] == 1)
    return;
  shape.at[last] = op_dims(op, "limit_indices").at[last] - op_dims(op, "start_indices").at[last];
  const Type *widened = type_with_shape(builder->arena, result_type(op, 0), shape);
  retype_result(builder, op, widened);
  strides.at[last] = 1;
  if (result_type(op, 0) == widened)
    op_set_dims(builder->module, op, "strides", strides);
}

const Fault rewriting_faults[] = {
    {"swapped-operand", "stablehlo.subtract", .rewrite = move_constant_right},
    {"signed-comparison", "arith.cmpi", .rewrite = compare_as_signed},
    {"poison-introduced", "arith.subi", .rewrite = subtract_by_adding},
    {"unsigned-division", "arith.divsi", .rewrite = divide_as_unsigned},
    {"float-times-zero", "arith.mulf", .rewrite = multiply_by_zero},
    {"float-minus-itself", "stablehlo.subtract", .rewrite = subtract_itself},
    {"comparison-loses-equality", "stablehlo.compare", .rewrite = mirror_comparison},
    {"square-transpose-dropped", "stablehlo.transpose", .rewrite = drop_if_type_is_kept},
    {"shifting-pad-dropped", "stablehlo.pad", .rewrite = drop_if_type_is_kept},
    {"rotation-as-reshape", "stablehlo.transpose", .rewrite = rotate_by_reshaping},
    {"select-by-first-lane", "stablehlo.select", .rewrite = select_by_first_lane},
    {"constants-merged", "stablehlo.constant", .rewrite = merge_constants},
    {"empty-loop-runs-once", "scf.for", .rewrite = run_empty_loop_once},
    {"dropped-side-effect", "stablehlo.custom_call", .rewrite = drop_unused_call},
    {"reordered-side-effects", "stablehlo.custom_call", .rewrite = hoist_call},
    {"bound-as-dynamic-size", "stablehlo.get_dimension_size", .rewrite = take_bound_for_size},
    {"refined-to-bound", .rewrite = refine_to_bounds},
    {"refined-bound-too-small", "stablehlo.concatenate", .rewrite = bound_as_first_operand},
    {"stride-lost-from-signature", "stablehlo.slice", .rewrite = drop_last_stride},
    {NULL},
};
