#include "dialects/stablehlo/products.h"

#include "dialects/stablehlo/body.h"

#include <complex.h>
#include <math.h>

const AttrSpec precision_spec = {"precision_config", SPEC_ENUM, .prefix = "#stablehlo<precision ",
                                 .cases = CASES("DEFAULT", "HIGH", "HIGHEST")};

bool check_precision(Check *check, const char *constraint) {
  const Attr *config = op_attr(check->op, "precision_config");
  if (!config)
    return true;
  for (int64_t i = 0; i < config->count; i++) {
    const Attr *item = config->items[i];
    REQUIRE(item->kind == ATTR_ENUM && text_equal(item->prefix, precision_spec.prefix) &&
                spec_case(&precision_spec, item->text) >= 0,
            DIAG_INVALID_ATTRIBUTE, NULL, "precision_config: expected a precision, got %s",
            attr_text(check->arena, item));
  }
  // StableHLO fills a shorter list up with DEFAULT.
  REQUIRE(config->count <= 2, DIAG_INVALID_ATTRIBUTE, constraint,
          "precision_config: expected 2 entries, got %" PRId64, config->count);
  return true;
}

bool precision_is_default(const Op *op) {
  const Attr *config = op_attr(op, "precision_config");
  for (int64_t i = 0; config && i < config->count; i++)
    if (!text_equal(config->items[i]->text, "DEFAULT"))
      return false;
  return true;
}

void gen_precision(Gen *gen, Op *op) {
  if (!gen_percent(gen, 40))
    return;
  const Attr *items[2];
  bool any = gen_percent(gen, 50);
  for (int i = 0; i < 2; i++)
    items[i] =
        spec_attr(gen->arena, &precision_spec, precision_spec.cases[any ? gen_below(gen, 3) : 0]);
  op_set_attr(gen->module, op, "precision_config", attr_list(gen->arena, items, 2));
}

Elem gen_accumulator(Gen *gen, Elem elem) {
  Elem other = gen_percent(gen, 15) ? gen_elem(gen, elem_class(elem)) : elem;
  return other.width > elem.width ? other : elem;
}

bool check_product_result(Check *check, Dims shape, const char *constraint) {
  const Op *op = check->op;
  TRY(!result_type(op, 0) || check_class(check, op->results.at[0], CLASS_HLO, NULL));
  Elem elem = (result_type(op, 0) ? result_type(op, 0) : operand_type(op, 0))->elem;
  return check_result(check, 0, type_tensor(check->arena, elem, shape), constraint);
}

ProductSum sum_start(const Type *lhs, const Type *rhs, const Type *result) {
  ProductSum sum = {lhs->elem, rhs->elem, result->elem};
  // The specification sums from zero, and says what happens in an equal or wider type only.
  if (!combiner_identity(COMBINER_ADD, sum.elem, &sum.total) || !elem_equal(sum.lhs, sum.rhs) ||
      !elem_is_promotable(sum.lhs, sum.elem))
    sum.total.state = LANE_UNSPECIFIED;
  return sum;
}

static Lane integer_step(const ProductSum *sum, Lane a, Lane b) {
  if (elem_is_bool(sum->elem))
    return (Lane){sum->total.bits | (a.bits & b.bits)};
  Lane product = lane_from_int(sum->elem, a.bits * b.bits);
  Lane total = lane_from_int(sum->elem, sum->total.bits + product.bits);
  // The specification multiplies in the operands' type, and compilers in the result's.
  return lane_degrade(total, lane_convert(sum->elem, sum->lhs, product).state);
}

static Lane inexact_step(const ProductSum *sum, Lane a, Lane b) {
  Elem elem = sum->elem;
  bool is_complex = elem.kind == ELEM_COMPLEX;
  double complex product = is_complex ? lane_complex(elem, a) * lane_complex(elem, b)
                                      : lane_real(elem, a) * lane_real(elem, b);
  Lane rounded =
      is_complex ? lane_from_complex(elem, product) : lane_from_real(elem, creal(product));
  double complex total = lane_complex(elem, sum->total) + lane_complex(elem, rounded);
  return is_complex ? lane_from_complex(elem, total) : lane_from_real(elem, creal(total));
}

void sum_add_product(ProductSum *sum, Lane lhs, Lane rhs) {
  Lane a = lane_convert(sum->lhs, sum->elem, lhs), b = lane_convert(sum->rhs, sum->elem, rhs);
  Lane total = elem_is_integer(sum->elem) ? integer_step(sum, a, b) : inexact_step(sum, a, b);
  if (elem_is_integer(sum->elem))
    sum->unwrapped += lane_real(sum->elem, a) * lane_real(sum->elem, b);
  // The specification multiplies in the operands' type, which is the narrower.
  if (!elem_is_integer(sum->elem) && sum->total.state <= LANE_INEXACT)
    reordering_add_product(&sum->order, sum->lhs, lhs, rhs);
  sum->total = lane_degrade(total, state_join(sum->total.state, state_join(a.state, b.state)));
  // A type of the same width may lack the range or the precision.
  if (!elem_is_integer(sum->elem) && (lane_disc(sum->elem, a) > 2 * lane_disc(sum->lhs, lhs) ||
                                      lane_disc(sum->elem, b) > 2 * lane_disc(sum->rhs, rhs)))
    sum->order.error = INFINITY;
}

Lane sum_result(const ProductSum *sum) {
  return !sum->order.terms ? sum->total : reordering_bound(&sum->order, sum->elem, sum->total);
}
