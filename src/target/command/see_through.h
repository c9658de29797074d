// Python packages and build systems put a script before a tool, which costs more than a short run,
// and keeps the fork server from the tool's code.
#ifndef HLOFUZZ_TARGET_COMMAND_SEE_THROUGH_H
#define HLOFUZZ_TARGET_COMMAND_SEE_THROUGH_H

#include "target/command/launcher.h"

// If the command is a script that only starts another program, makes the launcher start that, with
// the arguments and the environment that the script gives it. If it is the entry point of a tool
// in Python, tells the launcher the interpreter.
void see_through_launcher(Launcher *launcher, Arena *arena);

#endif
