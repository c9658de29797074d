#include "dialects/common/family.h"

extern const OpFamily affine_family, affine_flow_family, affine_index_family, affine_access_family,
    affine_parallel_family;

const Dialect affine_dialect = {"affine",
                                FAMILIES(&affine_family, &affine_flow_family, &affine_index_family,
                                         &affine_access_family, &affine_parallel_family)};
