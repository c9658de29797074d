// What a campaign on a target would draw from.
#ifndef HLOFUZZ_TESTS_SUPPORT_MENUS_H
#define HLOFUZZ_TESTS_SUPPORT_MENUS_H

#include "dialects/languages.h"
#include "target/menu.h"

static inline Strings menu_pipelines(Target *target, Arena *arena) {
  const Language *languages[] = {&hlo_language, &upstream_language};
  Strings pipelines = {0};
  for (int i = 0; i < COUNT_OF(languages); i++) {
    Candidates menu = menu_of(target, arena, languages[i], NULL);
    for (int j = 0; j < menu.count; j++)
      strings_push(arena, &pipelines, pipeline_text(arena, menu.at[j].pipeline));
  }
  return pipelines;
}

#endif
