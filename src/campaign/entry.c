#include "campaign/entry.h"

#include "ir/census.h"
#include "oracle/oracle.h"
#include "verify/check.h"

// What a failing case costs, in ordinary runs. In a pack it costs a process.
enum { FAULT_HARM = 4, CRASH_HARM = 16, PACKED_FAULT_HARM = 40, HANG_HARM = 200 };

// A seed may come without one, and then always gets the same.
static const char *pipeline_of(const Plan *plan, const Case *subject, const char *text) {
  if (plan->pipeline || subject->pipeline)
    return plan->pipeline ? plan->pipeline : subject->pipeline;
  const Track *track = plan_track(plan, module_language(subject->module));
  Strings pipelines = (track ? track : plan->tracks)->pipelines;
  return pipelines.at[hash_bytes(text, strlen(text)) % (uint64_t)pipelines.count];
}

static uint64_t pass_key(const Pass *pass) { return hash_bytes(pass->name, strlen(pass->name)); }

bool entry_read(Entry *entry, Arena *arena, const Plan *plan, const char *text) {
  *entry = (Entry){text};
  TRY(load_subject(arena, (Chunk){text, 1}, &entry->subject, &(Diag){0}));
  entry->subject.pipeline = pipeline_of(plan, &entry->subject, text);
  TRY(pipeline_parse(arena, entry->subject.pipeline, &entry->pipeline, &(Diag){0}));
  if (!plan->feedback || entry->subject.breaks)
    return true;
  entry->motifs = motifs_of(entry->subject.module);
  uint64_t *pass_keys = NEW_ARRAY(arena, uint64_t, entry->pipeline.count);
  for (int i = 0; i < entry->pipeline.count; i++)
    pass_keys[i] = pass_key(&entry->pipeline.passes[i]);
  entry->exposure = exposure_of(arena, entry->motifs, pass_keys, entry->pipeline.count);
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

bool entry_is_hazard(const Entry *entry, const Feedback *feedback, uint64_t luck) {
  return hazards_warn(&feedback->hazards, entry->exposure, luck);
}

typedef struct {
  Rewrites *rewrites;
  const Entry *entry;
  const Module *before; // NULL once we could not read it
  int found;
} Observer;

static void observe_pass(void *data, const Pass *pass, const Module *output, bool changed) {
  Observer *observer = data;
  const Module *before = observer->before;
  observer->before = output;
  if (!before || (!changed && before != observer->entry->subject.module)) {
    rewrites_count_pass(observer->rewrites, pass->name, changed);
    return;
  }
  Motifs motifs =
      before == observer->entry->subject.module ? observer->entry->motifs : motifs_of(before);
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

void entry_judge(Entry *entry, Target *target, Feedback *feedback) {
  const Step *earlier = entry->last;
  Observer observer = {feedback ? &feedback->rewrites : NULL, entry,
                       earlier ? earlier->output : entry->subject.module};
  Judge judge = {target, QUICK_ATTEMPTS, .observe = feedback ? observe_pass : NULL,
                 .observer = &observer};

  // Not for a fuzzer that stands alone, whose input may be any text that we can read.
  judge.text = feedback && target_pack_size(target) == 1 ? entry->text : NULL;
  entry->finding =
      earlier ? judge_next_pass(&judge, earlier, &entry->pipeline.passes[entry->pipeline.count - 1])
              : judge_case(&judge, &entry->subject, entry->pipeline);
  entry->last = judge.last;
  entry->tally = judge.tally;
  if (!feedback)
    return;
  refusals_learn(&feedback->refusals, entry->subject.module, &judge);
  entry->new_blocks = target_take_new_blocks(target);
  entry->is_novel = entry->new_blocks + observer.found > 0;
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
