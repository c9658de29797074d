// The op table.
#ifndef HLOFUZZ_DIALECTS_TABLE_H
#define HLOFUZZ_DIALECTS_TABLE_H

#include "ir/table.h"

// It starts with every dialect of list.def. More may be added to it.
OpTable *op_table(void);
// Fills a table of the caller's own in the same way.
void op_table_fill(OpTable *table);

#endif
