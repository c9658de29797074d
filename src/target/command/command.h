// Any tool that takes the options of mlir-opt, run as a command.
#ifndef HLOFUZZ_TARGET_COMMAND_COMMAND_H
#define HLOFUZZ_TARGET_COMMAND_COMMAND_H

#include "target/adapter.h"

extern const Adapter command_adapter;

// Makes `argv` the compiler's command. `shown` is how a stock command spells it.
void command_attach(Compiler *compiler, Strings argv, Strings shown);
// A stock command's words, with the program behind a launcher script in the place of that.
Strings command_seen_through(const Compiler *compiler, Arena *arena, Strings words);
// Opens the user's own command, and runs it to learn its flags and languages.
bool command_open_own(Compiler *compiler, const char *command, Diag *diag);

// One process of any tool, with the program on its standard input. A failure is RUN_DECLINED.
RunResult command_run_once(Compiler *compiler, Arena *arena, Strings argv, const char *program);
RunResult command_run(Compiler *compiler, Arena *arena, const Pass *pass, const char *program);
RunResult *command_run_pack(Compiler *compiler, Arena *arena, const Pass *pass, Strings programs);
// From a failed run, repeated without the verifier. A pass that declined would fail in the same
// way again, so a crash is the printer's, on IR as broken as a null operand.
static inline bool shows_invalid_output(RunResult unverified) {
  return unverified.status == RUN_OK || unverified.status == RUN_CRASHED;
}
// The conversion driver says this, and no verifier does.
static inline bool has_surely_declined(RunResult failure) {
  return failure.status == RUN_DECLINED && strstr(failure.diagnostic, "error: failed to legalize ");
}
void command_stock(const Compiler *compiler, Buffer *command, Pipeline pipeline, bool reparse);
RunResult command_read_bytecode(Compiler *compiler, Arena *arena, const char *bytes, size_t size);
Strings command_read_all(Compiler *compiler, Arena *arena, Strings programs);
const char *command_help(Compiler *compiler);
bool command_may_register(Compiler *compiler, const char *pass_name);

#endif
