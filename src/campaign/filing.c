#include "campaign/filing.h"

#include "campaign/behind.h"
#include "campaign/by_design.h"
#include "campaign/learned_case.h"
#include "campaign/suspects.h"
#include "dialects/learned/roles.h"
#include "oracle/second_opinion.h"
#include "support/files.h"
#include "target/adapter.h"
#include "target/hints.h"
#include "triage/builds.h"
#include "triage/report.h"
#include "triage/stock.h"

#include <errno.h>

enum { REDUCTION_SECONDS = 15, LOOKS_FOR_CRASH = 400, LOOKS = 12 };
// A pattern that is wrong for every op would otherwise give a folder for each.
enum { MOST_VARIANTS = 6 };
// As for an engine. Only the last replay of a hang takes the whole limit.
static const double PATIENCE = 0.2;

typedef struct {
  const char *first; // the folder
  int count;
} Variants;

typedef struct {
  Case subject;
  Pipeline pipeline;
  const char *seen; // by the engine, or NULL
  double seconds;
} Suspect;

void count_failure(const Plan *plan) {
  __atomic_fetch_add(&plan->feedback->failures, 1, __ATOMIC_RELAXED);
}

// In a stripped tool, an offset may be that of a driver which all passes share.
static Variants *variants_of(Filing *filing, const char *cause, const char *kind, const char *pass,
                             bool is_in_baseline) {
  Arena *arena = filing->variants.arena;
  const char *key = arena_printf(arena, "%d %s %s %s", is_in_baseline, kind, cause,
                                 strstr(cause, "+0x") ? pass : "");
  Variants *variants = map_get_text(&filing->variants, key, strlen(key));
  if (!variants)
    map_set_text(&filing->variants, key, strlen(key), variants = NEW(arena, Variants));
  return variants;
}

static void file_finding(Filing *filing, Target *target, Reproducer *reproducer) {
  const Folder *folder = filing->folder;
  const Finding *finding = &reproducer->finding;
  reproducer->untested_ops =
      ops_outside_tests(filing->plan, reproducer->subject.module, finding->pass);
  // A disputed case must not hide another of the same ops that the second evaluator confirms.
  if (finding_is_disputed(finding)) {
    save_finding(folder->disputed, target, reproducer);
    return;
  }
  Variants *variants =
      reproducer->cause.name
          ? variants_of(filing, reproducer->cause.name, finding_kind_name(finding->kind),
                        finding->pass, reproducer->is_in_baseline)
          : NULL;
  const char *saved = variants && variants->count >= MOST_VARIANTS ? variants->first : NULL;
  if (saved)
    save_similar_case(saved, reproducer);
  else
    saved = save_finding(folder->findings, target, reproducer);
  if (variants && !variants->count++)
    variants->first = arena_strdup(filing->known.arena, saved);
  signatures_add(filing->known.arena, reproducer->is_in_baseline ? &filing->old : &filing->filed,
                 reproducer->signature, saved);
}

static bool is_by_design(Filing *filing, const Case *subject, Pipeline pipeline) {
  bool has_stranger = false;
  for (int i = 0; i < pipeline.count; i++)
    has_stranger |= !known_pass(pipeline.passes[i].name);
  if (!has_stranger || filing->plan->pipeline)
    return false;
  target_set_patience(filing->target, PATIENCE);
  Finding finding = judge_case(&(Judge){filing->target, QUICK_ATTEMPTS}, subject, pipeline);
  const Pass *pass = pipeline.passes;
  while (finding.kind && pass < pipeline.passes + pipeline.count &&
         !text_equal(pass->name, finding.pass))
    pass++;
  if (!finding.kind || pass == pipeline.passes + pipeline.count)
    return false;
  const char *excuse = excuse_by_design(&filing->verdicts, filing->plan, filing->target,
                                        subject->module, pass, finding.kind);
  PassActivity *activity =
      excuse ? rewrites_pass(&filing->plan->feedback->rewrites, pass->name) : NULL;
  if (activity)
    snprintf(activity->set_aside, sizeof activity->set_aside, "%s", excuse);
  return excuse != NULL;
}

// A crash that was seen is a failure even if it never comes again. A run that was slow once is not.
static const char *why_unconfirmed(Filing *filing, const Case *subject, Pipeline pipeline,
                                   const char *seen) {
  Judge judge = {filing->target, QUICK_ATTEMPTS};
  target_set_patience(filing->target, PATIENCE);
  if (judge_case(&judge, subject, pipeline).kind == FINDING_HANG)
    return "it is slow, but ends within the full limit";
  if (judge.remark && (!seen || judge.tally.counts[COUNT_REJECTED]))
    return judge.remark;
  if (!seen || !text_starts_with(seen, finding_kind_name(FINDING_CRASH)))
    return "it showed nothing when it was run again";
  if (!filing->baseline &&
      !known_has_gist(&filing->known, strstr(seen, ": ") ? strstr(seen, ": ") + 2 : ""))
    count_failure(filing->plan);
  return "it crashed once, and in none of many further runs";
}

static bool was_seen_as(const Suspect *suspect, FindingKind kind) {
  return suspect->seen && text_starts_with(suspect->seen, finding_kind_name(kind));
}

static ReduceOptions options_for(const Filing *filing, const Suspect *suspect, Signatures filed) {
  int looks = was_seen_as(suspect, FINDING_CRASH)  ? LOOKS_FOR_CRASH
              : was_seen_as(suspect, FINDING_HANG) ? 0
                                                   : LOOKS;
  return (ReduceOptions){
      REDUCTION_SECONDS,      PATIENCE,       .may_change_pass = !filing->plan->pipeline,
      .blames_plainer = true, .looks = looks, .filed = filed};
}

static bool is_fresh(const Reproducer *reproducer) {
  return !reproducer->known && !reproducer->filed;
}

// A bad access may harm one kind of process only, and a maintainer will run the stock tool. Returns
// the target that shows it, or NULL.
static Target *reduce_for_stock_tool(Filing *filing, const Suspect *suspect, ReduceOptions options,
                                     Reproducer *reproducer) {
  Target *shown_by = NULL, *const targets[] = {filing->target, filing->stock};
  for (int i = 0; i < COUNT_OF(targets) && targets[i] && (!shown_by || reproducer->is_quiet); i++) {
    Reproducer reduced;
    options.looks = i ? LOOKS : options.looks;
    if ((i && !shown_by && !was_seen_as(suspect, FINDING_CRASH)) ||
        !reduce_unless_known(&filing->known, targets[i], &suspect->subject, suspect->pipeline,
                             options, &reduced))
      continue;
    reduced.is_quiet = is_fresh(&reduced) && stock_tool_is_quiet(targets[i], &reduced);
    if (shown_by && (reduced.is_quiet || !is_fresh(&reduced)))
      continue;
    shown_by = targets[i];
    *reproducer = reduced;
  }
  return shown_by;
}

// A command's patterns are counted in the corpus, which has no failing case.
static void count_guilty_pattern(const Filing *filing, const Reproducer *reproducer) {
  const Cause *cause = &reproducer->cause;
  PatternCount *count = cause->kind == CAUSE_PATTERN && filing->plan->patterns
                            ? patterns_slot(filing->plan->patterns, cause->name)
                            : NULL;
  if (count && !count->applied)
    pattern_count_try(count, cause->op,
                      pipeline_text(reproducer->subject.module->arena, reproducer->pipeline),
                      reproducer->finding.kind != FINDING_CRASH);
}

static void look_behind(Filing *filing, Suspect suspect, const Reproducer *reproducer) {
  Feedback *feedback = filing->plan->feedback;
  note_guilty_pattern(feedback, filing->target, reproducer);
  Judge judge = {filing->target, THOROUGH_ATTEMPTS};
  target_set_patience(filing->target, PATIENCE);
  Finding finding = reproducer->cause.label && reproducer->finding.kind != FINDING_HANG
                        ? judge_case(&judge, &suspect.subject, suspect.pipeline)
                        : (Finding){0};
  if (finding.kind && fails_behind(feedback, judge, &suspect.subject, &suspect.pipeline, &finding))
    suspect_submit(filing->folder, &suspect.subject, &finding,
                   !filing->baseline            ? NO_BASELINE
                   : reproducer->is_in_baseline ? BASELINE_FAILS_TOO
                                                : BASELINE_PASSES);
}

static bool baseline_fails_alike(const Filing *filing, const Suspect *suspect) {
  Judge judge = {filing->target, QUICK_ATTEMPTS};
  target_set_patience(filing->target, PATIENCE);
  target_set_patience(filing->baseline, PATIENCE);
  Finding finding = judge_case(&judge, &suspect->subject, suspect->pipeline);
  return finding.kind &&
         fails_alike(filing->baseline, judge, &suspect->subject, suspect->pipeline, &finding);
}

static Filed file_failure(Filing *filing, const Suspect *suspect, Standing standing) {
  const Plan *plan = filing->plan;
  if (!suspect->subject.breaks && is_by_design(filing, &suspect->subject, suspect->pipeline))
    return (Filed){0};
  bool is_old = filing->baseline && baseline_fails_alike(filing, suspect);
  // The engine has seen both fail, so this one is of the kind that comes and goes.
  is_old |= filing->baseline && standing == BASELINE_FAILS_TOO;
  ReduceOptions options = options_for(filing, suspect, is_old ? filing->old : filing->filed);
  options.other_build = is_old ? NULL : filing->baseline;
  Reproducer reproducer;
  Target *target = reduce_for_stock_tool(filing, suspect, options, &reproducer);
  if (!target)
    return (Filed){why_unconfirmed(filing, &suspect->subject, suspect->pipeline, suspect->seen),
                   true};
  // The generator keeps its programs small, but a test and its mutants may ask for any work.
  if (plan->learned && was_seen_as(suspect, FINDING_HANG) &&
      module_has_large_numbers(reproducer.subject.module))
    return (Filed){"it is slow only with numbers so large that the work may be real"};
  if (reproducer.known)
    return (Filed){.told_nothing = true};
  Sharing sharing = is_old ? FAILS_IN_BOTH
                    : filing->baseline && !reproducer.filed
                        ? compare_builds(target, filing->baseline, &reproducer.subject,
                                         reproducer.pipeline, reproducer.finding.kind)
                        : FAILS_IN_ONE;
  if (sharing == FAILS_TOO_SELDOM)
    return (Filed){"it fails too seldom to tell whether the baseline does", true};
  if (sharing == FAILS_IN_ONE)
    count_failure(plan);
  if (!reproducer.filed) {
    reproducer.is_in_baseline = sharing == FAILS_IN_BOTH;
    reproducer.seconds = suspect->seconds;
    file_finding(filing, target, &reproducer);
    count_guilty_pattern(filing, &reproducer);
    look_behind(filing, *suspect, &reproducer);
  }
  return (Filed){.told_nothing = !is_old && sharing == FAILS_IN_BOTH};
}

static void file_fix(Filing *filing, const Suspect *suspect) {
  ReduceOptions options = options_for(filing, suspect, filing->fixed);
  options.looks = 0;
  options.other_build = filing->target;
  Reproducer reproducer;
  if (!reduce_case(filing->baseline, &suspect->subject, suspect->pipeline, options, &reproducer) ||
      reproducer.filed ||
      compare_builds(filing->baseline, filing->target, &reproducer.subject, reproducer.pipeline,
                     reproducer.finding.kind) != FAILS_IN_ONE)
    return;
  reproducer.seconds = suspect->seconds;
  signatures_add(filing->known.arena, &filing->fixed, reproducer.signature,
                 save_finding(filing->folder->fixed, filing->baseline, &reproducer));
}

// Returns why it cannot be read, or NULL. It is replayed under the pipeline that it failed in,
// which an earlier run may have been given.
static const char *read_suspect(const Plan *plan, Arena *arena, const char *text,
                                Suspect *suspect) {
  Diag diag = {0};
  if (!text || !load_subject(arena, (Chunk){text, 1}, &suspect->subject, &diag))
    return arena_printf(arena, "hlofuzz cannot read it: %s", text ? diag.message : strerror(errno));
  suspect->seen = suspect_symptom(arena, text);
  const char *wanted = suspect->subject.pipeline ? suspect->subject.pipeline : plan->pipeline;
  return wanted && !pipeline_parse(arena, wanted, &suspect->pipeline, &diag)
             ? arena_strdup(arena, diag.message)
             : NULL;
}

Filed file_case(Filing *filing, Arena *arena, const char *path, double seconds) {
  const char *text = file_read(arena, path, NULL);
  Suspect suspect = {.seconds = seconds};
  const char *unreadable = read_suspect(filing->plan, arena, text, &suspect);
  if (unreadable)
    return (Filed){unreadable};
  Standing standing = suspect_standing(arena, text);
  if (standing != BASELINE_FAILS_ALONE)
    return file_failure(filing, &suspect, standing);
  if (filing->baseline)
    file_fix(filing, &suspect);
  return (Filed){0};
}

// One whose signature is of another version is signed again by replaying it.
static void take_up_finding(Filing *filing, Arena *scratch, const SavedFinding *found) {
  Reproducer again = {.signature = found->identity};
  Suspect suspect = {0};
  bool is_read =
      (filing->baseline || !again.signature.identity) &&
      !read_suspect(filing->plan, scratch,
                    file_read(scratch, cases_of_finding(scratch, found->folder).at[0], NULL),
                    &suspect);
  ReduceOptions as_a_repeat = options_for(filing, &suspect, (Signatures){0});
  as_a_repeat.only_signs = true;
  if (is_read && !again.signature.identity)
    reduce_case(filing->target, &suspect.subject, suspect.pipeline, as_a_repeat, &again);
  bool is_old = false;
  if (is_read && filing->baseline) {
    target_set_patience(filing->baseline, PATIENCE);
    target_set_patience(filing->target, PATIENCE);
    Finding earlier = judge_case(&(Judge){filing->baseline, THOROUGH_ATTEMPTS}, &suspect.subject,
                                 suspect.pipeline);
    is_old = earlier.kind || (found->is_in_baseline && (found->flaky || found->is_quiet));
    if (earlier.kind &&
        !judge_case(&(Judge){filing->target, THOROUGH_ATTEMPTS}, &suspect.subject, suspect.pipeline)
             .kind)
      suspect_submit(filing->folder, &suspect.subject, &earlier, BASELINE_FAILS_ALONE);
  }
  // Against a baseline, a failure counts only once this run has compared the two.
  if (again.signature.identity && (is_old || !filing->baseline))
    signatures_add(filing->known.arena, is_old ? &filing->old : &filing->filed, again.signature,
                   found->folder);
  Variants *variants =
      found->cause ? variants_of(filing, found->cause, found->kind, found->pass, is_old) : NULL;
  if (variants && !variants->count++)
    variants->first = found->folder;
}

static Target *open_stock_tool(const Plan *plan, Target *target) {
  const Compiler *compiler = target_compiler(target);
  if (!target_is_named(target) || compiler->adapter->runs_commands ||
      !compiler->launcher.argv.count)
    return NULL;
  TargetSpec spec = plan->target;
  spec.name = target_name(target);
  return target_open(&spec, &(Diag){0});
}

Filing filing_start(const Plan *plan, const Folder *folder) {
  TargetSpec spec = plan->target;
  spec.isolate = true;
  Diag diag = {0};
  Filing filing = {plan, folder, target_open(&spec, &diag), .known = *plan->known};
  if (!filing.target)
    fatal("%s", diag.message);
  filing.baseline = open_baseline(plan, filing.target);
  filing.stock = open_stock_tool(plan, filing.target);
  Arena *arena = filing.verdicts.arena = filing.variants.arena = filing.known.arena, scratch = {0};
  SavedFindings saved = load_findings(arena, folder->findings);
  for (int i = 0; i < saved.count; i++, arena_reset(&scratch))
    take_up_finding(&filing, &scratch, &saved.at[i]);
  arena_free(&scratch);
  return filing;
}
