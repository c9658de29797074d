// Cuts a pipeline down to the guilty pass, without the options that it does not need.
#include "target/adapter.h"
#include "target/hints.h"
#include "triage/reduction.h"
#include "triage/switched_off.h"
#include "verify/verify.h"

static bool try_pass(Reduction *reduction, int position, const Pass *pass) {
  return try_case(reduction, scratch_draft(reduction),
                  pipeline_with_pass(reduction->arena, reduction->pipeline, position, pass));
}

// What the first pass leaves becomes the program, unless that brings the first ops that we do not
// know.
static bool start_after_first_pass(Reduction *reduction) {
  Draft draft = scratch_draft(reduction);
  Arena *scratch = &reduction->scratch;
  RunResult run = target_run(reduction->judge.target, scratch, &reduction->pipeline.passes[0],
                             module_text(draft.subject.module, FORM_CUSTOM));
  Case next;
  TRY((run.status == RUN_OK || run.status == RUN_NO_ROUND_TRIP) && *run.output &&
      (draft.subject.module->is_partly_known
           ? load_subject(scratch, (Chunk){run.output, 1}, &next, &(Diag){0})
           : case_load(scratch, draft.subject.module->table, (Chunk){run.output, 1}, &next,
                       &(Diag){0})));
  draft.subject.module = next.module;
  return try_case(reduction, draft,
                  pipeline_with_pass(reduction->arena, reduction->pipeline, 0, NULL));
}

static bool try_options(Reduction *reduction, int position, const char *options) {
  Arena *arena = reduction->arena;
  Pass changed;
  return pass_with_options(arena, &reduction->pipeline.passes[position], options, &changed) &&
         target_check_pipeline(reduction->judge.target, arena, (Pipeline){&changed, 1},
                               &(Diag){0}) &&
         try_pass(reduction, position, &changed);
}

// A pattern that is on again may bring its own bug back, so only one that changes nothing may be.
static void switch_idle_patterns_on(Reduction *reduction, int position) {
  Arena *arena = reduction->arena;
  Strings labels = patterns_switched_off(arena, &reduction->pipeline.passes[position]);
  Finding with = reduction_judge(reduction, &reduction->draft.subject, reduction->pipeline);
  if (!with.kind)
    return;
  with.summary = arena_strdup(arena, with.summary);
  with.output = arena_strdup(arena, with.output);
  for (int i = labels.count - 1; i >= 0; i--) {
    Strings rest = {0};
    for (int j = 0; j < labels.count; j++)
      if (j != i)
        strings_push(arena, &rest, labels.at[j]);
    Pass pass = with_patterns_off(arena, &reduction->pipeline.passes[position], rest);
    Draft draft = scratch_draft(reduction);
    Finding without = reduction_judge(
        reduction, &draft.subject, pipeline_with_pass(arena, reduction->pipeline, position, &pass));
    if (is_same_failure(&with, &without) && try_pass(reduction, position, &pass))
      labels = rest;
  }
}

static void drop_options(Reduction *reduction, int position) {
  const Pass *pass = &reduction->pipeline.passes[position];
  if (patterns_switched_off(reduction->arena, pass).count) {
    switch_idle_patterns_on(reduction, position);
    if (patterns_switched_off(reduction->arena, &reduction->pipeline.passes[position]).count)
      return;
  }
  const char *options = reduction->pipeline.passes[position].options;
  // A blank inside quotes or braces divides no options.
  if (!*options || try_options(reduction, position, "") || strpbrk(options, "\"'{"))
    return;
  Strings words = text_split(reduction->arena, options, " ");
  for (int dropped = words.count - 1; dropped >= 0 && words.count > 1; dropped--) {
    Strings rest = {0};
    for (int i = 0; i < words.count; i++)
      if (i != dropped)
        strings_push(reduction->arena, &rest, words.at[i]);
    if (try_options(reduction, position, strings_join(reduction->arena, rest, " ")))
      words = rest;
  }
}

// `draft` is the program that shows it there, where the pass would drop a dead op unseen.
static bool shows_in(Reduction *reduction, const char *name, Draft *draft, Pipeline *plain,
                     Finding *finding) {
  Pipeline own = reduction->pipeline;
  TRY(own.count && !target_is_reference(reduction->judge.target) &&
      pipeline_parse(reduction->arena, name, plain, &(Diag){0}) &&
      !(own.count == 1 && text_equal(own.passes[0].name, plain->passes[0].name)));
  *draft = scratch_draft(reduction);
  return_unused_results(draft);
  return still_shows(reduction, draft, *plain, finding);
}

// Many passes run the rewrites of a plainer one. A bug in that should be one finding.
static bool shows_in_plainer(Reduction *reduction, Draft *draft, Pipeline *plain,
                             Finding *finding) {

  const char *own = pipeline_text(reduction->arena, reduction->pipeline);
  TRY(!strstr(own, SWITCH_OFF_OPTION));
  FOR_EACH_HINTS (hints)
    for (const PlainerPipeline *each = hints->plainer; each && each->part; each++)
      if (strstr(own, each->part) && shows_in(reduction, each->plainer, draft, plain, finding))
        return true;
  for (int i = 0; i < reduction->pipeline.count; i++)
    if (pass_traits(&reduction->pipeline.passes[i]) & PASS_PROPAGATES)
      return shows_in(reduction, pass_with_trait(PASS_PROPAGATES, 0), draft, plain, finding);
  return false;
}

void blame_plainer_pipeline(Reduction *reduction) {
  Draft draft;
  Pipeline plain;
  Finding finding;
  if (shows_in_plainer(reduction, &draft, &plain, &finding))
    reduction_keep(reduction, draft, plain, finding);
}

static bool try_stages(Reduction *reduction, Pipeline stages) {
  Pipeline own = reduction->pipeline;
  Pipeline whole = pipeline_join(reduction->arena, (Pipeline){own.passes, own.count - 1}, stages);
  Draft draft = scratch_draft(reduction);
  Finding finding = reduction_judge(reduction, &draft.subject, whole);
  TRY(finding.kind == FINDING_WRONG_VALUE);
  reduction_keep(reduction, draft, whole, finding);
  return true;
}

// A pass that runs the program stands for a whole lowering. The oracles can follow its stages as
// far as the interpreter can, and then each later one on its own.
static void blame_stage(Reduction *reduction) {
  const Compiler *compiler = target_compiler(reduction->judge.target);
  Pipeline own = reduction->pipeline;
  if (reduction->finding.kind != FINDING_WRONG_VALUE || !own.count || !compiler->runtime.stages ||
      reduction_is_over(reduction) || !(pass_traits(&own.passes[own.count - 1]) & PASS_EXECUTES) ||
      !reduction->options.may_change_pass)
    return;
  Pipeline all = compiler->runtime.stages(compiler, reduction->arena), followed = {all.passes};
  while (followed.count < all.count &&
         !compiler->runtime.continues_from(&all.passes[followed.count]))
    followed.count++;
  bool is_found = try_stages(reduction, followed);
  for (int i = followed.count; i < all.count && !is_found; i++)
    is_found = compiler->runtime.continues_from(&all.passes[i]) &&
               try_stages(reduction,
                          pipeline_join(reduction->arena, followed, (Pipeline){&all.passes[i], 1}));
}

void reduce_pipeline(Reduction *reduction) {
  blame_stage(reduction);
  if (reduction->options.may_change_pass && !reduction_is_over(reduction))
    blame_plainer_pipeline(reduction);
  for (int i = reduction->pipeline.count - 1; i >= 0; i--)
    try_pass(reduction, i, NULL);
  // A printer fails on the last pass's output with no pass at all.
  int least = reduction->finding.kind != FINDING_ROUND_TRIP;
  while (reduction->pipeline.count > least && !reduction->draft.subject.breaks &&
         !reduction_is_over(reduction) && start_after_first_pass(reduction))
    continue;
  for (int i = 0; i < reduction->pipeline.count; i++)
    drop_options(reduction, i);
}
