// Which failures a linked fuzzer goes on after.
#ifndef HLOFUZZ_SDK_EXCUSES_H
#define HLOFUZZ_SDK_EXCUSES_H

#include "oracle/judge.h"

// The user's reproducers.
void excuses_add_known(Target *target, const char *path, const char *pipeline);
// What it is, if it is MLIR's own or known. Otherwise NULL, with the cause if there is one.
const char *excuse_for(Target *target, const Case *subject, Pipeline pipeline,
                       const Finding *finding, const char **cause);

#endif
