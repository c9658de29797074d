#include "campaign/entry.h"

#include "campaign/learned_case.h"
#include "campaign/thrift.h"
#include "dialects/table.h"
#include "ir/census.h"
#include "oracle/oracle.h"
#include "target/hints.h"
#include "text/printer.h"
#include "text/reader.h"
#include "verify/check.h"

// What a failing case costs, in ordinary runs. In a pack it costs a process.
enum { FAULT_HARM = 4, CRASH_HARM = 16, PACKED_FAULT_HARM = 40, HANG_HARM = 200 };

enum { REAL_SIZES_FUEL = 30 * 1000 * 1000 };

// A seed may come without one, and then always gets the same.
static const char *pipeline_of(const Plan *plan, const Case *subject, const char *text) {
  if (plan->pipeline || subject->pipeline)
    return plan->pipeline ? plan->pipeline : subject->pipeline;
  const Track *track = plan_track(plan, module_language(subject->module));
  Strings pipelines = is_learned_case(plan, subject) ? plan->learned_pipelines
                                                     : (track ? track : plan->tracks)->pipelines;
  return pipelines.at[hash_bytes(text, strlen(text)) % (uint64_t)pipelines.count];
}

static uint64_t pass_key(const Pass *pass) { return hash_bytes(pass->name, strlen(pass->name)); }

uint64_t pass_variant_key(const Pass *pass) { return hash_bytes(pass->alone, strlen(pass->alone)); }

Exposure entry_exposure(const Entry *entry) {
  Arena *arena = entry->subject.module->arena;
  uint64_t *pass_keys = NEW_ARRAY(arena, uint64_t, entry->pipeline.count);
  for (int i = 0; i < entry->pipeline.count; i++)
    pass_keys[i] = pass_key(&entry->pipeline.passes[i]);
  return exposure_of(arena, entry->motifs.ops ? entry->motifs : motifs_of(entry->subject.module),
                     pass_keys, entry->pipeline.count);
}

int64_t entry_fuel(const Entry *entry) {
  bool has_real_sizes = entry->pipeline.count == 1 &&
                        pass_traits(entry->pipeline.passes) & PASS_EXECUTES &&
                        module_language(entry->subject.module)->model;
  return has_real_sizes ? REAL_SIZES_FUEL : 0;
}

bool entry_read(Entry *entry, Arena *arena, const Plan *plan, const char *text) {
  *entry = (Entry){text};
  TRY(load_subject(arena, (Chunk){text, 1}, &entry->subject, &(Diag){0}));
  entry->subject.pipeline = pipeline_of(plan, &entry->subject, text);
  TRY(pipeline_parse(arena, entry->subject.pipeline, &entry->pipeline, &(Diag){0}));
  if (!plan->feedback || entry->subject.breaks)
    return true;
  entry->motifs = motifs_of(entry->subject.module);
  entry->exposure = entry_exposure(entry);
  return true;
}

static void add_active_passes(Arena *arena, Pipeline *pipeline, const Step *last) {
  if (last->earlier)
    add_active_passes(arena, pipeline, last->earlier);
  if (!last->is_echo)
    PUSH(arena, pipeline->passes, pipeline->count, *last->pass);
}

Entry entry_with_pass(const Entry *judged, const Pass *pass) {
  Arena *arena = judged->subject.module->arena;
  Entry entry = {NULL, judged->subject, .motifs = judged->motifs, .last = judged->last};
  add_active_passes(arena, &entry.pipeline, judged->last);
  PUSH(arena, entry.pipeline.passes, entry.pipeline.count, *pass);
  entry.subject.pipeline = pipeline_text(arena, entry.pipeline);
  entry.exposure = exposure_of(arena, entry.motifs, &(uint64_t){pass_key(pass)}, 1);
  return entry;
}

Entry entry_with_other_pass(const Entry *judged, const Pass *pass) {
  Arena *arena = judged->subject.module->arena;
  Entry entry = {NULL,
                 judged->subject,
                 {arena_copy(arena, pass, sizeof *pass), 1},
                 judged->motifs,
                 .beside = judged->last};
  entry.subject.pipeline = pass->alone;
  entry.exposure = entry_exposure(&entry);
  return entry;
}

bool entry_is_hazard(const Entry *entry, const Plan *plan, uint64_t luck) {
  return hazards_warn(&plan->feedback->hazards, entry->exposure, luck);
}

typedef struct {
  Rewrites *rewrites;
  Affinities *affinities;
  const Entry *entry;
  const Module *before; // NULL once we could not read it
  int found;
} Observer;

// A tool prints a program in its own way, which we may not read, or take for a change. So until a
// pass has truly changed one, its output is held against what the tool prints with no pass.
static bool only_reprints(Rewrites *rewrites, const Step *step) {
  PassActivity *pass = rewrites_pass(rewrites, step->pass->name);
  if (!pass || pass->is_proven)
    return false;
  const char *reprint =
      step->traits & PASS_EXECUTES ? "" : target_reprint(step->target, step->arena, step->input);
  // A pack numbers its values otherwise.
  const Module *read =
      step->output ? read_module(step->arena, op_table(), reprint, 1, &(Diag){0}) : NULL;
  pass->is_proven =
      read ? !text_equal(module_text(read, FORM_GENERIC), module_text(step->output, FORM_GENERIC))
           : !text_equal(reprint, step->run.output);
  return !pass->is_proven;
}

static void observe_pass(void *data, const Step *step, bool ran_well) {
  Observer *observer = data;
  const Module *before = observer->before, *output = step->output;
  const Pass *pass = step->pass;
  observer->before = output;
  bool is_first = before == observer->entry->subject.module;
  // Our own compiler has no slow pass, and a seed then gives the same campaign each time.
  // A packed run takes its time in advance, and packs.c budgets that.
  if (!target_is_reference(step->target) && target_pack_size(step->target) == 1)
    thrift_charge(observer->rewrites, pass, step->seconds);
  if (!step->earlier)
    affinity_learn(observer->affinities, pass_variant_key(pass), observer->entry->motifs,
                   ran_well && output && !step->is_echo && step->output_diag.kind == DIAG_NONE
                       ? rewrites_of_ops(observer->entry->motifs, output)
                       : NULL);
  if (!ran_well || (step->is_echo && !is_first)) {
    rewrites_count_pass(observer->rewrites, pass->name,
                        !ran_well &&
                            (step->run.status == RUN_OK || step->run.status == RUN_INVALID_OUTPUT));
    return;
  }
  Motifs motifs = is_first ? observer->entry->motifs : before ? motifs_of(before) : (Motifs){0};
  const PassActivity *known = rewrites_pass(observer->rewrites, pass->name);
  bool is_in_doubt = !step->is_echo && known && !known->is_proven &&
                     (!before || !output || rewrites_any(motifs, output));
  if (is_in_doubt && only_reprints(observer->rewrites, step))
    rewrites_count_pass(observer->rewrites, pass->name, false);
  else if (!before || step->traits & PASS_EXECUTES)
    rewrites_count_pass(observer->rewrites, pass->name, true);
  else
    observer->found += rewrites_observe(observer->rewrites, pass->name, before, motifs, output);
}

static int harm_of(const Finding *finding, const Target *target) {
  if (finding->kind == FINDING_NONE)
    return 0;
  if (finding->kind == FINDING_HANG)
    return HANG_HARM;
  if (target_pack_size(target) > 1)
    return PACKED_FAULT_HARM;
  return finding->kind == FINDING_CRASH ? CRASH_HARM : FAULT_HARM;
}

bool entry_ends_unreadable(const Entry *entry) {
  return entry->last && entry->last->pass && entry->last->output_diag.kind == DIAG_UNSUPPORTED &&
         !entry->subject.module->is_partly_known && pass_is_common(entry->last->pass->name);
}

// The framework's lowerings to dialects that nothing here runs have much code, and would win the
// time of passes whose values can be judged. They still run, but less often.
static bool is_dead_end(const Entry *entry) {
  return entry_ends_unreadable(entry) && !step_is_executed(entry->last) &&
         entry->tally.counts[COUNT_LANES_OUTPUT_NOT_RUN];
}

// A rewrite that is made for the first time may not come again, so it gets many inputs. The one
// that fails goes into the case, for whoever replays that with few.
static void try_more_inputs(Entry *entry, Target *target) {
  const Step *last = entry->last;
  if (!last || !last->pass || last->output_diag.kind != DIAG_NONE || step_is_executed(last) ||
      (last->lowered && last->lowered->was_tried) || entry->subject.inputs.count)
    return;
  Finding finding =
      judge_case(&(Judge){target, THOROUGH_ATTEMPTS}, &entry->subject, entry->pipeline);
  if (!finding.at_run_time || !finding.inputs.count)
    return;
  entry->finding = finding;
  entry->last = NULL;
  entry->subject.inputs = finding.inputs;
  entry->subject.vscale = finding.vscale;
  entry->tally.counts[COUNT_FAULTS]++;
}

void entry_judge(Entry *entry, Target *target, Feedback *feedback) {
  const Step *earlier = entry->last;
  Observer observer = {feedback ? &feedback->rewrites : NULL,
                       feedback ? &feedback->affinities : NULL, entry,
                       earlier ? earlier->output : entry->subject.module};
  Judge judge = {target, QUICK_ATTEMPTS, .observe = feedback ? observe_pass : NULL,
                 .observer = &observer, .beside = entry->beside};

  judge.fuel = entry_fuel(entry);
  // Not for a fuzzer that stands alone, whose input may be any text that we can read.
  judge.text = feedback && target_pack_size(target) == 1 ? entry->text : NULL;
  entry->finding =
      earlier ? judge_next_pass(&judge, earlier, &entry->pipeline.passes[entry->pipeline.count - 1])
              : judge_case(&judge, &entry->subject, entry->pipeline);
  entry->last = judge.last;
  entry->tally = judge.tally;
  bool was_compared = judge.tally.counts[COUNT_LANES_COMPARED] > 0;
  entry->tally.counts[COUNT_COMPARED] = was_compared;
  if (!feedback)
    return;
  if (entry->subject.module->is_partly_known) {
    rewrites_count_dialects(&feedback->rewrites, entry->subject.module->arena, entry->motifs,
                            was_compared);
    note_lowerings(feedback, &entry->subject, was_compared);
  }
  refusals_learn(&feedback->refusals, entry->subject.module, &judge);
  entry->new_blocks = target_take_new_blocks(target);
  if (is_dead_end(entry)) {
    entry->new_blocks = observer.found = 0;
    PassActivity *pass = rewrites_pass(&feedback->rewrites, entry->last->pass->name);
    if (pass)
      pass->dead_ends++;
  }
  entry->is_novel = entry->new_blocks + observer.found > 0;
  if (entry->is_novel && was_compared && !entry->finding.kind && !earlier)
    try_more_inputs(entry, target);
  if (entry->subject.breaks || (earlier && entry_ends_idle(entry)))
    return;
  hazards_learn(&feedback->hazards, entry->exposure, harm_of(&entry->finding, target));
  if (!earlier)
    payoffs_record(&feedback->payoffs, entry->motifs, entry->subject.pipeline,
                   entry->pipeline.count, entry->is_novel);
}

bool entry_ends_idle(const Entry *entry) { return entry->last && entry->last->is_echo; }

bool entry_is_worth_mutating(const Entry *entry) {
  return entry->finding.kind == FINDING_NONE && !entry->tally.counts[COUNT_REJECTED] &&
         !entry->subject.breaks;
}
