// What calls, and structured and unstructured control flow, share.
#ifndef HLOFUZZ_DIALECTS_COMMON_FLOW_H
#define HLOFUZZ_DIALECTS_COMMON_FLOW_H

#include "dialects/common/family.h"

// A region whose custom form may leave out a `yield` of nothing. Returns its first block's end.
Op *read_yielding_region(Reader *reader, Op *op, RegionArgs args, const char *yield);
// `-> (a, b)`, if it is there.
void read_arrow_results(Reader *reader, Op *op);

// The values have exactly these types. `what` names them in the plural.
bool check_passed(Check *check, const char *what, Values values, Types types);

// Structured regions (flow_regions.c). A region that yields ends with the row's terminator.
// `%arg = %operand`.
void read_assignment(Reader *reader, Op *op, RegionArgs *args);
// A list of those, after `(`.
void read_assignments(Reader *reader, Op *op, RegionArgs *args);
void print_assignments(Printer *printer, Values args, Values operands);
// The carried values of a `for`, which are its last operands, and its result types.
void print_iter_args(Printer *printer, const Op *op);
bool check_yields_results(Check *check, const Block *block);
// Each region takes nothing, and yields the results.
bool check_alternatives(Check *check, const Op *op);
void gen_results_like(Gen *gen, Op *op, Values values);
// The first region decides the op's results.
void gen_alternative(Gen *gen, Op *op);
void set_results(const Tensor **out, Tensors results);
// All of an `if` but its condition.
void read_then_and_else(Reader *reader, Op *op);
bool print_then_and_else(Printer *printer, const Op *op);
bool check_then_and_else(Check *check, const Op *op);
void gen_then_and_else(Gen *gen, Op *op);
// For a nest of loops in one op: `(%i, %j)`, each loop's number of rounds, and the counters of
// the next round after eval_enter_parallel.
RegionArgs read_counters(Reader *reader);
Dims eval_round_counts(Eval *eval, Dims starts, Dims ends, Dims steps);
void eval_counters(Eval *eval, const Tensor **counters, Dims starts, Dims steps, Dims round);

// At random where `predicate` is NULL.
Value *gen_cmpi(Gen *gen, const char *predicate, Value *a, Value *b);
// An i1, often from a comparison.
Value *gen_condition(Gen *gen);
// A scalar that a switch or a loop counter can be: an index, or an integer of 8 bits or more.
const Type *gen_counter_type(Gen *gen);
Value *gen_integer(Gen *gen, const Type *type, int64_t value);
// Up to three different numbers for the cases of a switch.
Dims gen_switch_cases(Gen *gen, Elem elem);
// Up to three values to pass along an edge or out of a region.
Values gen_passed(Gen *gen);
// Likewise with given types, most often the newest values.
Values gen_passed_as(Gen *gen, Types types);

// A loop from `start` by `step` reaches `end` after a few rounds, or none.
typedef struct {
  Value *start, *end, *step;
} LoopBounds;

LoopBounds gen_loop_bounds(Gen *gen, const Type *type, bool is_unsigned);
Value *gen_next_count(Gen *gen, LoopBounds bounds, Value *count);
Value *gen_loop_test(Gen *gen, LoopBounds bounds, Value *count);
// `first` and then `rest`.
Values values_after(Arena *arena, Value *first, Values rest);

#endif
