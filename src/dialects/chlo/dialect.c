#include "dialects/common/family.h"

extern const OpFamily chlo_constant_family, chlo_math_family, chlo_broadcast_family,
    chlo_ragged_dot_family;

const Dialect chlo_dialect = {"chlo", FAMILIES(&chlo_constant_family, &chlo_math_family,
                                               &chlo_broadcast_family, &chlo_ragged_dot_family)};
