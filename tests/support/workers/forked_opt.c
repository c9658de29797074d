// An `*-opt` tool that reads its input as LLVM does, and gives it back. It then says whether the
// process is still the one in which `main` began, and whether the exit was a full one. Its option
// names a habit, and its pass some mischief.
#include "mischief.h"

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char program[1 << 16];
static bool prints_late, fails_late;

__attribute__((destructor)) static void end(void) {
  dprintf(STDERR_FILENO, "full exit\n");
  if (prints_late)
    dprintf(STDOUT_FILENO, "%s", program);
  if (fails_late)
    abort();
}

int main(int argc, char **argv) {
  pid_t first = getpid();
  int output = STDOUT_FILENO;
  char pass[64] = "";
  for (int i = 1; i < argc; i++) {
    (void)sscanf(argv[i], "--pass-pipeline=builtin.module(%63[^)]", pass);
    prints_late |= !strcmp(argv[i], "--prints-late");
    if (!strcmp(argv[i], "--warns-first"))
      dprintf(STDERR_FILENO, "a warning\n");
    if (!strcmp(argv[i], "--opens-first"))
      output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  }
  if (read(STDIN_FILENO, program, sizeof program - 1) < 0)
    return EXIT_FAILURE;
  dprintf(STDERR_FILENO, first == getpid() ? "from the start\n" : "from the read\n");
  bool misbehaves = strstr(program, "stablehlo.cosine");
  fails_late = misbehaves && !strcmp(pass, "fail-late");
  make_mischief(misbehaves ? pass : "");
  if (!prints_late)
    dprintf(output, "%s", program);
}
