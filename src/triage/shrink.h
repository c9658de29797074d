// The edits that reduction tries. Each makes a case smaller, and may leave it invalid.
#ifndef HLOFUZZ_TRIAGE_SHRINK_H
#define HLOFUZZ_TRIAGE_SHRINK_H

#include "text/case.h"

typedef struct {
  Case subject;
  bool has_inputs; // `subject.inputs` has one entry for each argument of the one entry function
} Draft;

// Edits at an op of the draft's module. `part` counts from 0 to shrink_parts, and picks an operand,
// a result or an argument. Returns false where it does not apply.
typedef bool Shrink(Draft *draft, Op *op, int part);

extern Shrink *const shrinks[];
extern const int shrink_count;
int shrink_parts(const Op *op);

#endif
