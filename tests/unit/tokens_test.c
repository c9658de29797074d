// The mutator of fuzz-reader gets past the reader, to both answers of the verifier.
#include "support/testing.h"

#include "dialects/table.h"
#include "mutate/tokens.h"
#include "text/case.h"
#include "verify/verify.h"

enum { MUTANTS = 2000 };

static void mutants_reach_the_verifier(void **state) {
  (void)state;
  Arena arena = {0}, kept = {0};
  const char *parent = "";
  int valid = 0, invalid = 0;
  for (int seed = 0; seed < MUTANTS; seed++) {
    arena_reset(&arena);
    Choices choices = choices_from_seed((uint64_t)seed);
    const char *text = mutate_tokens(&arena, parent, &choices);
    Case mutant;
    if (text_equal(text, parent) ||
        !case_read(&arena, op_table(), (Chunk){text, 1}, &mutant, &(Diag){0}))
      continue;
    bool is_valid = verify_module(mutant.module, &(Diag){0});
    valid += is_valid;
    invalid += !is_valid;
    if (is_valid)
      parent = arena_strdup(&kept, text);
  }
  print_message("%d valid and %d invalid of %d\n", valid, invalid, MUTANTS);
  assert_true(valid > MUTANTS / 20);
  assert_true(invalid > MUTANTS / 5);
  arena_free(&arena);
  arena_free(&kept);
}

static void a_flag_is_a_whole_word(void **state) {
  (void)state;
  const Attr flags = {ATTR_ENUM, .text = "nnan, infinite, ninf"};
  assert_true(attr_has_flag(&flags, "nnan"));
  assert_true(attr_has_flag(&flags, "ninf"));
  assert_false(attr_has_flag(&flags, "nan"));
  assert_false(attr_has_flag(&flags, "inf"));
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(mutants_reach_the_verifier),
                                     cmocka_unit_test(a_flag_is_a_whole_word)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
