// The complex dialect, whose ops take scalars.
#include "dialects/common/complex_functions.h"
#include "dialects/common/float_lanes.h"
#include "dialects/tensor/generate.h"
#include "ir/bound.h"

#include <complex.h>

static bool check_complex(Check *check, const Value *value) {
  TRY(value->type && check_kind(check, value, TYPE_SCALAR, NULL));
  REQUIRE(value->type->elem.kind == ELEM_COMPLEX, DIAG_ELEMENT_TYPE, NULL,
          "%s: expected a complex number", check_value_text(check, value));
  return true;
}

static const Type *part_type(Arena *arena, const Type *type) {
  return type_scalar(arena, elem_part(type->elem));
}

// What a row gives.
typedef enum { GIVES_COMPLEX, GIVES_PART, GIVES_BOOL } Gives;

typedef struct {
  Gives gives;
  Lane (*rule)(const LaneCall *call);
  ComplexFunction function;
} ComplexOp;

static const ComplexOp *complex_op(const Op *op) { return op->row->detail; }

static bool shape_complex(Check *check, const Op *op) {
  const Type *type = operand_type(op, 0);
  TRY(check_complex(check, op->operands.at[0]));
  if (op->operands.count > 1)
    TRY(op_is(op, "complex.powi") ? check_class(check, op->operands.at[1], CLASS_SIGNLESS, NULL)
                                  : check_equal(check, op->operands.at[1], type, NULL));
  Gives gives = complex_op(op)->gives;
  return check_result_exactly(check, 0,
                              gives == GIVES_COMPLEX ? type
                              : gives == GIVES_PART  ? part_type(check->arena, type)
                                                     : type_scalar(check->arena, ELEM_BOOL));
}

static Elem gen_part_elem(Gen *gen) {
  return palette_has_elem(gen->palette, ELEM_F64) && gen_percent(gen, 30) ? ELEM_F64 : ELEM_F32;
}

static Value *gen_from_parts(Gen *gen, Elem part) {
  const Type *type = type_scalar(gen->arena, part);
  Value *real = gen_value(gen, type);
  return build_op(&gen->place.builder, "complex.create", VALUES(real, gen_value(gen, type)), NULL);
}

// Of any type where `type` is NULL.
static Value *gen_complex(Gen *gen, const Type *type) {
  Value *found = NULL;
  for (int i = gen->place.pool.count - 1; i >= 0 && (!found || gen_percent(gen, 35)); i--) {
    Value *value = gen->place.pool.at[i];
    found = (type ? type_equal(value->type, type) : type_is_scalar(value->type, CLASS_COMPLEX))
                ? value
                : found;
  }
  if (found && gen_percent(gen, 80))
    return found;
  Elem part = type ? elem_part(type->elem) : gen_part_elem(gen);
  gen->stuck |= !palette_has_elem(gen->palette, part);
  return gen_from_parts(gen, part);
}

static bool generate_complex(Gen *gen, Op *op) {
  op_add_operand(gen->module, op, gen_complex(gen, NULL));
  if (op_is(op, "complex.powi"))
    op_add_operand(
        gen->module, op,
        gen_constant(gen, attr_integer(gen->arena, ELEM_I(32), gen_between(gen, -2, 3))));
  else if (op->row->operands == 2)
    op_add_operand(gen->module, op, gen_complex(gen, operand_type(op, 0)));
  return true;
}

static bool is_finite(Elem elem, Lane lane) { return isfinite(cabs(lane_complex(elem, lane))); }

// The dialect says nothing of infinities, nor of which side of a branch cut a zero is on.
static Lane apply_function(const LaneCall *call) {
  ComplexFunction function = complex_op(call->op)->function;
  Lane second = call->b;
  if (op_is(call->op, "complex.powi")) {
    Elem integer = operand_type(call->op, 1)->elem;
    second = lane_degrade(
        lane_from_number(call->in, (double)sign_extend(second.bits, integer.width)), second.state);
  }
  double complex a = lane_complex(call->in, call->a), b = lane_complex(call->in, second);
  double complex value = function.unary ? function.unary(a) : function.binary(a, b);
  Lane result = call->out.kind == ELEM_COMPLEX ? lane_from_complex(call->out, value)
                                               : lane_from_real(call->out, creal(value));
  bool may_be_on_cut =
      !function.is_product &&
      (cimag(a) == 0 ? creal(a) <= 0 : function.binary == complex_atan2 && creal(a) == 0);
  if (!is_finite(call->in, call->a) || !is_finite(call->in, second) || !isfinite(cabs(value)) ||
      may_be_on_cut)
    return lane_degrade(result, LANE_UNSPECIFIED);
  return bound_complex(function, call->in, call->a, second, call->out, result);
}

static Lane bounded_part(Elem elem, double (*binary)(double, double), Lane a, Lane b) {
  Lane result = lane_from_real(elem, binary(lane_real(elem, a), lane_real(elem, b)));
  return bound_real(
      (RealFunction){.binary = binary, .curve = CURVE_SUM, .accuracy = ACCURACY_ROUNDED}, elem, a,
      b, elem, result);
}

static Lane add_parts(const LaneCall *call) {
  double (*binary)(double, double) = op_is(call->op, "complex.add") ? real_add : real_subtract;
  Elem part = elem_part(call->in);
  return lane_from_parts(
      bounded_part(part, binary, lane_real_part(call->a), lane_real_part(call->b)),
      bounded_part(part, binary, lane_imag_part(call->a), lane_imag_part(call->b)));
}

static Lane negate_parts(const LaneCall *call) {
  uint64_t sign = (uint64_t)1 << (call->in.width - 1);
  Lane result = call->a;
  result.bits ^= op_is(call->op, "complex.neg") ? sign : 0;
  result.imag ^= sign;
  return result;
}

static Lane take_part(const LaneCall *call) {
  return op_is(call->op, "complex.re") ? lane_real_part(call->a) : lane_imag_part(call->a);
}

static Lane compare_parts(const LaneCall *call) {
  bool is_equal = lane_complex(call->in, call->a) == lane_complex(call->in, call->b);
  return (Lane){is_equal == op_is(call->op, "complex.eq"),
                .state = operand_state(call) == LANE_EXACT ? LANE_EXACT : LANE_UNSPECIFIED};
}

// No flag is generated, and what one allows is not worked out.
static void evaluate_complex(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  map_bounded_lanes(eval, op, in, out, complex_op(op)->rule);
  if (op_attr(op, "fastmath") && !attr_has_flag(op_attr(op, "fastmath"), "none"))
    out[0]->lanes[0] =
        lane_degrade(out[0]->lanes[0], eval->options.is_output ? LANE_UNSPECIFIED : LANE_POISON);
}

// create, constant and bitcast

static bool shape_create(Check *check, const Op *op) {
  const Type *part = operand_type(op, 0);
  return check_kind(check, op->operands.at[0], TYPE_SCALAR, NULL) &&
         check_class(check, op->operands.at[0], CLASS_FLOAT, NULL) &&
         check_equal(check, op->operands.at[1], part, NULL) &&
         check_result_exactly(check, 0, type_scalar(check->arena, elem_complex(part->elem)));
}

// Often of the parts of another, which folds.
static bool generate_create(Gen *gen, Op *op) {
  Value *whole = gen_percent(gen, 40) ? gen_complex(gen, NULL) : NULL;
  const Type *part =
      whole ? part_type(gen->arena, whole->type) : type_scalar(gen->arena, gen_part_elem(gen));
  for (int i = 0; i < 2; i++)
    op_add_operand(gen->module, op,
                   whole && gen_percent(gen, 85)
                       ? build_op(&gen->place.builder,
                                  i ^ gen_percent(gen, 15) ? "complex.im" : "complex.re",
                                  VALUES(whole), part)
                       : gen_value(gen, part));
  return palette_has_elem(gen->palette, part->elem);
}

static void evaluate_create(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Lane real = in[0]->lanes[0], imag = in[1]->lanes[0];
  // A lane has one state, while a part that is taken out again keeps its own.
  eval->outcome->undecided |= (real.state == LANE_POISON) != (imag.state == LANE_POISON);
  out[0] = eval_filled(eval, result_type(op, 0), lane_from_parts(real, imag));
}

static bool shape_constant(Check *check, const Op *op) {
  const Attr *value = op_attr(op, "value");
  TRY(check_complex(check, op->results.at[0]));
  bool fits = value->count == 2;
  for (int i = 0; fits && i < 2; i++)
    fits = value->items[i]->kind == ATTR_SCALAR &&
           elem_equal(value->items[i]->type->elem, elem_part(result_type(op, 0)->elem));
  REQUIRE(fits, DIAG_INVALID_ATTRIBUTE, NULL, "value: expected the two parts of a %s",
          TYPE_TEXT(result_type(op, 0)));
  return true;
}

static bool generate_constant(Gen *gen, Op *op) {
  const Type *part = type_scalar(gen->arena, gen_part_elem(gen));
  const Attr **parts = NEW_ARRAY(gen->arena, const Attr *, 2);
  for (int i = 0; i < 2; i++)
    parts[i] = gen_constant_attr(gen, part, true);
  op_set_attr(gen->module, op, "value", attr_list(gen->arena, parts, 2));
  gen_result(gen, op, type_scalar(gen->arena, elem_complex(part->elem)));
  return palette_has_elem(gen->palette, part->elem);
}

static void evaluate_constant(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  (void)in;
  const Attr *const *parts = op_attr(op, "value")->items;
  out[0] = eval_filled(eval, result_type(op, 0),
                       (Lane){parts[0]->lanes[0].bits, parts[1]->lanes[0].bits});
}

static int bit_count(Elem elem) { return elem.width * (elem.kind == ELEM_COMPLEX ? 2 : 1); }

static bool shape_bitcast(Check *check, const Op *op) {
  TRY(result_type(op, 0));
  REQUIRE(bit_count(operand_type(op, 0)->elem) == bit_count(result_type(op, 0)->elem),
          DIAG_ELEMENT_TYPE, NULL, "expected a result of as many bits");
  return true;
}

static bool generate_bitcast(Gen *gen, Op *op) {
  TRY(palette_has_elem(gen->palette, ELEM_I(64)) && palette_has_elem(gen->palette, ELEM_F32));
  const Type *whole = type_scalar(gen->arena, elem_complex(ELEM_F32));
  Value *bits = build_op(&gen->place.builder, op->name, VALUES(gen_complex(gen, whole)),
                         type_scalar(gen->arena, ELEM_I(64)));
  op_add_operand(gen->module, op, bits);
  gen_result(gen, op, whole);
  return true;
}

// Which part comes first is the target's.
static void evaluate_bitcast(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  out[0] =
      type_equal(in[0]->type, result_type(op, 0))
          ? in[0]
          : eval_filled(eval, result_type(op, 0),
                        lane_degrade((Lane){.state = LANE_UNSPECIFIED}, in[0]->lanes[0].state));
}

static double complex complex_multiply(double complex a, double complex b) { return a * b; }
static double complex complex_divide(double complex a, double complex b) { return a / b; }
static double complex complex_magnitude(double complex z) { return cabs(z); }
static double complex complex_angle(double complex z) { return carg(z); }
static double complex complex_sign(double complex z) { return z / cabs(z); }

#define SCALAR_ROW(op_name, operand_count, row_weight)                                             \
  .name = "complex." op_name, .languages = IN_UPSTREAM, .traits = OP_TRACKS_LANES | OP_OWN_ELEMS,  \
  .operands = (operand_count), .results = 1, .kinds = TYPE_SCALAR, .weight = (row_weight)
#define RULES(name) .shape = shape_##name, .generate = generate_##name, .evaluate = evaluate_##name
#define COMPLEX_ROW(op_name, operand_count, format, ...)                                           \
  SCALAR_ROW(op_name, operand_count, 1), .attrs = ATTRS(FASTMATH_SPEC), .syntax = format,          \
                                         RULES(complex),                                           \
                                         .detail = (&(const ComplexOp){__VA_ARGS__})
#define UNARY_ROW(op_name, ...)                                                                    \
  COMPLEX_ROW(op_name, 1, " {%}" FASTMATH_SYNTAX "{attrs} : {type0}{infer}", __VA_ARGS__)
#define BINARY_ROW(op_name, ...)                                                                   \
  COMPLEX_ROW(op_name, 2, " {%}, {%}" FASTMATH_SYNTAX "{attrs} : {type0}{infer}", __VA_ARGS__)
#define FUNCTION_ROW(op_name, function)                                                            \
  UNARY_ROW(op_name, GIVES_COMPLEX, apply_function, {function})

static const OpRow rows[] = {
    {SCALAR_ROW("create", 2, 2), .syntax = " {%}, {%}{attrs} : {result}", RULES(create)},
    {SCALAR_ROW("constant", 0, 1), .attrs = ATTRS({"value", SPEC_LIST}),
     .syntax = " {$value}{attrs} : {result}", RULES(constant)},
    {SCALAR_ROW("bitcast", 1, 1), .syntax = " {%}{attrs} : {type0} to {result}", RULES(bitcast)},
    {UNARY_ROW("re", GIVES_PART, take_part)},
    {UNARY_ROW("im", GIVES_PART, take_part)},
    {UNARY_ROW("abs", GIVES_PART, apply_function, {complex_magnitude})},
    {UNARY_ROW("angle", GIVES_PART, apply_function, {complex_angle})},
    {UNARY_ROW("neg", GIVES_COMPLEX, negate_parts)},
    {UNARY_ROW("conj", GIVES_COMPLEX, negate_parts)},
    {BINARY_ROW("add", GIVES_COMPLEX, add_parts)},
    {BINARY_ROW("sub", GIVES_COMPLEX, add_parts)},
    {BINARY_ROW("mul", GIVES_COMPLEX, apply_function, {NULL, complex_multiply, true})},
    {BINARY_ROW("div", GIVES_COMPLEX, apply_function, {NULL, complex_divide, true})},
    {BINARY_ROW("pow", GIVES_COMPLEX, apply_function, {NULL, cpow})},
    {BINARY_ROW("atan2", GIVES_COMPLEX, apply_function, {NULL, complex_atan2})},
    {COMPLEX_ROW("powi", 2, " {%}, {%}" FASTMATH_SYNTAX "{attrs} : {result}, {type1}",
                 GIVES_COMPLEX, apply_function, {NULL, cpow})},
    {BINARY_ROW("eq", GIVES_BOOL, compare_parts)},
    {BINARY_ROW("neq", GIVES_BOOL, compare_parts)},
    {FUNCTION_ROW("exp", cexp)},
    {FUNCTION_ROW("expm1", complex_expm1)},
    {FUNCTION_ROW("log", clog)},
    {FUNCTION_ROW("log1p", complex_log1p)},
    {FUNCTION_ROW("sqrt", csqrt)},
    {FUNCTION_ROW("rsqrt", complex_rsqrt)},
    {FUNCTION_ROW("sin", csin)},
    {FUNCTION_ROW("cos", ccos)},
    {FUNCTION_ROW("tan", ctan)},
    {FUNCTION_ROW("tanh", ctanh)},
    {FUNCTION_ROW("sign", complex_sign)},
};

DEFINE_FAMILY(complex);
