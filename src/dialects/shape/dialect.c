#include "dialects/common/family.h"

extern const OpFamily shape_family;

const Dialect shape_dialect = {"shape", FAMILIES(&shape_family)};
