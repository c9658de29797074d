// Special functions that C's library lacks, in double precision.
#ifndef HLOFUZZ_DIALECTS_CHLO_SPECIAL_FUNCTIONS_H
#define HLOFUZZ_DIALECTS_CHLO_SPECIAL_FUNCTIONS_H

double inverse_erf(double x);
double digamma(double x);
// The sum of (q + k)^-s over k = 0, 1, ... NaN where it diverges, or where q is far below 0.
double hurwitz_zeta(double s, double q);
double polygamma(double order, double x);
// exp(-|x|) I1(x).
double scaled_bessel_i1(double x);

#endif
