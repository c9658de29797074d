#include "target/worker/inside/cover/uncovered.h"

#include "target/forms.h"
#include "target/worker/inside/cover/coverage.h"
#include "target/worker/inside/cover/instrumented.h"
#include "target/worker/inside/crash_reporter.h"
#include "target/worker/inside/server.h"
#include "target/worker/wire.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// Shared with the children, one of which adds to it at a time.
typedef struct {
  size_t length;
  char texts[1 << 16]; // each ends with a NUL
} UsedPipelines;

typedef struct {
  UsedPipelines used;
  Forms forms;
} Shared;

struct Server {
  Shared *shared;
  int channel;
  Arena arena;
  Message request;
  const char *reparsed; // in this request, or NULL
};

static Server *become_child(pid_t parent, int channel, Shared *shared) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(EXIT_SUCCESS);
  close(WIRE_CONTROL_DESCRIPTOR);
  Server *server = malloc(sizeof *server);
  if (!server)
    fatal_system("cannot allocate a server");
  *server = (Server){shared, channel};
  return server;
}

static void note_used(UsedPipelines *used, const char *pipeline) {
  size_t size = strlen(pipeline) + 1;
  if (size > sizeof used->texts - used->length || memmem(used->texts, used->length, pipeline, size))
    return;
  memcpy(used->texts + used->length, pipeline, size);
  used->length += size;
}

Server *server_start(void) { return server_start_warm(NULL, NULL); }

Server *server_start_warm(void (*warm_up)(void *data, const char *pipeline), void *data) {
  if (fcntl(WIRE_CONTROL_DESCRIPTOR, F_GETFD) < 0)
    fatal("this program is started by hlofuzz");
  crash_reporter_install();
  coverage_start();
  pid_t parent = getpid();
  Shared *shared =
      mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    fatal_system("cannot share memory with a child");
  const UsedPipelines *used = &shared->used;
  size_t warmed = 0;
  // Each child has a channel of its own, so one that dies in mid-message confuses no other.
  for (int channel; wire_receive_channel(WIRE_CONTROL_DESCRIPTOR, &channel);) {
    for (; warm_up && warmed < used->length; warmed += strlen(used->texts + warmed) + 1)
      warm_up(data, used->texts + warmed);
    pid_t child = fork();
    if (child < 0)
      fatal_system("cannot fork");
    if (child == 0)
      return become_child(parent, channel, shared);
    close(channel);
    int status;
    if (!wire_send_number(WIRE_CONTROL_DESCRIPTOR, child) ||
        TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0 ||
        !wire_send_number(WIRE_CONTROL_DESCRIPTOR, status))
      break;
  }
  _exit(EXIT_SUCCESS);
}

void server_receive(Server *server) {
  arena_reset(&server->arena);
  server->reparsed = NULL;
  if (!wire_receive(server->channel, &server->arena, &server->request))
    _exit(EXIT_SUCCESS);
  coverage_begin_run();
}

const char *server_pipeline(const Server *server) { return server->request.first; }
const char *server_program(const Server *server) { return server->request.second; }
bool server_is_screening(const Server *server) { return server->request.code; }

bool server_begin_reparse(Server *server, const char *custom) {
  if (server_is_screening(server) && *server_pipeline(server)) {
    if (!forms_want_round_trip(&server->shared->forms, custom))
      return false;
    server->reparsed = arena_strdup(&server->arena, custom);
  }
  crash_reporter_note(WIRE_REPARSE_NOTE "\n");
  return true;
}

void server_reply(Server *server, RunStatus status, const char *output, const char *diagnostic) {
  crash_reporter_note("");
  Message reply = {(int)status, output, diagnostic};
  if (strlen(output) >= WIRE_MAX_TEXT)
    reply = (Message){RUN_DECLINED, "", WIRE_TOO_LARGE};
  else if (strlen(diagnostic) >= WIRE_MAX_TEXT)
    reply.second = arena_strndup(&server->arena, diagnostic, WIRE_MAX_TEXT - 1);
  if (status == RUN_OK && text_starts_with(server->request.first, "builtin.module("))
    note_used(&server->shared->used, server->request.first);
  if (status == RUN_OK && server->reparsed)
    forms_note_read(&server->shared->forms, server->reparsed);
  instrumented_collect();
  if (!wire_send(server->channel, reply))
    _exit(EXIT_SUCCESS);
}
