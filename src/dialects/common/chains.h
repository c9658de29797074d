// An idiom for upstream's dialects.
#ifndef HLOFUZZ_DIALECTS_COMMON_CHAINS_H
#define HLOFUZZ_DIALECTS_COMMON_CHAINS_H

#include "gen/gen.h"

// A few ops of these names, which have blanks between them, each on the result of the one before.
void gen_chain_of(Gen *gen, unsigned kinds, const char *names);

#endif
