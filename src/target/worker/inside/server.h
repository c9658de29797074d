// A worker's end of the protocol. The Python workers call these functions through ctypes.
#ifndef HLOFUZZ_TARGET_WORKER_INSIDE_SERVER_H
#define HLOFUZZ_TARGET_WORKER_INSIDE_SERVER_H

#include "target/target.h"

typedef struct Server Server;

// Call it once the compiler is loaded, and before any thread exists. It returns in each child that
// it forks, and never in the parent.
Server *server_start(void);
// The same. Every crash costs a new child, which would build each pass's patterns again, so the
// parent first calls `warm_up` once for each pipeline that an earlier child has run well.
Server *server_start_warm(void (*warm_up)(void *data, const char *pipeline), void *data);
// Waits for a request, and ends the process when there are no more.
void server_receive(Server *server);
// These last until the next request. An empty pipeline asks for no pass.
const char *server_pipeline(const Server *server);
const char *server_program(const Server *server);
bool server_is_screening(const Server *server);
// Whether to parse this output again, as is always done unless the request is screening. If so,
// a crash from now until the reply means that it does not parse.
bool server_begin_reparse(Server *server, const char *custom);
void server_reply(Server *server, RunStatus status, const char *output, const char *diagnostic);

#endif
