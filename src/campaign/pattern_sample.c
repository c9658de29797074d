#include "campaign/pattern_sample.h"

#include "campaign/aim.h"
#include "oracle/judge.h"
#include "support/files.h"
#include "support/hash.h"
#include "support/process.h"
#include "target/adapter.h"
#include "text/printer.h"

enum { MOST_TRIES = 2000, MUTE_RUNS = 12 };
static const double SHARE = 0.06, SHARE_FOR_ONE_PATTERN = 0.4, FREE_SECONDS = 1.5, PATIENCE = 0.1;

typedef struct {
  Target *target;
  Arena *arena;
  Pass pass;
  const char *program;
  PatternTries tries;
} Run;

// A conversion that is cut short says at which op it gave up.
static uint64_t outcome_within(const Run *run, int tries) {
  Pass pass = run->pass;
  pass.limit = &(PatternLimit){tries};
  Compiler *compiler = target_compiler(run->target);
  compiler->wants_output_only = true;
  RunResult result = target_run(run->target, run->arena, &pass, run->program);
  compiler->wants_output_only = false;
  const char *text = result.status == RUN_OK ? result.output : result.diagnostic;
  return hash_bytes(text, strlen(text));
}

// A try has applied if the outcome with it differs from that without.
static void mark_applied(const Run *run, int from, uint64_t before, int to, uint64_t after) {
  if (before == after)
    return;
  if (to - from == 1) {
    run->tries.at[from].has_applied = true;
    return;
  }
  int middle = (from + to) / 2;
  uint64_t between = outcome_within(run, middle);
  mark_applied(run, from, before, middle, between);
  mark_applied(run, middle, between, to, after);
}

static void count_pass(PatternSample *sample, Run run, const Case *subject) {
  const Plan *plan = sample->plan;
  int *mute = map_get_text(&sample->mute, run.pass.name, strlen(run.pass.name));
  if (!mute)
    map_set_text(&sample->mute, arena_strdup(sample->seen.arena, run.pass.name),
                 strlen(run.pass.name), mute = NEW(sample->seen.arena, int));
  if (*mute >= MUTE_RUNS ||
      !target_list_tries(run.target, run.arena, &run.pass, run.program, &run.tries) ||
      !run.tries.count) {
    *mute += *mute >= 0;
    return;
  }
  *mute = -1;
  PatternCount **slots = NEW_ARRAY(run.arena, PatternCount *, run.tries.count);
  bool is_wanted = false;
  for (int i = 0; i < run.tries.count; i++) {
    slots[i] = patterns_slot(plan->patterns, try_name(run.arena, &run.tries.at[i]));
    is_wanted |= slots[i] && pattern_is_wanted(plan, slots[i]);
  }
  if (!is_wanted || run.tries.count > MOST_TRIES)
    return;
  mark_applied(&run, 0, outcome_within(&run, 0), run.tries.count,
               outcome_within(&run, run.tries.count));
  for (int i = 0; i < run.tries.count; i++) {
    if (!slots[i])
      continue;
    if (pattern_is_wanted(plan, slots[i]) && (plan->pattern || !slots[i]->tried))
      aim_keep(plan, slots[i], subject);
    pattern_count_try(slots[i], run.tries.at[i].root, run.pass.alone, run.tries.at[i].has_applied);
  }
}

static void count_case(PatternSample *sample, Arena *arena, const char *path) {
  const char *text = file_read(arena, path, NULL);
  Case subject;
  Pipeline pipeline;
  if (!text || !load_subject(arena, (Chunk){text, 1}, &subject, &(Diag){0}) || subject.breaks)
    return;
  subject.pipeline = sample->plan->pipeline ? sample->plan->pipeline : subject.pipeline;
  if (!subject.pipeline || !pipeline_parse(arena, subject.pipeline, &pipeline, &(Diag){0}))
    return;
  const char *program = module_text(subject.module, FORM_CUSTOM);
  target_set_patience(sample->target, PATIENCE);
  for (int i = 0; i < pipeline.count && *program; i++) {
    count_pass(sample, (Run){sample->target, arena, pipeline.passes[i], program}, &subject);
    program = i + 1 < pipeline.count
                  ? target_lower(sample->target, arena, pipeline.passes[i].alone, program).output
                  : "";
  }
}

bool pattern_sample_continue(PatternSample *sample, Arena *scratch) {
  const Adapter *adapter = target_compiler(sample->target)->adapter;
  if (!sample->plan->patterns || !adapter->runs_commands)
    return sample->plan->feedback->owes_sample = false;
  Arena *arena = sample->mute.arena = sample->seen.arena;
  double start = monotonic_seconds();
  sample->started = sample->started ? sample->started : start;
  bool has_time =
      sample->seconds < FREE_SECONDS + (start - sample->started) *
                                           (sample->plan->pattern ? SHARE_FOR_ONE_PATTERN : SHARE);
  Strings paths = has_time && !sample->waiting.count ? folder_list(scratch, sample->folder->corpus)
                                                     : (Strings){0};
  for (int i = 0; i < paths.count; i++) {
    if (map_get_text(&sample->seen, paths.at[i], strlen(paths.at[i])))
      continue;
    const char *path = arena_strdup(arena, paths.at[i]);
    map_set_text(&sample->seen, path, strlen(path), path);
    strings_push(arena, &sample->waiting, path);
  }
  sample->plan->feedback->owes_sample = has_time && sample->waiting.count;
  TRY(has_time && sample->waiting.count);
  count_case(sample, scratch, sample->waiting.at[--sample->waiting.count]);
  sample->seconds += monotonic_seconds() - start;
  return true;
}
