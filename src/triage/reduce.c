// The order of the edits: first those that decide the signature, so that a known bug stops early.
#include "triage/reduce.h"

#include "gen/inputs.h"
#include "ir/census.h"
#include "ir/function.h"
#include "oracle/second_opinion.h"
#include "oracle/trials.h"
#include "support/process.h"
#include "target/hints.h"
#include "target/runtime.h"
#include "triage/reduction.h"
#include "triage/shrink.h"
#include "verify/verify.h"

enum {
  REPLAYS = 3,
  REPLAYS_OF_CRASH = 6,
  HANG_SHARE = 4,
  LOOKING_SECONDS = 5,
  TRIES_PER_MISS = 3,
  MOST_TRIES = 100
};

static Shrink *const removals[] = {drop_script_line,
                                   drop_function,
                                   return_early,
                                   drop_returned,
                                   drop_op,
                                   promote_callee,
                                   inline_call,
                                   take_branch,
                                   merge_blocks,
                                   inline_region,
                                   bypass_op,
                                   replace_by_arguments,
                                   replace_by_constants,
                                   use_earlier_value,
                                   drop_carried_value,
                                   drop_argument,
                                   use_plain_constant,
                                   replace_by_poison};
static const Simplification *const type_edits[] = {&fix_dynamic_sizes, &lower_rank, &lower_size,
                                                   &use_plain_elements, &use_plain_parameters};

// In halves, then in quarters, and so on. Single items are left to the sweeps.
static void cut_in_chunks(Reduction *reduction, const Cut *cut, int smallest) {
  int count = cut->count(reduction->draft.subject.module);
  for (int size = count / 2; size >= smallest; size = (size < count ? size : count) / 2) {
    for (int end = count; end > 0 && !reduction_is_over(reduction); end -= size) {
      Draft draft = scratch_draft(reduction);
      end = end < count ? end : count;
      if (cut->cut(&draft, end > size ? end - size : 0, end) && try_edited(reduction, draft))
        count = cut->count(reduction->draft.subject.module);
    }
  }
}

// Most cases repeat a known bug, and one cut down to its ops then shows that.
static void cut_to_known_ops(Reduction *reduction, Signatures known) {
  Strings ops = module_op_names(reduction->draft.subject.module);
  const char *gist = reduction->finding.gist;
  for (int i = 0; i < known.count && !reduction_is_over(reduction); i++) {
    const Signature *each = &known.at[i];
    if (each->kind != reduction->finding.kind || !ops_include(ops, each->ops) ||
        (gist && !both_equal(gist, each->gist)))
      continue;
    for (StandIn kind = BY_ARGUMENT; kind <= BY_CONSTANT; kind++) {
      Draft draft = scratch_draft(reduction);
      if (cut_other_ops(&draft, each->ops, kind) && try_edited(reduction, draft))
        return;
    }
  }
}

// Only the tool's verifier judges an op without a row, and it may let through what means nothing.
static bool may_change_meaning(Shrink *shrink) {
  return shrink == bypass_op || shrink == use_earlier_value || shrink == drop_attribute ||
         shrink == use_plain_value || shrink == inline_region || shrink == replace_by_constants;
}

// From the last op to the first, so that users go before what they use.
static bool sweep(Reduction *reduction, Shrink *shrink) {
  TRY(!reduction->stays_faithful || !may_change_meaning(shrink));
  bool shrunk = false;
  Ops ops = module_ops(reduction->draft.subject.module);
  for (int position = ops.count - 1; position >= 0; position--) {
    for (int part = position < ops.count ? shrink_parts(ops.at[position]) - 1 : -1;
         part >= 0 && position < ops.count && !reduction_is_over(reduction); part--) {
      Draft draft = scratch_draft(reduction);
      if (shrink(&draft, module_ops(draft.subject.module).at[position], part) &&
          try_edited(reduction, draft)) {
        shrunk = true;
        ops = module_ops(reduction->draft.subject.module);
      }
    }
  }
  return shrunk;
}

// The lane that went wrong may be cut off, so generated inputs get a turn too.
static bool try_simplified(Reduction *reduction, const Simplification *simplification, int choice) {
  Draft draft = scratch_draft(reduction);
  TRY(simplification->apply(&draft, choice) &&
      verifies_like(draft.subject.module, reduction->draft.subject.module));
  // A maintainer would stop reading at undefined behaviour that the fault does not need.
  Samples samples = draft_sample(&draft);
  if (samples.is_endless) {
    Draft before = draft_clone(&reduction->scratch, reduction->draft);
    TRY(draft_sample(&before).is_endless);
  }
  if (samples.is_undefined) {
    Draft before = draft_clone(&reduction->scratch, reduction->draft);
    TRY(reduction->finding.at_run_time || draft_sample(&before).is_undefined);
  }
  if (try_case(reduction, draft, reduction->pipeline))
    return true;
  TRY(draft.subject.inputs.count && simplification != &use_plain_inputs);
  draft_forget_inputs(&draft);
  return try_case(reduction, draft, reduction->pipeline);
}

static bool simplify(Reduction *reduction, const Simplification *simplification) {
  TRY(!reduction->stays_faithful);
  // A script's numbers fit the sizes, and a transform need not check that they still do.
  TRY(!reduction->finding.at_run_time || !module_script(reduction->draft.subject.module) ||
      simplification == &use_plain_inputs || simplification == &use_plain_elements);
  bool simplified = false;
  for (int choice = 0; choice < simplification->choices && !reduction_is_over(reduction); choice++)
    while (try_simplified(reduction, simplification, choice))
      simplified = true;
  return simplified;
}

// The verifier often objects to an op that only uses a value of the wrong type. Once no other op
// can go, output that stays invalid without such an op has the same cause, whatever is said of it
// then.
static bool drop_victims(Reduction *reduction) {
  static Shrink *const drops[] = {return_early, drop_op, replace_by_arguments};
  TRY(reduction->finding.kind == FINDING_INVALID_IR &&
      essential_op_count(reduction->draft.subject.module) > 1);
  bool shrunk = false;
  reduction->takes_any_diagnostic = true;
  for (int i = 0; i < COUNT_OF(drops); i++)
    shrunk |= sweep(reduction, drops[i]);
  reduction->takes_any_diagnostic = false;
  return shrunk;
}

static void remove_ops(Reduction *reduction) {
  for (bool shrunk = true; shrunk && !reduction_is_over(reduction);) {
    cut_in_chunks(reduction, &cut_ops, 2);
    shrunk = false;
    for (int i = 0; i < COUNT_OF(removals); i++)
      shrunk |= sweep(reduction, removals[i]);
    shrunk |= simplify(reduction, &fix_scalable_sizes);
    int passes = reduction->pipeline.count;
    reduce_pipeline(reduction);
    shrunk = shrunk || reduction->pipeline.count < passes || drop_victims(reduction);
  }
}

static void reduce_program(Reduction *reduction) {
  Draft draft = scratch_draft(reduction);
  draft_forget_inputs(&draft);
  if (!reduction->finding.at_run_time && reduction->draft.has_inputs)
    try_case(reduction, draft, reduction->pipeline);
  cut_in_chunks(reduction, &cut_functions, 2);
  // Only the wrong result is kept, so that no other bug in the program takes its place.
  if (reduction->finding.at_run_time) {
    Draft tidied = scratch_draft(reduction);
    draft_tidy(&tidied);
    reduction->needs_no_dead_op = try_case(reduction, tidied, reduction->pipeline);
    cut_in_chunks(reduction, &cut_returned, 1);
  }
  cut_to_known_ops(reduction, reduction->options.has_known ? reduction->options.known
                                                           : reduction->options.filed);
  // Once types are equal, more ops can be bypassed.
  for (bool simplified = true; simplified;) {
    remove_ops(reduction);
    simplified = false;
    for (int i = 0; i < COUNT_OF(type_edits); i++)
      simplified |= simplify(reduction, type_edits[i]);
  }
  if (reduction->options.only_signs)
    return;
  sweep(reduction, drop_attribute);
  sweep(reduction, drop_context_attribute);
  sweep(reduction, use_plain_name);
  sweep(reduction, use_plain_value);
  simplify(reduction, &use_plain_inputs);
}

// What is reported must show in a fresh process, as it will in the user's.
static bool replay(Reduction *reduction, Reproducer *reproducer) {
  Target *target = reduction->judge.target;
  target_set_patience(target, 1);
  double deadline = monotonic_seconds() + LOOKING_SECONDS;
  for (int i = 0; reproducer->finding.kind != FINDING_HANG &&
                  (i < (reduction->finding.kind == FINDING_CRASH ? REPLAYS_OF_CRASH : REPLAYS) ||
                   (!reproducer->finding.kind && i < reduction->options.looks &&
                    monotonic_seconds() < deadline));
       i++) {
    target_restart(target);
    Finding found = judge_case(&reduction->judge, &reproducer->subject, reproducer->pipeline);
    if (i > 0 && !is_same_finding(reduction->arena, &reproducer->finding, &found))
      reproducer->flaky = true;
    if (reproducer->finding.kind == FINDING_NONE)
      reproducer->finding = found;
  }
  reproducer->finding.culprit = lasting_culprit(&reduction->finding, &reproducer->finding);
  return reproducer->finding.kind != FINDING_NONE;
}

// Moves the draft to the arena that outlives the reduction.
static void settle_draft(Reduction *reduction) {
  Case *subject = &reduction->draft.subject;
  load_subject(reduction->arena, (Chunk){arena_strdup(reduction->arena, case_text(subject)), 1},
               subject, &(Diag){0});
}

// The stock command runs the program, and once a crash in the compiler is fixed it gets that far.
static void give_inputs_to_run_on(Case *subject, Pipeline pipeline) {
  Arena *arena = subject->module->arena;
  Ops entries = module_entries(subject->module);
  Tensors args;
  if (pipeline.count && pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_EXECUTES &&
      !subject->inputs.count && entries.count == 1 &&
      make_arguments(arena, entries.at[0], subject->inputs, 0, 1, &args, &(Diag){0}))
    subject->inputs = arguments_as_inputs(arena, args);
}

static bool conclude(Reduction *reduction, Reproducer *reproducer) {
  Pipeline own = reduction->pipeline;
  if (reduction->options.blames_plainer && own.count && !known_pass(own.passes[own.count - 1].name))
    blame_plainer_pipeline(reduction);
  if (reduction->known || reduction->filed) {
    settle_draft(reduction);
    Signature signature = {.identity =
                               arena_strdup(reduction->arena, reduction->signature.identity)};
    *reproducer = (Reproducer){reduction->draft.subject, .signature = signature,
                               .known = reduction->known, .filed = reduction->filed};
    reproducer->subject.pipeline = pipeline_text(reduction->arena, reduction->pipeline);
    return true;
  }
  settle_draft(reduction);
  Evidence evidence = {reduction->judge.target, reduction->draft.subject.module,
                       reduction->pipeline, &reproducer->finding};
  Pipeline pipeline = reduction->pipeline;
  Draft asking = scratch_draft(reduction);
  // A stock tool has no `reify`, and gives only the sizes that the program asks for.
  if (pipeline.count && pass_traits(&pipeline.passes[pipeline.count - 1]) & PASS_REIFIES &&
      !target_is_reference(evidence.target) && return_sizes(&asking))
    try_case(reduction, asking, pipeline);
  settle_draft(reduction);
  if (!reduction->draft.subject.breaks)
    pipeline = target_whole_pipeline(reduction->judge.target, reduction->arena, pipeline);
  *reproducer = (Reproducer){reduction->draft.subject, pipeline};
  reproducer->subject.pipeline = pipeline_text(reduction->arena, pipeline);
  TRY(replay(reduction, reproducer));
  if (!reproducer->finding.at_run_time)
    give_inputs_to_run_on(&reproducer->subject, pipeline);
  reproducer->signature = sign(&evidence);
  reproducer->flaky |= reduction->tries > 1;
  reproducer->known =
      identical_signature(reduction->options.known, &reproducer->signature, reproducer->flaky);
  reproducer->filed =
      identical_signature(reduction->options.filed, &reproducer->signature, reproducer->flaky);
  if (reproducer->known || reproducer->filed || reduction->options.only_signs)
    return true;
  ask_second_opinion(evidence.target, &reproducer->subject, &reproducer->finding);
  reproducer->cause =
      find_cause(reduction->judge, &reproducer->subject, pipeline, &reproducer->finding);
  return true;
}

// Also learns how much fuel and how many tries the finding takes.
static Finding first_look(Reduction *reduction, const Case *subject, Pipeline pipeline) {
  double deadline = monotonic_seconds() + LOOKING_SECONDS;
  Finding finding = reduction_judge(reduction, subject, pipeline);
  int misses = 0;
  for (; !finding.kind && (misses + 1 < REPLAYS ||
                           (misses < reduction->options.looks && monotonic_seconds() < deadline));
       misses++) {
    reduction->judge.fuel = misses == 0 ? reduction->options.fuel : 0;
    finding = reduction_judge(reduction, subject, pipeline);
  }
  bool needs_fuel = misses == 1 && reduction->judge.fuel && finding.at_run_time;
  reduction->judge.fuel = needs_fuel ? finding.trial->output_fuel : 0;
  if (misses > needs_fuel)
    reduction->tries =
        TRIES_PER_MISS * (misses + 1) < MOST_TRIES ? TRIES_PER_MISS * (misses + 1) : MOST_TRIES;
  return finding;
}

bool reduce_case(Target *target, const Case *subject, Pipeline pipeline, ReduceOptions options,
                 Reproducer *reproducer) {
  Reduction reduction = {options,
                         {target, THOROUGH_ATTEMPTS, .takes_dead_code = options.takes_dead_code},
                         subject->module->arena};
  target_set_patience(target, options.patience);
  Finding finding = first_look(&reduction, subject, pipeline);
  bool is_confirmed = finding.kind != FINDING_NONE;
  if (is_confirmed) {
    reduction.deadline =
        monotonic_seconds() + options.seconds / (finding.kind == FINDING_HANG ? HANG_SHARE : 1);
    // Only a value, or an op with dynamic sizes that must be seen to run, needs many inputs.
    reduction.judge.attempts = finding.kind == FINDING_CRASH ? 1 : THOROUGH_ATTEMPTS;
    reduction.judge.reads_output_back = finding.kind == FINDING_ROUND_TRIP && finding.at_run_time;
    reduction_keep(&reduction, (Draft){*subject}, subject->breaks ? (Pipeline){0} : pipeline,
                   finding);
    // Most findings show without the round trip, which for a command is half of each try.
    if (target_skip_round_trip(target, finding.kind != FINDING_ROUND_TRIP)) {
      Finding sooner = reduction_judge(&reduction, subject, pipeline);
      target_skip_round_trip(target, is_same_finding(reduction.arena, &finding, &sooner));
    }
    reduce_pipeline(&reduction);
    if (!subject->breaks)
      reduce_program(&reduction);
    target_skip_round_trip(target, false);
    is_confirmed = conclude(&reduction, reproducer);
  }
  target_set_patience(target, 1);
  arena_free(&reduction.scratch);
  arena_free(&reduction.drafts[0]);
  arena_free(&reduction.drafts[1]);
  return is_confirmed;
}
