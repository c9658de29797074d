// `stablehlo.constant`
#include "dialects/common/constants.h"

static const OpRow rows[] = {
    {HLO_ROW("stablehlo.constant"), CONSTANT_ROW, .classes = CLASS_HLO, .shape = shape_constant},
};

DEFINE_FAMILY(hlo_constant);
