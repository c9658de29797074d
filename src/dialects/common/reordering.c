#include "dialects/common/reordering.h"

#include <complex.h>

// The value of the lowest bit that is set.
static double lowest_bit(double value) {
  if (value == 0)
    return INFINITY;
  int exponent;
  uint64_t significand = (uint64_t)ldexp(frexp(fabs(value), &exponent), 53);
  return ldexp(1, exponent - 53 + __builtin_ctzll(significand));
}

static double magnitude_of(double complex value) {
  return cimag(value) == 0 ? fabs(creal(value)) : cabs(value);
}

// An infinity or a NaN among real addends decides the sum in every order.
static void add_number(Reordering *order, Elem elem, double complex value, double error) {
  double size = magnitude_of(value);
  if (!order->terms++)
    order->grain = INFINITY;
  order->error += error;
  if (!isfinite(size)) {
    order->state =
        state_join(order->state, elem.kind == ELEM_COMPLEX ? LANE_UNSPECIFIED : LANE_EXACT);
    return;
  }
  order->value += value;
  order->size += size + (error < INFINITY ? error : 0);
  order->reach = order->size;
  order->roundings += size + error > 0;
  order->grain = fmin(order->grain, fmin(lowest_bit(creal(value)), lowest_bit(cimag(value))));
}

void reordering_add(Reordering *order, Elem elem, Lane addend) {
  order->state = state_join(order->state, addend.state);
  add_number(order, elem, lane_complex(elem, addend), lane_disc(elem, addend));
}

static bool product_is_exact(Elem elem, double x, double y) {
  return x == 0 || y == 0 ||
         (fabs(x * y) >= 0x1p-900 && fma(x, y, -x * y) == 0 &&
          lane_real(elem, lane_from_real(elem, x * y)) == x * y);
}

void reordering_add_product(Reordering *order, Elem elem, Lane a, Lane b) {
  double complex x = lane_complex(elem, a), y = lane_complex(elem, b);
  double x_size = magnitude_of(x), y_size = magnitude_of(y);
  double x_error = lane_disc(elem, a), y_error = lane_disc(elem, b), error;
  bool is_real = elem.kind != ELEM_COMPLEX;
  order->state = state_join(order->state, state_join(a.state, b.state));
  if (!lane_is_known(a) || !lane_is_known(b)) {
    error = INFINITY;
  } else if (!isfinite(x_size) || !isfinite(y_size)) {
    // An infinity times what may be zero, or of either sign.
    error = (x_error > 0 && x_error >= x_size) || (y_error > 0 && y_error >= y_size) ? INFINITY : 0;
  } else {
    error = x_size * y_error + y_size * x_error + x_error * y_error;
    if (!is_real || x_error + y_error > 0 || !product_is_exact(elem, creal(x), creal(y)))
      error += (is_real ? 2 : 8) * rounding_error(elem.format, x_size * y_size + error);
    if (x_size * y_size > float_largest(elem.format) / 2)
      order->state = state_join(order->state, LANE_UNSPECIFIED);
  }
  add_number(order, elem, is_real ? creal(x) * creal(y) : x * y, error);
}

void reordering_multiply(Reordering *order, Elem elem, Lane factor) {
  if (!order->terms++)
    *order = (Reordering){1, 1, 1, .terms = 1, .is_product = true};
  double complex value = lane_complex(elem, factor);
  double size = magnitude_of(value), error = lane_disc(elem, factor);
  order->state = state_join(order->state, factor.state);
  if (!isfinite(size) || error == INFINITY) {
    // An infinity gives NaN in an order in which the other factors underflow.
    if (!isnan(size) || error == INFINITY || elem.kind == ELEM_COMPLEX)
      order->error = INFINITY;
    return;
  }
  if (order->error < INFINITY)
    order->error = order->error * (size + error) + magnitude_of(order->value) * error;
  order->value *= value;
  order->size *= size + error;
  order->reach *= fmax(1, size + error);
  order->roundings += error > 0 || (value != 0 && value != 1 && value != -1);
}

void reordering_combine(Reordering *order, bool multiplies, Elem elem, Lane total, Lane term) {
  void (*combine)(Reordering *, Elem, Lane) = multiplies ? reordering_multiply : reordering_add;
  if (!order->terms)
    combine(order, elem, total);
  combine(order, elem, term);
}

// Higham, "Accuracy and Stability of Numerical Algorithms": n terms take n - 1 roundings in any
// order, each relative to at most `size`.
static double error_of_order(const Reordering *order, Elem elem) {
  double unit = unit_roundoff(elem.format), steps = (double)order->roundings - 1;
  // Some order may meet a subnormal, even if this one does not.
  double flushed = order->grain < flush_error(elem.format) ? flush_error(elem.format) : 0;
  bool all_fit =
      !order->is_product && order->error == 0 && !flushed && order->size * unit < order->grain;
  if (steps <= 0 || all_fit)
    return 0;
  // `value` has the same errors again in f64, and a complex step has several.
  unit *= (elem.format == FORMAT_F64 ? 3 : 1) * (elem.kind == ELEM_COMPLEX ? 3 : 1);
  double growth = expm1(steps * unit);
  double underflow = 2 * steps * (rounding_error(elem.format, 0) + flushed) * (1 + growth);
  return order->size * growth + underflow * (order->is_product ? order->reach : 1);
}

Lane reordering_bound(const Reordering *order, Elem elem, Lane total) {
  total = lane_degrade(total, state_join(order->state, LANE_INEXACT));
  if (!(order->reach <= float_largest(elem.format) / 2))
    return lane_degrade(total, LANE_UNSPECIFIED);
  double error = order->error + error_of_order(order, elem), value = lane_real(elem, total);
  if (!(order->reach + error <= float_largest(elem.format)))
    return total;
  return lane_near(elem, total, isfinite(value) ? order->value : value, error);
}

bool op_is_order_free(const Op *op) {
  const char *const *names =
      CASES("arith.addi", "arith.muli", "arith.andi", "arith.ori", "arith.xori", "arith.maxsi",
            "arith.maxui", "arith.minsi", "arith.minui", "arith.maximumf", "arith.minimumf");
  // One order may overflow where another does not.
  const Attr *flags = op_attr(op, "overflowFlags");
  if (attr_has_flag(flags, "nsw") || attr_has_flag(flags, "nuw"))
    return false;
  while (*names && !op_is(op, *names))
    names++;
  return *names;
}
