#include "campaign/behind.h"

#include "text/printer.h"
#include "triage/switched_off.h"

void note_guilty_pattern(Feedback *feedback, Target *target, const Reproducer *reproducer) {
  Arena *arena = reproducer->subject.module->arena;
  const char *label = reproducer->cause.label, *name = reproducer->finding.pass;
  int position = pipeline_find(reproducer->pipeline, name);
  if (!label || !*label || strpbrk(label, "{}") || position < 0)
    return;
  GuiltyPatterns *guilty = feedback->guilty;
  while (guilty < feedback->guilty + MAX_SWITCHING_PASSES && *guilty->pass &&
         !text_equal(guilty->pass, name))
    guilty++;
  Pass without =
      with_patterns_off(arena, &reproducer->pipeline.passes[position], (Strings){&label, 1});
  if (guilty == feedback->guilty + MAX_SWITCHING_PASSES ||
      strings_contain(text_split(arena, guilty->labels, "\n"), label) ||
      strlen(guilty->labels) + strlen(label) + 2 > sizeof guilty->labels ||
      target_run(target, arena, &without, module_text(reproducer->subject.module, FORM_CUSTOM))
              .status == RUN_BAD_PIPELINE)
    return;
  snprintf(guilty->pass, sizeof guilty->pass, "%s", name);
  snprintf(strchr(guilty->labels, '\0'), strlen(label) + 2, "%s\n", label);
}

bool fails_behind(const Feedback *feedback, Judge judge, Case *subject, Pipeline *pipeline,
                  Finding *finding) {
  Arena *arena = subject->module->arena;
  const GuiltyPatterns *guilty = feedback->guilty;
  while (guilty < feedback->guilty + MAX_SWITCHING_PASSES &&
         !text_equal(guilty->pass, finding->pass))
    guilty++;
  int position = pipeline_find(*pipeline, finding->pass);
  TRY(guilty < feedback->guilty + MAX_SWITCHING_PASSES && position >= 0 &&
      finding->kind != FINDING_HANG);
  Pass without = with_patterns_off(arena, &pipeline->passes[position],
                                   text_split(arena, guilty->labels, "\n"));
  Pipeline changed = pipeline_with_pass(arena, *pipeline, position, &without);
  Finding behind = judge_case(&judge, subject, changed);

  TRY(behind.kind && !is_same_failure(&behind, finding));
  subject->pipeline = pipeline_text(arena, changed);
  *pipeline = changed;
  *finding = behind;
  return true;
}
