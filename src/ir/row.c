#include "ir/row.h"

#include "support/strings.h"

const AttrSpec *row_attr_spec(const OpRow *row, const char *name) {
  for (const AttrSpec *spec = row->attrs; spec && spec->name; spec++)
    if (text_equal(spec->name, name))
      return spec;
  return NULL;
}

int spec_case(const AttrSpec *spec, const char *name) {
  for (int i = 0; spec->cases[i]; i++)
    if (text_equal(spec->cases[i], name))
      return i;
  return -1;
}

int spec_case_count(const AttrSpec *spec) {
  int count = 0;
  while (spec->cases[count])
    count++;
  return count;
}

const Attr *spec_attr(Arena *arena, const AttrSpec *spec, const char *name) {
  if (spec->kind == SPEC_CASE)
    return attr_i64(arena, spec_case(spec, name));
  return attr_new(arena, (Attr){ATTR_ENUM, .prefix = spec->prefix, .text = name});
}
