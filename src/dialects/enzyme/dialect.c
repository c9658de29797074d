#include "dialects/common/family.h"

extern const OpFamily enzyme_family, enzyme_diff_family;

const Dialect enzyme_dialect = {"enzyme", FAMILIES(&enzyme_family, &enzyme_diff_family)};
