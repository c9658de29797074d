// IREE's iree-opt, from the iree-base-compiler package.
#include "dialects/languages.h"
#include "target/command/command.h"
#include "target/hints.h"

#include <libgen.h>

static bool open_iree(Compiler *compiler, const char *version, const TargetSpec *spec) {
  (void)spec;

  Arena *arena = &compiler->arena;
  compiler->adapter = &command_adapter;
  compiler->name = arena_printf(arena, "iree@%s", version);
  compiler->languages = IN_ANY;
  // Its passes fold `x * 0`, regroup sums and split complex ops, as XLA's do.
  compiler->relaxes_floats = true;
  const char *bin = cached_bin_folder(arena, "iree", version);
  // The iree-opt in `bin` is a Python script, which would start an interpreter for every run.
  const char *tool = bin ? packaged_file(arena, bin, "iree/compiler/_mlir_libs/iree-opt") : NULL;
  if (!tool)
    return false;
  compiler->stock_folder = dirname(arena_strdup(arena, tool));
  Strings argv = {0}, shown = {0};
  strings_push(arena, &argv, tool);
  strings_push(arena, &shown, "iree-opt");
  command_attach(compiler, argv, shown);
  return true;
}

extern const Hints iree_hints;

const TargetKind iree_kind = {"iree",    "IREE's iree-opt, from the iree-base-compiler package",
                              "3.14.0",  "3.14.0",
                              open_iree, .hints = &iree_hints};
