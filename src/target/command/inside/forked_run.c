#include "target/command/inside/forked_run.h"

#include "target/command/inside/early_exit.h"
#include "target/command/inside/log_lines.h"
#include "target/worker/wire.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

void die_with(pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(EXIT_FAILURE);
}

void run_close(const Run *run) {
  for (int i = 0; i < STREAM_COUNT; i++)
    close(run->streams[i]);
}

// As process_spawn would have left it.
static void become_run(pid_t parent, int control, const Run *run) {
  setpgid(0, 0);
  die_with(parent);
  setrlimit(RLIMIT_CPU, &(struct rlimit){run->cpu_seconds, run->cpu_seconds + 2});
  close(control);
  for (int i = 0; i < STREAM_COUNT; i++)
    dup2(run->streams[i], i);
  run_close(run);
  log_lines_begin();
  early_exit_allow(run->may_exit_early);
}

// What it leaves behind is killed while it is still a zombie, whose id cannot be reused.
static int await_run(pid_t pid) {
  int status = SIGKILL;
  TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)pid, &(siginfo_t){0}, WEXITED | WNOWAIT));
  kill(-pid, SIGKILL);
  TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
  return status;
}

bool run_fork(int control, const Run *run) {
  pid_t parent = getpid(), pid = fork();
  if (pid == 0) {
    become_run(parent, control, run);
    return true;
  }
  if (pid < 0 || !wire_send_number(control, pid))
    _exit(EXIT_FAILURE);
  int status = await_run(pid);
  early_exit_review(pid, status, run->streams[STDOUT_FILENO]);
  run_close(run);
  if (!wire_send_number(control, status))
    _exit(EXIT_FAILURE);
  return false;
}

int count_entries(const char *folder) {
  DIR *entries = opendir(folder);
  if (!entries)
    return -1;
  int count = 0;
  for (const struct dirent *entry; (entry = readdir(entries));)
    count += entry->d_name[0] != '.';
  closedir(entries);
  return count;
}

bool has_one_thread(void) { return count_entries("/proc/self/task") == 1; }
