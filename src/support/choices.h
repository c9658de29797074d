// The source of every random choice: a seed, or the bytes that an engine supplies.
#ifndef HLOFUZZ_SUPPORT_CHOICES_H
#define HLOFUZZ_SUPPORT_CHOICES_H

#include "support/fatal.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
  bool from_bytes;
  uint64_t state;
  const uint8_t *bytes;
  size_t remaining;
} Choices;

Choices choices_from_seed(uint64_t seed);
// Once the bytes run out every choice is its minimum, so never loop until a choice changes.
Choices choices_from_bytes(const uint8_t *bytes, size_t size);

uint64_t choose_bits(Choices *choices);
// In [0, count), and 0 when count is 0.
int choose_below(Choices *choices, int64_t count);
// In [low, high], and `low` when the range is empty.
int choose_between(Choices *choices, int64_t low, int64_t high);
bool choose_percent(Choices *choices, int percent);
// An index drawn in proportion to its weight. Some weight must be positive.
int choose_weighted(Choices *choices, const int *weights, int count);

#define CHOOSE(choices, array) ((array)[choose_below(choices, COUNT_OF(array))])

#endif
