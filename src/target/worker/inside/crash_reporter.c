#include "target/worker/inside/cover/uncovered.h"

#include "support/fatal.h"
#include "target/worker/inside/cover/instrumented.h"
#include "target/worker/inside/crash_reporter.h"

#include <limits.h>
#include <link.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>
#include <unwind.h>

enum { MAX_FRAMES = 256, HANDLER_STACK_SIZE = 256 << 10 };

static const char *volatile note = "";
static char executable[PATH_MAX];
static atomic_int reporting_thread;

typedef struct {
  uintptr_t address;
  int printed;
} Walk;

// Each write wakes hlofuzz, so lines are gathered.
static char unsaid[PATH_MAX * 2];
static size_t unsaid_length;

static void flush(void) {
  (void)!write(STDERR_FILENO, unsaid, unsaid_length);
  unsaid_length = 0;
}

static void say(const char *text) {
  size_t length = strnlen(text, sizeof unsaid);
  if (length > sizeof unsaid - unsaid_length)
    flush();
  memcpy(unsaid + unsaid_length, text, length);
  unsaid_length += length;
}

// Not dladdr, which would search every symbol of the library for each frame.
static int print_if_inside(struct dl_phdr_info *object, size_t size, void *data) {
  (void)size;
  Walk *walk = data;
  uintptr_t offset = walk->address - object->dlpi_addr;
  for (int i = 0; i < object->dlpi_phnum; i++) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    if (segment->p_type == PT_LOAD && offset - segment->p_vaddr < segment->p_memsz) {
      char line[PATH_MAX + 64];
      snprintf(line, sizeof line, "#%d (%s+0x%zx)\n", walk->printed++,
               *object->dlpi_name ? object->dlpi_name : executable, (size_t)offset);
      say(line);
      return true;
    }
  }
  return false;
}

static _Unwind_Reason_Code print_frame(struct _Unwind_Context *frame, void *data) {
  Walk *walk = data;
  int was_interrupted = false;
  walk->address = _Unwind_GetIPInfo(frame, &was_interrupted);
  // The handler's own frames come before the interrupted one.
  if (was_interrupted || walk->printed)
    dl_iterate_phdr(print_if_inside, walk);
  return walk->printed < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// The process is about to die, so the calls here need only be free of allocation.
// NOLINTBEGIN(bugprone-signal-handler)
static void report(int number) {
  int first = 0;
  if (atomic_compare_exchange_strong(&reporting_thread, &first, gettid())) {
    // A core size of 0 does not stop a dump into a pipe.
    prctl(PR_SET_DUMPABLE, 0);
    instrumented_collect();
    say(note);
    _Unwind_Backtrace(print_frame, &(Walk){0});
  }
  while (first && first != gettid())
    pause();
  // Also reached by a second signal, from a frame that is too damaged to read.
  flush();
  signal(number, SIG_DFL);
  raise(number);
}
// NOLINTEND(bugprone-signal-handler)

static _Unwind_Reason_Code ignore_frame(struct _Unwind_Context *frame, void *data) {
  (void)frame, (void)data;
  return _URC_NO_REASON;
}

void crash_reporter_install(void) {
  static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGXCPU};
  // Its own, so that an overflow of the main one can be reported.
  static char handler_stack[HANDLER_STACK_SIZE];
  if (readlink("/proc/self/exe", executable, sizeof executable - 1) < 0 ||
      sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL) != 0)
    fatal_system("cannot prepare to report a crash");
  // The unwinder sets itself up on first use.
  _Unwind_Backtrace(ignore_frame, NULL);
  struct sigaction action = {.sa_handler = report, .sa_flags = SA_ONSTACK | SA_NODEFER};
  for (int i = 0; i < COUNT_OF(signals); i++)
    sigaction(signals[i], &action, NULL);
}

void crash_reporter_note(const char *text) { note = text; }
