// Elementwise ops that change a number's type or precision, or take complex numbers apart.
#include "dialects/stablehlo/elementwise.h"

#include <ctype.h>
#include <stdlib.h>

// convert

static bool shape_convert(Check *check, const Op *op) {
  const Value *result = op->results.at[0];
  TRY(result->type && check_operand_classes(check, op));
  TRY(check_class(check, result, CLASS_HLO, NULL));
  return check_result_like(check, operand_type(op, 0), result->type->elem, "C1", NULL);
}

// Often the type that the value had before, for a round trip.
static Elem gen_target_elem(Gen *gen, const Value *operand, unsigned classes) {
  const Type *earlier = gen_earlier_type(operand);
  bool undo = earlier && earlier->kind == TYPE_TENSOR && elem_in(earlier->elem, classes) &&
              !elem_equal(earlier->elem, operand->type->elem) && gen_percent(gen, 50);
  if (undo)
    return earlier->elem;
  // A program has few types of its own, so look beyond them too.
  Elem any = gen->palette->elems[gen_below(gen, gen->palette->elem_count)];
  return gen_percent(gen, 25) && elem_in(any, classes) && palette_has_elem(gen->palette, any)
             ? any
             : gen_elem(gen, classes);
}

static bool generate_convert(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){0});
  Elem elem = gen_target_elem(gen, operand, CLASS_HLO);
  gen_result(gen, op, type_with_elem(gen->arena, operand->type, elem));
  return true;
}

// The specification leaves open what becomes of a value beyond the new type's range.
static Lane lane_converted(const LaneCall *call) {
  Lane lane = lane_convert(call->in, call->out, call->a);
  if (call->out.kind != ELEM_FLOAT)
    return lane;
  return lane_degrade(lane, lane_rounded(call->out, lane_real(call->in, call->a)).state);
}

// bitcast_convert

static int bit_count(Elem elem) { return elem.width * (elem.kind == ELEM_COMPLEX ? 2 : 1); }

// One wide element is a last dimension of narrow ones.
static Dims bitcast_shape(const Type *from, Elem to) {
  Dims shape = from->shape;
  if (bit_count(to) < bit_count(from->elem))
    dims_push(&shape, bit_count(from->elem) / bit_count(to));
  else if (bit_count(to) > bit_count(from->elem) && shape.count)
    shape.count--;
  return shape;
}

// Whether the narrow elements fill the wide ones exactly.
static bool bits_fit(const Type *from, Elem to) {
  int from_bits = bit_count(from->elem), to_bits = bit_count(to), rank = type_rank(from);
  if (to_bits <= from_bits)
    return from_bits % to_bits == 0;
  return to_bits % from_bits == 0 && rank > 0 &&
         size_compatible(from->shape.at[rank - 1], to_bits / from_bits);
}

static bool shape_bitcast(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0), *to = result_type(op, 0);
  TRY(to && check_operand_classes(check, op));
  TRY(check_class(check, op->results.at[0], CLASS_HLO, NULL));
  REQUIRE((from->elem.kind == ELEM_COMPLEX) == (to->elem.kind == ELEM_COMPLEX), DIAG_ELEMENT_TYPE,
          "C2", "expected both types or neither to be complex, got %s and %s", TYPE_TEXT(from),
          TYPE_TEXT(to));
  REQUIRE(bits_fit(from, to->elem), DIAG_SHAPE, "C1",
          "expected a last dimension whose bits fill one wider element, got %s and %s",
          TYPE_TEXT(from), TYPE_TEXT(to));
  return check_result(check, 0, type_tensor(check->arena, to->elem, bitcast_shape(from, to->elem)),
                      "C1");
}

// Compilers disagree on the width of a boolean, so none is generated.
static bool generate_bitcast(Gen *gen, Op *op) {
  const Value *operand = gen_operand(gen, op, (Want){.classes = CLASS_NUMBER});
  const Type *from = operand->type;
  unsigned classes = from->elem.kind == ELEM_COMPLEX ? CLASS_COMPLEX : CLASS_INT | CLASS_FLOAT;
  Elem elem = gen_target_elem(gen, operand, classes);
  // How elements of less than a byte are packed is open, so such a result can seldom be judged.
  bool packs = elem.width != from->elem.width && (elem.width < 8 || from->elem.width < 8);
  if (!bits_fit(from, elem) || (packs && gen_percent(gen, 85)) ||
      (from->elem.kind != ELEM_COMPLEX && gen_percent(gen, 25)))
    elem = from->elem.kind == ELEM_SIGNLESS ? ELEM_UI(from->elem.width) : ELEM_I(from->elem.width);
  gen_result(gen, op,
             bit_count(elem) == bit_count(from->elem)
                 ? type_with_elem(gen->arena, from, elem)
                 : type_tensor(gen->arena, elem, bitcast_shape(from, elem)));
  return true;
}

static bool bits_are_known(Elem elem, Lane lane) {
  double complex value = lane_complex(elem, lane);
  return lane.state == LANE_EXACT && !isnan(creal(value)) && !isnan(cimag(value));
}

// The real and imaginary parts of the lanes, as one row of words.
static uint64_t *word_at(const Tensor *tensor, int64_t word) {
  if (tensor->type->elem.kind != ELEM_COMPLEX)
    return &tensor->lanes[word].bits;
  return word % 2 ? &tensor->lanes[word / 2].imag : &tensor->lanes[word / 2].bits;
}

// The specification leaves the layout to the implementation. All that hlofuzz runs are
// little-endian, but they pack elements of less than a byte in different ways.
static void evaluate_bitcast(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  Elem from = in[0]->type->elem, to = result->type->elem;
  int step = from.width < to.width ? from.width : to.width;
  bool packs = from.width != to.width && step < 8;
  for (int64_t bit = 0; bit < result->count * bit_count(to); bit += step) {
    uint64_t piece = *word_at(in[0], bit / from.width) >> bit % from.width & width_mask(step);
    *word_at(result, bit / to.width) |= piece << bit % to.width;
    if (packs || !bits_are_known(from, in[0]->lanes[bit / bit_count(from)]))
      result->lanes[bit / bit_count(to)].state = LANE_UNSPECIFIED;
  }
}

static bool batch_bitcast(Builder *builder, Op *op, Dims batch) {
  (void)builder, (void)op, (void)batch;
  return true;
}

static Value *reify_bitcast(Builder *builder, const Op *op, int result, int dim) {
  const Type *from = operand_type(op, 0);
  return dim < type_rank(from)
             ? build_size(builder, op->operands.at[0], dim)
             : build_index(builder, bitcast_shape(from, result_type(op, result)->elem).at[dim]);
}

// reduce_precision

static bool shape_reduce_precision(Check *check, const Op *op) {
  int64_t exponent = op_int(op, "exponent_bits"), mantissa = op_int(op, "mantissa_bits");
  REQUIRE(exponent >= 1, DIAG_INVALID_ATTRIBUTE, "C2",
          "exponent_bits: expected at least 1, got %" PRId64, exponent);
  REQUIRE(mantissa >= 0, DIAG_INVALID_ATTRIBUTE, "C3",
          "mantissa_bits: expected at least 0, got %" PRId64, mantissa);
  return shape_same_type(check, op);
}

static void set_precision(Module *module, Op *op, int64_t exponent, int64_t mantissa) {
  op_set_attr(module, op, "exponent_bits", attr_integer(module->arena, ELEM_I(32), exponent));
  op_set_attr(module, op, "mantissa_bits", attr_integer(module->arena, ELEM_I(32), mantissa));
}

static bool generate_reduce_precision(Gen *gen, Op *op) {
  const FloatInfo *info = float_info(gen_operand(gen, op, (Want){0})->type->elem.format);
  int exponent =
      gen_between(gen, gen_percent(gen, 40) ? info->exponent_bits : 1, info->exponent_bits + 1);
  int mantissa =
      gen_between(gen, gen_percent(gen, 25) ? info->mantissa_bits : 0, info->mantissa_bits + 1);
  set_precision(gen->module, op, exponent, mantissa);
  return true;
}

// Reads `letter` and a number, and moves past them. Negative if they are not there.
static int64_t scan_bit_count(const char **text, char letter) {
  if (**text != letter || !isdigit((unsigned char)(*text)[1]))
    return -1;
  char *end;
  long long count = strtoll(*text + 1, &end, 10);
  *text = end;
  return count <= INT32_MAX ? count : -1;
}

static void read_reduce_precision(Reader *reader, Op *op) {
  read_syntax(reader, op, " {%}, format = ");
  const char *format = read_identifier(reader), *rest = format;
  int64_t exponent = scan_bit_count(&rest, 'e'), mantissa = scan_bit_count(&rest, 'm');
  if (exponent < 0 || mantissa < 0 || *rest)
    read_fail(reader, DIAG_INVALID_ATTRIBUTE, "expected a format such as e5m10, got %s", format);
  set_precision(reader->module, op, exponent, mantissa);
  read_syntax(reader, op, "{attrs} : {same}");
}

static bool print_reduce_precision(Printer *printer, const Op *op) {
  return print_syntax(printer, op,
                      " {%}, format = e{$exponent_bits}m{$mantissa_bits}{attrs} : {same}");
}

// To nearest, and on a tie to where the last bit that is kept is 0.
static uint64_t round_off_bits(uint64_t bits, int64_t dropped) {
  if (dropped <= 0)
    return bits;
  uint64_t unit = (uint64_t)1 << dropped;
  return (bits + unit / 2 - 1 + (bits >> dropped & 1)) & ~(unit - 1);
}

static Lane lane_reduce_precision(const LaneCall *call) {
  const FloatInfo *info = float_info(call->in.format);
  int64_t exponent = op_int(call->op, "exponent_bits"),
          mantissa = op_int(call->op, "mantissa_bits");
  // The specification does not say what NaN becomes in a format that has none.
  if (isnan(lane_real(call->in, call->a)))
    return mantissa ? call->a : lane_degrade(lane_from_real(call->in, INFINITY), LANE_UNSPECIFIED);
  Lane lane = lane_from_int(call->in, round_off_bits(call->a.bits, info->mantissa_bits - mantissa));
  double value = lane_real(call->in, lane);
  if (exponent < info->exponent_bits) {
    int bias = (1 << (exponent - 1)) - 1;
    if (fabs(value) >= ldexp(1, bias + 1))
      lane = lane_from_real(call->in, copysign(INFINITY, value));
    else if (fabs(value) < ldexp(1, 1 - bias))
      lane = lane_from_real(call->in, copysign(0, value));
  }
  // Its steps assume infinities and the usual bias.
  bool narrows = exponent < info->exponent_bits || mantissa < info->mantissa_bits;
  return lane_unspecified_if(narrows && info->specials != SPECIALS_IEEE, lane);
}

// complex, real, imag and conj

static bool shape_complex(Check *check, const Op *op) {
  const Type *lhs = operand_type(op, 0);
  TRY(check_operand_classes(check, op));
  TRY(check_complex_part(check, op));
  TRY(check_compatible(check, op->operands.at[1], lhs, "C1"));
  return check_result_like(check, type_merge(check->arena, lhs, operand_type(op, 1)),
                           elem_complex(lhs->elem), "C2", "C3");
}

static bool generate_complex(Gen *gen, Op *op) {
  Value *value = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_INEXACT});
  if (value->type->elem.kind != ELEM_COMPLEX) {
    op_add_operands(gen->module, op, VALUES(value, gen_companion(gen, value)));
    return true;
  }
  // Put the parts together again, now and then swapped or from two numbers.
  const char *const *parts = CASES("stablehlo.real", "stablehlo.imag");
  int first = gen_percent(gen, 20);
  for (int i = 0; i < 2; i++) {
    const char *name = parts[i ^ first];
    TRY(palette_has_row(gen->palette, op_table_find(gen->palette->table, name)));
    Value *whole = gen_percent(gen, 15) ? gen_companion(gen, value) : value;
    op_add_operand(gen->module, op, build_op(&gen->place.builder, name, VALUES(whole), NULL));
  }
  return true;
}

#define COMPLEX_OPERANDS " {%}, {%}{attrs} : "

static const Type *parts_type(Arena *arena, const Op *op) {
  return type_with_elem(arena, result_type(op, 0), elem_part(result_type(op, 0)->elem));
}

static void read_complex(Reader *reader, Op *op) {
  read_syntax(reader, op, COMPLEX_OPERANDS);
  if (read_peek(reader) == '(') {
    read_signature(reader, op);
    return;
  }
  read_syntax(reader, op, "{result}");
  const Type *type = parts_type(reader->arena, op);
  read_match_types(reader, op->operands, (Types){(const Type *[]){type, type}, 2});
}

static bool print_complex(Printer *printer, const Op *op) {
  const Type *type = parts_type(printer->module->arena, op);
  bool same = type_equal(operand_type(op, 0), type) && type_equal(operand_type(op, 1), type);
  return print_syntax(printer, op,
                      same ? COMPLEX_OPERANDS "{result}" : COMPLEX_OPERANDS "{signature}");
}

static Lane lane_make_complex(const LaneCall *call) { return lane_from_parts(call->a, call->b); }

static Lane lane_real_of(const LaneCall *call) { return lane_real_part(call->a); }

static Lane lane_imag_of(const LaneCall *call) {
  return call->in.kind == ELEM_COMPLEX ? lane_imag_part(call->a) : lane_rounded(call->out, 0);
}

static Lane lane_conj(const LaneCall *call) {
  Lane lane = call->a;
  if (call->in.kind == ELEM_COMPLEX)
    lane.imag = lane_from_complex(call->out, conj(lane_complex(call->in, lane))).imag;
  return lane;
}

static double real_is_finite(double x) { return isfinite(x); }

#define ROUNDING_ROW(op_name, function)                                                            \
  UNARY_ROW(op_name, CLASS_FLOAT),                                                                 \
      .weight = 6,                                                                                 \
      ELEMENTWISE(.real1 = (function), .curve = CURVE_MONOTONE, .accuracy = ACCURACY_EXACT,        \
                  .partner = "stablehlo.negate")
#define PART_ROW(op_name, rule)                                                                    \
  ELEMENTWISE_ROW(op_name, 1, CLASS_INEXACT),                                                      \
      .syntax = UNARY_SYNTAX, .shape = shape_real_result, .generate = generate_unary,              \
      .weight = 15, ELEMENTWISE(rule, .tracks_bounds = true, .partner = "chlo.conj")

static const OpRow rows[] = {
    {ELEMENTWISE_ROW("stablehlo.convert", 1, CLASS_HLO), .syntax = UNARY_SYNTAX,
     .shape = shape_convert, .generate = generate_convert, .weight = 40,
     ELEMENTWISE(lane_converted, .tracks_bounds = true)},
    {HLO_ROW("stablehlo.bitcast_convert"), .traits = OP_TRACKS_LANES, .operands = 1, .results = 1,
     .classes = CLASS_HLO, .syntax = " {%}{attrs} : {signature}", .shape = shape_bitcast,
     .generate = generate_bitcast, .weight = 15, .evaluate = evaluate_bitcast,
     .batch = batch_bitcast, .reify = reify_bitcast},
    {ELEMENTWISE_ROW("stablehlo.reduce_precision", 1, CLASS_FLOAT),
     .attrs = ATTRS({"exponent_bits", SPEC_INT32}, {"mantissa_bits", SPEC_INT32}),
     .read = read_reduce_precision, .print = print_reduce_precision,
     .shape = shape_reduce_precision, .generate = generate_reduce_precision, .weight = 6,
     ELEMENTWISE(lane_reduce_precision)},
    {ELEMENTWISE_ROW("stablehlo.complex", 2, CLASS_FLOAT), .read = read_complex,
     .print = print_complex, .shape = shape_complex, .generate = generate_complex, .weight = 15,
     ELEMENTWISE(lane_make_complex, .tracks_bounds = true)},
    {PART_ROW("stablehlo.real", lane_real_of)},
    {PART_ROW("stablehlo.imag", lane_imag_of)},
    {ELEMENTWISE_ROW("chlo.conj", 1, CLASS_INEXACT), .syntax = CHLO_UNARY_SYNTAX,
     .shape = shape_same_type, .generate = generate_unary,
     ELEMENTWISE(lane_conj, .tracks_bounds = true, .partner = "chlo.conj")},
    {ROUNDING_ROW("stablehlo.floor", floor)},
    {ROUNDING_ROW("stablehlo.ceil", ceil)},
    {ROUNDING_ROW("stablehlo.round_nearest_afz", round)},
    {ROUNDING_ROW("stablehlo.round_nearest_even", nearbyint)},
    {ELEMENTWISE_ROW("stablehlo.is_finite", 1, CLASS_FLOAT), .syntax = " {%}{attrs} : {signature}",
     .shape = shape_predicate, .generate = generate_unary, .weight = 6,
     ELEMENTWISE(.real1 = real_is_finite)},
};

DEFINE_FAMILY(hlo_convert);
