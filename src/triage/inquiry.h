// What the ways to find a cause share.
#ifndef HLOFUZZ_TRIAGE_INQUIRY_H
#define HLOFUZZ_TRIAGE_INQUIRY_H

#include "triage/cause.h"

typedef struct {
  Arena *arena;
  Judge judge;
  const Case *subject;
  Pipeline pipeline;
  const Finding *finding;
  int position;            // of the pass that failed
  const char *input;       // that it was given
  bool has_tried_patterns; // so none of them is guilty
} Inquiry;

typedef struct {
  Finding finding;
  const char *input; // of the pass at that position, or NULL if it was not reached
  RunResult run;     // of that pass
} Retrial;

// Judges a case under the pipeline, with `pass` in the place of the one that failed.
Retrial retry(const Inquiry *inquiry, const Case *subject, const Pass *pass);
// The last op of the program that is neither a constant nor a function's frame, or else its last
// constant.
const char *last_op_in(Arena *arena, const char *text);

// cause_in_rewrites.c: bisects the tries of patterns.
Cause cause_in_rewrites(Inquiry *inquiry);
// cause_in_blocks.c: holds the blocks of the case against those of its neighbours that pass.
Cause cause_in_blocks(const Inquiry *inquiry);
// Where the build has line tables.
const char *source_of_cause(const Inquiry *inquiry, Cause cause);
// A pattern's method goes by its class, as it does when the pattern is found by its tries.
const char *without_rewrite_method(Arena *arena, const char *function);
// Whether a C++ name has the class of the op, as `arith::AddIOp::fold` has that of `arith.addi`.
bool names_class_of(Arena *arena, const char *function, const char *op);

#endif
