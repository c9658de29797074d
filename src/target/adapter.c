#include "target/adapter.h"

#include "support/files.h"

#include <stdlib.h>

void compiler_close(Compiler *compiler) {
  worker_stop(&compiler->worker);
  symbolizer_close(&compiler->symbolizer);
  arena_free(&compiler->arena);
}

static const char *setting(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

static const char *cache_folder(Arena *arena) {
  const char *own = setting("HLOFUZZ_CACHE"), *shared = setting("XDG_CACHE_HOME");
  const char *home = setting("HOME");
  if (own)
    return own;
  return shared ? arena_printf(arena, "%s/hlofuzz", shared)
                : arena_printf(arena, "%s/.cache/hlofuzz", home ? home : "");
}

const char *cached_bin_folder(Arena *arena, const char *name, const char *version) {
  const char *folder = arena_printf(arena, "%s/%s-%s", cache_folder(arena), name, version);
  bool is_whole = file_exists(arena_printf(arena, "%s/.complete", folder));
  return is_whole ? arena_printf(arena, "%s/bin", folder) : NULL;
}

RunResult run_in_worker(Compiler *compiler, Arena *arena, const Pass *pass, const char *program) {
  return worker_run(&compiler->worker, &compiler->symbolizer, arena, pass ? pass->alone : "",
                    program);
}

bool python_worker_open(Compiler *compiler, const char *name, const char *version) {
  Arena *arena = &compiler->arena;
  compiler->name = arena_printf(arena, "%s@%s", name, version);
  compiler->stock_folder = cached_bin_folder(arena, name, version);
  if (!compiler->stock_folder)
    return false;
  Strings *argv = &compiler->worker.argv;
  strings_push(arena, argv, arena_printf(arena, "%s/python3", compiler->stock_folder));
  // Write no bytecode, and keep the user's PYTHONPATH and packages from replacing the pinned ones.
  strings_push(arena, argv, "-BEs");
  strings_push(arena, argv, helper_path(arena, arena_printf(arena, "%s_worker.py", name)));
  return true;
}

void python_stock_command(Buffer *command, const char *script, const char *pipeline) {
  buffer_puts(command, "python3 -c ");
  buffer_shell_word(command, script);
  buffer_putc(command, ' ');
  buffer_shell_word(command, pipeline);
  buffer_puts(command, " %s");
}
