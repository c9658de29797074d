#include "dialects/stablehlo/elementwise.h"
#include "dialects/stablehlo/build.h"

// Shapes

const char *hlo_label(const Op *op, const char *label) {
  return text_starts_with(op->name, "stablehlo.") ? label : NULL;
}

bool check_operand_classes(Check *check, const Op *op) {
  for (int i = 0; i < op->operands.count; i++)
    TRY(check_class(check, op->operands.at[i], op->row->classes, hlo_label(op, i ? "I2" : "I1")));
  return true;
}

bool check_complex_part(Check *check, const Op *op) {
  const Value *part = op->operands.at[0];
  REQUIRE(elem_in(elem_complex(part->type->elem), CLASS_COMPLEX), DIAG_ELEMENT_TYPE,
          hlo_label(op, "I1"), "%s: expected f32 or f64 elements, got %s",
          check_value_text(check, part), TYPE_TEXT(part->type));
  return true;
}

bool check_result_like(Check *check, const Type *like, Elem elem, const char *shape_label,
                       const char *elem_label) {
  const Value *result = check->op->results.at[0];
  TRY(!result->type || check_elem(check, result, elem, elem_label));
  return check_result(check, 0, type_with_elem(check->arena, like, elem), shape_label);
}

bool shape_same_type(Check *check, const Op *op) {
  const Value *last = op->operands.at[op->operands.count - 1];
  TRY(check_operand_classes(check, op));
  TRY(check_compatible(check, last, operand_type(op, 0), hlo_label(op, "C1")));
  return check_result(check, 0, type_merge(check->arena, operand_type(op, 0), last->type),
                      hlo_label(op, "C1"));
}

bool shape_real_result(Check *check, const Op *op) {
  const Type *type = operand_type(op, 0);
  return check_operand_classes(check, op) &&
         check_result_like(check, type, elem_part(type->elem), "C1", "C2");
}

bool shape_predicate(Check *check, const Op *op) {
  return check_operand_classes(check, op) &&
         check_result_like(check, operand_type(op, 0), ELEM_BOOL, hlo_label(op, "C1"), NULL);
}

// Building and generation

Value *build_splat_like(Builder *builder, Value *like, double number) {
  if (type_is_static(like->type))
    return build_splat(builder, like->type, number);
  const Type *scalar = type_scalar(builder->arena, like->type->elem);
  Op *op = build_start(builder, "chlo.constant_like", VALUES(like));
  op_set_attr(builder->module, op, "value",
              attr_splat(builder->arena, scalar, lane_from_number(scalar->elem, number)));
  return build_finish(builder, op, NULL);
}

static const OpRow *row_if_on(const Gen *gen, const char *name) {
  const OpRow *row = op_table_find(gen->palette->table, name);
  return palette_has_row(gen->palette, row) ? row : NULL;
}

Value *gen_applied(Gen *gen, const char *name, Value *value) {
  const OpRow *row = row_if_on(gen, name);
  Elem elem = value->type->elem;
  if (!row || !elem_in(elem, row->classes) || row->shape == shape_predicate ||
      (row->shape == shape_real_result && elem.kind == ELEM_COMPLEX))
    return value;
  return build_op(&gen->place.builder, name, VALUES(value), NULL);
}

// An identity, an absorbing element, or a number that strength reduction looks for.
static Value *gen_special_splat(Gen *gen, Value *like) {
  static const double numbers[] = {0, 1, -1, 2, 0, 1, -0.0, 0.5, 3, 4, -0.5, -2};
  double number = numbers[gen_below(gen, COUNT_OF(numbers))];
  if (type_is_static(like->type))
    return gen_splat(gen, like->type, number);
  return row_if_on(gen, "chlo.constant_like") ? build_splat_like(&gen->place.builder, like, number)
                                              : gen_value(gen, like->type);
}

Value *gen_companion(Gen *gen, Value *value) {
  if (gen_percent(gen, 22))
    return gen_special_splat(gen, value);
  if (gen_percent(gen, 10))
    return value;
  const Op *source = value->op;
  if (source && source->operands.count && gen_percent(gen, 20)) {
    Value *earlier = source->operands.at[gen_below(gen, source->operands.count)];
    if (type_equal(earlier->type, value->type))
      return earlier;
  }
  Value *other = gen_value(gen, value->type);
  // f(x) beside f(y) lets a pass hoist f.
  bool unary = source && source->row && source->row->generate == generate_unary;
  return unary && gen_percent(gen, 25) ? gen_applied(gen, source->name, other) : other;
}

static Value *gen_first_operand(Gen *gen, const Op *op) {
  const Elementwise *rule = op->row->detail;
  Value *value = gen_pick(gen, (Want){TYPE_TENSOR, op->row->classes & ~rule->undefined});
  return rule->partner && gen_percent(gen, 20) ? gen_applied(gen, rule->partner, value) : value;
}

bool generate_unary(Gen *gen, Op *op) {
  op_add_operand(gen->module, op, gen_first_operand(gen, op));
  return true;
}

bool generate_binary(Gen *gen, Op *op) {
  Value *first = gen_first_operand(gen, op), *second = gen_companion(gen, first);
  op_add_operands(gen->module, op,
                  gen_percent(gen, 30) ? VALUES(second, first) : VALUES(first, second));
  return true;
}

// Evaluation

Lane lane_rounded(Elem elem, double value) {
  Lane lane = lane_from_real(elem, value);
  FloatSpecials specials = float_info(elem.format)->specials;
  if (specials == SPECIALS_IEEE)
    return lane;
  // IEEE-754 does not say whether these formats saturate, or how one without a mantissa rounds.
  bool open = isnan(value)                  ? specials == SPECIALS_NONE
              : specials == SPECIALS_POWERS ? lane_real(elem, lane) != value
                                            : fabs(value) > float_largest(elem.format);
  return lane_unspecified_if(open, lane);
}

static Accuracy accuracy_of(const Elementwise *rule, const LaneCall *call) {
  return op_attr(call->op, "result_accuracy") && rule->accuracy == ACCURACY_ROUNDED
             ? ACCURACY_LIBRARY
             : accuracy_relaxed_if(call->eval->options.relaxed_floats, rule->accuracy);
}

static Lane apply_real(const Elementwise *rule, const LaneCall *call, Lane a, Lane b) {
  Elem in = elem_part(call->in), out = elem_part(call->out);
  double x = lane_real(in, a), y = lane_real(in, b);
  double value = rule->real1 ? rule->real1(x) : rule->real2(x, y);
  // The predicates test for NaN and infinity, which a bound leaves no doubt about.
  if (elem_is_bool(out))
    return (Lane){value != 0};
  RealFunction function = {rule->real1, rule->real2, rule->curve, accuracy_of(rule, call)};
  Lane lane = bound_real(function, in, a, b, out, lane_rounded(out, value));
  return lane_unspecified_if(rule->in_domain && !rule->in_domain(x, y), lane);
}

static bool complex_is_finite(double complex z) { return isfinite(creal(z)) && isfinite(cimag(z)); }

static double complex flip_zeros(double complex z) {
  return __builtin_complex(creal(z) == 0 ? -creal(z) : creal(z),
                           cimag(z) == 0 ? -cimag(z) : cimag(z));
}

static double complex call_complex(const Elementwise *rule, double complex x, double complex y) {
  return rule->complex1 ? rule->complex1(x) : rule->complex2(x, y);
}

// The specification gives complex functions no special values and no side of a branch cut.
static Lane apply_complex(const Elementwise *rule, const LaneCall *call) {
  double complex x = lane_complex(call->in, call->a), y = lane_complex(call->in, call->b);
  double complex value = call_complex(rule, x, y);
  Lane lane = lane_from_complex(call->out, value);
  bool finite = complex_is_finite(x) && complex_is_finite(y) &&
                complex_is_finite(lane_complex(call->out, lane));
  // StableHLO spec, power: "complex exponentiation", which gives 0 to the power of 0 no value.
  bool is_open = rule->curve == CURVE_POWER && x == 0 && y == 0;
  // StableHLO spec, sign: it divides by `abs(x)`, which may overflow or be a rounded subnormal.
  if (x != 0 && op_is(call->op, "stablehlo.sign"))
    is_open = call->in.width == 32 ? !isnormal((float)cabs(x)) : !isnormal(cabs(x));
  if (!finite || is_open || call_complex(rule, flip_zeros(x), flip_zeros(y)) != value)
    return lane_degrade(lane, LANE_UNSPECIFIED);
  ComplexFunction function = {rule->complex1, rule->complex2, rule->curve == CURVE_PRODUCT};
  return bound_complex(function, call->in, call->a, call->b, call->out, lane);
}

static Lane apply_functions(const Elementwise *rule, const LaneCall *call) {
  if (call->in.kind == ELEM_FLOAT && (rule->real1 || rule->real2))
    return apply_real(rule, call, call->a, call->b);
  if (call->in.kind == ELEM_COMPLEX && rule->is_partwise)
    return lane_from_parts(
        apply_real(rule, call, lane_real_part(call->a), lane_real_part(call->b)),
        apply_real(rule, call, lane_imag_part(call->a), lane_imag_part(call->b)));
  if (call->in.kind == ELEM_COMPLEX && (rule->complex1 || rule->complex2))
    return apply_complex(rule, call);
  return lane_degrade(rule->lane(call), rule->tracks_bounds ? LANE_EXACT : operand_state(call));
}

static Lane apply_rule(const LaneCall *call) {
  const Elementwise *rule = call->op->row->detail;
  if (elem_in(call->in, rule->undefined))
    return lane_degrade(call->a, LANE_UNSPECIFIED);
  return apply_functions(rule, call);
}

// An op may ask for any tolerance of its own.
static Lane apply_without_bound(const LaneCall *call) {
  return lane_degrade(apply_rule(call), LANE_INEXACT);
}

static const Tensor *with_exact_limits(Eval *eval, const Tensor *tensor) {
  if (tensor_worst_state(tensor) < LANE_IGNORED)
    return tensor;
  Tensor *copy = eval_copy(eval, tensor);
  for (int64_t i = 0; i < copy->count; i++)
    copy->lanes[i] = copy->lanes[i].is_limit ? (Lane){copy->lanes[i].bits} : copy->lanes[i];
  return copy;
}

void evaluate_extremum(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  evaluate_elementwise(
      eval, op, (const Tensor *[]){with_exact_limits(eval, in[0]), with_exact_limits(eval, in[1])},
      out);
}

void evaluate_elementwise(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Attr *mode = attr_field(op_attr(op, "result_accuracy"), "mode");
  bool tolerant = mode && text_equal(mode->text, "TOLERANCE");
  map_bounded_lanes(eval, op, in, out, tolerant ? apply_without_bound : apply_rule);
}
