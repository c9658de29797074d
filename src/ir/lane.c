#include "ir/lane.h"

#include <complex.h>
#include <math.h>

Lane lane_from_real(Elem elem, double value) { return (Lane){float_encode(elem.format, value)}; }

Lane lane_from_complex(Elem elem, double complex value) {
  return (Lane){float_encode(elem.format, creal(value)), float_encode(elem.format, cimag(value))};
}

Lane lane_from_number(Elem elem, double value) {
  return elem_is_integer(elem) ? lane_from_int(elem, (uint64_t)(int64_t)value)
                               : lane_from_real(elem, value);
}

int64_t lane_int(Elem elem, Lane lane) {
  return elem_is_unsigned(elem) ? (int64_t)lane.bits : sign_extend(lane.bits, elem.width);
}

double lane_real(Elem elem, Lane lane) {
  if (!elem_is_integer(elem))
    return float_decode(elem.format, lane.bits);
  return elem_is_unsigned(elem) ? (double)lane.bits : (double)lane_int(elem, lane);
}

double complex lane_complex(Elem elem, Lane lane) {
  double imag = elem.kind == ELEM_COMPLEX ? float_decode(elem.format, lane.imag) : 0;
  return __builtin_complex(lane_real(elem, lane), imag);
}

// StableHLO spec, convert: where the source value "cannot be exactly represented in the
// destination type, the behavior is TBD". The concrete value is that of StableHLO's interpreter.
static Lane unless_changed(Lane lane, bool changed, LaneState state) {
  return changed ? lane_degrade(lane, state) : lane;
}

static Lane convert_integer(Elem from, Elem to, Lane lane) {
  int64_t value = lane_int(from, lane);
  bool negative = !elem_is_unsigned(from) && value < 0;
  if (elem_is_integer(to)) {
    Lane result = lane_from_int(to, (uint64_t)value);
    bool result_negative = !elem_is_unsigned(to) && lane_int(to, result) < 0;
    return unless_changed(result, lane_int(to, result) != value || result_negative != negative,
                          LANE_UNSPECIFIED);
  }
  uint64_t magnitude = negative ? -(uint64_t)value : (uint64_t)value;
  Lane result = {float_encode_integer(to.format, negative, magnitude)};
  double rounded = fabs(lane_real(to, result));
  return unless_changed(result, !(rounded < 0x1p64) || (uint64_t)rounded != magnitude,
                        LANE_INEXACT);
}

static Lane real_to_integer(double value, Elem to) {
  bool is_unsigned = elem_is_unsigned(to);
  double whole = trunc(value), end = ldexp(1, to.width - !is_unsigned);
  if (whole >= (is_unsigned ? 0 : -end) && whole < end)
    return lane_from_int(to, whole < 0 ? (uint64_t)(int64_t)whole : (uint64_t)whole);
  uint64_t largest = is_unsigned ? width_mask(to.width) : (uint64_t)signed_max(to.width);
  uint64_t saturated = isnan(value) ? 0 : value > 0 ? largest : ~largest;
  return lane_degrade(lane_from_int(to, saturated), LANE_UNSPECIFIED);
}

static bool real_same(double a, double b) {
  return (isnan(a) && isnan(b)) || (a == b && signbit(a) == signbit(b));
}

static Lane convert_inexact(double complex value, Elem to) {
  if (elem_is_integer(to))
    return real_to_integer(creal(value), to);
  bool to_complex = to.kind == ELEM_COMPLEX;
  Lane result = to_complex ? lane_from_complex(to, value) : lane_from_real(to, creal(value));
  double complex kept = lane_complex(to, result);
  bool same =
      real_same(creal(kept), creal(value)) && (!to_complex || real_same(cimag(kept), cimag(value)));
  return unless_changed(result, !same, LANE_INEXACT);
}

Lane lane_convert(Elem from, Elem to, Lane lane) {
  if (elem_equal(from, to))
    return lane;
  double complex value = lane_complex(from, lane);
  Lane result;
  if (elem_is_bool(to)) // the spec drops the imaginary part, and XLA tests it too
    result = unless_changed((Lane){creal(value) != 0}, creal(value) == 0 && cimag(value) != 0,
                            LANE_UNSPECIFIED);
  else if (elem_is_integer(from))
    result = convert_integer(from, to, lane);
  else
    result = convert_inexact(value, to);
  return lane_degrade(result, lane.state);
}

bool lane_same(Elem elem, Lane a, Lane b) {
  if (a.bits == b.bits && a.imag == b.imag)
    return true;
  if (elem_is_integer(elem))
    return false;
  double complex x = lane_complex(elem, a), y = lane_complex(elem, b);
  return real_same(creal(x), creal(y)) && real_same(cimag(x), cimag(y));
}
