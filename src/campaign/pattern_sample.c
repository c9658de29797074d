#include "campaign/pattern_sample.h"

#include "campaign/aim.h"
#include "campaign/own_share.h"
#include "ir/census.h"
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
    if (pattern_is_wanted(plan, slots[i]) &&
        (plan->pattern || !slots[i]->tried || run.tries.at[i].has_applied))
      aim_keep(plan, slots[i], subject);
    pattern_count_try(slots[i], run.tries.at[i].root, run.pass.alone, run.tries.at[i].has_applied);
  }
}

static bool load_case(const Plan *plan, Arena *arena, const char *path, Case *subject,
                      Pipeline *pipeline) {
  const char *text = file_read(arena, path, NULL);
  TRY(text && load_subject(arena, (Chunk){text, 1}, subject, &(Diag){0}) && !subject->breaks);
  subject->pipeline = plan->pipeline ? plan->pipeline : subject->pipeline;
  return subject->pipeline && pipeline_parse(arena, subject->pipeline, pipeline, &(Diag){0});
}

static bool has_wanted_root(const Plan *plan, const Module *program, const Pass *pass) {
  Strings names = module_op_names(program);
  for (uint32_t i = 0; i < plan->patterns->used_count; i++) {
    const PatternCount *count = &plan->patterns->slots[plan->patterns->used[i]];
    if (pattern_is_wanted(plan, count) && text_equal(count->pass, pass->alone) &&
        strings_contain(names, count->root))
      return true;
  }
  return false;
}

static bool is_worth_counting(const PatternSample *sample, const Case *subject, Pipeline pipeline) {
  const Plan *plan = sample->plan;
  const Module *program = subject->module;
  if (survey_covers(subject, pipeline))
    return has_wanted_root(plan, program, pipeline.passes);
  return plan->pattern || program->is_partly_known ||
         !has_own_passes(plan, sample->target, program->arena);
}

static void count_case(PatternSample *sample, Arena *arena, const char *path) {
  Case subject;
  Pipeline pipeline;
  if (!load_case(sample->plan, arena, path, &subject, &pipeline) ||
      !is_worth_counting(sample, &subject, pipeline))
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

static bool has_time(const PatternSample *sample, double spent, double share) {
  return spent < FREE_SECONDS + (monotonic_seconds() - sample->started) * share;
}

static void take_new_cases(PatternSample *sample, Arena *scratch) {
  double start = monotonic_seconds();
  Strings paths = folder_list(scratch, sample->folder->corpus);
  for (int i = 0; i < paths.count; i++) {
    if (map_get_text(&sample->seen, paths.at[i], strlen(paths.at[i])))
      continue;
    const char *path = arena_strdup(sample->seen.arena, paths.at[i]);
    map_set_text(&sample->seen, path, strlen(path), path);
    strings_push(sample->seen.arena, &sample->waiting, path);
    Case subject;
    Pipeline pipeline;
    if (load_case(sample->plan, scratch, path, &subject, &pipeline) &&
        survey_covers(&subject, pipeline))
      survey_add(&sample->survey, &subject, pipeline.passes);
  }
  target_set_patience(sample->target, 1);
  survey_run(&sample->survey, sample->plan, sample->target, scratch);
  sample->survey_seconds += monotonic_seconds() - start;
}

static bool count_next(PatternSample *sample, Arena *scratch) {
  double start = monotonic_seconds();
  sample->plan->feedback->owes_sample =
      sample->waiting.count && has_time(sample, sample->counting_seconds,
                                        sample->plan->pattern ? SHARE_FOR_ONE_PATTERN : SHARE);
  TRY(sample->plan->feedback->owes_sample);
  count_case(sample, scratch, sample->waiting.at[--sample->waiting.count]);
  sample->counting_seconds += monotonic_seconds() - start;
  return true;
}

bool pattern_sample_continue(PatternSample *sample) {
  const Adapter *adapter = target_compiler(sample->target)->adapter;
  if (!sample->plan->patterns || !adapter->runs_commands)
    return sample->plan->feedback->owes_sample = false;
  sample->mute.arena = sample->survey.surveyed.arena = sample->seen.arena;
  Arena scratch = {0};
  sample->started = sample->started ? sample->started : monotonic_seconds();
  if (has_time(sample, sample->survey_seconds, SHARE))
    take_new_cases(sample, &scratch);
  bool has_counted = false;
  for (; count_next(sample, &scratch); arena_reset(&scratch))
    has_counted = true;
  arena_free(&scratch);
  return has_counted;
}
