// `hlofuzz setup`, which is how an installed hlofuzz reaches scripts/setup.sh.
#include "cli/commands.h"
#include "support/files.h"
#include "target/adapter.h"

#include <stdlib.h>
#include <unistd.h>

int cli_setup(const Options *options) {
  Arena *arena = options->arena;
  Strings argv = {0}, choices = target_choices(arena);
  strings_push(arena, &choices, "afl");
  strings_push(arena, &argv, helper_path(arena, "setup.sh"));
  for (int i = 0; i < options->files.count; i++) {
    const char *name = options->files.at[i];
    const TargetKind *kind = target_kind_named(name);
    const char *at = strchr(name, '@');
    if (!strings_contain(choices, name) && !(kind && *kind->versions && at && is_version(at + 1)))
      fatal("cannot set up '%s'; the choices are %s", name, strings_join(arena, choices, ", "));
    if (!text_equal(name, "afl"))
      strings_push(arena, &argv, "target");
    strings_push(arena, &argv, name);
  }
  strings_push(arena, &argv, NULL);
  // What was asked for by name is not to be skipped.
  setenv("HLOFUZZ_REQUIRE_TARGETS", "1", true);
  execv(argv.at[0], (char *const *)argv.at);
  fatal_system("cannot run %s", argv.at[0]);
}
