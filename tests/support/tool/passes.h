#ifndef HLOFUZZ_TESTS_SUPPORT_TOOL_PASSES_H
#define HLOFUZZ_TESTS_SUPPORT_TOOL_PASSES_H

void register_misbehaving_passes();
// One of those.
void register_faulty_patterns();

#endif
