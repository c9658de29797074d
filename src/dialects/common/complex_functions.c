#include "dialects/common/complex_functions.h"

#include <complex.h>
#include <math.h>

double complex complex_rsqrt(double complex z) { return 1 / csqrt(z); }

double complex complex_expm1(double complex z) {
  double x = creal(z), y = cimag(z), half = sin(y / 2);
  return __builtin_complex(expm1(x) * cos(y) - 2 * half * half, y == 0 ? y : exp(x) * sin(y));
}

double complex complex_log1p(double complex z) {
  double x = creal(z), y = cimag(z);
  if (!(cabs(z) < 0.5))
    return clog(__builtin_complex(1 + x, y));
  return __builtin_complex(log1p(x * (2 + x) + y * y) / 2, atan2(y, 1 + x));
}

double complex complex_atan2(double complex y, double complex x) {
  return -I * clog((x + I * y) / csqrt(x * x + y * y));
}
