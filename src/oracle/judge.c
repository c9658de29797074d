#include "oracle/judge.h"

#include "dialects/table.h"
#include "ir/census.h"
#include "oracle/oracle.h"
#include "support/process.h"
#include "target/crash/no_answer.h"
#include "target/hints.h"
#include "target/runtime.h"
#include "text/reader.h"
#include "verify/verify.h"

static bool oracle_of_compiler(const Step *step, Finding *finding) {
  FOR_EACH_HINTS (hints)
    if (hints->oracle && hints->oracle(step, finding))
      return true;
  return false;
}

// The first to speak wins, so that a later one need not doubt what an earlier one checks.
static Oracle *const oracles[] = {
    oracle_survives,
    oracle_verifier_rejects,
    oracle_output_verifies,
    oracle_output_parses_again,
    oracle_shapes_agree,
    oracle_public_functions_stay,
    oracle_of_compiler,
    oracle_reification_is_right,
    oracle_result_sizes_are_kept,
    oracle_values_are_kept,
    oracle_lowered_values_agree,
    oracle_execution_agrees,
};

const char *count_name(Count count) {
  static const char *const names[COUNT_KINDS] = {"programs",
                                                 "ops",
                                                 "broken_on_purpose",
                                                 "rejected",
                                                 "declined",
                                                 "unjudged",
                                                 "faults",
                                                 "avoided",
                                                 "programs_compared",
                                                 "lanes_compared",
                                                 "lanes_skipped",
                                                 "lanes_unspecified",
                                                 "lanes_poison",
                                                 "lanes_bound_too_wide",
                                                 "lanes_ignored_as_relaxed",
                                                 "lanes_input_undefined",
                                                 "lanes_input_undecided",
                                                 "lanes_input_not_run",
                                                 "lanes_output_not_run",
                                                 "lanes_changed_by_design"};
  return names[count];
}

void tally_lanes(Tally *tally, Count outcome, int64_t lanes) {
  tally->counts[outcome] += lanes;
  if (outcome != COUNT_LANES_COMPARED)
    tally->counts[COUNT_LANES_SKIPPED] += lanes;
}

double tally_compared_share(const Tally *tally) {
  int64_t compared = tally->counts[COUNT_LANES_COMPARED];
  return compared ? (double)compared / (double)(compared + tally->counts[COUNT_LANES_SKIPPED]) : 0;
}

Judge thorough_judge(Target *target) {
  return (Judge){target, THOROUGH_ATTEMPTS, FULL_FUEL, .takes_dead_code = true};
}

bool load_subject(Arena *arena, Chunk chunk, Case *subject, Diag *diag) {
  if (case_load(arena, op_table(), chunk, subject, diag)) {
    subject->breaks = NULL;
    return true;
  }
  if (!subject->module || (diag->kind != DIAG_UNSUPPORTED && !subject->breaks))
    return false;
  *diag = (Diag){0};
  return true;
}

static const Dialect *mirroring_dialect(const char *output) {
  const OpTable *table = op_table();
  for (int i = 0; i < table->dialect_count; i++)
    if (table->dialects[i]->is_in_output && table->dialects[i]->is_in_output(output))
      return table->dialects[i];
  return NULL;
}

static void read_output(Step *step) {
  step->is_echo = step->run.status == RUN_OK && step->pass && !(step->traits & PASS_EXECUTES) &&
                  text_equal(step->run.output, step->input);
  if (step->is_echo && step->earlier)
    return;
  step->output = NULL;
  step->output_diag = (Diag){0};
  if (step->run.status != RUN_OK)
    return;
  if (step->is_echo) {
    step->output = step->subject->module;
    verify_module(step->output, &step->output_diag);
    return;
  }
  const char *text = step->run.output;
  const Dialect *mirror = mirroring_dialect(text);
  step->is_mirrored = mirror != NULL;
  Module *output = mirror ? mirror->read_output(step->arena, op_table(), text, &step->output_diag)
                          : read_module(step->arena, op_table(), text, 1, &step->output_diag);
  FOR_EACH_HINTS (hints)
    if (output && hints->mend_output)
      hints->mend_output(step, output);
  step->output = output;
  if (output)
    verify_module(output, &step->output_diag);
}

static bool ask_oracles(const Step *step, Finding *finding) {
  *finding = (Finding){.pass = step->pass ? step->pass->name : "parse",
                       .detail = step->run.diagnostic,
                       .output = step->run.output,
                       .meaning = step->has_meaning ? step->subject->module : NULL,
                       .culprit = step->run.culprit,
                       .stops_tool = step->run.status != RUN_OK};
  for (int i = 0; i < COUNT_OF(oracles); i++)
    if (oracles[i](step, finding))
      return true;
  return false;
}

// Whether a value changes when the target only parses and prints the output of `earlier`, which the
// oracles have passed. The parser or the printer is then to blame, and no pass.
static bool is_misread(const Step *earlier, Finding *finding) {
  TRY(earlier->output && earlier->output_diag.kind == DIAG_NONE);
  Step step = *earlier;
  step.earlier = earlier;
  step.input = earlier->run.output;
  step.pass = NULL;
  step.traits = 0;
  step.tally = &(Tally){0};
  step.run = target_run(step.target, step.arena, NULL, step.input);
  read_output(&step);
  step.previous = earlier->output;
  Finding found = {.pass = "parse", .detail = "", .output = step.run.output};
  TRY(oracle_values_are_kept(&step, &found));
  found.kind = FINDING_ROUND_TRIP;
  found.summary = arena_printf(step.arena, "once printed and parsed again, %s", found.summary);
  *finding = found;
  return true;
}

// Counts how the last step ended, where that was short of a full judgement.
static const char *remark_on(const Step *step, bool first, Tally *tally) {
  if (step->subject->breaks)
    return NULL;
  if (step->unjudged->kind != DIAG_NONE) {
    tally->counts[COUNT_UNJUDGED]++;
    return arena_strdup(step->arena, step->unjudged->message);
  }
  if (step->lowered && step->lowered->was_tried) {
    tally->counts[COUNT_UNJUDGED] += step->lowered->obstacle != NULL;
    return step->lowered->obstacle;
  }
  if (step->run.status == RUN_OK && (step->output_diag.kind == DIAG_NONE || step_is_executed(step)))
    return NULL;
  if (step->run.status == RUN_OK) {
    tally->counts[COUNT_UNJUDGED]++;
    return arena_printf(step->arena, "cannot judge the output: %s", step->output_diag.message);
  }
  if (gave_no_answer(step->run)) {
    tally->counts[COUNT_UNJUDGED]++;
    return step->run.diagnostic;
  }
  bool rejected = first && step->run.status == RUN_INPUT_REJECTED;
  tally->counts[rejected ? COUNT_REJECTED : COUNT_DECLINED]++;
  return arena_printf(step->arena, "%s: %s",
                      rejected ? "the target rejects the program" : "the pipeline stops",
                      diagnostic_headline(step->arena, step->run.diagnostic));
}

static const char *objection_to_input(const Step *step) {
  const char *why = NULL;
  FOR_EACH_HINTS (hints)
    why = why || !hints->objects_to_input ? why : hints->objects_to_input(step);
  return why;
}

static void excuse_values(Step *step) {
  FOR_EACH_HINTS (hints) {
    const char *why = step->pass && step->values_kept && hints->excuses_values
                          ? hints->excuses_values(step)
                          : NULL;
    if (why)
      step->values_kept = diag_set(step->unjudged, DIAG_UNSUPPORTED, (Location){1, 1}, "%s %s",
                                   step->pass->name, why);
  }
}

// Runs `step->pass` on `step->input`. Returns whether another pass may follow. The stock command
// of a pipeline that `executes` prints results, so it cannot show a misreading.
static bool take_step(Judge *judge, Step *step, bool executes, Finding *finding) {
  step->traits = step->pass ? pass_traits(step->pass) : 0;
  step->values_kept &=
      !(step->traits & PASS_CHANGES_VALUES) || (step->has_meaning && !step->earlier);
  step->dead_code_kept &= !(step->traits & PASS_PROPAGATES);
  step->frees_all = step->traits & PASS_DEALLOCATES ||
                    (step->frees_all && step->traits & (PASS_KEEPS_DEALLOCATION | PASS_HARMLESS));
  const char *objection = step->pass ? objection_to_input(step) : NULL;
  if (objection) {
    diag_set(step->unjudged, DIAG_UNSUPPORTED, (Location){1, 1}, "%s %s", step->pass->name,
             objection);
    *finding = (Finding){FINDING_NONE};
    return false;
  }
  excuse_values(step);
  double start = monotonic_seconds();
  step->run = target_run(judge->target, step->arena, step->pass, step->input);
  read_output(step);
  bool has_finding = ask_oracles(step, finding);
  step->seconds = monotonic_seconds() - start;
  if (judge->observe && step->pass && step->run.status != RUN_INPUT_REJECTED)
    judge->observe(judge->observer, step, !has_finding && step->run.status == RUN_OK);
  if (has_finding) {
    if (finding->kind == FINDING_WRONG_VALUE && step->earlier && !finding->lowered_input &&
        is_misread(step->earlier, finding) && executes) {
      diag_set(step->unjudged, DIAG_UNSUPPORTED, (Location){1, 1},
               "the target reads the output of %s back with other values",
               step->earlier->pass->name);
      *finding = (Finding){FINDING_NONE};
    }
    return false;
  }
  *finding = (Finding){FINDING_NONE};

  if (step->output && step->output_diag.kind == DIAG_NONE)
    step->previous = step->output;
  return step->run.status == RUN_OK;
}

static Step *step_after(const Step *earlier, const Pass *pass) {
  Step *step = arena_copy(earlier->arena, earlier, sizeof *earlier);
  step->earlier = earlier;
  step->input = earlier->run.output;
  step->pass = pass;
  return step;
}

static Finding conclude(Judge *judge, const Step *step, bool may_go_on, Finding finding) {
  const Case *subject = step->subject;
  judge->tally.counts[COUNT_PROGRAMS]++;
  judge->tally.counts[COUNT_OPS] += module_op_count(subject->module);
  judge->tally.counts[COUNT_BROKEN] += subject->breaks != NULL;
  judge->tally.counts[COUNT_FAULTS] += finding.kind != FINDING_NONE;
  judge->last = may_go_on ? step : NULL;
  judge->remark =
      finding.kind == FINDING_NONE ? remark_on(step, !step->earlier, &judge->tally) : NULL;
  return finding;
}

const Case *case_meaning(const Case *subject, Pipeline pipeline) {
  FOR_EACH_HINTS (hints) {
    Module *module = pipeline.count && hints->meaning_of
                         ? hints->meaning_of(pipeline.passes, subject->module)
                         : NULL;
    if (module) {
      Case *meaning = arena_copy(module->arena, subject, sizeof *subject);
      meaning->module = module;
      return meaning;
    }
  }
  return subject;
}

Finding judge_case(Judge *judge, const Case *subject, Pipeline pipeline) {
  Arena *arena = subject->module->arena;
  pipeline = target_whole_pipeline(judge->target, arena, pipeline);
  if (subject->breaks)
    pipeline.count = 0;
  const Case *meaning = case_meaning(subject, pipeline);
  Trials *trials = NEW(arena, Trials);
  *trials = (Trials){meaning, judge->attempts, target_relaxes_floats(judge->target), judge->fuel,
                     judge->takes_dead_code};
  const Step *beside = judge->beside;
  while (beside && beside->earlier)
    beside = beside->earlier;
  if (beside && beside->subject->module == meaning->module)
    trials = beside->trials;
  Step *step = NEW(arena, Step);
  *step = (Step){arena, meaning, trials, pipeline.count ? pipeline.passes : NULL,
                 .has_meaning = meaning != subject};
  step->values_kept = step->dead_code_kept = true;
  step->tally = &judge->tally;
  step->target = judge->target;
  step->unjudged = NEW(arena, Diag);
  step->input = beside ? beside->input
                : judge->text
                    ? judge->text
                    : module_text(subject->module, subject->breaks ? FORM_GENERIC : FORM_CUSTOM);
  bool executes =
      pipeline.count && pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_EXECUTES;
  Finding finding;
  step->lowered = pipeline.count <= 1 ? NEW(arena, LoweredVerdict) : NULL;
  bool may_go_on = take_step(judge, step, executes, &finding);
  for (int i = 1; may_go_on && i < pipeline.count; i++) {
    step = step_after(step, &pipeline.passes[i]);
    step->lowered = i + 1 == pipeline.count ? NEW(arena, LoweredVerdict) : NULL;
    may_go_on = take_step(judge, step, executes, &finding);
  }
  if (may_go_on && (judge->reads_output_back || !pipeline.count) && !executes && !subject->breaks)
    may_go_on = !is_misread(step, &finding);
  return conclude(judge, step, may_go_on, finding);
}

Finding judge_next_pass(Judge *judge, const Step *earlier, const Pass *pass) {
  Step *step = step_after(earlier, pass);
  step->tally = &judge->tally;
  step->unjudged = NEW(step->arena, Diag);
  step->lowered = NEW(step->arena, LoweredVerdict);
  Finding finding;
  bool may_go_on = take_step(judge, step, false, &finding);
  return conclude(judge, step, may_go_on, finding);
}
