// The passes and pipelines that a compiler lists in its `--help`, with their options.
#ifndef HLOFUZZ_TARGET_CATALOG_H
#define HLOFUZZ_TARGET_CATALOG_H

#include "target/target.h"

// One value of a flag or an enum.
typedef struct {
  const char *text; // `name=value`
  const char *description;
} Setting;

typedef struct {
  const char *name, *description;
  Setting *settings;
  int setting_count;
  bool was_tried;
  const char *anchor; // see listed_pass_anchor
} ListedPass;

typedef struct {
  ListedPass *at;
  int count;
} Catalog;

// Knows the layout of LLVM's command-line library, and a plain list after "passes are:".
Catalog catalog_read(Arena *arena, const char *help);
// NULL if it is not listed.
ListedPass *catalog_find(Catalog catalog, const char *name);
// It asks the compiler once. Empty if that lists none.
Catalog target_catalog(Target *target);

#endif
