#include "support/choices.h"

Choices choices_from_seed(uint64_t seed) { return (Choices){.state = seed}; }

Choices choices_from_bytes(const uint8_t *bytes, size_t size) {
  return (Choices){.from_bytes = true, .bytes = bytes, .remaining = size};
}

static uint64_t take_bytes(Choices *choices, size_t count) {
  uint64_t value = 0;
  for (; count && choices->remaining; count--, choices->remaining--)
    value = value << 8 | *choices->bytes++;
  return value;
}

// SplitMix64.
uint64_t choose_bits(Choices *choices) {
  if (choices->from_bytes)
    return take_bytes(choices, 8);
  uint64_t z = choices->state += 0x9E3779B97F4A7C15U;
  z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
  z = (z ^ z >> 27) * 0x94D049BB133111EBU;
  return z ^ z >> 31;
}

int choose_below(Choices *choices, int64_t count) {
  if (count <= 1)
    return 0;
  if (choices->from_bytes)
    return (int)(take_bytes(choices, count <= 256 ? 1 : 4) % (uint64_t)count);
  return (int)((choose_bits(choices) >> 32) * (uint64_t)count >> 32);
}

int choose_between(Choices *choices, int64_t low, int64_t high) {
  return (int)(low + choose_below(choices, high - low + 1));
}

bool choose_percent(Choices *choices, int percent) {
  return choose_below(choices, 100) >= 100 - percent;
}

int choose_weighted(Choices *choices, const int *weights, int count) {
  int total = 0;
  for (int i = 0; i < count; i++)
    total += weights[i];
  int ticket = choose_below(choices, total);
  int index = 0;
  for (; index < count - 1 && ticket >= weights[index]; index++)
    ticket -= weights[index];
  return index;
}
