// How often each rewrite pattern of the compiler was tried, and how often it applied.
#ifndef HLOFUZZ_COVER_PATTERNS_H
#define HLOFUZZ_COVER_PATTERNS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PATTERN_SLOTS = 8192, MAX_PATTERN_NAME = 256, MAX_FURTHERED = 16 };

typedef struct {
  uint64_t key; // 0 for a free slot
  int64_t tried, applied;
  char name[MAX_PATTERN_NAME];
  char root[64], pass[128]; // of its first try in this run. Each is "" until then, or if too long.
} PatternCount;

// Zero-initialize to use. Processes may share one.
typedef struct {
  PatternCount slots[PATTERN_SLOTS];
  uint32_t used[PATTERN_SLOTS], used_count;
  // A ring of the slots whose pattern has just run code that it never ran before.
  uint32_t furthered[MAX_FURTHERED], furthered_count;
} Patterns;

// A pattern as people know it, from the name that MLIR has for it, which may be empty.
void pattern_name(char name[MAX_PATTERN_NAME], const char *label, const char *root);
// Whether the user's word is the name, with or without its namespaces and template arguments.
bool pattern_is_named(const char *name, const char *word);

// NULL when there is no room for another.
PatternCount *patterns_slot(Patterns *patterns, const char *name);
// Only the first that is given is kept.
void pattern_note_root(PatternCount *count, const char *root, const char *pass);
void pattern_count_try(PatternCount *count, const char *root, const char *pass, bool applied);
void patterns_note_further(Patterns *patterns, const PatternCount *count);

#endif
