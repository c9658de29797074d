#include "support/version.h"

#include <ctype.h>
#include <stdlib.h>

bool version_parse(const char *text, Version *version) {
  *version = 0;
  for (int part = 0; part < 3; part++) {
    char *end;
    long number = strtol(text, &end, 10);
    if (!isdigit((unsigned char)*text) || number > 999 || *end != (part < 2 ? '.' : '\0'))
      return false;
    *version = *version * 1000 + (int)number;
    text = end + 1;
  }
  return true;
}

const char *version_text(Arena *arena, Version version) {
  return arena_printf(arena, "%d.%d.%d", version / 1000000, version / 1000 % 1000, version % 1000);
}
