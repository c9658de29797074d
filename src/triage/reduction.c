#include "triage/reduction.h"

#include "ir/census.h"
#include "ir/function.h"
#include "oracle/trials.h"
#include "support/process.h"
#include "target/process/watch.h"
#include "triage/builds.h"
#include "verify/verify.h"

#include <math.h>

// A step that hangs costs the whole limit, so the limit follows the time that the finding takes.
static const double LEAST_PATIENCE = 0.04, HANG_PATIENCE = 0.2, SLOWDOWN = 10;

// A case that a loaded machine leaves half reduced has a signature of its own, and is filed again.
// A step that hangs is slow on any machine, and counts as several.
enum { LEAST_RUNS = 150, EXTRA_BUDGETS = 4, RUNS_OF_HANG = 10 };

static double step_patience(const Reduction *reduction) {
  double most = reduction->options.patience;
  double wanted = SLOWDOWN * reduction->last_run_seconds / hang_seconds();
  return reduction->finding.kind == FINDING_HANG ? most * HANG_PATIENCE
                                                 : fmin(most, fmax(wanted, LEAST_PATIENCE));
}

bool reduction_is_over(const Reduction *reduction) {
  bool is_starved = reduction->runs < LEAST_RUNS && reduction->finding.kind != FINDING_HANG;
  return reduction->known || reduction->filed ||
         monotonic_seconds() >
             reduction->deadline + is_starved * EXTRA_BUDGETS * reduction->options.seconds;
}

Draft scratch_draft(Reduction *reduction) {
  arena_reset(&reduction->scratch);
  return draft_clone(&reduction->scratch, reduction->draft);
}

// With the inputs that showed the finding, one run of the interpreter shows it again.
static Draft with_inputs_of(Draft draft, const Finding *finding) {
  Ops entries = module_entries(draft.subject.module);
  bool is_in_entry = entries.count == 1 && finding->trial &&
                     (finding->lowered_input ? text_equal(function_name(finding->trial->function),
                                                          function_name(entries.at[0]))
                                             : finding->trial->function == entries.at[0]);
  if (finding->at_run_time) {
    draft.subject.inputs = finding->inputs;
    draft.subject.vscale = finding->vscale;
  }
  draft.has_inputs =
      (finding->at_run_time ? is_in_entry : entries.count == 1 && draft.subject.inputs.count) &&
      draft.subject.inputs.count == function_body(entries.at[0])->args.count;
  if (!draft.has_inputs)
    draft_forget_inputs(&draft);
  return draft;
}

void reduction_keep(Reduction *reduction, Draft draft, Pipeline pipeline, Finding finding) {
  Arena *arena = reduction->arena;
  draft = with_inputs_of(draft, &finding);
  reduction->stays_faithful = finding.lowered_input != NULL;
  if (!reduction->stays_faithful)
    draft.subject.lowerings = (Lowerings){0};
  // Through text, which drops all that the draft shares with the scratch arena.
  Arena *own = &reduction->drafts[reduction->kept_count++ % 2];
  arena_reset(own);
  Chunk text = {arena_strdup(own, case_text(&draft.subject)), 1};
  Diag diag = {0};
  if (!load_subject(own, text, &draft.subject, &diag))
    bug("cannot read back a reduced case: %s\n%s", diag.message, text.text);
  reduction->draft = draft;
  reduction->pipeline = pipeline;
  reduction->finding =
      (Finding){finding.kind,
                .detail = text_keep(arena, finding.detail),
                .gist = text_keep(arena, finding.gist),
                .hint = finding.is_new_fault ? text_keep(arena, finding.hint) : NULL,
                .is_new_fault = finding.is_new_fault,
                .at_run_time = finding.at_run_time,
                .culprit = text_keep(arena, lasting_culprit(&reduction->finding, &finding)),
                .stops_tool = finding.stops_tool};
  Target *target = reduction->judge.target;
  target_set_patience(target, step_patience(reduction));
  ReduceOptions options = reduction->options;
  if (options.known.count || options.filed.count) {
    reduction->signature =
        sign(&(Evidence){target, draft.subject.module, pipeline, &reduction->finding});
    reduction->known = identical_signature(options.known, &reduction->signature, false);
    // Only a full reduction can show that it is none of the known ones.
    if (!options.has_known)
      reduction->filed = identical_signature(options.filed, &reduction->signature, false);
  }
}

static uint64_t case_hash(const Draft *draft, Pipeline pipeline) {
  Case subject = draft->subject;
  subject.pipeline = pipeline_text(subject.module->arena, pipeline);
  const char *text = case_text(&subject);
  return hash_bytes(text, strlen(text));
}

Finding reduction_judge(Reduction *reduction, const Case *subject, Pipeline pipeline) {
  double start = monotonic_seconds();
  Finding finding = judge_case(&reduction->judge, subject, pipeline);
  for (int i = 1; i < reduction->tries && finding.kind == FINDING_NONE; i++, reduction->runs++) {
    start = monotonic_seconds();
    finding = judge_case(&reduction->judge, subject, pipeline);
  }
  reduction->runs += finding.kind == FINDING_HANG ? RUNS_OF_HANG : 1;
  reduction->last_run_seconds = monotonic_seconds() - start;
  return finding;
}

bool still_shows(Reduction *reduction, const Draft *draft, Pipeline pipeline, Finding *finding) {
  const Module *module = draft->subject.module;
  TRY(draft->subject.breaks || verifies_like(module, reduction->draft.subject.module));
  uint64_t hash = case_hash(draft, pipeline) + reduction->takes_any_diagnostic;
  for (int i = 0; i < reduction->failure_count; i++)
    TRY(reduction->failures[i] != hash);
  *finding = reduction_judge(reduction, &draft->subject, pipeline);
  Target *other = reduction->options.other_build;
  if ((is_same_finding(module->arena, &reduction->finding, finding) ||
       (reduction->takes_any_diagnostic && finding->kind == FINDING_INVALID_IR)) &&
      !(other && fails_alike(other, reduction->judge, &draft->subject, pipeline, finding)))
    return true;
  PUSH(reduction->arena, reduction->failures, reduction->failure_count, hash);
  return false;
}

bool try_case(Reduction *reduction, Draft draft, Pipeline pipeline) {
  Finding finding;
  TRY(!reduction_is_over(reduction) && still_shows(reduction, &draft, pipeline, &finding));
  reduction_keep(reduction, draft, pipeline, finding);
  return true;
}

bool try_edited(Reduction *reduction, Draft draft) {
  TRY(verifies_like(draft.subject.module, reduction->draft.subject.module));
  Draft tidied = draft_clone(&reduction->scratch, draft);
  draft_tidy(&tidied);
  // A dead op may be the guilty one.
  return try_case(reduction, tidied, reduction->pipeline) ||
         (!reduction->needs_no_dead_op && try_case(reduction, draft, reduction->pipeline));
}
