// Jansson, with our own strings and files.
#ifndef HLOFUZZ_SUPPORT_JSON_H
#define HLOFUZZ_SUPPORT_JSON_H

#include "support/strings.h"

#include <jansson.h>

// JSON null for NULL. Text that is not UTF-8, as a crashing compiler may print, keeps its ASCII.
json_t *json_text(const char *text);
json_t *json_texts(Strings strings);
const char *json_get_text(Arena *arena, const json_t *object, const char *key, const char *missing);
Strings json_get_texts(Arena *arena, const json_t *object, const char *key);
// A file that cannot be read, or whose `format` is another, is fatal.
json_t *json_load_format(const char *path, int format);
// Writes the file whole or not at all, and releases `json`.
void json_save(const char *path, json_t *json);

#endif
