#include "support/printable.h"

#include "support/buffer.h"
#include "support/strings.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static Buffer printable(Arena *arena, const char *data, size_t size, unsigned char *last) {
  Buffer out = {.arena = arena};
  for (size_t i = 0; i < size; *last = data[i++]) {
    if (is_control(*last, data[i], i + 1 < size ? data[i + 1] : 0))
      buffer_printf(&out, "\\%02X", (unsigned char)data[i]);
    else
      buffer_putc(&out, data[i]);
  }
  return out;
}

const char *text_printable(Arena *arena, const char *text) {
  Buffer out = printable(arena, text, strlen(text), &(unsigned char){0});
  return buffer_text(&out);
}

static ssize_t write_printable(void *cookie, const char *data, size_t size) {
  Stream *stream = cookie;
  Arena arena = {0};
  Buffer out = printable(&arena, data, size, &stream->last);
  bool written = fwrite(buffer_text(&out), 1, out.length, stream->real) == out.length &&
                 fflush(stream->real) == 0;
  arena_free(&arena);
  return written ? (ssize_t)size : 0;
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
