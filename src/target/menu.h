// The passes that a campaign draws from: those that the compiler lists, and those with a hint that
// it proves to have.
#ifndef HLOFUZZ_TARGET_MENU_H
#define HLOFUZZ_TARGET_MENU_H

#include "target/hints.h"

// `globs` is a list with commas of the names to keep, or NULL for all. The menu lives in `arena`.
Candidates menu_of(Target *target, Arena *arena, const Language *language, const char *globs);
// Whether each of its passes has a name that one of the globs matches. NULL matches all.
bool pipeline_matches(Arena *arena, const char *globs, Pipeline pipeline);
// One candidate, or a short sequence of them. NULL if there are none.
const char *menu_draw(Arena *arena, Candidates menu, Choices *choices);
// A pipeline for each pass, the tool's own first.
Strings menu_tour(Arena *arena, Candidates menu);

#endif
