#include "dialects/common/family.h"

extern const OpFamily module_family;

const Dialect builtin_dialect = {"builtin", FAMILIES(&module_family)};
