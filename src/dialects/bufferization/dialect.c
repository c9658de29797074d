#include "dialects/common/family.h"

extern const OpFamily bufferization_family;

const Dialect bufferization_dialect = {"bufferization", FAMILIES(&bufferization_family)};
