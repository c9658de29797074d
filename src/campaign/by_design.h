// A pass that a tool merely lists comes with no promise. It may approximate, or work only after
// another. A trial on ordinary programs tells that from a bug.
#ifndef HLOFUZZ_CAMPAIGN_BY_DESIGN_H
#define HLOFUZZ_CAMPAIGN_BY_DESIGN_H

#include "campaign/plan.h"
#include "oracle/finding.h"
#include "support/map.h"

// Why such a finding of the pass is no bug, or NULL. `verdicts` keeps the trials that were made.
const char *excuse_by_design(Map *verdicts, const Plan *plan, Target *target, const Module *program,
                             const Pass *pass, FindingKind kind);

#endif
