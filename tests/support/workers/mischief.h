// Ways for a compiler to misbehave short of crashing, for the worker and the command of the tests.
#ifndef HLOFUZZ_TESTS_MISCHIEF_H
#define HLOFUZZ_TESTS_MISCHIEF_H

// Does what the name says, or nothing for another name.
void make_mischief(const char *name);

#endif
