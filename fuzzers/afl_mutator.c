// The mutator as an AFL_CUSTOM_MUTATOR_LIBRARY, since AFL++'s driver never calls libFuzzer's hooks.
#include "campaign/next_case.h"

#include <stdlib.h>

enum { CROSSOVER_PERCENT = 15, MUTANTS_PER_ENTRY = 32 };

typedef struct {
  Arena lasting, arena;
  const Plan *plan;
  Choices choices;
} Mutator;

void *afl_custom_init(void *afl, unsigned seed) {
  (void)afl;
  Mutator *mutator = calloc(1, sizeof *mutator);
  if (!mutator)
    fatal_system("cannot allocate the mutator");
  mutator->plan = plan_load(&mutator->lasting);
  mutator->choices = choices_from_seed(seed);
  return mutator;
}

// AFL++ would make hundreds, as suits byte flips.
unsigned afl_custom_fuzz_count(void *data, const uint8_t *parent, size_t size) {
  (void)data, (void)parent, (void)size;
  return MUTANTS_PER_ENTRY;
}

// A case that is too long is cut, and the harness then discards it.
size_t afl_custom_fuzz(void *data, const char *parent, size_t size, const char **out,
                       const char *donor, size_t donor_size, size_t max_size) {
  Mutator *mutator = data;
  Arena *arena = &mutator->arena;
  arena_reset(arena);
  bool cross = donor && choose_percent(&mutator->choices, CROSSOVER_PERCENT);
  *out = next_case(arena, mutator->plan, &mutator->choices, arena_strndup(arena, parent, size),
                   cross ? arena_strndup(arena, donor, donor_size) : NULL);
  return strnlen(*out, max_size < MAX_CASE_BYTES ? max_size : MAX_CASE_BYTES);
}

void afl_custom_deinit(void *data) {
  Mutator *mutator = data;
  arena_free(&mutator->arena);
  arena_free(&mutator->lasting);
  free(mutator);
}
