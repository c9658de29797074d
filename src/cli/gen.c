// `hlofuzz gen`
#include "cli/commands.h"
#include "dialects/table.h"
#include "support/files.h"

#include <inttypes.h>

static const char *path_of(Arena *arena, const Options *options, int64_t index) {
  return arena_printf(arena, "%s/%06" PRId64 ".mlir", options->out, index);
}

// A file that is there already must be the very one that would be written.
static void refuse_to_overwrite(const Options *options, const Palette *palette, int64_t count) {
  Arena arena = {0};
  for (int64_t i = 0; i < count; i++, arena_reset(&arena)) {
    const char *path = path_of(&arena, options, i), *old = file_read(&arena, path, NULL);
    if (file_exists(path) &&
        !(old &&
          text_equal(old, module_text(numbered_program(&arena, palette, options, i), FORM_CUSTOM))))
      fatal("%s exists, and nothing was written: remove it, or choose another --out", path);
  }
  arena_free(&arena);
}

int cli_gen(const Options *options) {
  const Palette *palette = palette_from_options(
      options, options->language ? options->language : op_table()->languages[0]);
  int64_t count = options->count < 0 ? 1 : options->count;
  if (options->out) {
    refuse_to_overwrite(options, palette, count);
    folder_make(options->out);
  }
  Arena arena = {0};
  for (int64_t i = 0; i < count; i++) {
    arena_reset(&arena);
    const char *text = module_text(numbered_program(&arena, palette, options, i), FORM_CUSTOM);
    if (options->out)
      file_write(path_of(&arena, options, i), text);
    else
      printf("%s%s", i ? "// -----\n" : "", text);
  }
  arena_free(&arena);
  return EXIT_CLEAN;
}
