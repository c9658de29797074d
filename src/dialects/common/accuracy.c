#include "dialects/common/accuracy.h"

#include <complex.h>

// A double has over twice the precision of each smaller format, so rounding twice is harmless.
double real_add(double a, double b) { return a + b; }
double real_subtract(double a, double b) { return a - b; }
double real_multiply(double a, double b) { return a * b; }
double real_divide(double a, double b) { return a / b; }
double real_negate(double a) { return -a; }

double real_minimum(double a, double b) {
  if (isnan(a) || isnan(b))
    return NAN;
  return a < b || (a == b && signbit(a)) ? a : b;
}

double real_maximum(double a, double b) { return -real_minimum(-a, -b); }

// The function's own error, in roundings. A narrow type is computed in f32 and rounded, or else by
// a formula of a few steps.
static double own_error(Accuracy accuracy, Elem elem, double magnitude) {
  static const struct {
    double wide, narrow;
  } roundings[] = {[ACCURACY_LIBRARY] = {64, 3},
                   [ACCURACY_ABSOLUTE] = {64, 3},
                   [ACCURACY_SERIES] = {4096, 3},
                   [ACCURACY_REWRITTEN] = {4, 2}};
  if (accuracy == ACCURACY_ABSOLUTE)
    magnitude = fmax(magnitude, 1);

  return (elem.width >= 32 ? roundings[accuracy].wide : roundings[accuracy].narrow) *
             rounding_error(elem.format, magnitude) +
         flush_error(elem.format);
}

// Whether no product of two such numbers overflows or underflows.
static bool is_tame_factor(Elem elem, double magnitude) {
  return magnitude == 0 || (magnitude >= sqrt(float_smallest_normal(elem.format)) &&
                            magnitude <= sqrt(float_largest(elem.format)));
}

// Real functions

typedef struct {
  double at[6];
  int count;
} Samples;

// The ends of the lane's interval, and the places within it where a monotone curve may turn.
static Samples turning_points(Elem elem, Lane lane) {
  Interval interval = lane_interval(elem, lane);
  Samples samples = {{interval.low, interval.high}, 1 + (interval.low < interval.high)};
  static const double turns[] = {-1, -0.0, 0, 1};
  for (int i = 0; i < 4 && lane.state != LANE_EXACT; i++)
    if (interval.low <= turns[i] && turns[i] <= interval.high)
      samples.at[samples.count++] = turns[i];
  return samples;
}

static double apply(const RealFunction *function, double x, double y) {
  return function->unary ? function->unary(x) : function->binary(x, y);
}

static Interval monotone_image(const RealFunction *function, Elem in, Lane a, Lane b) {
  Samples xs = turning_points(in, a), ys = turning_points(in, b);
  double first = apply(function, xs.at[0], ys.at[0]);
  Interval image = {first, first};
  for (int i = 1; i < xs.count * ys.count; i++) {
    double value = apply(function, xs.at[i % xs.count], ys.at[i / xs.count]);
    if (isnan(value) != isnan(first))
      return UNBOUNDED;
    image = (Interval){real_minimum(image.low, value), real_maximum(image.high, value)};
  }
  return image;
}

// The function's values over all that the operands may be.
static Interval image_of(const RealFunction *function, Elem in, Lane a, Lane b) {
  if (state_join(a.state, b.state) == LANE_EXACT)
    return monotone_image(function, in, a, b);
  Interval x = lane_interval(in, a);
  switch (function->curve) {
  case CURVE_UNKNOWN:
    return UNBOUNDED;
  case CURVE_GENTLE: {
    double value = function->unary(lane_real(in, a));
    return interval_widened((Interval){value, value}, lane_error(a));
  }
  case CURVE_TANGENT: // it falls only at a pole, and those are pi apart
    if (x.high - x.low > 3 || tan(x.low) > tan(x.high))
      return UNBOUNDED;
    break;
  case CURVE_POWER:
    // Of a negative base, only a whole exponent gives a number.
    if (x.low <= 0 && lane_error(b) > 0 &&
        !(x.high < 0 && ceil(lane_interval(in, b).low) > lane_interval(in, b).high))
      return UNBOUNDED;
    break;
  default:
    break;
  }
  return monotone_image(function, in, a, b);
}

// Rounding is monotone too, so the results are those between the rounded ends.
static Lane bound_rounded(Elem out, Lane result, Interval image) {
  if (float_info(out.format)->specials != SPECIALS_IEEE &&
      interval_magnitude(image) > float_largest(out.format))
    return lane_degrade(result, LANE_INEXACT);
  Lane low = lane_from_real(out, image.low), high = lane_from_real(out, image.high);
  if (lane_same(out, low, high) && lane_same(out, low, result))
    return result;
  return lane_within(out, result, (Interval){lane_real(out, low), lane_real(out, high)});
}

static Lane bound_rewritten(Curve curve, Elem in, Lane a, Lane b, Elem out, Lane result,
                            Interval image) {
  double size = interval_magnitude(image);
  if (isnan(size))
    return lane_within(out, result, image);
  if (curve == CURVE_SUM)
    size = interval_magnitude(lane_interval(in, a)) + interval_magnitude(lane_interval(in, b));
  bool wild = curve == CURVE_PRODUCT && !(is_tame_factor(in, fabs(lane_real(in, a))) &&
                                          is_tame_factor(in, fabs(lane_real(in, b))));
  if (wild || size > float_largest(out.format) / 2)
    return lane_degrade(result, LANE_INEXACT);
  return lane_within(out, result,
                     interval_widened(image, own_error(ACCURACY_REWRITTEN, out, size)));
}

Lane bound_real(RealFunction function, Elem in, Lane a, Lane b, Elem out, Lane result) {
  LaneState state = state_join(a.state, b.state);
  bool rounded = function.accuracy >= ACCURACY_ROUNDED;
  if (state == LANE_EXACT && rounded)
    return result;
  if (!lane_is_known(a) || !lane_is_known(b))
    return lane_degrade(result, state);
  Interval image = image_of(&function, in, a, b);
  if (rounded)
    return bound_rounded(out, result, image);
  if (function.accuracy == ACCURACY_REWRITTEN)
    return bound_rewritten(function.curve, in, a, b, out, result, image);
  // A formula such as (exp x + exp -x) / 2 overflows a little before its result does.
  double size = interval_magnitude(image);
  if (float_info(out.format)->specials == SPECIALS_IEEE && isfinite(lane_real(out, result)) &&
      size > float_largest(out.format) / 2)
    return lane_degrade(result, LANE_INEXACT);
  return lane_within(out, result, interval_widened(image, own_error(function.accuracy, out, size)));
}

// Complex functions

// An operand, and the circle around it on which the function is sampled.
typedef struct {
  double complex center;
  double error, radius;
} Disc;

static Disc disc_of(Elem elem, Lane lane) {
  double complex center = lane_complex(elem, lane);
  double size = cabs(center);
  // A formula rounds its first steps, as if the operand had an error.
  double error = lane_disc(elem, lane) + 2 * unit_roundoff(elem.format) * size;
  // On a smaller circle the rounding of doubles would hide the slope.
  return (Disc){center, error, fmax(2 * error, size * 0x1p-26)};
}

static double complex apply_complex(const ComplexFunction *function, double complex x,
                                    double complex y) {
  return function->unary ? function->unary(x) : function->binary(x, y);
}

// By Schwarz's lemma an analytic function moves, at a fraction of the radius, by at most that
// fraction of what it moves on the circle. Its mean on the circle is its value at the center, which
// fails where a pole or a branch cut is inside. Four samples stand for the circle, with a factor of
// two to spare.
static double propagated_error(const ComplexFunction *function, Disc x, Disc y,
                               double complex value) {
  static const double complex directions[] = {1, I, -1, -I};
  int count = function->unary ? 4 : 16;
  double complex total = 0;
  double farthest = 0;
  for (int i = 0; i < count; i++) {
    double complex move = apply_complex(function, x.center + x.radius * directions[i % 4],
                                        y.center + y.radius * directions[i / 4]) -
                          value;
    total += move;
    farthest = fmax(farthest, fabs(creal(move)) + fabs(cimag(move)));
  }
  if (!(cabs(total) / count <= farthest / 32 + cabs(value) * 0x1p-48))
    return INFINITY;
  double fraction = fmax(x.error ? x.error / x.radius : 0, y.error ? y.error / y.radius : 0);
  return 2 * fraction * farthest;
}

Lane bound_complex(ComplexFunction function, Elem in, Lane a, Lane b, Elem out, Lane result) {
  if (!lane_is_known(a) || !lane_is_known(b) || result.state > LANE_INEXACT)
    return lane_degrade(result, state_join(a.state, b.state));
  Disc x = disc_of(in, a), y = disc_of(in, b);
  double complex value = apply_complex(&function, x.center, y.center);
  // The usual formulas for two operands square their parts. And a large circle could span a period.
  bool tame = (function.unary ||
               (is_tame_factor(in, cabs(x.center)) && is_tame_factor(in, cabs(y.center)))) &&
              (function.is_product || fmax(x.radius, y.radius) <= 0.25) &&
              cabs(value) <= float_largest(out.format) / 4;
  if (!tame)
    return lane_degrade(result, LANE_INEXACT);
  Accuracy accuracy = function.is_product ? ACCURACY_REWRITTEN : ACCURACY_LIBRARY;
  return lane_near(out, result, value,
                   propagated_error(&function, x, y, value) +
                       own_error(accuracy, out, cabs(value)));
}
