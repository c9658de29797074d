#include "target/adapter.h"

#include "support/files.h"
#include "support/process.h"
#include "target/worker/wire.h"

#include <ctype.h>
#include <errno.h>
#include <glob.h>
#include <libgen.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

void compiler_close(Compiler *compiler) {
  worker_stop(&compiler->worker);
  launcher_stop(&compiler->launcher);
  symbolizer_close(&compiler->symbolizer);
  arena_free(&compiler->arena);
}

static const char *setting(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

Catalog compiler_catalog(Compiler *compiler) {
  if (!compiler->has_catalog && compiler->adapter->help)
    compiler->catalog = catalog_read(&compiler->arena, compiler->adapter->help(compiler));
  compiler->has_catalog = true;
  return compiler->catalog;
}

const char *cache_folder(Arena *arena) {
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
  const PatternLimit *limit = pass ? pass->limit : NULL;
  const char *request =
      limit  ? arena_printf(arena, "%s%d\n%s",
                           limit->stops_there ? WIRE_STOP_AFTER_TRY : WIRE_LIMIT_TRIES,
                            limit->tries, pass->alone)
      : pass ? pass->alone
             : "";
  RunResult result = worker_run(&compiler->worker, &compiler->symbolizer, arena, request, program);
  // It has answered from the middle of a pass.
  if (limit && limit->stops_there)
    worker_recycle(&compiler->worker);
  return result;
}

bool python_worker_open(Compiler *compiler, const char *name, const char *version) {
  Arena *arena = &compiler->arena;
  compiler->name = arena_printf(arena, "%s@%s", name, version);
  const char *own = compiler->python ? program_find(arena, compiler->python) : NULL;
  compiler->stock_folder =
      own ? dirname(arena_strdup(arena, own)) : cached_bin_folder(arena, name, version);
  if (!compiler->stock_folder)
    return false;
  Strings *argv = &compiler->worker.argv;
  strings_push(arena, argv, own ? own : arena_printf(arena, "%s/python3", compiler->stock_folder));
  // Write no bytecode, and keep the user's PYTHONPATH and packages from replacing pinned ones.
  strings_push(arena, argv, own ? "-B" : "-BEs");
  strings_push(arena, argv, helper_path(arena, arena_printf(arena, "%s_worker.py", name)));
  return true;
}

const char *python_package_version(Arena *arena, const char *python, const char *package,
                                   Diag *diag) {
  enum { ANSWER_SECONDS = 60 };
  const char *argv[] = {
      python, "-Bc", "import sys, importlib.metadata as m; print(m.version(sys.argv[1]))", package};
  int answer = memfd_create("version", MFD_CLOEXEC), status;
  if (answer < 0)
    fatal_system("cannot make a file in memory");
  pid_t pid = process_spawn(
      &(ProcessSpec){{argv, COUNT_OF(argv)}, .descriptors = {[STDOUT_FILENO] = answer}});
  const char *version = NULL;
  if (pid < 0) {
    diag_usage(diag, "--python: cannot run '%s': %s", python, strerror(errno));
  } else {
    if (!process_wait(pid, ANSWER_SECONDS, &status))
      status = process_stop(pid, 0);
    const char *said = file_read(arena, arena_printf(arena, "/proc/self/fd/%d", answer), NULL);
    if (status == 0 && said && isdigit((unsigned char)*said))
      version = text_trim(arena, said, strcspn(said, "\n"));
    else
      diag_usage(diag, "--python: '%s' is no Python with the package %s", python, package);
  }
  close(answer);
  return version;
}

void python_stock_command(Buffer *command, const char *script, const char *pipeline) {
  buffer_puts(command, "python3 -c ");
  buffer_shell_word(command, script);
  buffer_putc(command, ' ');
  buffer_shell_word(command, pipeline);
  buffer_puts(command, " %s");
}

const char *packaged_file(Arena *arena, const char *bin, const char *path) {
  glob_t found;
  if (glob(arena_printf(arena, "%s/../lib/python3*/site-packages/%s", bin, path), 0, NULL,
           &found) != 0)
    return NULL;
  path = arena_strdup(arena, found.gl_pathv[0]);
  globfree(&found);
  return path;
}
