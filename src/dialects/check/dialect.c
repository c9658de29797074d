#include "dialects/common/family.h"

extern const OpFamily expect_family;

const Dialect check_dialect = {"check", FAMILIES(&expect_family)};
