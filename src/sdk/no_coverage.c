// A linked fuzzer's worker only goes first, to take the crashes. The engine has its own coverage.
#include "target/worker/inside/cover/coverage.h"
#include "target/worker/inside/cover/instrumented.h"

void coverage_start(void) {}
void coverage_begin_run(void) {}
Patterns *coverage_patterns(void) { return NULL; }
int coverage_new_blocks(void) { return 0; }
void instrumented_collect(void) {}
