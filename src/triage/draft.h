// A case while it is being reduced, and the changes to its functions that edits share.
#ifndef HLOFUZZ_TRIAGE_DRAFT_H
#define HLOFUZZ_TRIAGE_DRAFT_H

#include "ir/edit.h"
#include "text/case.h"

typedef struct {
  Case subject;
  bool has_inputs; // `subject.inputs` has one entry for each argument of the one entry function
  Map *callers;    // of each function, from the first stand-in until they are finished
} Draft;

// What each value held in a run of the entry.
typedef struct {
  const ValueMap *values; // of Tensors, as in Outcome, or NULL if there was no run
  bool is_undefined;      // the run stopped at undefined behaviour
  bool is_endless;        // or merely long
} Samples;

typedef enum { BY_ARGUMENT, BY_CONSTANT } StandIn;

Draft draft_clone(Arena *arena, Draft draft);
void draft_forget_inputs(Draft *draft);
Samples draft_sample(const Draft *draft);

// An op that an edit may remove: neither a function nor a terminator.
bool is_ordinary(const Op *op);
// Constants and poison.
bool is_literal(const Op *op);
bool is_entry(const Module *module, const Op *function);
// The ops that name the function in an attribute of their own: calls, batches and the like.
Ops callers_of(const Module *module, const Op *function);
// The return that ends the op's own block, in a function that has no other and no caller. Or NULL.
Op *free_return_after(const Module *module, const Op *op);
Values values_without(Arena *arena, Values values, int position);
// The constant op that the module's dialect uses most.
const char *plain_constant_name(const Module *module);

// Replaces a result, at the next finish_stand_ins, by what holds its sample. False if nothing can.
bool stand_in_for(Draft *draft, Value *result, StandIn kind, Samples samples);
void finish_stand_ins(Draft *draft);
// The argument is unused.
void remove_argument(Draft *draft, Op *function, int position);
void remove_returned(Draft *draft, Op *end, int from, int to);
// Returns the results that nothing uses, so that no pass drops their ops. Whether there were any.
bool return_unused_results(Draft *draft);
// Returns each size of each tensor result, since the stock tool reifies only what is asked for.
bool return_sizes(Draft *draft);
// Removes dead ops, unused arguments, and functions that are neither entries nor called.
void draft_tidy(Draft *draft);

#endif
