#include "dialects/common/family.h"

extern const OpFamily cf_family;

const Dialect cf_dialect = {"cf", FAMILIES(&cf_family)};
