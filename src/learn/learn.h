// Learns a project's ops, pipelines and lowerings from its tests, with its tool as the reader and
// the judge.
#ifndef HLOFUZZ_LEARN_LEARN_H
#define HLOFUZZ_LEARN_LEARN_H

#include "dialects/learned/learned.h"
#include "target/target.h"
#include "text/case.h"

typedef struct {
  const char *path;
  Chunk chunk;
  Strings pipelines; // of its file
} TestChunk;

typedef struct {
  TestChunk *at;
  int count;
} TestChunks;

typedef struct {
  int learned_before, accepted, used, refused, expected_errors;
} ChunkCounts;

// Adds to what was learned before, and names on standard error some chunks that are of no use.
// `lowering` is the user's, or NULL to look for some. No test may be longer than `most_bytes`.
ChunkCounts learn_tests(Learned *learned, Target *target, TestChunks chunks, const char *lowering,
                        size_t most_bytes);

// The steps after the tests are read, each for the tests or templates from `first` on.

// templates.c
void harvest_templates(Learned *learned, Target *target, int first_test);
void generalize_templates(Learned *learned, Target *target, int first_template);
// lowerings.c
void find_lowerings(Learned *learned, Target *target, const char *given);

// store.c. A file that cannot be read is fatal, and a missing one gives nothing.
Learned *learned_load(Arena *arena, const char *path);
void learned_save(const Learned *learned, const char *path);
// Files each test under its passes, and under the lowerings that take it.
void group_tests(Learned *learned);

#endif
