#include "dialects/common/family.h"

extern const OpFamily poison_family;

const Dialect ub_dialect = {"ub", FAMILIES(&poison_family)};
