// The same property as passes.c, for engines that load no mutator. The input is the generator's
// random choices.
#include "campaign/harness.h"
#include "campaign/next_case.h"
#include "engine_api.h"

static Harness harness;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc, (void)argv;
  harness_start(&harness, false);
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  arena_reset(&harness.arena);
  Choices choices = choices_from_bytes(data, size);
  harness_run(&harness, fresh_case(&harness.arena, harness.plan, &choices));
  return KEEP_INPUT;
}
