#include "dialects/common/family.h"

extern const OpFamily func_family;

const Dialect func_dialect = {"func", FAMILIES(&func_family)};
