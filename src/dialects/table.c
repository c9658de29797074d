#include "dialects/table.h"

#include "dialects/languages.h"

#define DIALECT(name) extern const Dialect name##_dialect;
#include "dialects/list.def"
#undef DIALECT

void op_table_fill(OpTable *table) {
  op_table_add_language(table, &hlo_language);
  op_table_add_language(table, &tosa_language);
  op_table_add_language(table, &upstream_language);
#define DIALECT(name) op_table_add_dialect(table, &name##_dialect);
#include "dialects/list.def"
#undef DIALECT
}

OpTable *op_table(void) {
  static OpTable table;
  if (!table.count)
    op_table_fill(&table);
  return &table;
}
