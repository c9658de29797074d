// Which outputs are parsed again.
#include "support/arena.h"
#include "support/testing.h"
#include "target/forms.h"

#define KNOWN "%0 = arith.addf %a, %b : vector<2x3xf32>\n%c = arith.constant 25 : i64\n"

static Arena arena;

static int round_trips_in_80(Forms *forms, const char *text) {
  int count = 0;
  for (int i = 0; i < 80; i++)
    count += forms_want_round_trip(forms, text);
  return count;
}

static void a_form_that_was_read_is_sampled(void **state) {
  (void)state;
  Forms *forms = NEW(&arena, Forms);
  assert_int_equal(round_trips_in_80(forms, KNOWN), 80);
  forms_note_read(forms, KNOWN);
  assert_int_equal(round_trips_in_80(forms, KNOWN), 10);
  assert_int_equal(round_trips_in_80(forms, "  %12 = arith.addf %arg0, %7 : vector<8x16xf32>"), 10);
}

static void a_new_form_is_always_read(void **state) {
  (void)state;
  const char *const texts[] = {
      "%0 = arith.subf %a, %b : vector<2x3xf32>",
      "%0 = arith.addf %a, %b : vector<2x3xf64>",
      "%0 = arith.addf %a, %b : vector<2xf32>",
      "%0 = arith.addf %a, %b : vector<0x3xf32>",
      "%0 = arith.addf %a, %b : vector<?x3xf32>",
      "%0 = arith.addf %a, %b fastmath<nnan> : vector<2x3xf32>",
      "%c = arith.constant -25 : i64",
      "%c = arith.constant 9223372036854775808 : i64",
  };
  Forms *forms = NEW(&arena, Forms);
  forms_note_read(forms, KNOWN);
  for (int i = 0; i < COUNT_OF(texts); i++)
    assert_int_equal(round_trips_in_80(forms, texts[i]), 80);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_form_that_was_read_is_sampled),
                                     cmocka_unit_test(a_new_form_is_always_read)};
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  arena_free(&arena);
  return failures;
}
