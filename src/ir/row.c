#include "ir/row.h"

#include "support/strings.h"

static size_t find_slot(const OpTable *table, const char *name) {
  size_t slot = hash_bytes(name, strlen(name)) % TABLE_SLOTS;
  while (table->slots[slot] && !text_equal(table->rows[table->slots[slot] - 1].name, name))
    slot = (slot + 1) % TABLE_SLOTS;
  return slot;
}

void op_table_add(OpTable *table, const OpFamily *family) {
  int first = table->count;
  for (int i = 0; i < family->count; i++) {
    size_t slot = find_slot(table, family->rows[i].name);
    if (table->slots[slot] || table->count == MAX_ROWS)
      bug("the op table is full, or has %s twice", family->rows[i].name);
    table->family[table->count] = first;
    table->rows[table->count++] = family->rows[i];
    table->slots[slot] = (int16_t)table->count;
  }
}

const OpRow *op_table_find(const OpTable *table, const char *name) {
  int position = table->slots[find_slot(table, name)];
  return position ? &table->rows[position - 1] : NULL;
}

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
