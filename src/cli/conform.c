// `hlofuzz conform`: whether we and a compiler agree on which programs are valid.
#include "cli/commands.h"
#include "dialects/table.h"

#include <inttypes.h>

enum { DEFAULT_COUNT = 1000, SHOWN_FAILURES = 3 };

// NULL if each side accepts what the other prints.
static const char *disagreement(Target *target, Arena *arena, const char *program) {
  Case ours;
  Diag diag = {0};
  if (!case_load(arena, op_table(), (Chunk){program, 1}, &ours, &diag))
    return arena_printf(arena, "hlofuzz refuses line %d: %s", diag.location.line, diag.message);
  RunResult result = target_run(target, arena, NULL, program);
  // A compiler that cannot read its own custom form has still accepted the program.
  if (result.status != RUN_OK && result.status != RUN_NO_ROUND_TRIP)
    return arena_printf(arena, "%s refuses it: %s", target_name(target), result.diagnostic);
  if (!case_load(arena, op_table(), (Chunk){result.output, 1}, &ours, &diag))
    return arena_printf(arena, "%s\nhlofuzz refuses line %d of that output: %s", result.output,
                        diag.location.line, diag.message);
  return NULL;
}

int cli_conform(const Options *options) {
  Target *target = open_target(target_spec(options, NULL));
  const Language *language = options->language;
  for (int i = 0; !language; i++)
    language =
        target_languages(target) & op_table()->languages[i]->bit ? op_table()->languages[i] : NULL;
  const Palette *palette = palette_from_options(options, language);
  int64_t count = options->count < 0 ? DEFAULT_COUNT : options->count, failures = 0;
  Arena arena = {0};
  for (int64_t i = 0; i < count; i++) {
    arena_reset(&arena);
    const char *program = module_text(numbered_program(&arena, palette, options, i), FORM_CUSTOM);
    const char *problem = disagreement(target, &arena, program);
    if (problem && ++failures <= SHOWN_FAILURES)
      printf("// program %" PRId64 "\n%s%s\n\n", i, program, problem);
  }
  printf("%s agrees on %" PRId64 " of %" PRId64 " programs\n", target_name(target),
         count - failures, count);
  arena_free(&arena);
  target_close(target);
  return failures ? EXIT_FINDING : EXIT_CLEAN;
}
