#include "target/command/inside/early_exit.h"

#include "target/command/inside/log_lines.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FULL_EXIT_INTERVAL = 8 };

// Shared by the server and its runs.
static struct {
  bool is_harmless, has_mattered;
  unsigned runs;
  // How the last run that went on to a full exit would have ended.
  pid_t pid;
  int status;
  off_t output_size;
} * exits;
static bool has_sanitizer, may_skip;

static off_t size_of(int descriptor) {
  struct stat status;
  return fstat(descriptor, &status) == 0 ? status.st_size : 0;
}

static void exit_early(int status, void *data) {
  (void)data;
  log_lines_flush();
  fflush(NULL);
  if (may_skip && exits->is_harmless && !exits->has_mattered && ++exits->runs % FULL_EXIT_INTERVAL)
    _exit(status);
  exits->pid = getpid();
  exits->status = status & 0xFF;
  exits->output_size = size_of(STDOUT_FILENO);
}

void early_exit_install(void) {
  exits = mmap(NULL, sizeof *exits, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (exits == MAP_FAILED)
    _exit(EXIT_FAILURE);
  has_sanitizer = dlsym(RTLD_DEFAULT, "__sanitizer_set_report_path");
  on_exit(exit_early, NULL);
}

// A sanitizer may find a fault in any one exit.
void early_exit_allow(bool is_allowed) { may_skip = is_allowed && !has_sanitizer; }

void early_exit_review(pid_t run, int wait_status, int output) {
  if (exits->pid != run)
    return;
  exits->pid = 0;
  exits->has_mattered |=
      wait_status != W_EXITCODE(exits->status, 0) || size_of(output) != exits->output_size;
  exits->is_harmless |= exits->output_size > 0;
}
