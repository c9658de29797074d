// Encoding is the inverse of decoding, and rounds to nearest with ties to even.
#include "ir/spell.h"
#include "support/choices.h"
#include "support/testing.h"
#include "text/reader.h"

#include <math.h>

static void every_narrow_value_survives_encoding_and_printing(void **state) {
  (void)state;
  Arena arena = {0};
  for (int format = FORMAT_F16; format < FORMAT_COUNT; format++) {
    for (uint64_t bits = 0; bits >> float_info(format)->width == 0; bits++) {
      double value = float_decode(format, bits);
      assert_true(isnan(value) || float_encode(format, value) == bits);
      arena_reset(&arena);
      const Attr *attr = attr_splat(&arena, type_scalar(&arena, elem_float(format)), (Lane){bits});
      const Attr *reread =
          read_lone_attr(&arena, attr_text(&arena, attr), (Location){1, 1}, &(Diag){0});
      assert_true(reread && reread->lanes[0].bits == bits);
    }
  }
  arena_free(&arena);
}

static void ties_go_to_the_even_neighbour(void **state) {
  (void)state;
  for (int format = FORMAT_F16; format < FORMAT_COUNT; format++) {
    uint64_t largest = float_encode(format, float_largest(format));
    for (uint64_t bits = 0; bits < largest && float_info(format)->mantissa_bits; bits++) {
      double tie = (float_decode(format, bits) + float_decode(format, bits + 1)) / 2;
      assert_int_equal(float_encode(format, tie), bits + bits % 2);
      assert_int_equal(float_encode(format, nextafter(tie, 0)), bits);
      assert_int_equal(float_encode(format, nextafter(tie, INFINITY)), bits + 1);
    }
  }
}

static void f32_agrees_with_the_processor(void **state) {
  (void)state;
  Choices choices = choices_from_seed(1);
  for (int i = 0; i < 100000; i++) {
    uint64_t integer = choose_bits(&choices) >> choose_below(&choices, 40);
    double real = ldexp((double)integer, choose_between(&choices, -220, 60));
    assert_true(float_decode(FORMAT_F32, float_encode(FORMAT_F32, real)) == (float)real);
    assert_true(float_decode(FORMAT_F32, float_encode_integer(FORMAT_F32, false, integer)) ==
                (float)integer);
  }
}

static void formats_have_their_published_limits(void **state) {
  (void)state;
  assert_true(float_largest(FORMAT_F16) == 65504);
  assert_true(float_largest(FORMAT_F8E4M3FN) == 448);
  assert_true(float_largest(FORMAT_F8E4M3FNUZ) == 240);
  assert_true(float_largest(FORMAT_F8E5M2) == 57344);
  assert_true(float_largest(FORMAT_F4E2M1FN) == 6);
  assert_true(isinf(float_decode(FORMAT_F16, float_encode(FORMAT_F16, 65520))));
  assert_true(isnan(float_decode(FORMAT_F8E4M3FN, float_encode(FORMAT_F8E4M3FN, 1000))));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_narrow_value_survives_encoding_and_printing),
      cmocka_unit_test(ties_go_to_the_even_neighbour),
      cmocka_unit_test(f32_agrees_with_the_processor),
      cmocka_unit_test(formats_have_their_published_limits)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
