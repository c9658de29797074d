// A compiler whose passes do what could turn a breakpoint into a crash or a wrong answer.
#include "target/worker/inside/server.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

// Each function and each case must keep blocks of its own.
#pragma clang optimize off

enum { THREADS = 8 };

#ifdef __x86_64__
// Its table lies inside the function, and reads as a branch followed by instructions.
int table_in_code(void);
__asm__(".text\ntable_in_code:\n.cfi_startproc\n"
        "mov 1f(%rip), %eax\nret\n1: .byte 0x74, 0x01, 0x50, 0x50\n.cfi_endproc\n");
#else
static int table_in_code(void) { return 0x50500174; }
#endif

static int jump_table(int choice) {
  switch (choice) {
  case 0:
    return 11;
  case 1:
    return 22;
  case 2:
    return 33;
  case 3:
    return 44;
  case 4:
    return 55;
  default:
    return 0;
  }
}

static int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + 1; }

static pthread_barrier_t barrier;

static void *race(void *sum) {
  pthread_barrier_wait(&barrier);
  for (int i = 0; i < 6; i++)
    *(int *)sum += jump_table(i);
  return NULL;
}

static int race_threads(void) {
  pthread_t threads[THREADS];
  int sums[THREADS] = {0}, total = 0;
  pthread_barrier_init(&barrier, NULL, THREADS);
  for (int i = 0; i < THREADS; i++)
    pthread_create(&threads[i], NULL, race, &sums[i]);
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    total += sums[i];
  }
  return total;
}

static int first_called_while_blocked(void) { return 5; }

static int block_signals(void) {
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  int answer = first_called_while_blocked();
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return answer;
}

static volatile sig_atomic_t handled;
static void count_signal(int number) { handled += number == SIGTRAP; }

static int handle_own_trap(void) {
  struct sigaction before;
  sigaction(SIGTRAP, &(struct sigaction){.sa_handler = count_signal}, &before);
  raise(SIGTRAP);
  sigaction(SIGTRAP, &before, NULL);
  return handled;
}

static int run(const char *pass) {
  if (!strcmp(pass, "int3"))
    __builtin_debugtrap();
  if (!strcmp(pass, "ud2"))
    __builtin_trap();
  if (!strcmp(pass, "abort"))
    abort();
  if (!strcmp(pass, "recurse"))
    return descend(0);
  if (!strcmp(pass, "data"))
    return table_in_code();
  if (!strcmp(pass, "threads"))
    return race_threads();
  if (!strcmp(pass, "block"))
    return block_signals();
  if (!strcmp(pass, "handle"))
    return handle_own_trap();
  return jump_table(*pass - '0');
}

int main(void) {
  for (Server *server = server_start();;) {
    server_receive(server);
    char answer[16];
    snprintf(answer, sizeof answer, "%d", run(server_pipeline(server)));
    server_reply(server, RUN_OK, answer, "");
  }
}
