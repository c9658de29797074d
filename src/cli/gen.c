// `hlofuzz gen`
#include "cli/commands.h"
#include "dialects/table.h"
#include "support/files.h"

#include <inttypes.h>

int cli_gen(const Options *options) {
  const Palette *palette = palette_from_options(
      options, options->language ? options->language : op_table()->languages[0]);
  if (options->out)
    folder_make(options->out);
  Arena arena = {0};
  for (int64_t i = 0; i < (options->count < 0 ? 1 : options->count); i++) {
    arena_reset(&arena);
    const char *text = module_text(numbered_program(&arena, palette, options, i), FORM_CUSTOM);
    if (options->out)
      file_write(arena_printf(&arena, "%s/%06" PRId64 ".mlir", options->out, i), text);
    else
      printf("%s%s", i ? "// -----\n" : "", text);
  }
  arena_free(&arena);
  return EXIT_CLEAN;
}
