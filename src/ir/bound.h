// Error bounds. Each part of a bounded lane may be any number within its error of its bits, and
// either zero if 0 is that near. A part that is NaN or infinite is certain to be so.
#ifndef HLOFUZZ_IR_BOUND_H
#define HLOFUZZ_IR_BOUND_H

#include "ir/lane.h"

#include <math.h>

// Both ends are NaN for a value that is certain to be NaN.
typedef struct {
  double low, high;
} Interval;

#define UNBOUNDED ((Interval){-INFINITY, INFINITY})

// Grows a finite interval at each end.
Interval interval_widened(Interval interval, double error);
static inline double interval_magnitude(Interval interval) {
  return fmax(fabs(interval.low), fabs(interval.high));
}

// The most by which rounding to nearest moves a number of this magnitude.
double rounding_error(FloatFormat format, double magnitude);
// The most that is lost if a subnormal becomes zero, in a format where that happens. Otherwise 0.
double flush_error(FloatFormat format);
// Half the distance from 1 to the next number.
double unit_roundoff(FloatFormat format);

// Exact or bounded.
static inline bool lane_is_known(Lane lane) {
  return lane.state == LANE_EXACT || lane_is_bounded(lane);
}
static inline Lane lane_real_part(Lane lane) {
  return (Lane){lane.bits, 0, lane.state, lane.error};
}
static inline Lane lane_imag_part(Lane lane) {
  return (Lane){lane.imag, 0, lane.state, lane.imag_error};
}
Lane lane_from_parts(Lane real, Lane imag);

// Of the real part. It is 0 for an exact lane, and infinite for one that is not known.
double lane_error(Lane lane);
// The radius of a disc that holds the errors of both parts.
double lane_disc(Elem elem, Lane lane);
// What the real part may be.
Interval lane_interval(Elem elem, Lane lane);

// The float lane, inexact, with a bound that covers `allowed`. It has none where only some of
// `allowed` overflows. A lane that is worse than inexact is returned as it is.
Lane lane_within(Elem elem, Lane lane, Interval allowed);
// Likewise for a float or complex lane, and the numbers within `radius` of `center`.
Lane lane_near(Elem elem, Lane lane, double _Complex center, double radius);

// Whether two known lanes allow a common value.
bool lanes_overlap(Elem elem, Lane a, Lane b);
// Whether the real parts compare as their bits do, whichever values the bounds leave them.
bool lanes_have_one_order(Elem elem, Lane a, Lane b);
// Likewise, whether the real part is truncated to one integer.
bool lane_has_one_whole_part(Elem elem, Lane lane);

#endif
