#include "ir/float_format.h"

#include <float.h>
#include <math.h>
#include <string.h>

const FloatInfo *float_info(FloatFormat format) {
  static const FloatInfo infos[FORMAT_COUNT] = {
      [FORMAT_F32] = {"f32", 32, 8, 23, 127, SPECIALS_IEEE},
      [FORMAT_F64] = {"f64", 64, 11, 52, 1023, SPECIALS_IEEE},
      [FORMAT_F16] = {"f16", 16, 5, 10, 15, SPECIALS_IEEE},
      [FORMAT_BF16] = {"bf16", 16, 8, 7, 127, SPECIALS_IEEE},
      [FORMAT_F8E5M2] = {"f8E5M2", 8, 5, 2, 15, SPECIALS_IEEE},
      [FORMAT_F8E4M3] = {"f8E4M3", 8, 4, 3, 7, SPECIALS_IEEE},
      [FORMAT_F8E3M4] = {"f8E3M4", 8, 3, 4, 3, SPECIALS_IEEE},
      [FORMAT_F8E4M3FN] = {"f8E4M3FN", 8, 4, 3, 7, SPECIALS_NAN_ALL_ONES},
      [FORMAT_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 5, 2, 16, SPECIALS_NAN_NEG_ZERO},
      [FORMAT_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, 3, 8, SPECIALS_NAN_NEG_ZERO},
      [FORMAT_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, 3, 11, SPECIALS_NAN_NEG_ZERO},
      [FORMAT_F8E8M0FNU] = {"f8E8M0FNU", 8, 8, 0, 127, SPECIALS_POWERS},
      [FORMAT_F6E2M3FN] = {"f6E2M3FN", 6, 2, 3, 1, SPECIALS_NONE},
      [FORMAT_F6E3M2FN] = {"f6E3M2FN", 6, 3, 2, 3, SPECIALS_NONE},
      [FORMAT_F4E2M1FN] = {"f4E2M1FN", 4, 2, 1, 1, SPECIALS_NONE},
  };
  return &infos[format];
}

static uint64_t sign_bit(const FloatInfo *info) {
  return info->specials == SPECIALS_POWERS ? 0 : (uint64_t)1 << (info->width - 1);
}

static uint64_t largest_bits(const FloatInfo *info) {
  uint64_t all_ones = ((uint64_t)1 << (info->exponent_bits + info->mantissa_bits)) - 1;
  if (info->specials == SPECIALS_IEEE)
    return all_ones - ((uint64_t)1 << info->mantissa_bits);
  bool top_is_nan = info->specials == SPECIALS_NAN_ALL_ONES || info->specials == SPECIALS_POWERS;
  return all_ones - top_is_nan;
}

// NaN, or infinity where the format has one and `infinite` is set.
static uint64_t special_bits(const FloatInfo *info, uint64_t sign, bool infinite) {
  uint64_t past_largest = largest_bits(info) + 1;
  switch (info->specials) {
  case SPECIALS_IEEE:
    return sign | past_largest | (infinite ? 0 : (uint64_t)1 << (info->mantissa_bits - 1));
  case SPECIALS_NAN_NEG_ZERO:
    return sign_bit(info);
  case SPECIALS_NONE:
    return infinite ? sign | largest_bits(info) : 0;
  default:
    return sign | past_largest;
  }
}

double float_decode(FloatFormat format, uint64_t bits) {
  if (format == FORMAT_F32 || format == FORMAT_BF16) {
    float value;
    memcpy(&value, &(uint32_t){(uint32_t)bits << (format == FORMAT_F32 ? 0 : 16)}, sizeof value);
    return isnan(value) ? copysign((double)NAN, value) : value;
  }
  if (format == FORMAT_F64) {
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
  }
  const FloatInfo *info = float_info(format);
  double sign = bits & sign_bit(info) ? -1 : 1;
  uint64_t magnitude = bits & ~sign_bit(info), largest = largest_bits(info);
  if (info->specials == SPECIALS_NAN_NEG_ZERO && bits == sign_bit(info))
    return NAN;
  if (magnitude > largest)
    return copysign(info->specials == SPECIALS_IEEE && magnitude == largest + 1 ? INFINITY : NAN,
                    sign);
  uint64_t implicit_one = (uint64_t)1 << info->mantissa_bits;
  uint64_t mantissa = magnitude & (implicit_one - 1);
  int exponent = (int)(magnitude >> info->mantissa_bits);
  if (exponent > 0 || info->specials == SPECIALS_POWERS)
    mantissa |= implicit_one;
  else
    exponent = 1;
  return sign * ldexp((double)mantissa, exponent - info->bias - info->mantissa_bits);
}

uint64_t float_encode(FloatFormat format, double value) {
  if (format == FORMAT_F32 && fabs(value) <= FLT_MAX) {
    uint32_t bits;
    memcpy(&bits, &(float){(float)value}, sizeof bits);
    return bits;
  }
  if (format == FORMAT_F64) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
  }
  const FloatInfo *info = float_info(format);
  uint64_t sign = signbit(value) ? sign_bit(info) : 0;
  bool powers = info->specials == SPECIALS_POWERS;
  if (!isfinite(value) || (powers && value <= 0))
    return special_bits(info, sign, isinf(value));
  int lowest = powers ? -info->bias : 1 - info->bias;
  int exponent = value == 0 || ilogb(value) < lowest ? lowest : ilogb(value);
  // With the implicit one included, a carry out of the mantissa lands in the exponent.
  uint64_t significand = (uint64_t)nearbyint(ldexp(fabs(value), info->mantissa_bits - exponent));
  uint64_t magnitude = ((uint64_t)(exponent - lowest) << info->mantissa_bits) + significand;
  if (powers && magnitude > 0)
    magnitude--;
  if (magnitude > largest_bits(info))
    return special_bits(info, sign, true);
  return magnitude == 0 && info->specials == SPECIALS_NAN_NEG_ZERO ? 0 : sign | magnitude;
}

uint64_t float_encode_integer(FloatFormat format, bool negative, uint64_t magnitude) {
  // Keep the bits that a double drops as one sticky bit.
  if (format != FORMAT_F64 && magnitude >> 53 && magnitude & 0x7FF)
    magnitude = (magnitude & ~(uint64_t)0x7FF) | 0x800;
  return float_encode(format, negative ? -(double)magnitude : (double)magnitude);
}

double float_largest(FloatFormat format) {
  if (format == FORMAT_F32)
    return FLT_MAX;
  return float_decode(format, largest_bits(float_info(format)));
}

double float_smallest_normal(FloatFormat format) {
  if (format == FORMAT_F32)
    return FLT_MIN;
  return ldexp(1, 1 - float_info(format)->bias);
}
