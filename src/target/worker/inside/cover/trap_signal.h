// Keeps SIGTRAP for breakpoints, while the compiler believes that it is its own. LLVM installs a
// handler for it, and blocks every signal while it closes a file. Either would turn a breakpoint
// into a crash.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_COVER_TRAP_SIGNAL_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_COVER_TRAP_SIGNAL_H

#include "support/diag.h"

#include <signal.h>

// Installs the handler, and redirects the calls by which loaded code could replace or block it.
bool trap_signal_claim(void (*handler)(int, siginfo_t *, void *), Diag *diag);
// Once it is claimed: our own function for one of those calls, by its name. Otherwise NULL.
void *trap_signal_replacement(const char *name);
// From the handler: does with a signal what would have been done without it.
void trap_signal_pass_on(siginfo_t *info, ucontext_t *context);

#endif
