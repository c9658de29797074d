// The op table.
#ifndef HLOFUZZ_DIALECTS_TABLE_H
#define HLOFUZZ_DIALECTS_TABLE_H

#include "ir/row.h"

const OpTable *op_table(void);

#endif
