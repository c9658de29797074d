// Bounds let correct rewrites through, and tell wrong ones.
#include "oracle/refinement.h"
#include "support/lane_programs.h"

#include <complex.h>

#define T "tensor<1x1x$>"
#define OP(result, op) result " = stablehlo." op " : " T "\n"

typedef struct {
  Elem elem;
  double complex x, y;
  bool relaxed;
} Arguments;

// The summary of the difference, or else the name of the count that the lane went to.
static const char *verdict(Arena *arena, Arguments in, const char *input, const char *output) {
  Lane x = lane_from_complex(in.elem, in.x), y = lane_from_complex(in.elem, in.y);
  const Tensor *expected = run_on_lanes(lane_program(arena, in.elem, T, T, input), &x, &y,
                                        (EvalOptions){.relaxed_floats = in.relaxed});
  const Tensor *actual =
      run_on_lanes(lane_program(arena, in.elem, T, T, output), &x, &y,
                   (EvalOptions){.relaxed_floats = in.relaxed, .is_output = true});
  Tally tally = {0};
  Finding finding = {0};
  if (tensors_differ((Comparison){arena, &tally}, expected, actual, "result", &finding))
    return finding.summary;
  Count count = COUNT_KINDS - 1;
  while (!tally.counts[count])
    count--;
  return count_name(count);
}

static void tangent_may_become_a_quotient(void **state) {
  const char *tangent = OP("%r", "tan %x");
  const char *right = OP("%s", "sine %x") OP("%c", "cosine %x") OP("%r", "divide %s, %c");
  const char *wrong = OP("%s", "sine %x") OP("%c", "cosine %x") OP("%r", "divide %c, %s");
  Arguments narrow = {elem_float(FORMAT_F8E4M3FN), 11};
  assert_has(verdict(*state, narrow, tangent, right), "lanes_");
  assert_string_equal(verdict(*state, narrow, tangent, OP("%r", "constant dense<-256.0>")),
                      "lanes_compared");
  assert_has(verdict(*state, narrow, tangent, OP("%r", "constant dense<224.0>")),
             "expected -224.0 +- ");
  assert_string_equal(verdict(*state, (Arguments){ELEM_F32, 11}, tangent, right), "lanes_compared");
  assert_has(verdict(*state, (Arguments){ELEM_F32, 11}, tangent, wrong),
             "lane 0 at [0, 0]: expected");
}

static void a_wrong_function_or_sign_shows(void **state) {
  assert_has(
      verdict(*state, (Arguments){ELEM_F64, 0.78539}, OP("%r", "sine %x"), OP("%r", "cosine %x")),
      "expected");
  Arguments in = {elem_complex(ELEM_F32), 0.5 + 0.25 * I};
  const char *tangent = OP("%r", "tan %x");
  assert_string_equal(verdict(*state, in, tangent,
                              OP("%s", "sine %x") OP("%c", "cosine %x") OP("%r", "divide %s, %c")),
                      "lanes_compared");
  assert_has(
      verdict(*state, in, tangent, "%c = chlo.conj %x : " T " -> " T "\n" OP("%r", "tan %c")),
      "expected");
}

static void only_relaxed_floats_may_be_reassociated(void **state) {
  const char *input = OP("%s", "add %x, %y") OP("%r", "subtract %s, %y");
  const char *output = OP("%z", "subtract %y, %y") OP("%r", "add %x, %z");
  assert_has(verdict(*state, (Arguments){ELEM_F32, 0.1, 1000}, input, output), "expected");
  assert_string_equal(verdict(*state, (Arguments){ELEM_F32, 0.1, 1000, true}, input, output),
                      "lanes_compared");
  assert_string_equal(verdict(*state, (Arguments){ELEM_F32, 0.1, 1e9, true}, input, output),
                      "lanes_bound_too_wide");
  assert_has(verdict(*state, (Arguments){ELEM_F32, 0.1, 1000, true}, input, OP("%r", "negate %x")),
             "expected");
}

static void relaxed_floats_ignore_special_values_of_the_input_only(void **state) {
  const char *input = OP("%s", "multiply %x, %x") OP("%r", "log %s");
  const char *output = OP("%l", "log %x") OP("%r", "add %l, %l");
  assert_string_equal(verdict(*state, (Arguments){ELEM_F32, 3, 0, true}, input, output),
                      "lanes_compared");
  assert_has(verdict(*state, (Arguments){ELEM_F32, -3, 0, true}, input, output), "FC00000");
  const double ignored[] = {-INFINITY, NAN, -0.0, -1e-40, -1e30};
  for (int i = 0; i < COUNT_OF(ignored); i++)
    assert_string_equal(verdict(*state, (Arguments){ELEM_F32, ignored[i], 0, true}, input, output),
                        "lanes_ignored_as_relaxed");
  assert_has(verdict(*state, (Arguments){ELEM_F32, -INFINITY}, input, output), "expected");
}

static void a_step_is_exact_where_the_bound_decides_it(void **state) {
  const char *input = OP("%e", "exponential %x") OP("%r", "floor %e"),
             *two = OP("%r", "constant dense<2.0>");
  assert_string_equal(verdict(*state, (Arguments){ELEM_F32, 1}, input, two), "lanes_compared");
  assert_has(verdict(*state, (Arguments){ELEM_F32, 1.25}, input, two), "expected 3.0, got 2.0");
  assert_has(verdict(*state, (Arguments){ELEM_F32, log(3)}, input, two), "lanes_");
}

static void logistic_may_overflow_as_its_formula_does(void **state) {
  const char *input = OP("%r", "logistic %x"), *zero = OP("%r", "constant dense<0.0>");
  Elem half = elem_float(FORMAT_F16);
  assert_string_equal(verdict(*state, (Arguments){half, -11.5}, input, zero), "lanes_compared");
  assert_has(verdict(*state, (Arguments){half, -10}, input, zero), "expected");
}

static void a_partial_sum_may_be_flushed(void **state) {
  const char *input =
      "%a = stablehlo.concatenate %x, %y, %y, dim = 1 : (" T ", " T ", " T ") -> tensor<1x3x$>\n"
      "%b = stablehlo.constant dense<1.0> : tensor<3x1x$>\n"
      "%r = stablehlo.dot_general %a, %b, contracting_dims = [1] x [0] : (tensor<1x3x$>, "
      "tensor<3x1x$>) -> " T "\n";
  const char *last = OP("%r", "maximum %y, %y");
  assert_has(verdict(*state, (Arguments){ELEM_F32, -0x1.8p-126, 0x2p-126, true}, input, last),
             "lanes_");
  assert_has(verdict(*state, (Arguments){ELEM_F32, -0x1.8p-120, 0x2p-120, true}, input, last),
             "expected");
}

static void upstream_expansions_may_lose_accuracy(void **state) {
#define MATH(result, op) result " = " op " : " T "\n"
  const char *sine = MATH("%r", "math.asinh %x"), *power = MATH("%r", "math.exp2 %x");
  const char *logarithm = MATH("%s", "math.fma %x, %x, %y") MATH("%t", "math.sqrt %s")
      MATH("%u", "arith.addf %x, %t") MATH("%r", "math.log %u");
  const char *exponential = MATH("%s", "arith.mulf %x, %y") MATH("%r", "math.exp %s");
  assert_string_equal(verdict(*state, (Arguments){ELEM_F32, -19.5, 1}, sine, logarithm),
                      "lanes_compared");
  assert_string_equal(verdict(*state, (Arguments){ELEM_F32, 1e30, 1}, sine, logarithm),
                      "lanes_bound_too_wide");
  assert_has(verdict(*state, (Arguments){ELEM_F32, -19.5, 2}, sine, logarithm), "expected");
  Elem half = elem_float(FORMAT_F16);
  assert_string_equal(verdict(*state, (Arguments){half, 14.703, log(2)}, power, exponential),
                      "lanes_compared");
  assert_has(verdict(*state, (Arguments){half, 14.703, 0.68}, power, exponential), "expected");
}

int main(void) {
  Arena arena = {0};
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_prestate(tangent_may_become_a_quotient, &arena),
      cmocka_unit_test_prestate(upstream_expansions_may_lose_accuracy, &arena),
      cmocka_unit_test_prestate(logistic_may_overflow_as_its_formula_does, &arena),
      cmocka_unit_test_prestate(a_partial_sum_may_be_flushed, &arena),
      cmocka_unit_test_prestate(a_wrong_function_or_sign_shows, &arena),
      cmocka_unit_test_prestate(only_relaxed_floats_may_be_reassociated, &arena),
      cmocka_unit_test_prestate(relaxed_floats_ignore_special_values_of_the_input_only, &arena),
      cmocka_unit_test_prestate(a_step_is_exact_where_the_bound_decides_it, &arena)};
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  arena_free(&arena);
  return failures;
}
