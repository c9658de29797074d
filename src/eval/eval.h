// The reference interpreter, and what a row's evaluator is written with.
//
// An evaluator gets a verified op whose tensor types are the run-time ones, unless its row has
// OP_SIZES_ITSELF, and sets every `out[i]`. It never changes an input. Scalable vectors keep their
// declared type in the op, so take operand shapes from `in[i]->type`.
#ifndef HLOFUZZ_EVAL_EVAL_H
#define HLOFUZZ_EVAL_EVAL_H

#include "ir/value_map.h"

#include <setjmp.h>

typedef struct {
  int64_t fuel; // roughly, lanes computed
  int vscale;
  bool relaxed_floats;  // bounds allow for reassociation, reciprocals and excess precision
  bool is_output;       // of a pass, so relaxed floats ignore no NaN or infinity that it makes
  bool stops_at_misuse; // as if no op were speculatable
  // Each function that this module declares without a body is uninterpreted. NULL stops at a call.
  const Module *declarer;
  // Optional: is shown each op that has run.
  void (*observe)(Eval *eval, const Op *op, Tensors in, Tensors out);
  void *observer;
  int nesting; // how many runs are waiting for this one
} EvalOptions;

// That of `hlofuzz run`. A lane takes 24 bytes, and none is freed before the run ends.
enum { FULL_FUEL = 100 * 1000 * 1000 };

// A call with a side effect, to code outside the program.
typedef struct {
  const char *target;
  Tensors operands;
} Effect;

typedef struct {
  Effect *at;
  int count;
} Effects;

typedef struct {
  Tensors results;        // of a function, the contents of its outputs: see ir/outputs.h
  const ValueMap *values; // the last Tensor that each had, or NULL if its op never ran
  Effects effects;        // in the order of the run
  bool undecided;         // a branch, an index or a size was not exact, so another run could differ
  bool wrong_size;        // it stopped because a size was not as declared, or as an op needs
  Diag diag;              // DIAG_UNDEFINED, DIAG_FAILED or DIAG_UNSUPPORTED if the run stopped
  const Op *stopped_at;
  bool is_out_of_fuel;
  int64_t spent;
  // What was first wrong in a speculatable op, which then gave poison, or NULL.
  const char *misuse;
  bool misuse_is_of_size;
  bool lost_sizes;  // a tensor is poison as a whole, so what follows from its sizes is arbitrary
  const Op *leaker; // of memory that is neither freed nor returned, or NULL
  bool has_aliased_arguments; // some call was given one allocation twice
  bool has_aliased_results;   // or gave back one that it had not made
} Outcome;

// Both allocate in `arena`, and return whether the run ended normally.
bool eval_function(Arena *arena, const Module *module, const Op *function, Tensors args,
                   EvalOptions options, Outcome *outcome);
// Runs one op whose operands are constants or poison.
bool eval_constant_op(Arena *arena, const Module *module, const Op *op, EvalOptions options,
                      Outcome *outcome);

struct Eval {
  Arena *arena;
  const Module *module;
  EvalOptions options;
  ValueMap *values;  // of Tensors
  const Op *op;      // the one that is running
  const Block *jump; // set by a branch
  struct Call *calls;
  jmp_buf *speculating; // where a stop of the running op goes, or NULL
  int depth;            // of regions and calls
  Outcome *outcome;
  jmp_buf stopped;
  Map made; // what was made once for an op or an attribute, by its address
  // See eval/memory.h.
  struct Allocation *newest;
  struct ParallelLoop *parallel;
  uint32_t clock;
  int update, update_order;
};

// What relaxed floats leave of a value that the input program meets.
const Tensor *eval_relaxed(Eval *eval, const Tensor *tensor);
// NULL if its op has not run.
static inline const Tensor *eval_value(const Eval *eval, const Value *value) {
  return value_map_get(eval->values, value);
}

// In an op with OP_SPECULATABLE, DIAG_UNDEFINED ends only that op, whose results are then poison.
_Noreturn void eval_stop(Eval *eval, DiagKind kind, const char *format, ...) PRINTF_LIKE(3);
// Undefined behaviour even in such an op.
_Noreturn void eval_trap(Eval *eval, const char *message);
// For an evaluator that makes a lane poison where its op could not be computed.
void eval_note_misuse(Eval *eval, const char *message);
bool eval_is_in_callee(const Eval *eval);
// For work beyond filling the results.
void eval_spend(Eval *eval, int64_t fuel);

// Exact zeros. A negative size is undefined behaviour.
Tensor *eval_new(Eval *eval, const Type *type);
Tensor *eval_copy(Eval *eval, const Tensor *tensor);
Tensor *eval_filled(Eval *eval, const Type *type, Lane lane);
Tensor *eval_attr(Eval *eval, const Attr *attr);
// Sets `out[index]` to a new tensor of that result's type, and returns it.
Tensor *eval_result(Eval *eval, const Op *op, int index, const Tensor **out);

// An integer lane that steers the run: a condition, an index or a size.
int64_t eval_decide(Eval *eval, const Tensor *tensor, int64_t lane);
// Every lane of a small integer tensor, likewise.
Dims eval_decide_dims(Eval *eval, const Tensor *tensor);
// A SPEC_MIXED attribute. Its dynamic entries come from `*operands`, which moves past them.
Dims eval_mixed(Eval *eval, const Op *op, const char *name, const Tensor *const **operands);

// Returns the operands of the terminator that leaves the region.
Tensors eval_region(Eval *eval, const Op *op, int region, Tensors args);
// Runs a region whose arguments and results have one lane each.
void eval_region_on_lanes(Eval *eval, const Op *op, int region, const Lane *args, Lane *results);
Tensors eval_call(Eval *eval, const char *callee, Tensors args);
// Equal arguments give equal results, which nothing else foretells. The call is a side effect.
Tensors eval_uninterpreted(Eval *eval, const Op *function, Tensors args);
// For the evaluator of a branch.
void eval_jump(Eval *eval, const Block *target, Tensors args);

#endif
