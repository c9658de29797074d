// A case is data: through a pass option or a call, it must not write the user's files or start a
// program. So a compiler may write to a scratch folder only, and run only what is installed or
// named in its command.
#ifndef HLOFUZZ_TARGET_PROCESS_CONFINE_H
#define HLOFUZZ_TARGET_PROCESS_CONFINE_H

#include "support/process.h"

// Names the scratch folder to the processes of a campaign. Without it, each makes one of its own.
#define SCRATCH_VARIABLE "HLOFUZZ_SCRATCH"

const char *scratch_folder(void);
// `command` is the part of the arguments that no case has chosen. `also_writable` may be NULL.
void confine(ProcessSpec *spec, Arena *arena, Strings command, const char *also_writable);
// False if the kernel has no Landlock, or the command must write some of the user's files, as a
// wrapper script or a build with profiling does.
bool confinement_is_tight(Strings command);
bool command_writes_profile(Strings command);

#endif
