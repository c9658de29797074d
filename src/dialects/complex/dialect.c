#include "dialects/common/family.h"

extern const OpFamily complex_family;

const Dialect complex_dialect = {"complex", FAMILIES(&complex_family)};
