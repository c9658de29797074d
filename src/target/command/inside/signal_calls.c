// A sanitizer's runtime inside the tool takes these calls, and hands them to the next library that
// has them, through no table that could be redirected. So this library has them.
#include "target/worker/inside/cover/trap_signal.h"

#include <dlfcn.h>

typedef int SetAction(int number, const struct sigaction *action, struct sigaction *before);
typedef int SetMask(int how, const sigset_t *mask, sigset_t *before);

static void *function_named(const char *name) {
  void *own = trap_signal_replacement(name);
  return own ? own : dlsym(RTLD_NEXT, name);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved
int sigaction(int number, const struct sigaction *action, struct sigaction *before) {
  return ((SetAction *)function_named("sigaction"))(number, action, before);
}

int sigprocmask(int how, const sigset_t *mask, sigset_t *before) {
  return ((SetMask *)function_named("sigprocmask"))(how, mask, before);
}

int pthread_sigmask(int how, const sigset_t *mask, sigset_t *before) {
  return ((SetMask *)function_named("pthread_sigmask"))(how, mask, before);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
