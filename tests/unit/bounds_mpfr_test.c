// Whichever values within their bounds the operands have, the result that MPFR computes from them
// is within the result's bound.
#include "gen/numbers.h"
#include "support/lane_programs.h"
#include "support/referee.h"

#include <complex.h>

enum { LANES = 200, TERMS = 10 };
#define ROW "tensor<200x$>"

static const FloatFormat formats[] = {FORMAT_F32,        FORMAT_F64,      FORMAT_F16,
                                      FORMAT_BF16,       FORMAT_F8E4M3FN, FORMAT_F8E5M2,
                                      FORMAT_F8E4M3FNUZ, FORMAT_F6E2M3FN};

typedef struct {
  Arena arena;
  Choices choices;
  int checked, known;                // lanes, and those of them that had a bound
  Lane x[LANES], y[LANES];           // as the interpreter gets them
  Lane true_x[LANES], true_y[LANES]; // values within those bounds
} Sampler;

static double fraction(Choices *choices) { return ldexp((double)choose_bits(choices), -63) - 1; }

// Exact, tight or so wide that it spans poles and the edges of domains.
static Lane draw_real(Choices *choices, Elem elem, int boundary_percent, Lane *truth) {
  Lane lane = choose_percent(choices, 50)
                  ? random_lane(choices, elem, boundary_percent)
                  : lane_from_real(elem, ldexp(fraction(choices), choose_between(choices, -3, 3)));
  double value = lane_real(elem, *truth = lane);
  if (choose_percent(choices, 30) || !isfinite(value))
    return lane;
  double error = ldexp(fmax(fabs(value), choose_percent(choices, 20)),
                       -choose_below(choices, float_info(elem.format)->mantissa_bits + 2));
  double offset = choose_percent(choices, 50) ? copysign(1, fraction(choices)) : fraction(choices);
  Lane moved = lane_from_real(elem, value + offset * error);
  if (fabs(lane_real(elem, moved) - value) <= error)
    *truth = moved;
  return lane_near(elem, lane, value, error);
}

static Lane draw(Choices *choices, Elem elem, int boundary_percent, Lane *truth) {
  Lane lane = draw_real(choices, elem_part(elem), boundary_percent, truth), true_imag;
  if (elem.kind != ELEM_COMPLEX)
    return lane;
  lane = lane_from_parts(lane, draw_real(choices, elem_part(elem), boundary_percent, &true_imag));
  truth->imag = true_imag.bits;
  return lane;
}

static void draw_operands(Sampler *s, Elem elem, int boundary_percent) {
  arena_reset(&s->arena);
  for (int i = 0; i < LANES; i++) {
    s->x[i] = draw(&s->choices, elem, boundary_percent, &s->true_x[i]);
    s->y[i] = draw(&s->choices, elem, boundary_percent, &s->true_y[i]);
  }
}

static const Tensor *run(Sampler *s, Elem elem, const char *in, const char *out, const char *body,
                         bool relaxed) {
  return run_on_lanes(lane_program(&s->arena, elem, in, out, body), s->x, s->y,
                      (EvalOptions){.relaxed_floats = relaxed});
}

static void assert_allowed(Sampler *s, const char *what, Elem elem, Lane lane, Lane truth) {
  s->checked++;
  s->known += lane_is_known(lane);
  if (lane_is_known(lane) && !lanes_overlap(elem, lane, truth))
    fail_msg("%s in %s: %s +- %g does not allow %s", what, elem_text(&s->arena, elem),
             lane_text(&s->arena, elem, lane), lane_disc(elem, lane),
             lane_text(&s->arena, elem, truth));
}

// So that an interpreter that gives no bounds does not pass.
static void assert_known(Sampler *s, const char *what, int percent) {
  if (s->known * 100 < s->checked * percent)
    fail_msg("%s: only %d of %d lanes have a bound", what, s->known, s->checked);
  s->known = s->checked = 0;
  arena_free(&s->arena);
}

static void load(mpfr_ptr to, Elem elem, Lane lane) {
  mpfr_set_d(to, lane_real(elem, lane), MPFR_RNDN);
}

static Lane rounded(Elem elem, mpfr_srcptr value) {
  return lane_from_real(elem, referee_value(elem.format, value));
}

// Real functions

// MPFR's own gives +inf for -0, and IEEE 754's -inf.
static int reciprocal_sqrt(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  mpfr_sqrt(result, x, mode);
  return mpfr_ui_div(result, 1, result, mode);
}

static int logistic(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  mpfr_neg(result, x, mode);
  mpfr_exp(result, result, mode);
  mpfr_add_ui(result, result, 1, mode);
  return mpfr_ui_div(result, 1, result, mode);
}

static int log_gamma(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t mode) {
  return mpfr_lgamma(result, &(int){0}, x, mode);
}

static int maximum(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode) {
  return mpfr_unordered_p(x, y) ? mpfr_add(result, x, y, mode) : mpfr_max(result, x, y, mode);
}

static int square_plus(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t mode) {
  return mpfr_fma(result, x, x, y, mode);
}

typedef struct {
  const char *op;
  int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
} Function;

// The first CHAINED ones make up the chains.
enum { CHAINED = 14 };
static const Function functions[] = {{"stablehlo.add", NULL, mpfr_add},
                                     {"stablehlo.subtract", NULL, mpfr_sub},
                                     {"stablehlo.multiply", NULL, mpfr_mul},
                                     {"stablehlo.divide", NULL, mpfr_div},
                                     {"stablehlo.maximum", NULL, maximum},
                                     {"stablehlo.power", NULL, mpfr_pow},
                                     {"stablehlo.exponential", mpfr_exp},
                                     {"stablehlo.log", mpfr_log},
                                     {"stablehlo.sine", mpfr_sin},
                                     {"stablehlo.tan", mpfr_tan},
                                     {"stablehlo.sqrt", mpfr_sqrt},
                                     {"stablehlo.abs", mpfr_abs},
                                     {"stablehlo.tanh", mpfr_tanh},
                                     {"stablehlo.negate", mpfr_neg},
                                     {"stablehlo.atan2", NULL, mpfr_atan2},
                                     {"stablehlo.remainder", NULL, mpfr_fmod},
                                     {"stablehlo.cosine", mpfr_cos},
                                     {"stablehlo.cbrt", mpfr_cbrt},
                                     {"stablehlo.rsqrt", reciprocal_sqrt},
                                     {"stablehlo.logistic", logistic},
                                     {"stablehlo.exponential_minus_one", mpfr_expm1},
                                     {"stablehlo.log_plus_one", mpfr_log1p},
                                     {"stablehlo.floor", mpfr_rint_floor},
                                     {"stablehlo.ceil", mpfr_rint_ceil},
                                     {"stablehlo.round_nearest_afz", mpfr_rint_round},
                                     {"stablehlo.round_nearest_even", mpfr_rint_roundeven},
                                     {"chlo.acos", mpfr_acos},
                                     {"chlo.acosh", mpfr_acosh},
                                     {"chlo.asin", mpfr_asin},
                                     {"chlo.asinh", mpfr_asinh},
                                     {"chlo.atan", mpfr_atan},
                                     {"chlo.atanh", mpfr_atanh},
                                     {"chlo.cosh", mpfr_cosh},
                                     {"chlo.sinh", mpfr_sinh},
                                     {"chlo.tan", mpfr_tan},
                                     {"chlo.erf", mpfr_erf},
                                     {"chlo.erfc", mpfr_erfc},
                                     {"chlo.square", mpfr_sqr},
                                     {"chlo.lgamma", log_gamma},
                                     {"chlo.digamma", mpfr_digamma},
                                     {"arith.addf", NULL, mpfr_add},
                                     {"arith.subf", NULL, mpfr_sub},
                                     {"arith.mulf", NULL, mpfr_mul},
                                     {"arith.divf", NULL, mpfr_div},
                                     {"arith.maximumf", NULL, maximum},
                                     {"arith.minnumf", NULL, mpfr_min},
                                     {"math.powf", NULL, mpfr_pow},
                                     {"math.atan2", NULL, mpfr_atan2},
                                     {"math.copysign", NULL, mpfr_copysign},
                                     {"math.fma", NULL, square_plus},
                                     {"math.acos", mpfr_acos},
                                     {"math.acosh", mpfr_acosh},
                                     {"math.asin", mpfr_asin},
                                     {"math.asinh", mpfr_asinh},
                                     {"math.atan", mpfr_atan},
                                     {"math.atanh", mpfr_atanh},
                                     {"math.cbrt", mpfr_cbrt},
                                     {"math.cos", mpfr_cos},
                                     {"math.cosh", mpfr_cosh},
                                     {"math.erf", mpfr_erf},
                                     {"math.erfc", mpfr_erfc},
                                     {"math.exp", mpfr_exp},
                                     {"math.exp2", mpfr_exp2},
                                     {"math.expm1", mpfr_expm1},
                                     {"math.log", mpfr_log},
                                     {"math.log10", mpfr_log10},
                                     {"math.log1p", mpfr_log1p},
                                     {"math.log2", mpfr_log2},
                                     {"math.rsqrt", reciprocal_sqrt},
                                     {"math.sin", mpfr_sin},
                                     {"math.sinh", mpfr_sinh},
                                     {"math.tan", mpfr_tan},
                                     {"math.tanh", mpfr_tanh},
                                     {"math.trunc", mpfr_rint_trunc}};

static const char *op_line(Arena *arena, const Function *function, const char *result,
                           const char *operand) {
  bool is_fma = function->binary == square_plus;
  return arena_printf(arena, "%s = \"%s\"(%s%s) : (" ROW "%s%s) -> " ROW "\n", result, function->op,
                      operand,
                      is_fma             ? ", %x, %y"
                      : function->binary ? ", %y"
                                         : "",
                      function->binary ? ", " ROW : "", is_fma ? ", " ROW : "");
}

static void apply(const Function *function, mpfr_ptr x, mpfr_srcptr y) {
  if (function->unary)
    function->unary(x, x, MPFR_RNDN);
  else
    function->binary(x, x, y, MPFR_RNDN);
}

static void each_real_function_keeps_its_bound(void **state) {
  (void)state;
  Sampler s = {.choices = choices_from_seed(1)};
  REAL(x);
  REAL(y);
  for (const Function *function = functions; function < functions + COUNT_OF(functions);
       function++) {
    for (int format = 0; format < COUNT_OF(formats); format++) {
      Elem elem = elem_float(formats[format]);
      draw_operands(&s, elem, 30);
      const Tensor *result =
          run(&s, elem, ROW, ROW, op_line(&s.arena, function, "%r", "%x"), false);
      for (int i = 0; i < LANES; i++) {
        load(x, elem, s.true_x[i]);
        load(y, elem, s.true_y[i]);
        if (lane_is_known(result->lanes[i]))
          apply(function, x, y);
        assert_allowed(&s, function->op, elem, result->lanes[i], rounded(elem, x));
      }
    }
    assert_known(&s, function->op, 10);
  }
}

// Strict floats round after each op. Relaxed ones may keep any precision, so MPFR keeps all of its.
static void chains_keep_their_bounds(void **state) {
  (void)state;
  enum { LENGTH = 5 };
  static const char *const names[LENGTH + 1] = {"%x", "%a", "%b", "%c", "%d", "%r"};
  Sampler s = {.choices = choices_from_seed(2)};
  REAL(x);
  REAL(y);
  for (int round = 0; round < 300; round++) {
    Elem elem = elem_float(formats[round / 2 % 4]);
    bool relaxed = round % 2;
    draw_operands(&s, elem, 10);
    const Function *chain[LENGTH];
    Buffer body = {.arena = &s.arena};
    for (int step = 0; step < LENGTH; step++) {
      chain[step] = &functions[choose_below(&s.choices, CHAINED)];
      buffer_puts(&body, op_line(&s.arena, chain[step], names[step + 1], names[step]));
    }
    const Tensor *result = run(&s, elem, ROW, ROW, buffer_text(&body), relaxed);
    for (int i = 0; i < LANES; i++) {
      load(x, elem, s.true_x[i]);
      load(y, elem, s.true_y[i]);
      for (int step = 0; step < LENGTH && lane_is_known(result->lanes[i]); step++) {
        apply(chain[step], x, y);
        if (!relaxed)
          load(x, elem, rounded(elem, x));
      }
      assert_allowed(&s, buffer_text(&body), elem, result->lanes[i], rounded(elem, x));
    }
  }
  assert_known(&s, "chains", 50);
}

// What comparisons and conversions give for exact operands is tested in tests/data/cases.
static void decisions_and_conversions_hold_throughout_the_bound(void **state) {
  (void)state;
  static const char *const ops[][2] = {
      {"i1", "stablehlo.compare LE, %x, %y : (" ROW ", " ROW ") -> tensor<200xi1>"},
      {"i1", "stablehlo.compare EQ, %x, %y, TOTALORDER : (" ROW ", " ROW ") -> tensor<200xi1>"},
      {"i1", "arith.cmpf ugt, %x, %y : " ROW},
      {"i1", "math.isnormal %x : " ROW},
      {"i1", "stablehlo.is_finite %x : (" ROW ") -> tensor<200xi1>"},
      {"i1", "stablehlo.convert %x : (" ROW ") -> tensor<200xi1>"},
      {"i4", "stablehlo.convert %x : (" ROW ") -> tensor<200xi4>"},
      {"i3", "arith.fptoui %x : " ROW " to tensor<200xi3>"},
      {"bf16", "stablehlo.convert %x : (" ROW ") -> tensor<200xbf16>"},
      {"f64", "stablehlo.convert %x : (" ROW ") -> tensor<200xf64>"},
      {"f8E5M2", "arith.truncf %x upward : " ROW " to tensor<200xf8E5M2>"},
      {"$", "stablehlo.sign %x : " ROW}};
  Sampler s = {.choices = choices_from_seed(3)};
  for (int op = 0; op < COUNT_OF(ops); op++) {
    for (int round = 0; round < 20; round++) {
      Elem elem = elem_float(formats[round % 4]);
      draw_operands(&s, elem, 30);
      const Module *module =
          lane_program(&s.arena, elem, ROW, arena_printf(&s.arena, "tensor<200x%s>", ops[op][0]),
                       arena_printf(&s.arena, "%%r = %s", ops[op][1]));
      const Tensor *result = run_on_lanes(module, s.x, s.y, (EvalOptions){0});
      const Tensor *truth = run_on_lanes(module, s.true_x, s.true_y, (EvalOptions){0});
      for (int i = 0; i < LANES; i++)
        assert_allowed(&s, ops[op][1], result->type->elem, result->lanes[i],
                       (Lane){truth->lanes[i].bits});
    }
    assert_known(&s, ops[op][1], 40);
  }
}

// Complex functions of a + bi and c + di, which leave their result in a and b.

typedef struct {
  mpfr_ptr a, b, c, d;
} Parts;

static void complex_multiply(Parts z) {
  REAL(real);
  mpfr_fmms(real, z.a, z.c, z.b, z.d, MPFR_RNDN);
  mpfr_fmma(z.b, z.a, z.d, z.b, z.c, MPFR_RNDN);
  mpfr_set(z.a, real, MPFR_RNDN);
}

static void complex_divide(Parts z) {
  REAL(norm);
  mpfr_fmma(norm, z.c, z.c, z.d, z.d, MPFR_RNDN);
  mpfr_neg(z.d, z.d, MPFR_RNDN);
  complex_multiply(z);
  mpfr_div(z.a, z.a, norm, MPFR_RNDN);
  mpfr_div(z.b, z.b, norm, MPFR_RNDN);
}

static void complex_exp(Parts z) {
  REAL(size);
  mpfr_exp(size, z.a, MPFR_RNDN);
  mpfr_cos(z.a, z.b, MPFR_RNDN);
  mpfr_sin(z.b, z.b, MPFR_RNDN);
  mpfr_mul(z.a, z.a, size, MPFR_RNDN);
  mpfr_mul(z.b, z.b, size, MPFR_RNDN);
}

static void complex_log(Parts z) {
  REAL(size);
  mpfr_hypot(size, z.a, z.b, MPFR_RNDN);
  mpfr_atan2(z.b, z.b, z.a, MPFR_RNDN);
  mpfr_log(z.a, size, MPFR_RNDN);
}

static void complex_power(Parts z) {
  complex_log(z);
  complex_multiply(z);
  complex_exp(z);
}

static void complex_sqrt(Parts z) {
  complex_log(z);
  mpfr_div_ui(z.a, z.a, 2, MPFR_RNDN);
  mpfr_div_ui(z.b, z.b, 2, MPFR_RNDN);
  complex_exp(z);
}

// (tan a + i tanh b) / (1 - i tan a tanh b)
static void complex_tan(Parts z) {
  mpfr_tan(z.a, z.a, MPFR_RNDN);
  mpfr_tanh(z.b, z.b, MPFR_RNDN);
  mpfr_set_ui(z.c, 1, MPFR_RNDN);
  mpfr_mul(z.d, z.a, z.b, MPFR_RNDN);
  mpfr_neg(z.d, z.d, MPFR_RNDN);
  complex_divide(z);
}

static void complex_functions_keep_their_bounds(void **state) {
  (void)state;
  static const struct {
    const char *op;
    void (*referee)(Parts z);
  } ops[] = {{"multiply %x, %y", complex_multiply},
             {"divide %x, %y", complex_divide},
             {"power %x, %y", complex_power},
             {"exponential %x", complex_exp},
             {"log %x", complex_log},
             {"sqrt %x", complex_sqrt},
             {"tan %x", complex_tan}};
  Sampler s = {.choices = choices_from_seed(4)};
  REAL(a);
  REAL(b);
  REAL(c);
  REAL(d);
  for (int op = 0; op < COUNT_OF(ops); op++) {
    for (int round = 0; round < 40; round++) {
      Elem part = elem_float(formats[round % 2]), elem = elem_complex(part);
      draw_operands(&s, elem, 10);
      const Tensor *result =
          run(&s, elem, ROW, ROW, arena_printf(&s.arena, "%%r = stablehlo.%s : " ROW, ops[op].op),
              false);
      for (int i = 0; i < LANES; i++) {
        load(a, part, s.true_x[i]);
        load(b, part, lane_imag_part(s.true_x[i]));
        load(c, part, s.true_y[i]);
        load(d, part, lane_imag_part(s.true_y[i]));
        if (lane_is_known(result->lanes[i]))
          ops[op].referee((Parts){a, b, c, d});
        // The formula through the logarithm has no value at 0.
        if (ops[op].referee != complex_power || lane_complex(elem, s.true_x[i]) != 0)
          assert_allowed(&s, ops[op].op, elem, result->lanes[i],
                         lane_from_parts(rounded(part, a), rounded(part, b)));
      }
    }
    assert_known(&s, ops[op].op, 40);
  }
}

// Reductions

typedef enum { SUM, PRODUCT, DOT } Combination;

// Combines the first TERMS lanes in a random tree, which rounds each step or none.
static Lane in_some_order(Sampler *s, Elem elem, Combination combination) {
  bool rounds = choose_percent(&s->choices, 80);
  mpfr_t terms[TERMS];
  for (int i = 0; i < TERMS; i++) {
    mpfr_init2(terms[i], REFEREE_BITS);
    load(terms[i], elem, s->true_x[i]);
    if (combination == DOT)
      mpfr_mul_d(terms[i], terms[i], lane_real(elem, s->true_y[i]), MPFR_RNDN);
    if (rounds && choose_percent(&s->choices, 50))
      load(terms[i], elem, rounded(elem, terms[i]));
  }
  for (int last = TERMS - 1; last > 0; last--) {
    mpfr_swap(terms[last], terms[choose_below(&s->choices, last + 1)]);
    mpfr_ptr total = terms[choose_below(&s->choices, last)];
    (combination == PRODUCT ? mpfr_mul : mpfr_add)(total, total, terms[last], MPFR_RNDN);
    if (rounds)
      load(total, elem, rounded(elem, total));
    mpfr_clear(terms[last]);
  }
  Lane result = rounded(elem, terms[0]);
  mpfr_clear(terms[0]);
  return result;
}

static void reductions_keep_their_bounds_in_any_order(void **state) {
  (void)state;
#define TEN "tensor<10x$>"
#define REDUCE(op, init)                                                                           \
  "%i = stablehlo.constant dense<" init "> : tensor<$>\n"                                          \
  "%r = stablehlo.reduce(%x init: %i) applies stablehlo." op " across dimensions = [0] : (" TEN    \
  ", tensor<$>) -> tensor<$>"
  static const struct {
    Combination combination;
    const char *in, *out, *body;
  } ops[] = {
      {SUM, TEN, "tensor<$>", REDUCE("add", "0.0")},
      {PRODUCT, TEN, "tensor<$>", REDUCE("multiply", "1.0")},
      {DOT, TEN, "tensor<$>", "%r = stablehlo.dot %x, %y : (" TEN ", " TEN ") -> tensor<$>"},
      {SUM, "vector<10x$>", "$", "%r = vector.reduction <add>, %x : vector<10x$> into $"},
      {PRODUCT, "vector<10x$>", "$", "%r = vector.reduction <mul>, %x : vector<10x$> into $"},
      {DOT, TEN, "tensor<$>",
       "%i = arith.constant dense<0.0> : tensor<$>\n"
       "%r = linalg.dot ins(%x, %y : " TEN ", " TEN ") outs(%i : tensor<$>) -> tensor<$>"}};
  Sampler s = {.choices = choices_from_seed(5)};
  for (int op = 0; op < COUNT_OF(ops); op++) {
    for (int round = 0; round < 400; round++) {
      Elem elem = elem_float(formats[round % 5]);
      draw_operands(&s, elem, 5);
      // Only with exact terms is the order all that the bound has to cover.
      for (int i = 0; i < TERMS && round % 3; i++) {
        s.x[i] = s.true_x[i];
        s.y[i] = s.true_y[i];
      }
      Lane total = run(&s, elem, ops[op].in, ops[op].out, ops[op].body, false)->lanes[0];
      for (int order = 0; order < 10; order++)
        assert_allowed(&s, ops[op].body, elem, total, in_some_order(&s, elem, ops[op].combination));
    }
    assert_known(&s, ops[op].body, 60);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_real_function_keeps_its_bound),
      cmocka_unit_test(chains_keep_their_bounds),
      cmocka_unit_test(decisions_and_conversions_hold_throughout_the_bound),
      cmocka_unit_test(complex_functions_keep_their_bounds),
      cmocka_unit_test(reductions_keep_their_bounds_in_any_order)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
