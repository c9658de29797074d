// Reductions along one axis.
#include "dialects/tosa/sums.h"

#include <math.h>

typedef enum { SMALLEST, LARGEST, TOTAL, PRODUCT, PLACE_OF_LARGEST } Reduction;

static bool shape_reduce(Check *check, const Op *op) {
  int axis;
  TRY(check_specified(check, op->operands.at[0]) && check_axis(check, op, &axis));
  Dims shape = operand_type(op, 0)->shape;
  shape.at[axis] = 1;
  if (tosa_op(op)->variant != PLACE_OF_LARGEST)
    return check_result(check, 0, type_with_shape(check->arena, operand_type(op, 0), shape), NULL);
  return check_result_shape(check, 0, dims_pick(shape, dims_complement(shape.count, DIMS(axis)))) &&
         check_class(check, op->results.at[0], CLASS_SINT, NULL);
}

static bool generate_reduce(Gen *gen, Op *op) {
  gen_axis(gen, op,
           gen_below(gen, type_rank(gen_tosa_operand(gen, op, (Want){.min_rank = 1})->type)));
  gen_nan_mode(gen, op);
  return tosa_op(op)->variant != PLACE_OF_LARGEST || gen_result_of(gen, op, ELEM_I(32));
}

typedef struct {
  Elem elem;
  const Lane *first;
  int64_t count, stride;
} Line;

static Lane line_at(Line line, int64_t i) { return line.first[i * line.stride]; }

static Lane product_of(Line line) {
  Reordering order = {0};
  double real = 1;
  uint64_t whole = 1;
  for (int64_t i = 0; i < line.count; i++) {
    real *= lane_real(line.elem, line_at(line, i));
    whole *= line_at(line, i).bits;
    if (elem_is_integer(line.elem))
      order.state = state_join(order.state, line_at(line, i).state);
    else
      reordering_multiply(&order, line.elem, line_at(line, i));
  }
  return elem_is_integer(line.elem)
             ? lane_degrade(lane_from_int(line.elem, whole), order.state)
             : float_result(line.elem,
                            reordering_bound(&order, line.elem, lane_from_real(line.elem, real)));
}

// The first of the largest. A NaN is above all else, or below it where NaN is ignored.
static Lane place_of_largest(const Op *op, Line line) {
  bool ignores = has_case(op, "nan_mode", "IGNORE"), is_whole = elem_is_integer(line.elem);
  Lane place = {0};
  for (int64_t i = 1; i < line.count; i++) {
    Lane next = line_at(line, i), best = line_at(line, (int64_t)place.bits);
    double x = lane_real(line.elem, next), y = lane_real(line.elem, best);
    if (is_whole ? state_join(next.state, best.state) != LANE_EXACT
                 : !lanes_have_one_order(line.elem, next, best))
      place.state = LANE_UNSPECIFIED;
    if (is_whole ? lane_int(line.elem, next) > lane_int(line.elem, best)
                 : x > y || (ignores ? isnan(y) && !isnan(x) : isnan(x) && !isnan(y)))
      place.bits = (uint64_t)i;
  }
  return place;
}

static Lane reduced(Eval *eval, const Op *op, Line line) {
  Reduction reduction = tosa_op(op)->variant;
  if (reduction == PRODUCT)
    return product_of(line);
  if (reduction == PLACE_OF_LARGEST)
    return place_of_largest(op, line);
  Sum sum = {eval, line.elem};
  Lane extreme = line.first[0];
  for (int64_t i = 0; i < line.count; i++) {
    if (reduction == TOTAL)
      sum_take(&sum, (Term){line.elem, line_at(line, i)});
    else
      extreme = extreme_lane(op, line.elem, extreme, line_at(line, i), reduction == LARGEST);
  }
  return reduction == TOTAL ? sum_total(&sum) : extreme;
}

static void evaluate_reduce(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Tensor *input = flushable(eval, in[0]);
  Dims shape = input->type->shape;
  int axis = (int)op_int(op, "axis");
  if (!input->count)
    eval_stop(eval, DIAG_UNDEFINED, "a tensor is empty");
  Line line = {input->type->elem, NULL, shape.at[axis],
               dims_product(dims_slice(shape, axis + 1, shape.count))};
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++) {
    line.first = &input->lanes[i / line.stride * line.count * line.stride + i % line.stride];
    result->lanes[i] = reduced(eval, op, line);
  }
}

#define ROW(op_name, ...)                                                                          \
  TOSA_ROW(op_name, 1, 1), TOSA_OP(__VA_ARGS__), .traits = OP_TRACKS_LANES, .kinds = TYPE_TENSOR,  \
                                                 .shape = shape_reduce,                            \
                                                 .evaluate = evaluate_reduce
#define GENERATED .generate = generate_reduce, .weight = 7

static const OpRow rows[] = {
    {ROW("reduce_all", ON_BOOL, SMALLEST), GENERATED},
    {ROW("reduce_any", ON_BOOL, LARGEST), GENERATED},
    {ROW("reduce_min", ON_INTS | ON_FLOAT, SMALLEST), GENERATED, .attrs = ATTRS(NAN_MODE)},
    {ROW("reduce_max", ON_INTS | ON_FLOAT, LARGEST), GENERATED, .attrs = ATTRS(NAN_MODE)},
    {ROW("reduce_sum", ON_NUMBERS, TOTAL), GENERATED},
    {ROW("reduce_product", ON_NUMBERS, PRODUCT), GENERATED},
    {ROW("reduce_prod", ON_NUMBERS, PRODUCT)},
    {ROW("argmax", ON_SAMPLES, PLACE_OF_LARGEST), GENERATED, .attrs = ATTRS(NAN_MODE)},
};
DEFINE_FAMILY(tosa_reduce);
