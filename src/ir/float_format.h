// Binary floating-point formats of up to 64 bits. A double holds every value of each exactly.
#ifndef HLOFUZZ_IR_FLOAT_FORMAT_H
#define HLOFUZZ_IR_FLOAT_FORMAT_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
  FORMAT_F32,
  FORMAT_F64,
  FORMAT_F16,
  FORMAT_BF16,
  FORMAT_F8E5M2,
  FORMAT_F8E4M3,
  FORMAT_F8E3M4,
  FORMAT_F8E4M3FN,
  FORMAT_F8E5M2FNUZ,
  FORMAT_F8E4M3FNUZ,
  FORMAT_F8E4M3B11FNUZ,
  FORMAT_F8E8M0FNU,
  FORMAT_F6E2M3FN,
  FORMAT_F6E3M2FN,
  FORMAT_F4E2M1FN,
  FORMAT_COUNT,
} FloatFormat;

typedef enum {
  SPECIALS_IEEE,         // infinities and NaNs at the top exponent
  SPECIALS_NAN_ALL_ONES, // no infinity
  SPECIALS_NAN_NEG_ZERO, // no infinity, and NaN in place of -0
  SPECIALS_NONE,         // finite values only
  SPECIALS_POWERS,       // positive powers of two, and NaN as all ones
} FloatSpecials;

typedef struct {
  const char *name;
  int width, exponent_bits, mantissa_bits, bias;
  FloatSpecials specials;
} FloatInfo;

const FloatInfo *float_info(FloatFormat format);
double float_decode(FloatFormat format, uint64_t bits);
// Rounds to nearest, ties to even. Overflow gives infinity, else NaN, else the largest value.
uint64_t float_encode(FloatFormat format, double value);
// Rounds once, where a conversion through double would round twice.
uint64_t float_encode_integer(FloatFormat format, bool negative, uint64_t magnitude);
double float_largest(FloatFormat format);
double float_smallest_normal(FloatFormat format);

#endif
