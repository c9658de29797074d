#include "dialects/common/family.h"

extern const OpFamily scf_family, scf_parallel_family, scf_forall_family;

const Dialect scf_dialect = {"scf",
                             FAMILIES(&scf_family, &scf_parallel_family, &scf_forall_family)};
