// Small questions about NUL-terminated text.
#ifndef HLOFUZZ_SUPPORT_STRINGS_H
#define HLOFUZZ_SUPPORT_STRINGS_H

#include "support/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const char **at;
  int count;
} Strings;

// Most comparisons fail at once, and under libFuzzer a call to strcmp is slow.
static inline bool text_equal(const char *a, const char *b) {
  return *a == *b && strcmp(a, b) == 0;
}
// Whether the first `length` bytes of `span` are exactly `text`.
static inline bool span_equal(const char *span, size_t length, const char *text) {
  return (!length || *span == *text) && strncmp(span, text, length) == 0 && text[length] == '\0';
}
static inline bool text_starts_with(const char *text, const char *prefix) {
  return (!*prefix || *text == *prefix) && strncmp(text, prefix, strlen(prefix)) == 0;
}
bool text_starts_with_any(const char *text, const char *const *prefixes, int count);
bool text_ends_with(const char *text, const char *suffix);
bool texts_equal_but_for_blanks(const char *a, const char *b);
// A copy of the span without blanks at either end.
const char *text_trim(Arena *arena, const char *span, size_t length);
// With every `old` replaced.
const char *text_replace(Arena *arena, const char *text, const char *old, const char *replacement);
// A copy, or NULL for NULL.
const char *text_keep(Arena *arena, const char *text);
uint64_t hash_bytes(const void *data, size_t size);

void strings_push(Arena *arena, Strings *strings, const char *text);
bool strings_contain(Strings strings, const char *text);
void strings_sort(Strings strings);
// Splits at any of the separators, and drops empty parts.
Strings text_split(Arena *arena, const char *text, const char *separators);
const char *strings_join(Arena *arena, Strings strings, const char *separator);

#endif
