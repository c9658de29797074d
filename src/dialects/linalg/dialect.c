#include "dialects/common/family.h"

extern const OpFamily linalg_family, linalg_named_family, linalg_windows_family, linalg_pack_family;

const Dialect linalg_dialect = {"linalg", FAMILIES(&linalg_family, &linalg_named_family,
                                                   &linalg_windows_family, &linalg_pack_family)};
