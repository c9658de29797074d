// Versions of the form major.minor.patch.
#ifndef HLOFUZZ_SUPPORT_VERSION_H
#define HLOFUZZ_SUPPORT_VERSION_H

#include "support/arena.h"

#include <stdbool.h>

// Compares as an integer. Each part is below 1,000.
typedef int Version;
#define VERSION(major, minor, patch) ((major)*1000000 + (minor)*1000 + (patch))

bool version_parse(const char *text, Version *version);
const char *version_text(Arena *arena, Version version);

#endif
