#include "dialects/common/family.h"

extern const OpFamily index_family;

const Dialect index_dialect = {"index", FAMILIES(&index_family)};
