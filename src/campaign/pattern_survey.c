#include "campaign/pattern_survey.h"

#include "ir/census.h"
#include "support/hash.h"
#include "target/hints.h"
#include "target/tries.h"
#include "text/printer.h"

// A program that crashes the pass costs its whole batch.
enum { BATCH_SIZE = 24 };

bool survey_covers(const Case *subject, Pipeline pipeline) {
  return pipeline.count == 1 && !pass_is_common(pipeline.passes->name) &&
         !subject->module->is_partly_known;
}

static bool has_new_op(PatternSurvey *survey, const Module *program, const Pass *pass) {
  Strings names = module_op_names(program);
  bool has_new = false;
  for (int i = 0; i < names.count; i++) {
    uint64_t key = hash_mix(hash_bytes(pass->name, strlen(pass->name)),
                            hash_bytes(names.at[i], strlen(names.at[i])));
    has_new |= !map_get(&survey->surveyed, key);
    map_set(&survey->surveyed, key, survey);
  }
  return has_new;
}

void survey_add(PatternSurvey *survey, const Case *subject, const Pass *pass) {
  Arena *arena = subject->module->arena;
  if (!has_new_op(survey, subject->module, pass))
    return;
  int at = 0;
  while (at < survey->batch_count && (survey->batches[at].programs == BATCH_SIZE ||
                                      !text_equal(survey->batches[at].pass->alone, pass->alone)))
    at++;
  if (at == survey->batch_count)
    PUSH(arena, survey->batches, survey->batch_count, (SurveyBatch){pass, {.arena = arena}});
  SurveyBatch *batch = &survey->batches[at];
  // Each program's symbols get a prefix of their own.
  buffer_puts(&batch->text, text_replace(arena, module_text(subject->module, FORM_CUSTOM), "@",
                                         arena_printf(arena, "@p%d_", batch->programs++)));
}

void survey_run(PatternSurvey *survey, const Plan *plan, Target *target, Arena *arena) {
  for (SurveyBatch *batch = survey->batches; batch < survey->batches + survey->batch_count;
       batch++) {
    PatternTries tries = {0};
    target_list_tries(target, arena, batch->pass, buffer_text(&batch->text), &tries);
    for (int i = 0; i < tries.count; i++) {
      PatternCount *count = patterns_slot(plan->patterns, try_name(arena, &tries.at[i]));
      if (count)
        pattern_note_root(count, tries.at[i].root, batch->pass->alone);
    }
  }
  *survey = (PatternSurvey){survey->surveyed};
}
