// Programs as ML front ends emit them.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_MODELS_H
#define HLOFUZZ_DIALECTS_STABLEHLO_MODELS_H

#include "gen/gen.h"

// A few layers on one batch of rows. NULL if the palette lacks one of their ops.
Module *gen_model(Gen *gen);

#endif
