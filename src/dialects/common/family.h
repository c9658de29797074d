// All that a file of rows needs.
#ifndef HLOFUZZ_DIALECTS_COMMON_FAMILY_H
#define HLOFUZZ_DIALECTS_COMMON_FAMILY_H

#include "dialects/common/lanes.h"
#include "dialects/languages.h"
#include "eval/eval.h"
#include "gen/gen.h"
#include "ir/function.h"
#include "support/strings.h"
#include "text/syntax.h"
#include "verify/check.h"

#include <inttypes.h>

// Ends a file whose rows are in `rows`. The name also stands in its folder's dialect.c.
#define DEFINE_FAMILY(name) const OpFamily name##_family = {#name, rows, COUNT_OF(rows)}

// The start of a row for an op on tensors of StableHLO's element types.
#define HLO_ROW(op_name) .name = (op_name), .languages = IN_HLO, .kinds = TYPE_TENSOR

#endif
