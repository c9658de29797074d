#include "ir/table.h"

#include "support/strings.h"

void op_table_add_language(OpTable *table, const Language *language) {
  PUSH(&table->arena, table->languages, table->language_count, language);
}

static const Language *only_language(const OpTable *table, const OpRow *row) {
  for (int i = 0; i < table->language_count; i++)
    if ((row->languages | row->guest_of) == table->languages[i]->bit)
      return table->languages[i];
  return NULL;
}

static void join_family(OpTable *table, OpRow *row) {
  OpRow *last = map_get_text(&table->last_of_family, row->family, strlen(row->family));
  row->first_relative = last ? last->first_relative : row;
  row->next_relative = NULL;
  if (last)
    last->next_relative = row;
  map_set_text(&table->last_of_family, row->family, strlen(row->family), row);
}

const OpRow *op_table_add_row(OpTable *table, const OpRow *row) {
  if (op_table_find(table, row->name))
    return NULL;
  table->by_name.arena = table->last_of_family.arena = &table->arena;
  OpRow *copy = arena_copy(&table->arena, row, sizeof *row);
  copy->position = table->count;
  copy->language = only_language(table, row);
  join_family(table, copy);
  map_set_text(&table->by_name, copy->name, strlen(copy->name), copy);
  for (int bit = 0; bit < TRAIT_BITS; bit++)
    if (copy->traits >> bit & 1 && !table->first_with[bit])
      table->first_with[bit] = copy;
  PUSH(&table->arena, table->rows, table->count, copy);
  return copy;
}

void op_table_add_dialect(OpTable *table, const Dialect *dialect) {
  PUSH(&table->arena, table->dialects, table->dialect_count, dialect);
  if (dialect->storage_of)
    elem_add_storage(dialect->storage_of);
  for (const OpFamily *const *family = dialect->families; family && *family; family++) {
    for (int i = 0; i < (*family)->count; i++) {
      OpRow row = (*family)->rows[i];
      row.family = row.family ? row.family : (*family)->name;
      if (!op_table_add_row(table, &row))
        bug("the op table has %s twice", row.name);
    }
  }
}

const OpRow *op_table_find(const OpTable *table, const char *name) {
  return map_get_text(&table->by_name, name, strlen(name));
}

const Language *op_table_language(const OpTable *table, const char *name) {
  for (int i = 0; i < table->language_count; i++)
    if (text_equal(table->languages[i]->name, name))
      return table->languages[i];
  return NULL;
}

bool op_table_has_dialect(const OpTable *table, const char *name) {
  for (int i = 0; i < table->dialect_count; i++)
    if (span_equal(name, strcspn(name, "."), table->dialects[i]->name))
      return true;
  return false;
}
