#include "support/strings.h"

#include "support/buffer.h"

#include <stdlib.h>

#include <ctype.h>

bool text_ends_with(const char *text, const char *suffix) {
  size_t length = strlen(text), suffix_length = strlen(suffix);
  return length >= suffix_length && text_equal(text + length - suffix_length, suffix);
}

const char *text_trim(Arena *arena, const char *span, size_t length) {
  for (; length && isspace((unsigned char)*span); length--)
    span++;
  while (length && isspace((unsigned char)span[length - 1]))
    length--;
  return arena_strndup(arena, span, length);
}

// FNV-1a. Finding folders are named by it, so it must not change.
uint64_t hash_bytes(const void *data, size_t size) {
  uint64_t hash = 0xCBF29CE484222325U;
  for (size_t i = 0; i < size; i++)
    hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001B3U;
  return hash;
}

void strings_push(Arena *arena, Strings *strings, const char *text) {
  PUSH(arena, strings->at, strings->count, text);
}

bool strings_contain(Strings strings, const char *text) {
  for (int i = 0; i < strings.count; i++)
    if (text_equal(strings.at[i], text))
      return true;
  return false;
}

Strings text_split(Arena *arena, const char *text, const char *separators) {
  Strings parts = {0};
  char *rest = arena_strdup(arena, text);
  for (char *part = strsep(&rest, separators); part; part = strsep(&rest, separators))
    if (*part)
      strings_push(arena, &parts, part);
  return parts;
}

const char *strings_join(Arena *arena, Strings strings, const char *separator) {
  Buffer joined = {.arena = arena};
  for (int i = 0; i < strings.count; i++) {
    buffer_puts(&joined, i ? separator : "");
    buffer_puts(&joined, strings.at[i]);
  }
  return buffer_text(&joined);
}

const char *text_replace(Arena *arena, const char *text, const char *old, const char *replacement) {
  Buffer out = {.arena = arena};
  for (const char *found; (found = strstr(text, old)); text = found + strlen(old)) {
    buffer_append(&out, text, (size_t)(found - text));
    buffer_puts(&out, replacement);
  }
  buffer_puts(&out, text);
  return buffer_text(&out);
}

const char *text_keep(Arena *arena, const char *text) {
  return text ? arena_strdup(arena, text) : NULL;
}

static int compare_texts(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void strings_sort(Strings strings) {
  if (strings.count)
    qsort((void *)strings.at, (size_t)strings.count, sizeof *strings.at, compare_texts);
}

bool texts_equal_but_for_blanks(const char *a, const char *b) {
  for (;; a++, b++) {
    a += strspn(a, " \t\r\n");
    b += strspn(b, " \t\r\n");
    if (*a != *b || !*a)
      return *a == *b;
  }
}

bool text_starts_with_any(const char *text, const char *const *prefixes, int count) {
  for (int i = 0; i < count; i++)
    if (text_starts_with(text, prefixes[i]))
      return true;
  return false;
}
