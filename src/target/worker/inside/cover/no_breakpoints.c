// Takes the place of breakpoints.c in a build that cannot have it.
#include "target/worker/inside/cover/breakpoints.h"

bool breakpoints_arm(Diag *diag) {
#ifdef __x86_64__
  return diag_usage(diag, "hlofuzz was built without Zydis (Debian's libzydis-dev)");
#else
  return diag_usage(diag, "breakpoints need an x86-64 processor");
#endif
}

void breakpoints_plant_again(BlocksTrace *trace) { (void)trace; }
