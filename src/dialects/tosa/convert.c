// Casts, rescaling and tables.
#include "dialects/tosa/tosa.h"

#include <math.h>

static bool shape_same(Check *check, const Op *op) {
  REQUIRE(!operand_type(op, 0)->elem.interned && !result_type(op, 0)->elem.interned,
          DIAG_UNSUPPORTED, NULL, "TOSA does not specify it on quantized types");
  return check_result_shape(check, 0, operand_type(op, 0)->shape);
}

static bool shape_cast(Check *check, const Op *op) {
  unsigned classes = CLASS_SIGNLESS | CLASS_UINT | CLASS_FLOAT;
  return shape_same(check, op) && check_class(check, op->operands.at[0], classes, NULL) &&
         check_class(check, op->results.at[0], classes, NULL);
}

static bool generate_cast(Gen *gen, Op *op) {
  Value *input = gen_tosa_operand(gen, op, (Want){0});
  Elem from = input->type->elem;
  unsigned targets = elem_is_bool(from)            ? ON_INTS
                     : elem_is_integer(from)       ? ON_BOOL | ON_INTS | ON_FLOAT
                     : elem_is_among(from, ON_FP8) ? ON_FLOAT
                                                   : ON_INTS | ON_FLOAT | ON_FP8;
  const Type *earlier = gen_earlier_type(input);
  Elem to = earlier && elem_is_among(earlier->elem, targets) && gen_percent(gen, 40)
                ? earlier->elem
                : gen_tosa_elem(gen, targets);
  bool joins_halves = from.kind == ELEM_FLOAT && to.kind == ELEM_FLOAT && from.width == to.width;
  return !elem_equal(from, to) && !joins_halves && gen_result_of(gen, op, to);
}

// To the nearest even number, and then into the range.
static Lane rounded_to_integer(Elem from, Elem to, Lane lane) {
  Interval interval = lane_interval(from, lane);
  Lane ends[2];
  for (int i = 0; i < 2; i++) {
    double value = fmax(fmin(nearbyint(i ? interval.high : interval.low), 0x1p100), -0x1p100);
    ends[i] = clipped_lane(to, (Wide)value, elem_is_unsigned(to), LANE_EXACT);
  }
  return lane_degrade(ends[0], ends[0].bits == ends[1].bits ? LANE_EXACT : LANE_UNSPECIFIED);
}

static Lane cast(const LaneCall *call) {
  bool from_float = call->in.kind == ELEM_FLOAT;
  Lane lane = maybe_flushed(call->in, call->a);
  double value = lane_real(call->in, lane);
  if (call->out.kind == ELEM_FLOAT)
    return maybe_flushed(call->out, lane_convert(call->in, call->out, lane));
  if (elem_is_bool(call->out))
    return (Lane){value != 0,
                  .state = !from_float || lanes_have_one_order(call->in, lane, (Lane){0})
                               ? LANE_EXACT
                               : LANE_UNSPECIFIED};
  if (!from_float)
    return lane_from_int(call->out, (uint64_t)lane_int(call->in, lane));
  // "If the input value is a NaN, the result is unpredictable."
  require(call->eval, !isnan(value), lane.state, "NaN is cast to an integer");
  return rounded_to_integer(call->in, call->out, lane);
}

static void evaluate_cast(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  map_bounded_lanes(eval, op, in, out, cast);
}

static bool rounds_twice(const Op *op) {
  return has_case(op, "rounding_mode", "DOUBLE_ROUND") || op_int(op, "double_round");
}

static int64_t channel_count(const Op *op) {
  Dims shape = operand_type(op, 0)->shape;
  return op_int(op, "per_channel") && shape.count ? shape.at[shape.count - 1] : 1;
}

static bool shape_rescale(Check *check, const Op *op) {
  TRY(op->operands.count == 1 || check_operand_count(check, 5, NULL));
  for (int i = 1; i < 3; i++) {
    const Attr *older = op_attr(op, i == 1 ? "multiplier" : "shift");
    REQUIRE(op->operands.count > 1 || (older && older->kind == ATTR_INTS &&
                                       size_compatible(older->count, channel_count(op))),
            DIAG_SHAPE, NULL, "expected a multiplier and a shift for each channel");
    TRY(op->operands.count == 1 ||
        check_shape(check, op->operands.at[i], DIMS(channel_count(op)), NULL));
  }
  unsigned classes = CLASS_INT | CLASS_ODD_INT;
  TRY(shape_same(check, op));
  for (int i = 0; i < op->operands.count; i++)
    TRY(check_class(check, op->operands.at[i], classes, NULL));
  return check_single_elements(check, op, 3) &&
         check_class(check, op->results.at[0], classes, NULL);
}

static void gen_rescale_zero_point(Gen *gen, Op *op, Elem elem, bool is_unsigned) {
  if (is_unsigned && elem.width == 16)
    gen_numbers(gen, op, elem, DIMS(gen_percent(gen, 50) ? 32768 : 0));
  else
    gen_zero_point(gen, op, elem);
}

static bool generate_rescale(Gen *gen, Op *op) {
  const Type *type = gen_tosa_operand(gen, op, (Want){0})->type;
  Elem from = type->elem, to = ELEM_I(8 << gen_below(gen, 3));
  bool is_wide = from.width != 48 && gen_percent(gen, 75),
       are_narrow = from.width <= 16 && to.width <= 16;
  int is_unsigned = are_narrow && gen_percent(gen, 40) ? gen_between(gen, 1, 2) : 0;
  gen_flag(gen, op, "per_channel", type_rank(type) && gen_percent(gen, 40));
  TRY(from.width != 64 && channel_count(op) != DYNAMIC && channel_count(op) <= DIMS_CAPACITY);
  Dims multipliers = {0}, shifts = {0};
  for (int bits = is_wide ? 30 : 14; shifts.count < channel_count(op);) {
    dims_push(&multipliers,
              ((int64_t)1 << bits) + (gen_percent(gen, 40) ? 0 : gen_below(gen, 1 << bits)));
    dims_push(&shifts,
              gen_percent(gen, 85) ? bits + gen_between(gen, -3, 6) : gen_between(gen, 9, 62));
  }
  gen_numbers(gen, op, ELEM_I(is_wide ? 32 : 16), multipliers);
  gen_numbers(gen, op, ELEM_I(8), shifts);
  gen_rescale_zero_point(gen, op, from, is_unsigned == 1);
  gen_rescale_zero_point(gen, op, to, is_unsigned == 2);
  gen_flag(gen, op, "scale32", is_wide);
  gen_flag(gen, op, "input_unsigned", is_unsigned == 1);
  gen_flag(gen, op, "output_unsigned", is_unsigned == 2);
  gen_enum(gen, op, "rounding_mode",
           is_wide && gen_percent(gen, 50) ? "DOUBLE_ROUND" : "SINGLE_ROUND");
  return gen_result_of(gen, op, to);
}

static int64_t for_channel(Eval *eval, const Op *op, const Tensor *const *in, int operand,
                           const char *attr, int64_t channel) {
  return op->operands.count > 1 ? eval_decide(eval, in[operand], channel)
                                : op_attr(op, attr)->ints[channel];
}

static Wide extended(uint64_t bits, Elem elem, bool is_unsigned) {
  return is_unsigned ? (Wide)(bits & width_mask(elem.width)) : sign_extend(bits, elem.width);
}

static Wide apply_scale_16(Eval *eval, Wide value, int64_t multiplier, int64_t shift,
                           LaneState state) {
  if (multiplier < 0 || shift < 2 || shift > 62)
    eval_stop(eval, DIAG_UNDEFINED, "the multiplier or the shift is out of range");
  return lane_int(ELEM_I(32),
                  checked_lane(eval, ELEM_I(32),
                               (value * multiplier + ((Wide)1 << (shift - 1))) >> shift, state));
}

static void evaluate_rescale(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  Elem from = in[0]->type->elem, to = result->type->elem;
  bool takes_unsigned = op_int(op, "input_unsigned") || elem_is_unsigned(from),
       gives_unsigned = op_int(op, "output_unsigned") || elem_is_unsigned(to);
  Wide before = extended((uint64_t)zero_point(eval, op, in, 3, "input_zp"), from, takes_unsigned),
       after = extended((uint64_t)zero_point(eval, op, in, 4, "output_zp"), to, gives_unsigned);
  for (int64_t i = 0; i < result->count; i++) {
    LaneState state = in[0]->lanes[i].state;
    int64_t channel = i % channel_count(op),
            multiplier = for_channel(eval, op, in, 1, "multiplier", channel),
            shift = for_channel(eval, op, in, 2, "shift", channel);
    Wide value = extended(in[0]->lanes[i].bits, from, takes_unsigned) - before;
    value = op_int(op, "scale32")
                ? apply_scale_32(eval, value, multiplier, shift, rounds_twice(op), state)
                : apply_scale_16(eval, value, multiplier, shift, state);
    checked_lane(eval, ELEM_I(32), value + after, state);
    // That mode may compute in floating point.
    state = has_case(op, "rounding_mode", "INEXACT_ROUND") ? state_join(state, LANE_UNSPECIFIED)
                                                           : state;
    result->lanes[i] = clipped_lane(to, value + after, gives_unsigned, state);
  }
}

static bool shape_apply_scale(Check *check, const Op *op) {
  for (int i = 0; i < 3; i++)
    TRY(check_class(check, op->operands.at[i], CLASS_SINT | CLASS_ODD_INT, NULL) &&
        check_shape(check, op->operands.at[i], operand_type(op, 0)->shape, NULL));
  return check_result(check, 0,
                      type_with_elem(check->arena, operand_type(op, 0),
                                     result_type(op, 0) ? result_type(op, 0)->elem : ELEM_I(32)),
                      NULL);
}

static bool generate_apply_scale(Gen *gen, Op *op) {
  const Type *type = gen_tosa_operand(gen, op, (Want){.is_static = true})->type;
  op_add_operand(
      gen->module, op,
      gen_splat(gen, type_with_elem(gen->arena, type, ELEM_I(32)), gen_below(gen, INT32_MAX)));
  op_add_operand(
      gen->module, op,
      gen_splat(gen, type_with_elem(gen->arena, type, ELEM_I(8)), gen_between(gen, 24, 62)));
  gen_enum(gen, op, "rounding_mode", gen_percent(gen, 50) ? "DOUBLE_ROUND" : "SINGLE_ROUND");
  return type->elem.width == 32;
}

// It has no specification of its own. Lowerings use it for both kinds of rescaling, and for `mul`.
static Lane apply_scale(const LaneCall *call) {
  Wide value = lane_int(call->in, call->a);
  int64_t multiplier = lane_int(operand_type(call->op, 1)->elem, call->b),
          shift = (int64_t)call->c.bits % 64;
  Wide half = (Wide)1 << shift >> 1;
  if (rounds_twice(call->op) && shift > 31)
    half += value >= 0 ? 1 << 30 : -(1 << 30);
  value = (value * multiplier + half) >> shift;
  bool is_open =
      call->c.bits > 63 || !shift || value != sign_extend((uint64_t)value, call->out.width);
  return lane_degrade(lane_from_int(call->out, (uint64_t)value),
                      is_open ? LANE_UNSPECIFIED : LANE_EXACT);
}

static void evaluate_apply_scale(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  map_lanes(eval, op, in, out, apply_scale);
}

enum { TABLE_OF_I8 = 256, TABLE_OF_I16 = 513, FRACTION_BITS = 7 };

static bool shape_table(Check *check, const Op *op) {
  Elem elem = operand_type(op, 0)->elem;
  REQUIRE(elem_is_among(elem, ON_I8 | ON_I16), DIAG_UNSUPPORTED, NULL,
          "TOSA specifies it on i8 and i16");
  bool is_narrow = elem.width == 8;
  return check_compatible(
             check, op->operands.at[1],
             type_tensor(check->arena, elem, DIMS(is_narrow ? TABLE_OF_I8 : TABLE_OF_I16)), NULL) &&
         check_result(
             check, 0,
             type_with_elem(check->arena, operand_type(op, 0), is_narrow ? elem : ELEM_I(32)),
             NULL);
}

static bool generate_table(Gen *gen, Op *op) {
  Elem elem = gen_tosa_operand(gen, op, (Want){0})->type->elem;
  Tensor *table =
      tensor_new(gen->arena,
                 type_tensor(gen->arena, elem, DIMS(elem.width == 8 ? TABLE_OF_I8 : TABLE_OF_I16)));
  for (int64_t i = 0, step = gen_between(gen, 1, 90); i < table->count; i++)
    table->lanes[i] = lane_from_int(elem, (uint64_t)(i * step % 199 - 99));
  op_add_operand(gen->module, op, gen_constant(gen, attr_from_tensor(gen->arena, table)));
  return true;
}

static void evaluate_table(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  Elem elem = in[0]->type->elem;
  for (int64_t i = 0; i < result->count; i++) {
    Lane lane = in[0]->lanes[i];
    int64_t place = lane_int(elem, lane) - signed_min(elem.width);
    if (elem.width == 8) {
      result->lanes[i] = lane_degrade(in[1]->lanes[place], lane.state);
      continue;
    }
    const Lane *ends = &in[1]->lanes[place >> FRACTION_BITS];
    LaneState state = state_join(lane.state, state_join(ends[0].state, ends[1].state));
    int64_t base = lane_int(elem, ends[0]),
            slope = lane_int(elem, checked_lane(eval, elem, lane_int(elem, ends[1]) - base, state));
    result->lanes[i] =
        checked_lane(eval, ELEM_I(32),
                     base * (1 << FRACTION_BITS) + slope * (place % (1 << FRACTION_BITS)), state);
  }
}

#define ROUNDING_MODE                                                                              \
  TOSA_ENUM("rounding_mode", "rounding_mode", "SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND")
#define ROW(op_name, operand_count, op_types, row_weight)                                          \
  TOSA_ROW(#op_name, operand_count, 1), TOSA_OP(op_types),                                         \
      .traits = OP_TRACKS_LANES, .shape = shape_##op_name, .generate = generate_##op_name,         \
      .evaluate = evaluate_##op_name, .weight = (row_weight)

static const OpRow rows[] = {
    {ROW(cast, 1, ON_DATA, 26), .kinds = TYPE_TENSOR},
    {ROW(rescale, AT_LEAST(1), ON_INTS | ON_I48, 22), .kinds = TYPE_TENSOR,
     .attrs = ATTRS(ROUNDING_MODE)},
    {ROW(apply_scale, 3, ON_I32, 2), .attrs = ATTRS(ROUNDING_MODE)},
    {ROW(table, 2, ON_I8 | ON_I16, 3), .kinds = TYPE_TENSOR},
};
DEFINE_FAMILY(tosa_convert);
