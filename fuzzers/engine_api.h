// The entry points that libFuzzer, and AFL++'s driver for it, call.
#ifndef HLOFUZZ_FUZZERS_ENGINE_API_H
#define HLOFUZZ_FUZZERS_ENGINE_API_H

#include <stddef.h>
#include <stdint.h>

enum { KEEP_INPUT = 0, DISCARD_INPUT = -1 };

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *data, size_t size, const uint8_t *donor,
                                 size_t donor_size, uint8_t *out, size_t max_size, unsigned seed);

#endif
