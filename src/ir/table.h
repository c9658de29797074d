// The registry of languages, dialects and rows. Each may join at any time.
#ifndef HLOFUZZ_IR_TABLE_H
#define HLOFUZZ_IR_TABLE_H

#include "ir/dialect.h"
#include "support/map.h"

enum { TRAIT_BITS = 32 };

// It holds copies of the rows, which never move.
struct OpTable {
  Arena arena;
  OpRow **rows;
  int count;
  const Dialect **dialects;
  int dialect_count;
  const Language **languages; // the last is for a program that has no op of another
  int language_count;
  Map by_name, last_of_family;
  const OpRow *first_with[TRAIT_BITS];
};

// A table that processes share has a fixed size. Past so many rows, two share a place.
enum { ROW_SLOTS = 4096 };
static inline int row_slot(const OpRow *row) { return row->position % ROW_SLOTS; }

// Languages come before the rows that are in them. Each takes a table that starts as zeros.
void op_table_add_language(OpTable *table, const Language *language);
void op_table_add_dialect(OpTable *table, const Dialect *dialect);
// The row must state its family. NULL if the name is taken.
const OpRow *op_table_add_row(OpTable *table, const OpRow *row);

const OpRow *op_table_find(const OpTable *table, const char *name);
// The first row with this one trait, which is the op that the core builds for it.
static inline const OpRow *op_table_with(const OpTable *table, OpTrait trait) {
  return table->first_with[__builtin_ctz(trait)];
}
// Whether it has the dialect that a name such as `arith.addi` starts with.
bool op_table_has_dialect(const OpTable *table, const char *name);
// NULL for an unknown name.
const Language *op_table_language(const OpTable *table, const char *name);

#endif
