// The elementwise ops. An operand repeats along each dimension of size 1.
#include "dialects/common/float_lanes.h"
#include "dialects/tosa/tosa.h"

#include <math.h>

typedef enum {
  PLAIN,
  AND,
  OR,
  XOR,
  LEFT,
  RIGHT,
  EQUAL,
  GREATER,
  NOT_LESS,
  SELECT,
  SCALED,
  OFFSET
} Kind;

static Kind kind_of(const Op *op) { return tosa_op(op)->variant; }
static bool is_comparison(const Op *op) { return kind_of(op) >= EQUAL && kind_of(op) <= NOT_LESS; }

// The others are a shift or zero points.
static int data_count(const Op *op) {
  return kind_of(op) == SCALED ? 2 : kind_of(op) == OFFSET ? 1 : op->operands.count;
}

// Before MLIR 20, an operand of a lower rank gained leading dimensions.
static Dims with_rank(Dims shape, int rank) {
  return dims_concat(dims_filled(rank - shape.count, 1), shape);
}

static bool shape_elementwise(Check *check, const Op *op) {
  int first = kind_of(op) == SELECT, rank = 0;
  TRY(op->operands.count <= 3 || check_operand_count(check, 3, NULL));
  TRY(check_single_elements(check, op, data_count(op)));
  TRY(first ? check_elem(check, op->operands.at[0], ELEM_BOOL, NULL)
            : check_specified(check, op->operands.at[0]));
  for (int i = 0; i < data_count(op); i++)
    rank = type_rank(operand_type(op, i)) > rank ? type_rank(operand_type(op, i)) : rank;
  Dims shape = dims_filled(rank, 1);
  Elem elem = operand_type(op, first)->elem;
  for (int i = 0; i < data_count(op); i++) {
    TRY(i < first || check_elem(check, op->operands.at[i], elem, NULL));
    Dims own = with_rank(operand_type(op, i)->shape, rank);
    for (int j = 0; j < rank; j++) {
      REQUIRE(own.at[j] == 1 || shape.at[j] == 1 || size_compatible(own.at[j], shape.at[j]),
              DIAG_SHAPE, NULL, "cannot broadcast %s with %s", DIMS_TEXT(own), DIMS_TEXT(shape));
      if (own.at[j] != 1)
        shape.at[j] = shape.at[j] == 1 ? own.at[j] : size_merge(shape.at[j], own.at[j]);
    }
  }
  const Type *declared = result_type(op, 0);
  if (kind_of(op) == SCALED && declared && elem_is_integer(elem) && elem_is_integer(declared->elem))
    return check_result_shape(check, 0, shape);
  return check_result(check, 0,
                      type_tensor(check->arena, is_comparison(op) ? ELEM_BOOL : elem, shape), NULL);
}

static const Tensor *spread(Eval *eval, const Tensor *tensor, Dims shape) {
  if (dims_equal(tensor->type->shape, shape))
    return tensor;
  const Type *type = type_with_shape(eval->arena, tensor->type, shape);
  if (tensor->count == 1)
    return eval_filled(eval, type, tensor->lanes[0]);
  Tensor *wide = eval_new(eval, type);
  copy_broadcast(wide, tensor, dims_range(shape.count - type_rank(tensor->type), shape.count));
  return wide;
}

static void evaluate_elementwise(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  const Tensor *wide[3] = {0};
  for (int i = 0; i < op->operands.count; i++)
    wide[i] = spread(eval, kind_of(op) == SELECT ? in[i] : flushable(eval, in[i]),
                     result_type(op, 0)->shape);
  if (kind_of(op) != SELECT) {
    map_bounded_lanes(eval, op, wide, out, tosa_op(op)->rule);
    return;
  }
  if (!wide[0] || !wide[1] || !wide[2])
    bug("a select has three operands");
  Tensor *result = eval_result(eval, op, 0, out);
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i] =
        lane_degrade(wide[wide[0]->lanes[i].bits ? 1 : 2]->lanes[i], wide[0]->lanes[i].state);
}

static Wide int_a(const LaneCall *call) { return lane_int(call->in, call->a); }
static Wide int_b(const LaneCall *call) { return lane_int(call->in, call->b); }
static bool is_float(const LaneCall *call) { return call->in.kind == ELEM_FLOAT; }

static Lane checked(const LaneCall *call, Wide value) {
  return checked_lane(call->eval, call->out, value, operand_state(call));
}

// "Operator sequence precision requirement": a narrow float may be held in a wider one.
static Lane real_function(const LaneCall *call) {
  RealFunction function = tosa_op(call->op)->real;
  function.accuracy = accuracy_relaxed_if(call->out.width < 32, function.accuracy);
  LaneCall data = *call;
  data.b = function.unary ? (Lane){0} : call->b;
  return float_result(call->out, float_apply(&data, function));
}

static Lane add(const LaneCall *call) {
  return is_float(call) ? real_function(call) : checked(call, int_a(call) + int_b(call));
}

static Lane subtract(const LaneCall *call) {
  return is_float(call) ? real_function(call) : checked(call, int_a(call) - int_b(call));
}

static Lane multiply(const LaneCall *call) {
  int64_t shift = call->op->operands.count > 2 ? (int64_t)call->c.bits : op_int(call->op, "shift");
  bool is_allowed = !shift || (shift > 0 && shift < 64 && elem_equal(call->in, ELEM_I(32)));
  require(call->eval, is_allowed, call->c.state, "the shift is out of range");
  if (is_float(call))
    return real_function(call);
  Wide product = int_a(call) * int_b(call);
  return shift && is_allowed ? checked(call, (product + ((Wide)1 << (shift - 1))) >> shift)
                             : lane_from_int(call->out, (uint64_t)product);
}

static Lane divide(const LaneCall *call) {
  require(call->eval, call->b.bits, call->b.state, "a division by zero");
  call->eval->outcome->undecided |= call->b.state != LANE_EXACT;
  return checked(call, call->b.bits ? int_a(call) / int_b(call) : 0);
}

static Lane power(const LaneCall *call) {
  double x = real_a(call), y = real_b(call);
  bool is_defined = x >= 0 && (x > 0 || y > 0) && isfinite(x) && isfinite(y);
  require(call->eval, is_defined, operand_state(call), "the power is not defined");
  return real_function(call);
}

static Lane absolute(const LaneCall *call) {
  return is_float(call) ? real_function(call)
                        : checked(call, int_a(call) < 0 ? -int_a(call) : int_a(call));
}

static Lane negate(const LaneCall *call) {
  if (is_float(call))
    return real_function(call);
  const Attr *older = op_attr(call->op, "quantization_info");
  Wide points = int_b(call) + lane_int(call->in, call->c) +
                attr_int(attr_field(older, "input_zp")) + attr_int(attr_field(older, "output_zp"));
  return call->in.width < 32 ? clipped_lane(call->out, points - int_a(call), false, LANE_EXACT)
                             : checked(call, points - int_a(call));
}

static Lane bitwise(const LaneCall *call) {
  uint64_t a = call->a.bits, b = call->b.bits;
  Kind kind = kind_of(call->op);
  return lane_from_int(call->out, kind == AND   ? a & b
                                  : kind == OR  ? a | b
                                  : kind == XOR ? a ^ b
                                                : ~a);
}

static Lane shift(const LaneCall *call) {
  uint64_t amount = call->b.bits % call->in.width;
  require(call->eval, amount == call->b.bits, call->b.state, "the shift is out of range");
  if (kind_of(call->op) != PLAIN)
    return lane_from_int(call->out, kind_of(call->op) == LEFT ? call->a.bits << amount
                                                              : call->a.bits >> amount);
  bool rounds_up = op_int(call->op, "round") && amount && call->a.bits >> (amount - 1) & 1;
  return lane_from_int(call->out, (uint64_t)((int_a(call) >> amount) + rounds_up));
}

static Lane leading_zeros(const LaneCall *call) {
  int used = call->a.bits ? 64 - __builtin_clzll(call->a.bits) : 0;
  return lane_from_int(call->out, (uint64_t)(call->in.width - used));
}

static Lane maximum(const LaneCall *call) {
  return extreme_lane(call->op, call->in, call->a, call->b, true);
}
static Lane minimum(const LaneCall *call) {
  return extreme_lane(call->op, call->in, call->a, call->b, false);
}

static Lane compare(const LaneCall *call) {
  bool is_equal = is_float(call) ? real_a(call) == real_b(call) : int_a(call) == int_b(call);
  bool is_greater = is_float(call) ? real_a(call) > real_b(call) : int_a(call) > int_b(call);
  Kind kind = kind_of(call->op);
  bool is_certain = !is_float(call) || lanes_have_one_order(call->in, call->a, call->b);
  return (Lane){(kind != GREATER && is_equal) || (kind != EQUAL && is_greater),
                .state = is_certain ? LANE_EXACT : LANE_UNSPECIFIED};
}

static const Attr *clamp_limit(const Op *op, bool is_upper) {
  static const char *const names[][2] = {
      {"min_val", "max_val"}, {"min_int", "max_int"}, {"min_fp", "max_fp"}};
  int form = op_attr(op, "min_val") ? 0 : elem_is_integer(operand_type(op, 0)->elem) ? 1 : 2;
  return op_attr(op, names[form][is_upper]);
}

static bool shape_clamp(Check *check, const Op *op) {
  const Attr *low = clamp_limit(op, false), *high = clamp_limit(op, true);
  REQUIRE(low && high && low->kind == ATTR_SCALAR && high->kind == ATTR_SCALAR,
          DIAG_MISSING_ATTRIBUTE, NULL, "expected two limits");
  REQUIRE(lane_real(low->type->elem, low->lanes[0]) <= lane_real(high->type->elem, high->lanes[0]),
          DIAG_INVALID_ATTRIBUTE, NULL, "expected a minimum that is at most the maximum");
  return shape_elementwise(check, op);
}

static Lane clamp(const LaneCall *call) {
  Lane lane = call->a;
  for (int is_upper = 0; is_upper < 2; is_upper++) {
    const Attr *given = clamp_limit(call->op, is_upper);
    Elem elem = given->type->elem;
    Lane limit = is_float(call)
                     ? maybe_flushed(call->in, lane_convert(elem, call->in, given->lanes[0]))
                     : clipped_lane(call->in, lane_int(elem, given->lanes[0]), false, LANE_EXACT);
    lane = extreme_lane(call->op, call->in, lane, limit, !is_upper);
  }
  return lane;
}

static double sigmoid(double x) { return 1 / (1 + exp(-x)); }
static double reciprocal(double x) { return 1 / x; }
static double reciprocal_root(double x) { return 1 / sqrt(x); }

// Of the same shape, or with some sizes of 1.
static const Type *partner_type(Gen *gen, const Type *type) {
  Dims shape = type->shape;
  int odds = gen_percent(gen, 40) ? 60 : 0;
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = gen_percent(gen, odds) ? 1 : shape.at[i];
  return type_with_shape(gen->arena, type, shape);
}

static Value *gen_small_numbers(Gen *gen, const Type *type, int low, int high) {
  Dims shape = type->shape;
  for (int i = 0; i < shape.count; i++)
    shape.at[i] = size_merge(shape.at[i], 1);
  Tensor *numbers = tensor_new(gen->arena, type_with_shape(gen->arena, type, shape));
  bool is_splat = gen_percent(gen, 50);
  for (int64_t i = 0; i < numbers->count; i++)
    numbers->lanes[i] = i && is_splat ? numbers->lanes[0]
                                      : lane_from_number(type->elem, gen_between(gen, low, high));
  return gen_constant(gen, attr_from_tensor(gen->arena, numbers));
}

static bool generate_unary(Gen *gen, Op *op) {
  Elem elem = gen_tosa_operand(gen, op, (Want){0})->type->elem;
  for (int i = 0; kind_of(op) == OFFSET && i < 2; i++)
    gen_zero_point(gen, op, elem);
  return true;
}

static bool generate_binary(Gen *gen, Op *op) {
  Value *first = gen_tosa_operand(gen, op, (Want){0});
  const Type *type = partner_type(gen, first->type);
  Lane (*rule)(const LaneCall *) = tosa_op(op)->rule;
  Value *second = rule == shift && gen_percent(gen, 85)
                      ? gen_small_numbers(gen, type, 0, type->elem.width - 1)
                  : gen_percent(gen, 20) ? gen_small_numbers(gen, type, rule == divide, 2)
                                         : gen_value(gen, type);
  bool swaps = rule != shift && gen_percent(gen, 30);
  op->operands.at[0] = swaps ? second : first;
  op_add_operand(gen->module, op, swaps ? first : second);
  gen_nan_mode(gen, op);
  if (row_attr_spec(op->row, "round"))
    gen_flag(gen, op, "round", gen_percent(gen, 50));
  if (kind_of(op) != SCALED)
    return true;
  bool may_shift = elem_equal(type->elem, ELEM_I(32)) && gen_percent(gen, 40);
  gen_numbers(gen, op, ELEM_I(8),
              DIMS(may_shift ? gen_below(gen, gen_percent(gen, 70) ? 4 : 64) : 0));
  return !elem_is_among(type->elem, ON_I8 | ON_I16) || gen_result_of(gen, op, ELEM_I(32));
}

static bool generate_select(Gen *gen, Op *op) {
  Value *first = gen_tosa_operand(gen, op, (Want){0});
  op->operands.at[0] =
      gen_value(gen, type_with_elem(gen->arena, partner_type(gen, first->type), ELEM_BOOL));
  Value *second = gen_value(gen, partner_type(gen, first->type));
  op_add_operands(gen->module, op,
                  gen_percent(gen, 50) ? VALUES(first, second) : VALUES(second, first));
  return true;
}

static bool generate_clamp(Gen *gen, Op *op) {
  const Type *scalar = type_scalar(gen->arena, gen_tosa_operand(gen, op, (Want){0})->type->elem);
  Elem elem = scalar->elem;
  double largest =
      elem_is_integer(elem) ? (double)signed_max(elem.width) : float_largest(elem.format);
  const double lows[] = {0,
                         0,
                         -1,
                         2,
                         -largest,
                         elem_is_integer(elem) ? -largest - 1 : -INFINITY,
                         gen_between(gen, -9, 9)};
  const double highs[] = {
      6, 1, 2, largest, elem_is_integer(elem) ? largest : INFINITY, gen_between(gen, -9, 9)};
  op_set_attr(gen->module, op, "min_val",
              attr_splat(gen->arena, scalar, lane_from_number(elem, CHOOSE(gen->choices, lows))));
  op_set_attr(gen->module, op, "max_val",
              attr_splat(gen->arena, scalar, lane_from_number(elem, CHOOSE(gen->choices, highs))));
  gen_nan_mode(gen, op);
  return true;
}

#define ROW(op_name, operand_count, ...)                                                           \
  TOSA_ROW(op_name, operand_count, 1), TOSA_OP(__VA_ARGS__),                                       \
      .traits = OP_TRACKS_LANES, .kinds = TYPE_TENSOR, .evaluate = evaluate_elementwise
#define UNARY(op_name, ...)                                                                        \
  ROW(op_name, 1, __VA_ARGS__), .shape = shape_elementwise, .generate = generate_unary, .weight = 4
#define BINARY(op_name, row_weight, ...)                                                           \
  ROW(op_name, 2, __VA_ARGS__), .shape = shape_elementwise, .generate = generate_binary,           \
                                .weight = (row_weight)
#define FUNCTION(op_name, function, ...)                                                           \
  UNARY(op_name, ON_FLOAT, PLAIN, real_function, {function, NULL, __VA_ARGS__})
#define OLDER_NAME(op_name) ROW(op_name, 2, ON_I32, PLAIN, divide), .shape = shape_elementwise

static const OpRow rows[] = {
    {BINARY("add", 16, ON_NUMBERS, PLAIN, add, {NULL, real_add, CURVE_SUM, ACCURACY_ROUNDED})},
    {BINARY("sub", 12, ON_NUMBERS, PLAIN, subtract,
            {NULL, real_subtract, CURVE_SUM, ACCURACY_ROUNDED})},
    {ROW("mul", AT_LEAST(2), ON_INTS | ON_FLOAT, SCALED, multiply,
         {NULL, real_multiply, CURVE_PRODUCT, ACCURACY_ROUNDED}),
     .shape = shape_elementwise, .generate = generate_binary, .weight = 18},
    {BINARY("intdiv", 8, ON_I32, PLAIN, divide)},
    {OLDER_NAME("int_div")},
    {OLDER_NAME("div")},
    {BINARY("pow", 4, ON_FLOAT, PLAIN, power, {NULL, pow, CURVE_POWER, ACCURACY_LIBRARY})},
    {BINARY("maximum", 8, ON_NUMBERS, PLAIN, maximum), .attrs = ATTRS(NAN_MODE)},
    {BINARY("minimum", 8, ON_NUMBERS, PLAIN, minimum), .attrs = ATTRS(NAN_MODE)},
    {BINARY("bitwise_and", 3, ON_INTS, AND, bitwise)},
    {BINARY("bitwise_or", 3, ON_INTS, OR, bitwise)},
    {BINARY("bitwise_xor", 3, ON_INTS, XOR, bitwise)},
    {BINARY("logical_and", 3, ON_BOOL, AND, bitwise)},
    {BINARY("logical_or", 3, ON_BOOL, OR, bitwise)},
    {BINARY("logical_xor", 3, ON_BOOL, XOR, bitwise)},
    {BINARY("logical_left_shift", 4, ON_INTS, LEFT, shift)},
    {BINARY("logical_right_shift", 4, ON_INTS, RIGHT, shift)},
    {BINARY("arithmetic_right_shift", 8, ON_INTS, PLAIN, shift),
     .attrs = ATTRS({"round", SPEC_BOOL})},
    {BINARY("equal", 7, ON_NUMBERS, EQUAL, compare)},
    {BINARY("greater", 7, ON_NUMBERS, GREATER, compare)},
    {BINARY("greater_equal", 7, ON_NUMBERS, NOT_LESS, compare)},
    {ROW("select", 3, ON_DATA & ~ON_FP8, SELECT), .shape = shape_elementwise,
     .generate = generate_select},
    {ROW("clamp", 1, ON_SAMPLES & ~ON_FP8, PLAIN, clamp), .attrs = ATTRS(NAN_MODE),
     .shape = shape_clamp, .generate = generate_clamp, .weight = 16},
    {ROW("negate", AT_LEAST(1), ON_INTS | ON_FLOAT, OFFSET, negate,
         {real_negate, NULL, CURVE_MONOTONE, ACCURACY_EXACT}),
     .shape = shape_elementwise, .generate = generate_unary},
    {UNARY("abs", ON_NUMBERS, PLAIN, absolute, {fabs, NULL, CURVE_MONOTONE, ACCURACY_EXACT})},
    {UNARY("bitwise_not", ON_INTS, PLAIN, bitwise)},
    {UNARY("logical_not", ON_BOOL, PLAIN, bitwise)},
    {UNARY("clz", ON_I32, PLAIN, leading_zeros)},
    {FUNCTION("ceil", ceil, CURVE_MONOTONE, ACCURACY_EXACT)},
    {FUNCTION("floor", floor, CURVE_MONOTONE, ACCURACY_EXACT)},
    {FUNCTION("exp", exp, CURVE_MONOTONE, ACCURACY_LIBRARY)},
    {FUNCTION("log", log, CURVE_MONOTONE, ACCURACY_ABSOLUTE)},
    {FUNCTION("sin", sin, CURVE_GENTLE, ACCURACY_ABSOLUTE)},
    {FUNCTION("cos", cos, CURVE_GENTLE, ACCURACY_ABSOLUTE)},
    {FUNCTION("tanh", tanh, CURVE_MONOTONE, ACCURACY_ABSOLUTE)},
    {FUNCTION("erf", erf, CURVE_MONOTONE, ACCURACY_LIBRARY)},
    {FUNCTION("sigmoid", sigmoid, CURVE_MONOTONE, ACCURACY_ABSOLUTE)},
    {FUNCTION("reciprocal", reciprocal, CURVE_MONOTONE, ACCURACY_REWRITTEN)},
    {FUNCTION("rsqrt", reciprocal_root, CURVE_MONOTONE, ACCURACY_LIBRARY)},
};
DEFINE_FAMILY(tosa_elementwise);
