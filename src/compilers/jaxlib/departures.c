#include "compilers/jaxlib/departures.h"

#include "dialects/languages.h"
#include "ir/function.h"
#include "support/strings.h"

#include <complex.h>
#include <math.h>

// `in` is NULL for an op in a region, whose operands change from run to run.
typedef struct {
  const char *name;
  const char *ops; // without their dialect
  bool (*applies)(const Op *op, const Tensor *const *in);
} Kind;

static bool has_high_unsigned_index(const Op *op, const Tensor *const *in) {
  bool is_scatter = op_is(op, "stablehlo.scatter");
  int first = is_scatter ? op->results.count : op_is(op, "stablehlo.dynamic_update_slice") ? 2 : 1;
  for (int i = first; i < (is_scatter ? first + 1 : op->operands.count); i++) {
    Elem elem = operand_type(op, i)->elem;
    if (elem.kind != ELEM_UNSIGNED)
      continue;
    if (!in)
      return true;
    for (int64_t j = 0; j < in[i]->count; j++)
      if (in[i]->lanes[j].bits >> (elem.width - 1))
        return true;
  }
  return false;
}

// LLVM rounds to an integer by adding 2 to the power of the number of fraction bits.
static bool format_lacks_rounding_constant(const Op *op, const Tensor *const *in) {
  (void)in;
  Elem elem = operand_type(op, 0)->elem;
  return elem.format == FORMAT_F8E3M4 || elem.format == FORMAT_F6E2M3FN;
}

static bool has_exponent_only_nan(const Op *op, const Tensor *const *in) {
  for (int i = 0; i < op->operands.count; i++) {
    Elem elem = operand_type(op, i)->elem;
    if (elem.kind != ELEM_FLOAT || elem.format != FORMAT_F8E8M0FNU)
      continue;
    if (!in)
      return true;
    for (int64_t j = 0; j < in[i]->count; j++)
      if (isnan(lane_real(elem, in[i]->lanes[j])))
        return true;
  }
  return false;
}

static bool is_complex_near_zero(const Op *op, const Tensor *const *in) {
  Elem elem = operand_type(op, 0)->elem;
  if (elem.kind != ELEM_COMPLEX)
    return false;
  for (int64_t i = 0; in && i < in[0]->count; i++)
    if (cabs(lane_complex(elem, in[0]->lanes[i])) < 0.125)
      return true;
  return !in;
}

static bool exponential_overflows(const Op *op, const Tensor *const *in) {
  Elem elem = operand_type(op, 0)->elem;
  if (elem.kind != ELEM_COMPLEX)
    return false;
  for (int64_t i = 0; in && i < in[0]->count; i++)
    if (exp(-lane_real(elem, in[0]->lanes[i])) + 1 > float_largest(elem.format))
      return true;
  return !in;
}

static bool has_wider_result(const Op *op, const Tensor *const *in) {
  (void)in;
  return result_type(op, 0)->elem.width > operand_type(op, 0)->elem.width;
}

static bool square_is_out_of_range(const Op *op, const Tensor *const *in) {
  Elem elem = operand_type(op, 0)->elem;
  if (elem.kind != ELEM_COMPLEX)
    return false;
  for (int64_t i = 0; in && i < in[0]->count; i++) {
    double magnitude = cabs(lane_complex(elem, in[0]->lanes[i]));
    if (magnitude != 0 && !isnormal(magnitude * magnitude))
      return true;
  }
  return !in;
}

static bool is_small_complex_angle(const Op *op, const Tensor *const *in) {
  Elem elem = operand_type(op, 0)->elem;
  if (elem.kind != ELEM_COMPLEX)
    return false;
  for (int64_t i = 0; in && i < in[0]->count; i++)
    if (8 * cabs(lane_complex(elem, in[0]->lanes[i])) < cabs(lane_complex(elem, in[1]->lanes[i])))
      return true;
  return !in;
}

static bool promotes_empty_input(const Op *op, const Tensor *const *in) {
  return !elem_equal(operand_type(op, 0)->elem, result_type(op, 0)->elem) && (!in || !in[0]->count);
}

static bool asks_for_total_order(const Op *op, const Tensor *const *in) {
  (void)in;
  const Attr *type = op_attr(op, "compare_type");
  return type && text_equal(type->text, "TOTALORDER");
}

static const Kind kinds[] = {
    {"a comparison in total order is done as any other", "compare", asks_for_total_order},
    {"an unsigned index is read as signed",
     "dynamic_slice dynamic_update_slice gather dynamic_gather scatter", has_high_unsigned_index},
    {"rounding to an integer overflows in f8E3M4 and f6E2M3FN",
     "ceil floor round_nearest_afz round_nearest_even", format_lacks_rounding_constant},
    {"the NaN of f8E8M0FNU is read as infinity",
     "atan2 cbrt convert cosine exponential exponential_minus_one log log_plus_one logistic power "
     "rsqrt sine sqrt tan tanh",
     has_exponent_only_nan},
    {"complex expm1 and log1p lose their accuracy near zero", "exponential_minus_one log_plus_one",
     is_complex_near_zero},
    {"complex logistic overflows on the way", "logistic", exponential_overflows},
    {"a convolution sums in the type of its operands", "convolution dynamic_conv",
     has_wider_result},
    {"complex cbrt squares the magnitude", "cbrt", square_is_out_of_range},
    {"complex atan2 loses its accuracy for small angles", "atan2", is_small_complex_angle},
    {"a reduction of nothing does not convert its initial value", "reduce", promotes_empty_input},
};
_Static_assert(COUNT_OF(kinds) <= MAX_DIFFERENCES, "each kind needs a counter");

static int kind_of(Arena *arena, const Op *op, const Tensor *const *in) {
  for (int i = 0; i < COUNT_OF(kinds); i++)
    if (strings_contain(text_split(arena, kinds[i].ops, " "), strchr(op->name, '.') + 1) &&
        kinds[i].applies(op, in))
      return i;
  return -1;
}

static int kind_within(const Module *module, const Op *op) {
  const Attr *callee = op_callee(op);
  if (callee)
    return kind_within(module, function_find(module, callee->text));
  FOR_EACH_BLOCK (block, op) {
    FOR_EACH_OP (nested, block) {
      int kind = kind_of(module->arena, nested, NULL);
      kind = kind < 0 ? kind_within(module, nested) : kind;
      if (kind >= 0)
        return kind;
    }
  }
  return -1;
}

int explain_difference(const Difference *difference) {
  int kind = kind_of(difference->module->arena, difference->op, difference->operands.at);
  return kind < 0 ? kind_within(difference->module, difference->op) : kind;
}

const char *departure_in_run(const Module *module, const ValueMap *values) {
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    const Op *op = ops.at[i];
    const Tensor **in = NEW_ARRAY(module->arena, const Tensor *, op->operands.count);
    if (op_has_foreign_elems(op))
      return "it runs quantized ops through the passes that lower them";
    bool ran = op->row && op->row->languages & IN_HLO;
    for (int j = 0; ran && j < op->operands.count; j++)
      ran = (in[j] = value_map_get(values, op->operands.at[j])) != NULL;
    int kind =
        ran ? kind_of(module->arena, op, op_has(op_parent(op), OP_FUNCTION) ? in : NULL) : -1;
    if (kind >= 0)
      return kinds[kind].name;
  }
  return NULL;
}

const char *difference_name(int kind) { return kind < COUNT_OF(kinds) ? kinds[kind].name : NULL; }
