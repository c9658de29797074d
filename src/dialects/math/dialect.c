#include "dialects/common/family.h"

extern const OpFamily math_family;

const Dialect math_dialect = {"math", FAMILIES(&math_family)};
