#include "dialects/chlo/special_functions.h"

#include <math.h>

static const double pi = 3.14159265358979323846;

// B2, B4, ..., for asymptotic series, which reach double precision from ASYMPTOTIC_START on.
enum { BERNOULLI_COUNT = 8, ASYMPTOTIC_START = 24 };
static const double bernoulli[BERNOULLI_COUNT] = {1.0 / 6,  -1.0 / 30,     1.0 / 42, -1.0 / 30,
                                                  5.0 / 66, -691.0 / 2730, 7.0 / 6,  -3617.0 / 510};

// Newton's method. In the tails it solves log erfc y = log(1 - x), which is well conditioned.
double inverse_erf(double x) {
  enum { STEPS = 8 };
  double target = fabs(x);
  if (!(target < 1))
    return target == 1 ? copysign(INFINITY, x) : NAN;
  double y = target < 0.5 ? target : sqrt(-log(1 - target));
  for (int i = 0; i < STEPS; i++) {
    double slope = 2 / sqrt(pi) * exp(-y * y);
    y -= (target < 0.5 ? erf(y) - target : erfc(y) * log((1 - target) / erfc(y))) / slope;
  }
  return copysign(y, x);
}

double digamma(double x) {
  if (x <= 0)
    return x == floor(x) ? NAN : digamma(1 - x) - pi / tan(pi * (x - round(x)));
  // Near the root the terms cancel.
  long double sum = 0, y = x;
  while (y < ASYMPTOTIC_START)
    sum -= 1 / y++;
  long double power = 1;
  for (int k = 1; k <= BERNOULLI_COUNT; k++) {
    power *= y * y;
    sum -= bernoulli[k - 1] / (2 * k * power);
  }
  return (double)(sum + logl(y) - 1 / (2 * y));
}

// Euler-Maclaurin summation.
double hurwitz_zeta(double s, double q) {
  enum { LOWEST_Q = -200 };
  if (s == 1)
    return INFINITY;
  if (!(s > 1) || (q <= 0 && s != floor(s)))
    return NAN;
  if (q <= 0 && q == floor(q))
    return fmod(s, 2) == 0 ? INFINITY : NAN;
  if (!(q > LOWEST_Q))
    return NAN;
  int direct_terms = ASYMPTOTIC_START + (q < 0 ? (int)-q : 0);
  double sum = 0, rest = q + direct_terms, power = pow(rest, -s);
  for (int k = 0; k < direct_terms; k++)
    sum += pow(q + k, -s);
  sum += pow(rest, 1 - s) / (s - 1) + power / 2;
  double term = power * s / (2 * rest);
  for (int k = 1; k <= BERNOULLI_COUNT && power > 0; k++) {
    sum += bernoulli[k - 1] * term;
    term *= (s + 2 * k - 1) / ((2 * k + 1) * rest) * (s + 2 * k) / ((2 * k + 2) * rest);
  }
  return sum;
}

double polygamma(double order, double x) {
  if (order < 0 || order != floor(order))
    return NAN;
  if (order == 0)
    return digamma(x);
  return (fmod(order, 2) == 0 ? -1 : 1) * tgamma(order + 1) * hurwitz_zeta(order + 1, x);
}

// The power series near 0, and Hankel's expansion far from it.
double scaled_bessel_i1(double x) {
  enum { POWER_TERMS = 50, HANKEL_TERMS = 24 };
  double size = fabs(x), term = 1, sum = 1;
  if (size < ASYMPTOTIC_START) {
    for (int k = 1; k < POWER_TERMS; k++) {
      term *= size * size / (4 * k * (k + 1));
      sum += term;
    }
    return x / 2 * sum * exp(-size);
  }
  for (int k = 1; k < HANKEL_TERMS; k++) {
    term *= ((2 * k - 1) * (2 * k - 1) - 4) / (8 * k * size);
    sum += term;
  }
  return copysign(sum / sqrt(2 * pi) / sqrt(size), x);
}
