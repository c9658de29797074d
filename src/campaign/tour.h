// At the start of a run each pass gets a few programs, so that none waits for its turn by chance.
#ifndef HLOFUZZ_CAMPAIGN_TOUR_H
#define HLOFUZZ_CAMPAIGN_TOUR_H

#include "campaign/harness.h"

// Goes on for a moment, unless the tour is over. Jobs share it.
void tour_continue(Harness *harness);

#endif
