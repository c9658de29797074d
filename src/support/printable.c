#include "support/printable.h"

#include "support/buffer.h"
#include "support/strings.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ESCAPE_SIZE = sizeof "\\7F" };

typedef struct {
  FILE *real;
  unsigned char last;
} Stream;

static bool is_control_in_utf8(unsigned char first, unsigned char second) {
  return first == 0xC2 && second >= 0x80 && second < 0xA0;
}

static bool is_control(unsigned char last, unsigned char byte, unsigned char next) {
  if (byte == '\t' || byte == '\n' || (byte == '\r' && next == '\n'))
    return false;
  return byte < ' ' || byte == 0x7F || is_control_in_utf8(byte, next) ||
         is_control_in_utf8(last, byte);
}

// Writes the byte at `at`, or its escape, and returns how long that is.
static size_t put_printable(char *out, const char *at, const char *end, unsigned char *last) {
  bool escapes = is_control(*last, *at, at + 1 < end ? at[1] : 0);
  *last = *at;
  if (escapes)
    return (size_t)sprintf(out, "\\%02X", *last);
  *out = *at;
  return 1;
}

const char *text_printable(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  unsigned char last = 0;
  for (const char *at = text, *end = text + strlen(text); at < end; at++) {
    char shown[ESCAPE_SIZE];
    buffer_append(&out, shown, put_printable(shown, at, end, &last));
  }
  return buffer_text(&out);
}

// It allocates nothing, since it must also say that memory has run out.
static ssize_t write_printable(void *cookie, const char *data, size_t size) {
  Stream *stream = cookie;
  char out[BUFSIZ + ESCAPE_SIZE];
  for (const char *at = data, *end = data + size; at < end;) {
    size_t length = 0;
    while (at < end && length < BUFSIZ)
      length += put_printable(out + length, at++, end, &stream->last);
    if (fwrite(out, 1, length, stream->real) != length)
      return 0;
  }
  return fflush(stream->real) == 0 ? (ssize_t)size : 0;
}

static FILE *filtered(Stream *stream, FILE *real, int buffering) {
  stream->real = real;
  FILE *file = fopencookie(stream, "w", (cookie_io_functions_t){.write = write_printable});
  if (!file)
    fatal_system("cannot open a stream");
  setvbuf(file, NULL, buffering, 0);
  return file;
}

void streams_make_printable(void) {
  static Stream output, errors;
  stdout = filtered(&output, stdout, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF);
  stderr = filtered(&errors, stderr, _IOLBF);
}

const char *text_without_folders(Arena *arena, const char *text) {
  // These two may have blanks in their names.
  char current[PATH_MAX];
  const char *const own[] = {getcwd(current, sizeof current), getenv("HOME")};
  for (int i = 0; i < COUNT_OF(own); i++)
    if (own[i] && strlen(own[i]) > 1)
      text = text_replace(arena, text, arena_printf(arena, "%s/", own[i]), "/./");
  Buffer kept = {.arena = arena};
  for (const char *at = text; *at; at++) {
    bool starts_path =
        *at == '/' && at[1] != '/' && (at == text || strchr(" \n\t\"'`(=[{", at[-1]));
    const char *last = starts_path ? memrchr(at, '/', strcspn(at, " \n\t\"'`)]}")) : at;
    if (last == at)
      buffer_putc(&kept, *at);
    at = last;
  }
  return buffer_text(&kept);
}
