// Complex functions that C lacks.
#ifndef HLOFUZZ_DIALECTS_COMMON_COMPLEX_FUNCTIONS_H
#define HLOFUZZ_DIALECTS_COMMON_COMPLEX_FUNCTIONS_H

double _Complex complex_rsqrt(double _Complex z);
// These two avoid the cancellation that the plain formulas have near 0.
double _Complex complex_expm1(double _Complex z);
double _Complex complex_log1p(double _Complex z);
double _Complex complex_atan2(double _Complex y, double _Complex x);

#endif
