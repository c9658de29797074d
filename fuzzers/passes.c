// No pass of the target breaks an oracle on a case. The input is the case's text.
#include "campaign/harness.h"
#include "campaign/next_case.h"
#include "campaign/under_afl.h"
#include "engine_api.h"

static Harness harness;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  if (argc && argv)
    start_linked_worker(*argc, *argv);
  afl_tie_to_engine();
  harness_start(&harness, false);
  return 0;
}

static const char *as_text(const uint8_t *data, size_t size) {
  return arena_strndup(&harness.arena, (const char *)data, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  arena_reset(&harness.arena);
  bool is_worth_mutating = harness_run(&harness, as_text(data, size));
  ticket_show(harness.ticket);
  if (!is_worth_mutating)
    afl_discard_input();
  return is_worth_mutating ? KEEP_INPUT : DISCARD_INPUT;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t max_size, unsigned seed) {
  arena_reset(&harness.arena);
  Choices choices = choices_from_seed(seed);
  const char *text = next_case(&harness.arena, harness.plan, &choices, as_text(data, size),
                               donor ? as_text(donor, donor_size) : NULL);
  size_t length = strlen(text);
  if (length > max_size)
    return 0;
  memcpy(out, text, length); // NOLINT(bugprone-not-null-terminated-result): it has a length
  return length;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
  return LLVMFuzzerCustomCrossOver(data, size, NULL, 0, data, max_size, seed);
}
