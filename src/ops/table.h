// The op table.
#ifndef HLOFUZZ_OPS_TABLE_H
#define HLOFUZZ_OPS_TABLE_H

#include "ir/row.h"

const OpTable *op_table(void);

#endif
