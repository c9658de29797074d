// Asks a compiler which ops and types it has, by giving it a small program for each.
#ifndef HLOFUZZ_CAMPAIGN_PROBE_H
#define HLOFUZZ_CAMPAIGN_PROBE_H

#include "gen/palette.h"
#include "target/target.h"

// Turns off what the target does not accept.
void probe_palette(Palette *palette, Target *target);

#endif
