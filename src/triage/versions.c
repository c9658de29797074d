#include "triage/versions.h"

#include "target/runtime.h"

enum { LOOKS = 2 };

bool same_compiler(const char *a, const char *b) {
  size_t length = strcspn(a, "@");
  return length == strcspn(b, "@") && strncmp(a, b, length) == 0;
}

Strings installed_versions(Arena *arena, const char *name) {
  Strings choices = target_choices(arena), installed = {0};
  for (int i = 0; i < choices.count; i++) {
    if (!strchr(choices.at[i], '@') || !same_compiler(choices.at[i], name))
      continue;
    Target *target = target_open(&(TargetSpec){choices.at[i]}, &(Diag){0});
    if (target)
      strings_push(arena, &installed, choices.at[i]);
    target_close(target);
  }
  return installed;
}

Verdict replay_case(Target *target, const Case *subject) {
  Arena *arena = subject->module->arena;
  Pipeline pipeline = {0};
  Diag diag = {0};
  Verdict verdict = {0};
  if (!subject->pipeline && !subject->breaks &&
      !target_whole_pipeline(target, arena, pipeline).count)
    return (Verdict){.obstacle = "it has no `// pipeline:` line"};
  if (subject->pipeline && !(pipeline_parse(arena, subject->pipeline, &pipeline, &diag) &&
                             target_check_pipeline(target, arena, pipeline, &diag)))
    return (Verdict){.obstacle = arena_strndup(arena, diag.message, strcspn(diag.message, "\n"))};
  FloatMode floats = target_float_override(target);
  target_set_floats(target, subject->floats ? subject->floats : floats);
  for (int i = 0; i < LOOKS && verdict.finding.kind == FINDING_NONE && !verdict.obstacle; i++) {
    Judge judge = thorough_judge(target);
    verdict.finding = judge_case(&judge, subject, pipeline);
    // To decline is one way to fix a bug.
    verdict.obstacle = judge.tally.counts[COUNT_DECLINED] ? NULL : judge.remark;
    verdict.judge = judge;
  }
  target_set_floats(target, floats);
  return verdict;
}

VersionState verdict_state(const Verdict *verdict) {
  return verdict->finding.kind != FINDING_NONE ? VERSION_AFFECTED
         : verdict->obstacle                   ? VERSION_UNTESTED
                                               : VERSION_SOUND;
}

Strings versions_in_state(Arena *arena, TriedVersions versions, VersionState state,
                          bool after_last_affected) {
  Strings names = {0};
  for (int i = 0; i < versions.count; i++) {
    if (after_last_affected && versions.at[i].state == VERSION_AFFECTED)
      names = (Strings){0};
    if (versions.at[i].state == state)
      strings_push(arena, &names, versions.at[i].name);
  }
  return names;
}

const char *version_history(Arena *arena, TriedVersions versions) {
  Strings events = {0};
  VersionState last = VERSION_UNTESTED;
  for (const TriedVersion *version = versions.at; versions.count--; version++) {
    if (version->state == VERSION_UNTESTED || version->state == last)
      continue;
    if (version->state == VERSION_AFFECTED)
      strings_push(arena, &events,
                   arena_printf(arena, "%s in %s", last ? "came" : "already", version->name));
    else if (last)
      strings_push(arena, &events, arena_printf(arena, "went in %s", version->name));
    last = version->state;
  }
  if (last == VERSION_AFFECTED)
    strings_push(arena, &events, "and no later version tried has a fix");
  return events.count ? strings_join(arena, events, ", ")
         : last       ? "in none of these versions"
                      : "none of these versions can judge it";
}
