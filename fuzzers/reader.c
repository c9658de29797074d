// No text makes our reader, verifier or interpreter crash, and a valid program reads back as
// itself after printing. The input is raw text.
#include "engine_api.h"
#include "ops/table.h"
#include "oracle/trials.h"

static Arena arena;

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  arena_reset(&arena);
  Case first, second;
  Diag diag = {0};
  Chunk text = {arena_strndup(&arena, (const char *)data, size), 1};
  if (!case_load(&arena, op_table(), text, &first, &diag))
    return KEEP_INPUT;
  first.breaks = NULL;
  trials_get(&(Trials){&first, .attempts = 1});
  const char *printed = case_text(&first);
  if (!case_load(&arena, op_table(), (Chunk){printed, 1}, &second, &diag))
    bug("cannot read back line %d: %s\n%s", diag.location.line, diag.message, printed);
  if (!text_equal(printed, case_text(&second)))
    bug("this reads back as another program:\n%s\n%s", printed, case_text(&second));
  return KEEP_INPUT;
}
