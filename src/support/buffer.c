#include "support/buffer.h"

#include <string.h>

void buffer_append(Buffer *buffer, const char *data, size_t length) {
  if (buffer->length + length >= buffer->capacity) {
    buffer->capacity = 2 * (buffer->length + length) + 128;
    char *grown = arena_alloc(buffer->arena, buffer->capacity);
    if (buffer->length)
      memcpy(grown, buffer->data, buffer->length);
    buffer->data = grown;
  }
  if (length)
    memcpy(buffer->data + buffer->length, data, length);
  buffer->length += length;
  buffer->data[buffer->length] = '\0';
}

void buffer_puts(Buffer *buffer, const char *text) { buffer_append(buffer, text, strlen(text)); }

void buffer_putc(Buffer *buffer, char c) { buffer_append(buffer, &c, 1); }

// Not printf: numbers are most of a printed program, and this is several times as fast.
void buffer_int(Buffer *buffer, int64_t value) {
  char digits[21];
  size_t start = sizeof digits;
  uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
  do {
    digits[--start] = (char)('0' + magnitude % 10);
    magnitude /= 10;
  } while (magnitude);
  if (value < 0)
    digits[--start] = '-';
  buffer_append(buffer, digits + start, sizeof digits - start);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
  va_list args;
  va_start(args, format);
  buffer_puts(buffer, arena_vprintf(buffer->arena, format, args));
  va_end(args);
}

void buffer_shell_word(Buffer *buffer, const char *word) {
  static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                              "_-+=./:@,";
  if (*word && !word[strspn(word, plain)]) {
    buffer_puts(buffer, word);
    return;
  }
  buffer_putc(buffer, '\'');
  for (; *word; word++) {
    if (*word == '\'')
      buffer_puts(buffer, "'\\''");
    else
      buffer_putc(buffer, *word);
  }
  buffer_putc(buffer, '\'');
}

const char *buffer_text(const Buffer *buffer) { return buffer->data ? buffer->data : ""; }
