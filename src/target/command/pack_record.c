#include "target/command/pack_record.h"

#include <math.h>

enum {
  // A new context takes as long as a pass on this many programs.
  PROGRAMS_PER_CONTEXT = 4,
  ASSUMED_PROGRAMS_PER_FAILURE = 200,
  MAX_CHUNK_SIZE = 128,
  PROGRAMS_TO_TRUST = 60,
  CHANGES_TO_CONFIRM = 2,
  UNCHANGED_SAMPLES = 2,
  // Samples take several processes, and the framework has hundreds of passes that are seldom drawn.
  UNSAMPLED_PROGRAMS = 150,
  // Among so many more programs with each pack, it looks for those that the pass changed.
  SEARCHED_PROGRAMS = 64,
};

PackRecord *pack_record(Compiler *compiler, const char *pipeline) {
  pipeline = pipeline ? pipeline : "";
  PackRecord *record = compiler->pack_records;
  while (record && !text_equal(record->pipeline, pipeline))
    record = record->next;
  if (!record) {
    record = NEW(&compiler->arena, PackRecord);
    *record = (PackRecord){compiler->pack_records, arena_strdup(&compiler->arena, pipeline)};
    compiler->pack_records = record;
  }
  return record;
}

static int chunk_size(const PackRecord *record, int64_t failures) {
  double programs_per_failure =
      (double)(record->programs + ASSUMED_PROGRAMS_PER_FAILURE) / (double)(failures + 1);
  return (int)fmin(sqrt(PROGRAMS_PER_CONTEXT * programs_per_failure), MAX_CHUNK_SIZE);
}

// To print each output twice pays only while the pass may often fail.
PackStep pack_record_step(const PackRecord *record, const char *const *flags, const char *marker) {
  bool logs_outputs =
      *record->pipeline &&
      (record->programs < PROGRAMS_TO_TRUST ||
       (record->failures - record->rejections) * PROGRAMS_TO_TRUST > record->programs);
  return (PackStep){*record->pipeline ? record->pipeline : NULL, flags, marker,
                    chunk_size(record, logs_outputs ? record->rejections : record->failures),
                    logs_outputs};
}

static const char *past_value_name(const char *at) {
  return at + 1 + strspn(at + 1, "arg0123456789");
}

// The generic form numbers values throughout a pack, and tools differ in their last newlines.
static bool same_module(const char *a, const char *b) {
  while (*a && *a == *b) {
    bool is_value = *a == '%';
    a = is_value ? past_value_name(a) : a + 1;
    b = is_value ? past_value_name(b) : b + 1;
  }
  return !a[strspn(a, "\n")] && !b[strspn(b, "\n")];
}

static bool agrees_singly(Compiler *compiler, Arena *arena, PackStep step, const char *program,
                          RunResult packed) {
  const char *const *flags =
      compiler->wants_output_only ? FLAGS(LOCAL_SCOPE, GENERIC_FORM) : FLAGS(LOCAL_SCOPE);
  RunResult single = tool_run(compiler, arena, step.pipeline, flags, program);
  // A crash may be a matter of what else is in memory, and says nothing about nesting.
  if (single.status == RUN_CRASHED || single.status == RUN_HUNG)
    return packed.status != RUN_DECLINED;
  return packed.status == RUN_OK
             ? single.status == RUN_OK && same_module(packed.output, single.output)
             : single.status != RUN_OK;
}

static bool is_confirmed(const PackRecord *record) {
  return record->changes_confirmed >= CHANGES_TO_CONFIRM * (1 + 2 * record->differences);
}

// From the last program back, where state has had the most time to gather.
static bool samples_agree(PackRecord *record, Compiler *compiler, Arena *arena, PackStep step,
                          Strings programs, const RunResult *results) {
  int64_t skipped = programs.count - SEARCHED_PROGRAMS * record->packs;
  if (skipped > 0) {
    programs = (Strings){programs.at + skipped, programs.count - (int)skipped};
    results += skipped;
  }
  PackStep no_pass = {NULL, step.flags, step.marker, MAX_CHUNK_SIZE};
  const RunResult *before = step.pipeline ? pack_run(compiler, arena, no_pass, programs) : NULL;
  int unchanged = 0, failed = 0;
  for (int i = programs.count - 1; i >= 0; i--) {
    bool is_ok = results[i].status == RUN_OK;
    if (!is_answered(results[i]) || (!is_ok && results[i].status != RUN_DECLINED))
      continue;
    bool changed = is_ok && (!step.pipeline || (before && is_answered(before[i]) &&
                                                !same_module(before[i].output, results[i].output)));
    bool is_wanted = changed ? !is_confirmed(record)
                     : is_ok ? unchanged++ < UNCHANGED_SAMPLES
                             : failed++ <= record->differences;
    if (!is_wanted)
      continue;
    if (agrees_singly(compiler, arena, step, programs.at[i], results[i]))
      record->changes_confirmed += changed;
    // Once is forgiven where the pass did act: its neighbours load dialects, which bring patterns.
    else if ((is_ok && !changed) || ++record->differences > 1)
      return false;
  }
  return true;
}

bool pack_record_accept(PackRecord *record, Compiler *compiler, Arena *arena, PackStep step,
                        Strings programs, const RunResult *results) {

  for (int i = 0; results && i < programs.count; i++) {
    record->programs += is_answered(results[i]);
    record->rejections += is_answered(results[i]) && results[i].status == RUN_INPUT_REJECTED;
    record->failures += is_answered(results[i]) && results[i].status != RUN_OK;
  }
  if (results && record->is_common && record->programs < UNSAMPLED_PROGRAMS)
    return true;
  record->packs++;
  // A pass that seldom changes anything is asked ever more seldom.
  bool is_due = !is_confirmed(record) && (record->packs & (record->packs - 1)) == 0;
  record->runs_singly =
      !results || (is_due && !samples_agree(record, compiler, arena, step, programs, results));
  return !record->runs_singly;
}
