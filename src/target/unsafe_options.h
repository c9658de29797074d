// Where a compiler cannot be confined in full, an option from a file must not name a file or a
// program.
#ifndef HLOFUZZ_TARGET_UNSAFE_OPTIONS_H
#define HLOFUZZ_TARGET_UNSAFE_OPTIONS_H

#include "target/adapter.h"

// Why the pass is not run, or NULL.
const char *unsafe_option(Compiler *compiler, Arena *arena, const Pass *pass);

#endif
