// Comparison, which StableHLO and CHLO both have.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_COMPARE_H
#define HLOFUZZ_DIALECTS_STABLEHLO_COMPARE_H

#include "dialects/stablehlo/elementwise.h"

#define COMPARE_ATTRS(dialect)                                                                     \
  {"comparison_direction", SPEC_ENUM, .prefix = "#" dialect "<comparison_direction ",              \
   .cases = CASES("EQ", "NE", "GE", "GT", "LE", "LT")},                                            \
  {                                                                                                \
    "compare_type", SPEC_ENUM, OPTIONAL, "#" dialect "<comparison_type ",                          \
        CASES("NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED")                               \
  }

// `compare_type` suits the first operand.
bool check_compare_type(Check *check, const Op *op);
// Sets both attributes of an op that has its operands.
void gen_comparison(Gen *gen, Op *op);

Lane lane_compare(const LaneCall *call);
Lane lane_maximum(const LaneCall *call);
Lane lane_minimum(const LaneCall *call);
Lane lane_clamp(const LaneCall *call);

#endif
