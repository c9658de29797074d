#include "dialects/common/family.h"

extern const OpFamily memref_alloc_family, memref_access_family, memref_atomic_family,
    memref_view_family, memref_reshape_family;

const Dialect memref_dialect = {"memref", FAMILIES(&memref_alloc_family, &memref_access_family,
                                                   &memref_atomic_family, &memref_view_family,
                                                   &memref_reshape_family)};
