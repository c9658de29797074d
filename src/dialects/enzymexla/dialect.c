#include "dialects/common/family.h"

extern const OpFamily enzymexla_family;

const Dialect enzymexla_dialect = {"enzymexla", FAMILIES(&enzymexla_family)};
