// The registry of compilers, and of their hints.
#include "target/adapter.h"
#include "target/hints.h"

#define COMPILER(name) extern const TargetKind name##_kind;
#include "compilers/list.def"
#undef COMPILER

static Arena arena;
static const TargetKind **kinds;
static const Hints **hints;
static int kind_count, hint_count;

// Into new arrays, which tells an index of the old ones that it is out of date.
static void append(const TargetKind *kind) {
  const TargetKind **more_kinds = NEW_ARRAY(&arena, const TargetKind *, kind_count + 2);
  const Hints **more_hints = NEW_ARRAY(&arena, const Hints *, hint_count + 2);
  for (int i = 0; i < kind_count; i++)
    more_kinds[i] = kinds[i];
  for (int i = 0; i < hint_count; i++)
    more_hints[i] = hints[i];
  kinds = more_kinds;
  hints = more_hints;
  kinds[kind_count++] = kind;
  if (kind->hints)
    hints[hint_count++] = kind->hints;
}

const TargetKind *const *target_kinds(void) {
  if (kinds)
    return kinds;
#define COMPILER(name) append(&name##_kind);
#include "compilers/list.def"
#undef COMPILER
  return kinds;
}

void target_kinds_add(const TargetKind *kind) {
  target_kinds();
  append(kind);
}

const Hints *const *all_hints(void) {
  target_kinds();
  return hints;
}
