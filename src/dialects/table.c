#include "dialects/table.h"

#include <stddef.h>

#define FAMILY(name) extern const OpFamily name##_family;
#include "dialects/families.def"
#undef FAMILY

const OpTable *op_table(void) {
  static OpTable table;
  if (!table.count) {
#define FAMILY(name) op_table_add(&table, &name##_family);
#include "dialects/families.def"
#undef FAMILY
  }
  return &table;
}
