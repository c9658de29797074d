// Elementwise ops that change a number's type or precision, or take complex numbers apart.
#include "ops/hlo_elementwise.h"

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

// complex, real, imag and conj

static bool shape_complex(Check *check, const Op *op) {
  const Type *lhs = operand_type(op, 0);
  TRY(check_operand_classes(check, op));
  REQUIRE(elem_in(elem_complex(lhs->elem), CLASS_COMPLEX), DIAG_ELEMENT_TYPE, "I1",
          "%s: expected f32 or f64 elements, got %s", check_value_text(check, op->operands.at[0]),
          TYPE_TEXT(lhs));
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

static Lane lane_make_complex(const LaneCall *call) { return (Lane){call->a.bits, call->b.bits}; }

static Lane lane_real_part(const LaneCall *call) { return (Lane){call->a.bits}; }

static Lane lane_imag_part(const LaneCall *call) {
  return call->in.kind == ELEM_COMPLEX ? (Lane){call->a.imag} : lane_rounded(call->out, 0);
}

static Lane lane_conj(const LaneCall *call) {
  return call->in.kind == ELEM_COMPLEX
             ? lane_from_complex(call->out, conj(lane_complex(call->in, call->a)))
             : call->a;
}

// Rounding

static double real_is_finite(double x) { return isfinite(x); }

#define ROUNDING_ROW(op_name, function)                                                            \
  UNARY_ROW(op_name, CLASS_FLOAT), .weight = 6,                                                    \
                                   ELEMENTWISE(.real1 = (function), .real_is_exact = true,         \
                                               .jumps = true, .partner = "stablehlo.negate")
#define PART_ROW(op_name, rule)                                                                    \
  ELEMENTWISE_ROW(op_name, 1, CLASS_INEXACT), .syntax = UNARY_SYNTAX, .shape = shape_real_result,  \
                                              .generate = generate_unary, .weight = 15,            \
                                              ELEMENTWISE(rule, .partner = "chlo.conj")

static const OpRow rows[] = {
    {ELEMENTWISE_ROW("stablehlo.convert", 1, CLASS_HLO), .syntax = UNARY_SYNTAX,
     .shape = shape_convert, .generate = generate_convert, .weight = 40,
     ELEMENTWISE(lane_converted)},
    {ELEMENTWISE_ROW("stablehlo.complex", 2, CLASS_FLOAT), .read = read_complex,
     .print = print_complex, .shape = shape_complex, .generate = generate_complex, .weight = 15,
     ELEMENTWISE(lane_make_complex)},
    {PART_ROW("stablehlo.real", lane_real_part)},
    {PART_ROW("stablehlo.imag", lane_imag_part)},
    {ELEMENTWISE_ROW("chlo.conj", 1, CLASS_INEXACT), .syntax = CHLO_UNARY_SYNTAX,
     .shape = shape_same_type, .generate = generate_unary,
     ELEMENTWISE(lane_conj, .partner = "chlo.conj")},
    {ROUNDING_ROW("stablehlo.floor", floor)},
    {ROUNDING_ROW("stablehlo.ceil", ceil)},
    {ROUNDING_ROW("stablehlo.round_nearest_afz", round)},
    {ROUNDING_ROW("stablehlo.round_nearest_even", nearbyint)},
    {ELEMENTWISE_ROW("stablehlo.is_finite", 1, CLASS_FLOAT), .syntax = " {%}{attrs} : {signature}",
     .shape = shape_predicate, .generate = generate_unary, .weight = 6,
     ELEMENTWISE(.real1 = real_is_finite)},
};

DEFINE_FAMILY(hlo_convert);
