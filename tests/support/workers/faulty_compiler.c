// A compiler whose passes fail in every way that a worker must survive.
#include "compilers/builtin/builtin.h"

#include <assert.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#define KEPT __attribute__((noinline, optnone))

KEPT static void raise_here(void) { raise(SIGSEGV); }
KEPT static void raise_there(void) { raise(SIGSEGV); }
KEPT static int add_one(int number) { return number + 1; }
KEPT static int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + 1; }
// NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): this is the planted fault.
KEPT static char read_at(const char *block, size_t index) { return block[index]; }

KEPT static void spin(void) {
  for (volatile bool forever = true; forever;)
    ;
}

RunResult builtin_run(Arena *arena, const Pass *pass, const char *program) {
  const char *name = pass ? pass->name : "";
  if (text_equal(name, "here"))
    raise_here();
  if (text_equal(name, "there"))
    raise_there();
  if (text_equal(name, "undefined"))
    add_one(INT_MAX);
  if (text_equal(name, "recurse"))
    descend(0);
  if (text_equal(name, "overflow")) {
    char *block = calloc(1, 4);
    read_at(block, 4);
    free(block);
  }
  assert(!text_equal(name, "assert") || strlen(program) == 12345);
  if (text_equal(name, "exit"))
    _exit(7);
  if (text_equal(name, "spin"))
    spin();
  if (text_equal(name, "sleep"))
    pause();
  for (int i = 0; text_starts_with(name, "chatter") && i < 20000; i++)
    fprintf(stderr, "line %d of far more than a pipe holds\n", i);
  if (text_equal(name, "chatter-and-crash"))
    raise_here();
  return (RunResult){
      RUN_OK, text_equal(name, "pid") ? arena_printf(arena, "%d", getpid()) : program, "", ""};
}
