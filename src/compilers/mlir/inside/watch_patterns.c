#include "compilers/mlir/inside/watch_patterns.h"

#include "compilers/mlir/inside/mlir_actions.h"
#include "support/hash.h"
#include "support/strings.h"
#include "target/worker/inside/cover/coverage.h"
#include "target/worker/inside/crash_reporter.h"
#include "target/worker/wire.h"

#include <stdlib.h>

// Of a ShimTry's scratch.
enum { NEW_BLOCKS_BEFORE, PLACE_IN_LIST = 0, OUTER_TRY };

static bool begin_counted(void *data, ShimTry *current) {
  (void)data;
  current->scratch[NEW_BLOCKS_BEFORE] = coverage_new_blocks();
  return true;
}

static void end_counted(void *data, ShimTry *current, bool has_applied) {
  Watching *watching = data;
  uint64_t key =
      hash_mix(hash_bytes(current->label, strlen(current->label)), (uintptr_t)current->root);
  PatternCount *count = map_get(&watching->counts, key);
  if (!count) {
    char name[MAX_PATTERN_NAME];
    pattern_name(name, current->label, current->root);
    map_set(&watching->counts, key, count = patterns_slot(watching->patterns, name));
  }
  if (!count)
    return;
  pattern_count_try(count, current->root, watching->pipeline, has_applied);
  // So that the cases which are kept for a pattern are ones in which it applies.
  bool is_milestone = has_applied && !(count->applied & (count->applied - 1));
  if (is_milestone || coverage_new_blocks() > current->scratch[NEW_BLOCKS_BEFORE])
    patterns_note_further(watching->patterns, count);
}

static bool begin_limited(void *data, ShimTry *current) {
  Watching *watching = data;
  bool may_run = watching->limit < 0 || watching->tries < watching->limit;
  watching->tries++;
  if (!watching->is_listing)
    return may_run;
  const char *line = arena_printf(watching->list.arena, WIRE_TRY "%d0 %s %s\n",
                                  current->is_optional, current->root, current->label);
  current->scratch[PLACE_IN_LIST] = (int64_t)(watching->list.length + strlen(WIRE_TRY) + 1);
  current->scratch[OUTER_TRY] = (intptr_t)watching->open_try;
  buffer_puts(&watching->list, line);
  if (may_run)
    crash_reporter_note(watching->open_try = line);
  return may_run;
}

static void end_limited(void *data, ShimTry *current, bool has_applied) {
  Watching *watching = data;
  if (watching->stops_there && watching->tries == watching->limit)
    watching->stop(watching->data, current->module);
  if (!watching->is_listing)
    return;
  watching->list.data[current->scratch[PLACE_IN_LIST]] = has_applied ? '1' : '0';
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it was stored above
  crash_reporter_note(watching->open_try = (const char *)current->scratch[OUTER_TRY]);
}

const char *watch_patterns(Watching *watching, MlirContext context, Arena *arena,
                           const char *request) {
  watching->is_listing = text_starts_with(request, WIRE_LIST_TRIES);
  watching->stops_there = text_starts_with(request, WIRE_STOP_AFTER_TRY);
  bool is_limited =
      watching->is_listing || watching->stops_there || text_starts_with(request, WIRE_LIMIT_TRIES);
  watching->limit = is_limited ? (int)strtol(strchr(request, ' '), NULL, 10) : -1;
  watching->pipeline = is_limited ? strchr(request, '\n') + 1 : request;
  watching->patterns = coverage_patterns();
  watching->tries = 0;
  watching->list = (Buffer){.arena = arena};
  watching->open_try = "";
  ShimWatcher watcher = {is_limited ? begin_limited : begin_counted,
                         is_limited ? end_limited : end_counted,
                         watching,
                         {WIRE_GREEDY_ACTION, WIRE_WALK_ACTION}};
  shim_watch_patterns(context, is_limited || watching->patterns ? &watcher : NULL);
  return watching->pipeline;
}
