// What the user's hlofuzz_setup asked for, which their fuzzer and their opt tool share.
#ifndef HLOFUZZ_SDK_SETUP_H
#define HLOFUZZ_SDK_SETUP_H

#include <hlofuzz.h>

#ifdef __cplusplus
extern "C" {
#endif

// What was not set is NULL.
struct HlofuzzOptions {
  MlirDialectRegistry registry;
  const char *pipeline, *ops, *types, *floats, *tests, *lower, *known;
};

const HlofuzzOptions *own_pass_setup(void);

#ifdef __cplusplus
}
#endif

#endif
