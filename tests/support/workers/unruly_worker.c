// A worker that gives each program back, after the mischief that the pass names.
#include "mischief.h"
#include "target/worker/inside/server.h"

int main(void) {
  for (Server *server = server_start();;) {
    server_receive(server);
    make_mischief(server_pipeline(server));
    server_reply(server, RUN_OK, server_program(server), "");
  }
}
