// StableHLO spec, "Quantization computations".
#include "dialects/common/accuracy.h"
#include "dialects/quant/quant.h"

#include <math.h>

// Those of converting the scale, of dividing by it or multiplying by its inverse, and of the sum.
enum { ROUNDINGS = 8 };

static int channel_of(Eval *eval, const Quantized *type, const Dims *shape, int64_t lane) {
  if (type->axis == PER_TENSOR)
    return 0;
  if (type->axis >= shape->count || shape->at[type->axis] != type->count)
    eval_stop(eval, DIAG_UNDEFINED, "the scales do not fit the tensor");
  return (int)(lane / dims_product(dims_slice(*shape, type->axis + 1, shape->count)) % type->count);
}

const Tensor *dequantized(Eval *eval, const Tensor *tensor) {
  const Quantized *type = quantized_of(tensor->type->elem);
  if (!type)
    return tensor;
  Tensor *result = eval_new(eval, expressed_type(eval->arena, tensor->type));
  for (int64_t i = 0; i < result->count; i++) {
    int channel = channel_of(eval, type, &tensor->type->shape, i);
    Lane stored = tensor->lanes[i];
    double number = lane_real(type->storage, stored), scale = type->scales[channel],
           zero = (double)type->zero_points[channel];
    double steps = number - zero,
           error = lane_error(stored) * scale +
                   ROUNDINGS * rounding_error(type->expressed.format, fabs(steps) * scale);
    // The difference is taken in 32 bits at most, and nothing outside the range is ever stored.
    bool is_open = fabs(steps) > fmin(INT32_MAX, float_largest(type->expressed.format)) ||
                   number < (double)type->low || number > (double)type->high;
    Lane lane = lane_degrade(lane_from_real(type->expressed, steps * scale),
                             is_open ? LANE_UNSPECIFIED : stored.state);
    result->lanes[i] = lane_near(type->expressed, lane, steps * scale, error);
  }
  return result;
}

const Tensor *quantized(Eval *eval, const Tensor *tensor, Elem elem, int slack) {
  const Quantized *type = quantized_of(elem);
  Tensor *result = eval_new(eval, type_with_elem(eval->arena, tensor->type, elem));
  for (int64_t i = 0; i < result->count; i++) {
    int channel = channel_of(eval, type, &tensor->type->shape, i);
    Lane real = tensor->lanes[i];
    double scaled = lane_real(tensor->type->elem, real) / type->scales[channel],
           zero = (double)type->zero_points[channel];
    double error = lane_error(real) / type->scales[channel];
    if (isfinite(scaled))
      error += ROUNDINGS * rounding_error(type->expressed.format, fabs(scaled) + fabs(zero));
    double ends[3];
    for (int side = -1; side <= 1; side++)
      ends[side + 1] =
          fmin(fmax(nearbyint(scaled + zero + side * error) + side * slack, (double)type->low),
               (double)type->high);
    Lane lane = lane_from_int(elem, (uint64_t)(int64_t)ends[1]);
    // The limits are converted to the expressed type too.
    bool meets_rounded_limit =
        fmax(-ends[0], ends[2]) * unit_roundoff(type->expressed.format) > 0.5;
    result->lanes[i] = !lane_is_known(real) || isnan(scaled) || meets_rounded_limit
                           ? lane_degrade(lane, state_join(real.state, LANE_UNSPECIFIED))
                       : ends[0] == ends[2] ? lane
                                            : lane_within(elem, lane, (Interval){ends[0], ends[2]});
  }
  return result;
}
