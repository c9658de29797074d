#include "dialects/common/long_sum.h"

#include "dialects/common/lanes.h"

#include <math.h>

const Factor *long_sum_factors(Eval *eval, const Tensor *tensor, Dims order) {
  Elem elem = tensor->type->elem;
  if (elem.kind != ELEM_FLOAT || elem.width < 16)
    return NULL;
  Tensor *ordered = eval_new(
      eval, type_with_shape(eval->arena, tensor->type, dims_pick(tensor->type->shape, order)));
  copy_transposed(ordered, tensor, order);
  Factor *factors = NEW_ARRAY(eval->arena, Factor, ordered->count);
  for (int64_t i = 0; i < ordered->count; i++) {
    factors[i] = (Factor){lane_real(elem, ordered->lanes[i]), lane_error(ordered->lanes[i])};
    if (!isfinite(factors[i].value + factors[i].error))
      return NULL;
  }
  return factors;
}

Lane long_sum(Elem factors, Elem elem, const Factor *a, const Factor *b, int64_t count) {
  double sum = 0, size = 0, reach = 0, worst = 0, squares = 0, scaled = 0, shifted_a = 0,
         shifted_b = 0;
  for (int64_t i = 0; i < count; i++) {
    Factor y = b ? b[i] : (Factor){1};
    double term = a[i].value * y.value,
           error = fabs(a[i].value) * y.error + (fabs(y.value) + y.error) * a[i].error;
    sum += term;
    size += fabs(term);
    reach = fabs(sum) > reach ? fabs(sum) : reach;
    worst += error;
    squares += error * error;
    scaled += copysign(error, term);
    shifted_a += a[i].error * y.value;
    shifted_b += a[i].value * y.error;
  }
  // The terms' errors may be independent, come from one factor, or from one offset of an operand.
  double inherited = fmax(fmax(sqrt(squares), fabs(scaled)), fabs(shifted_a) + fabs(shifted_b));
  // Each partial sum of this order may round one way. Those of another are at most `size`, and by
  // Higham and Mary, "A New Approach to Probabilistic Rounding Error Analysis", they add up as a
  // root.
  double steps = (double)count,
         unit = unit_roundoff(elem.format) * (elem.format == FORMAT_F64 ? 3 : 1);
  double own =
      fmin(steps * size, steps * reach + 2 * sqrt(steps) * size) * unit * (1 + steps * unit);
  double products =
      b ? 2 * (size * unit_roundoff(factors.format) + steps * float_smallest_normal(factors.format))
        : 0;
  double error = fmin(worst, 1.5 * inherited) + own + products +
                 steps * (rounding_error(elem.format, 0) + flush_error(elem.format));
  Lane lane = lane_from_real(elem, sum);
  return size + error <= float_largest(factors.format) / 2 ? lane_near(elem, lane, sum, error)
                                                           : lane_degrade(lane, LANE_UNSPECIFIED);
}
