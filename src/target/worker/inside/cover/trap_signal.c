#include "target/worker/inside/cover/uncovered.h"

#include "support/strings.h"
#include "target/worker/inside/cover/loaded.h"
#include "target/worker/inside/cover/trap_signal.h"

#include <dlfcn.h>
#include <errno.h>
#include <sys/mman.h>
#include <unistd.h>

static int (*real_sigaction)(int, const struct sigaction *, struct sigaction *);
static int (*real_pthread_sigmask)(int, const sigset_t *, sigset_t *);
static sighandler_t (*real_signal)(int, sighandler_t);
// What the rest of the process has asked for on SIGTRAP.
static struct sigaction wanted;

static int own_sigaction(int number, const struct sigaction *action, struct sigaction *before) {
  struct sigaction copy = action ? *action : wanted;
  sigdelset(&copy.sa_mask, SIGTRAP);
  if (number != SIGTRAP)
    return real_sigaction(number, action ? &copy : NULL, before);
  if (before)
    *before = wanted;
  wanted = copy;
  return 0;
}

static sighandler_t own_signal(int number, sighandler_t handler) {
  if (number != SIGTRAP)
    return real_signal(number, handler);
  sighandler_t before = wanted.sa_handler;
  wanted = (struct sigaction){.sa_handler = handler};
  return before;
}

static int own_pthread_sigmask(int how, const sigset_t *mask, sigset_t *before) {
  sigset_t copy = mask ? *mask : (sigset_t){0};
  sigdelset(&copy, SIGTRAP);
  return real_pthread_sigmask(how, mask ? &copy : NULL, before);
}

static int own_sigprocmask(int how, const sigset_t *mask, sigset_t *before) {
  int error = own_pthread_sigmask(how, mask, before);
  if (error)
    errno = error;
  return error ? -1 : 0;
}

static void *replacement_for(const char *name) {
  static const struct {
    const char *name;
    void *function;
  } replacements[] = {{"sigaction", (void *)own_sigaction},
                      {"signal", (void *)own_signal},
                      {"pthread_sigmask", (void *)own_pthread_sigmask},
                      {"sigprocmask", (void *)own_sigprocmask}};
  for (int i = 0; i < COUNT_OF(replacements); i++)
    if (text_equal(name, replacements[i].name))
      return replacements[i].function;
  return NULL;
}

void *trap_signal_replacement(const char *name) {
  return real_signal ? replacement_for(name) : NULL;
}

static bool write_slot(const Loaded *loaded, uintptr_t offset, void *function) {
  uintptr_t size = (uintptr_t)getpagesize();
  const Elf64_Phdr *sealed = loaded_segment(loaded, PT_GNU_RELRO, 0);
  // The loader rounds both ends down.
  bool is_sealed = sealed && offset / size >= sealed->p_vaddr / size &&
                   offset / size < (sealed->p_vaddr + sealed->p_memsz) / size;
  void *page = loaded_address(loaded, offset - offset % size);
  if (is_sealed && mprotect(page, size, PROT_READ | PROT_WRITE) != 0)
    return false;
  *(void **)loaded_address(loaded, offset) = function;
  return !is_sealed || mprotect(page, size, PROT_READ) == 0;
}

static bool redirect_table(const Loaded *loaded, int table_tag, int size_tag) {
  const Elf64_Rela *table = loaded_table(loaded, table_tag);
  const Elf64_Sym *symbols = loaded_table(loaded, DT_SYMTAB);
  const char *names = loaded_table(loaded, DT_STRTAB);
  size_t count = table && symbols && names ? loaded_number(loaded, size_tag) / sizeof *table : 0;
  for (size_t i = 0; i < count; i++) {
    uint32_t type = ELF64_R_TYPE(table[i].r_info);
    if (type != R_X86_64_JUMP_SLOT && type != R_X86_64_GLOB_DAT)
      continue;
    void *function = replacement_for(names + symbols[ELF64_R_SYM(table[i].r_info)].st_name);
    if (function && !write_slot(loaded, table[i].r_offset, function))
      return false;
  }
  return true;
}

static int redirect_calls(Loaded *loaded, size_t size, void *data) {
  (void)size, (void)data;
  return !redirect_table(loaded, DT_JMPREL, DT_PLTRELSZ) ||
         !redirect_table(loaded, DT_RELA, DT_RELASZ);
}

bool trap_signal_claim(void (*handler)(int, siginfo_t *, void *), Diag *diag) {
  real_sigaction = dlsym(RTLD_NEXT, "sigaction");
  real_pthread_sigmask = dlsym(RTLD_NEXT, "pthread_sigmask");
  real_signal = dlsym(RTLD_NEXT, "signal");
  if (!real_sigaction || !real_pthread_sigmask || !real_signal)
    return diag_usage(diag, "the worker is not linked with a shared C library");
  // On the crash reporter's stack, so that no breakpoint brings an overflow forward. With other
  // signals held, so that the stack of a hang never shows the handler.
  struct sigaction action = {.sa_sigaction = handler,
                             .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER | SA_RESTART};
  sigfillset(&action.sa_mask);
  sigdelset(&action.sa_mask, SIGTRAP);
  real_sigaction(SIGTRAP, &action, &wanted);
  // Handlers that loading installed may run covered code too.
  for (int number = 1; number < NSIG; number++)
    if (number != SIGTRAP && real_sigaction(number, NULL, &action) == 0 &&
        sigismember(&action.sa_mask, SIGTRAP))
      own_sigaction(number, &action, NULL);
  return dl_iterate_phdr(redirect_calls, NULL) == 0 ||
         diag_usage(diag, "the system refuses mprotect: %s", strerror(errno));
}

void trap_signal_pass_on(siginfo_t *info, ucontext_t *context) {
  struct sigaction action = wanted;
  if (action.sa_flags & SA_RESETHAND)
    wanted = (struct sigaction){.sa_handler = SIG_DFL};
  sigset_t mask;
  sigorset(&mask, &context->uc_sigmask, &action.sa_mask);
  own_pthread_sigmask(SIG_SETMASK, &mask, NULL);
  bool was_sent = info->si_code <= 0;
  if (action.sa_handler == SIG_IGN && was_sent)
    return;
  if (action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN) {
    real_signal(SIGTRAP, SIG_DFL);
    raise(SIGTRAP);
  } else if (action.sa_flags & SA_SIGINFO) {
    action.sa_sigaction(SIGTRAP, info, context);
  } else {
    action.sa_handler(SIGTRAP);
  }
}
