// A module inside the outermost one. The reader knows its custom form.
#include "dialects/common/family.h"

static const OpRow rows[] = {
    {"builtin.module", .traits = OP_SYMBOL_TABLE | OP_ISOLATED | OP_MANY_BLOCKS, .regions = 1},
};

DEFINE_FAMILY(module);
