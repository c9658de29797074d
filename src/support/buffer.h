// Growing text in an arena.
#ifndef HLOFUZZ_SUPPORT_BUFFER_H
#define HLOFUZZ_SUPPORT_BUFFER_H

#include "support/arena.h"

#include <stdint.h>

// Start with `Buffer buffer = {.arena = arena}`.
typedef struct {
  Arena *arena;
  char *data;
  size_t length, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const char *data, size_t length);
void buffer_puts(Buffer *buffer, const char *text);
void buffer_putc(Buffer *buffer, char c);
void buffer_int(Buffer *buffer, int64_t value);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2);
// Appends the text as one word of a POSIX shell command.
void buffer_shell_word(Buffer *buffer, const char *word);
// NUL-terminated, and "" when nothing was appended.
const char *buffer_text(const Buffer *buffer);

#endif
