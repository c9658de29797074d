// The arguments that a function is run on.
#ifndef HLOFUZZ_GEN_INPUTS_H
#define HLOFUZZ_GEN_INPUTS_H

#include "text/case.h"

// An attempt that is a multiple of this has no extreme values.
enum { ORDINARY_INPUT_PERIOD = 4 };

// The given inputs where there are any, which must then fit the function. Otherwise generated
// ones, which depend on `attempt` and on each argument's position and type alone.
bool make_arguments(Arena *arena, const Op *function, Inputs given, int attempt, int vscale,
                    Tensors *args, Diag *diag);
// Whether they could be made, with at most `limit` lanes in all. It makes none.
bool arguments_are_within(Arena *arena, const Op *function, Inputs given, int attempt, int vscale,
                          int64_t limit, Diag *diag);
// Those of the header if they fit the function, and otherwise none.
Inputs inputs_for(const Case *subject, const Op *function);
// Whether the header's inputs, if it has any, fit the entry.
bool check_inputs(const Case *subject, Diag *diag);
// Empty if one of them, such as a tuple, has no attribute form.
Inputs arguments_as_inputs(Arena *arena, Tensors args);

#endif
