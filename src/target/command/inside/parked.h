// A tool registers its passes and parses its options before it reads its input, which is a third of
// a short run. So for arguments that keep coming, as in a reduction, a copy of the tool is parked
// in its first read of standard input, and is forked there.
#ifndef HLOFUZZ_TARGET_COMMAND_INSIDE_PARKED_H
#define HLOFUZZ_TARGET_COMMAND_INSIDE_PARKED_H

#include "target/command/inside/forked_run.h"

#include <stdint.h>

#pragma GCC visibility push(hidden)

typedef enum {
  NOT_PARKED,  // the caller must make the run
  WAS_RELAYED, // it has been made and answered
  IS_COPY,     // this process is a new copy, and must call `main` with the arguments
} Parking;

Parking parked_run(int control, uint64_t arguments_hash, const Run *run);
// For a fork of the server.
void parked_forget_all(void);

#pragma GCC visibility pop

#endif
