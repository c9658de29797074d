#include "dialects/stablehlo/numeric.h"

#include <math.h>

double complex *numeric_values(Eval *eval, const Tensor *tensor) {
  double complex *values = NEW_ARRAY(eval->arena, double complex, tensor->count);
  for (int64_t i = 0; i < tensor->count; i++)
    values[i] = lane_complex(tensor->type->elem, tensor->lanes[i]);
  return values;
}

double complex *numeric_magnitudes(Eval *eval, const Tensor *tensor) {
  double complex *values = numeric_values(eval, tensor);
  for (int64_t i = 0; i < tensor->count; i++)
    values[i] = cabs(values[i]);
  return values;
}

bool numeric_is_tame(const Tensor *tensor) {
  Elem elem = tensor->type->elem;
  double low = sqrt(float_smallest_normal(elem.format)), high = sqrt(float_largest(elem.format));
  for (int64_t i = 0; i < tensor->count; i++) {
    double magnitude = cabs(lane_complex(elem, tensor->lanes[i]));
    TRY(magnitude == 0 || (magnitude >= low && magnitude <= high));
  }
  return elem.width >= 32;
}

Tensor *numeric_result(Eval *eval, const Op *op, int index, const Tensor **out,
                       const double complex *values, bool tame) {
  Tensor *result = eval_result(eval, op, index, out);
  Elem elem = result->type->elem;
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i] = elem.kind == ELEM_COMPLEX ? lane_from_complex(elem, values[i])
                                                 : lane_from_real(elem, creal(values[i]));
  LaneState state = tame && numeric_is_tame(result) ? LANE_INEXACT : LANE_UNSPECIFIED;
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i].state = state;
  return result;
}

void numeric_bound(Tensor *result, const double complex *sizes, double roundings) {
  enum { MODEST = 16 };
  Elem elem = result->type->elem;
  // The analyses that give these counts are of the first order.
  if (!(MODEST * roundings * unit_roundoff(elem.format) < 0x1p-4))
    return;
  for (int64_t i = 0; i < result->count; i++)
    result->lanes[i] = lane_near(elem, result->lanes[i], lane_complex(elem, result->lanes[i]),
                                 MODEST * roundings * rounding_error(elem.format, cabs(sizes[i])));
}
