#include "triage/switched_off.h"

// Each label is in braces, since it may hold commas and blanks. The option comes last.
static const char opening[] = SWITCH_OFF_OPTION "={";

Strings patterns_switched_off(Arena *arena, const Pass *pass) {
  const char *list = strstr(pass->options, opening);
  return list && text_ends_with(list, "}")
             ? text_split(arena, text_replace(arena, list + strlen(opening), "},{", "}"), "}")
             : (Strings){0};
}

Pass with_patterns_off(Arena *arena, const Pass *pass, Strings labels) {
  const char *old = strstr(pass->options, opening);
  const char *options =
      old ? text_trim(arena, pass->options, (size_t)(old - pass->options)) : pass->options;
  if (labels.count)
    options = arena_printf(arena, "%s %s%s}", options, opening, strings_join(arena, labels, "},{"));
  Pass changed = *pass;
  pass_with_options(arena, pass, options, &changed);
  return changed;
}

bool is_same_failure(const Finding *a, const Finding *b) {
  return a->kind && a->kind == b->kind && text_equal(a->summary, b->summary) &&
         text_equal(a->output, b->output);
}
