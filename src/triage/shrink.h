// The edits that reduction tries. Each makes a case smaller or plainer, so that they come to an
// end, and may leave it invalid. Each returns false where it does not apply.
#ifndef HLOFUZZ_TRIAGE_SHRINK_H
#define HLOFUZZ_TRIAGE_SHRINK_H

#include "triage/draft.h"

// cut.c: removes the items from `start` up to `end` at once, so that a large case takes few runs.
typedef struct {
  int (*count)(const Module *module);
  bool (*cut)(Draft *draft, int start, int end);
} Cut;

extern const Cut cut_functions, cut_returned, cut_ops;
// Every op but constants and those of these names.
bool cut_other_ops(Draft *draft, Strings kept, StandIn kind);

// Edits at an op. `part` counts from 0 to shrink_parts, and picks an operand, a result, an
// argument, a region or an attribute.
typedef bool Shrink(Draft *draft, Op *op, int part);
int shrink_parts(const Op *op);

// shrink.c
Shrink drop_function, drop_returned, drop_op, drop_argument, return_early, bypass_op,
    use_earlier_value, replace_by_arguments, replace_by_poison, replace_by_constants,
    use_plain_constant, drop_attribute, drop_context_attribute, use_plain_name, drop_script_line;
// shrink_flow.c
Shrink promote_callee, inline_call, inline_region, drop_carried_value, take_branch, merge_blocks;

// simplify.c: edits types or values throughout the case. `choice` counts up to `choices`.
typedef struct {
  bool (*apply)(Draft *draft, int choice);
  int choices;
} Simplification;

extern const Simplification fix_scalable_sizes, fix_dynamic_sizes, lower_rank, lower_size,
    use_plain_elements, use_plain_parameters, use_plain_inputs;
Shrink use_plain_value;

#endif
