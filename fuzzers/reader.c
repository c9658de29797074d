// No text makes our reader, verifier or interpreter crash, and a valid program reads back as
// itself after printing. The input is raw text.
#include "dialects/table.h"
#include "engine_api.h"
#include "gen/inputs.h"
#include "ir/function.h"
#include "mutate/tokens.h"
#include "oracle/trials.h"

// Only libFuzzer has it.
__attribute__((weak)) size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

static Arena arena;

// Changed bytes try the reader, and changed tokens get past it to the verifier and interpreter.
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
  arena_reset(&arena);
  Choices choices = choices_from_seed(seed);
  if (LLVMFuzzerMutate && choose_percent(&choices, 15))
    return LLVMFuzzerMutate(data, size, max_size);
  const char *text = mutate_tokens(&arena, arena_strndup(&arena, (char *)data, size), &choices);
  size = strnlen(text, max_size);
  memcpy(data, text, size);
  return size;
}

// Filling millions of lanes takes seconds under the sanitizers, and reaches nothing new.
static bool has_small_inputs(const Case *subject) {
  Ops entries = module_entries(subject->module);
  for (int i = 0; i < entries.count; i++)
    if (!arguments_are_within(&arena, entries.at[i], subject->inputs, 0,
                              subject->vscale ? subject->vscale : 2, INPUT_FUEL, &(Diag){0}))
      return false;
  return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  arena_reset(&arena);
  Case first, second;
  Diag diag = {0};
  Chunk text = {arena_strndup(&arena, (const char *)data, size), 1};
  if (!case_load(&arena, op_table(), text, &first, &diag))
    return KEEP_INPUT;
  first.breaks = NULL;
  if (has_small_inputs(&first))
    trials_get(&(Trials){&first, .attempts = 2}); // ordinary inputs, and boundary values
  const char *printed = case_text(&first);
  if (!case_load(&arena, op_table(), (Chunk){printed, 1}, &second, &diag))
    bug("cannot read back line %d: %s\n%s", diag.location.line, diag.message, printed);
  if (!text_equal(printed, case_text(&second)))
    bug("this reads back as another program:\n%s\n%s", printed, case_text(&second));
  return KEEP_INPUT;
}
