#include "dialects/common/family.h"

extern const OpFamily reified_family;

const Dialect hlofuzz_dialect = {"hlofuzz", FAMILIES(&reified_family)};
