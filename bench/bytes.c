// The benchmark's byte-mutation engine: libFuzzer's own mutators, with the same coverage. Text that
// is no valid case goes to the compiler too, since its parser is code like any other.
#include "../fuzzers/engine_api.h"
#include "campaign/harness.h"
#include "support/files.h"

#include <inttypes.h>

static Harness harness;

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc, (void)argv;
  harness_start(&harness, false);
  return 0;
}

// Returns its ticket. A crash leaves a file for each site, which the benchmark counts as a bug.
static uint32_t run_raw(Arena *arena, const char *text) {
  Strings pipelines = harness.plan->tracks[0].pipelines;
  Pipeline pipeline;
  if (!pipeline_parse(arena,
                      pipelines.at[hash_bytes(text, strlen(text)) % (uint64_t)pipelines.count],
                      &pipeline, &(Diag){0}))
    return 0;
  RunResult result = target_run(harness.target, arena, pipeline.passes, text);
  bool is_novel = target_take_new_blocks(harness.target) > 0;
  if (result.status != RUN_CRASHED && result.status != RUN_HUNG)
    return is_novel ? tickets_add(&harness.plan->feedback->tickets, text) : 0;
  file_write(arena_printf(arena, "%s/raw-crash-%016" PRIx64, harness.folder.work,
                          hash_bytes(result.crash_site, strlen(result.crash_site))),
             result.crash_site);
  return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  arena_reset(&harness.arena);
  const char *text = arena_strndup(&harness.arena, (const char *)data, size);
  Case subject;
  uint32_t ticket = tickets_find(&harness.plan->feedback->tickets, text);
  if (!ticket && load_subject(&harness.arena, (Chunk){text, 1}, &subject, &(Diag){0})) {
    harness_run(&harness, text);
    ticket = harness.ticket;
  } else if (!ticket) {
    ticket = run_raw(&harness.arena, text);
  }
  ticket_show(ticket);
  return KEEP_INPUT;
}
