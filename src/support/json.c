#include "support/json.h"

#include "support/files.h"

#include <stdlib.h>

json_t *json_text(const char *text) {
  json_t *json = text ? json_string(text) : json_null();
  if (json || !text)
    return json;
  Arena arena = {0};
  char *ascii = arena_strdup(&arena, text);
  for (char *c = ascii; *c; c++)
    *c = *c & 0x80 ? '?' : *c;
  json = json_string(ascii);
  arena_free(&arena);
  return json;
}

json_t *json_texts(Strings strings) {
  json_t *array = json_array();
  for (int i = 0; i < strings.count; i++)
    json_array_append_new(array, json_text(strings.at[i]));
  return array;
}

const char *json_get_text(Arena *arena, const json_t *object, const char *key,
                          const char *missing) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? arena_strdup(arena, text) : missing;
}

Strings json_get_texts(Arena *arena, const json_t *object, const char *key) {
  Strings strings = {0};
  const json_t *array = json_object_get(object, key);
  for (size_t i = 0; i < json_array_size(array); i++)
    if (json_is_string(json_array_get(array, i)))
      strings_push(arena, &strings,
                   arena_strdup(arena, json_string_value(json_array_get(array, i))));
  return strings;
}

void json_save(const char *path, json_t *json) {
  char *text = json_dumps(json, JSON_INDENT(2) | JSON_REAL_PRECISION(9));
  if (!text)
    bug("cannot encode %s", path);
  Arena arena = {0};
  file_write(path, arena_printf(&arena, "%s\n", text));
  arena_free(&arena);
  free(text);
  json_decref(json);
}

json_t *json_load_format(const char *path, int format) {
  json_error_t error;
  json_t *json = json_load_file(path, 0, &error);
  if (!json)
    fatal("%s:%d:%d: %s", path, error.line, error.column, error.text);
  if (json_integer_value(json_object_get(json, "format")) != format)
    fatal("%s is not in format %d: it may be from a newer hlofuzz", path, format);
  return json;
}
