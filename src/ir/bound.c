#include "ir/bound.h"

#include <complex.h>

// An error is packed as the exponent and the first 13 mantissa bits of a double, rounded up, plus
// one. So a lane is no larger for its bounds, and they span the range of every format.
enum { DROPPED_BITS = 39, NO_ERROR = 1 };

static unsigned pack_error(double error) {
  uint64_t bits = float_encode(FORMAT_F64, error);
  return error == 0 ? NO_ERROR : (unsigned)(bits >> DROPPED_BITS) + 1 + NO_ERROR;
}

double lane_error(Lane lane) {
  if (!lane_is_bounded(lane))
    return lane.state == LANE_EXACT ? 0 : INFINITY;
  return float_decode(FORMAT_F64, (uint64_t)(lane.error - NO_ERROR) << DROPPED_BITS);
}

double lane_disc(Elem elem, Lane lane) {
  return elem.kind == ELEM_COMPLEX ? hypot(lane_error(lane), lane_error(lane_imag_part(lane)))
                                   : lane_error(lane);
}

Interval interval_widened(Interval interval, double error) {
  if (error == 0 || !isfinite(interval.low) || !isfinite(interval.high))
    return interval;
  return (Interval){interval.low - error, interval.high + error};
}

double unit_roundoff(FloatFormat format) {
  return 1 / (double)((uint64_t)2 << float_info(format)->mantissa_bits);
}

// Processors and libraries flush the subnormals of f32, which bf16 shares, and of f64. The
// StableHLO spec, "Numerical accuracy", promises nothing there.
double flush_error(FloatFormat format) {
  return float_info(format)->exponent_bits >= 8 ? float_smallest_normal(format) : 0;
}

double rounding_error(FloatFormat format, double magnitude) {
  // Among subnormals it is a whole step, as half of the last one is no double.
  return fmax(magnitude, 2 * float_smallest_normal(format)) * unit_roundoff(format);
}

Lane lane_from_parts(Lane real, Lane imag) {
  Lane lane = {real.bits, imag.bits, state_join(real.state, imag.state)};
  if (lane.state == LANE_INEXACT && lane_is_known(real) && lane_is_known(imag)) {
    lane.error = real.state == LANE_EXACT ? NO_ERROR : real.error;
    lane.imag_error = imag.state == LANE_EXACT ? NO_ERROR : imag.error;
  }
  return lane;
}

Interval lane_interval(Elem elem, Lane lane) {
  double value = lane_real(elem, lane);
  return lane_is_known(lane) ? interval_widened((Interval){value, value}, lane_error(lane))
                             : UNBOUNDED;
}

static double error_within(FloatFormat format, double value, Interval allowed) {
  double largest = float_largest(format), overflow = largest * (1 + 2 * unit_roundoff(format));
  if (isnan(value))
    return isnan(allowed.low) ? 0 : INFINITY;
  if (isinf(value))
    return (value > 0 ? allowed.low : -allowed.high) >= overflow ? 0 : INFINITY;
  // A format of powers has only NaN for what is not positive.
  double least =
      float_info(format)->specials == SPECIALS_POWERS ? float_decode(format, 0) : -largest;
  return allowed.low >= least && allowed.high <= largest
             ? fmax(fabs(allowed.high - value), fabs(value - allowed.low))
             : INFINITY;
}

Lane lane_within(Elem elem, Lane lane, Interval allowed) {
  lane = lane_degrade(lane, LANE_INEXACT);
  double error = error_within(elem.format, lane_real(elem, lane), allowed);
  if (lane.state == LANE_INEXACT && error < INFINITY)
    lane.error = pack_error(error);
  return lane;
}

Lane lane_near(Elem elem, Lane lane, double complex center, double radius) {
  if (!(radius < INFINITY))
    return lane_degrade(lane, LANE_INEXACT);
  Interval real = interval_widened((Interval){creal(center), creal(center)}, radius);
  if (elem.kind != ELEM_COMPLEX)
    return lane_within(elem, lane, real);
  Interval imag = interval_widened((Interval){cimag(center), cimag(center)}, radius);
  return lane_from_parts(lane_within(elem, lane_real_part(lane), real),
                         lane_within(elem, lane_imag_part(lane), imag));
}

static bool real_parts_overlap(Elem elem, Lane a, Lane b) {
  Interval x = lane_interval(elem, a), y = lane_interval(elem, b);
  return (isnan(x.low) && isnan(y.low)) || (x.low <= y.high && y.low <= x.high);
}

bool lanes_overlap(Elem elem, Lane a, Lane b) {
  if (a.state == LANE_EXACT && b.state == LANE_EXACT)
    return lane_same(elem, a, b);
  return real_parts_overlap(elem, a, b) &&
         (elem.kind != ELEM_COMPLEX ||
          real_parts_overlap(elem, lane_imag_part(a), lane_imag_part(b)));
}

bool lanes_have_one_order(Elem elem, Lane a, Lane b) {
  if (lane_error(a) == 0 && lane_error(b) == 0)
    return true;
  return lane_is_known(a) && lane_is_known(b) && !real_parts_overlap(elem, a, b);
}

bool lane_has_one_whole_part(Elem elem, Lane lane) {
  Interval interval = lane_interval(elem, lane);
  return !(trunc(interval.low) < trunc(interval.high));
}
