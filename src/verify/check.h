// What a row's shape rule is written with. One rule serves three callers: the verifier, the
// generator and builder, which leave result types NULL for it to fill in, and the interpreter,
// which gives it the run-time operand types. Counts, `kinds` and attribute specs hold already.
#ifndef HLOFUZZ_VERIFY_CHECK_H
#define HLOFUZZ_VERIFY_CHECK_H

#include "ir/op.h"
#include "ir/spell.h"

struct Check {
  const Module *module;
  Arena *arena;
  const Op *op;
  bool at_run_time;       // declared result types are narrowed to the inferred ones
  Diag *diag;             // NULL where only the answer matters
  const char *constraint; // the label of the constraint that failed
};

// `constraint` is the specification's label, such as "C2", or NULL where it has none.
bool check_fail(Check *check, DiagKind kind, const char *constraint, const char *format, ...)
    PRINTF_LIKE(4);

// These return false from the rule, and need a variable named `check`.
#define REQUIRE(condition, kind, constraint, ...)                                                  \
  do {                                                                                             \
    if (!(condition))                                                                              \
      return check_fail(check, kind, constraint, __VA_ARGS__);                                     \
  } while (0)
#define TYPE_TEXT(type) type_text(check->arena, type)
#define DIMS_TEXT(dims) dims_text(check->arena, dims)

// "operand 1 (%x)" or "result 0 (%y)", for messages.
const char *check_value_text(Check *check, const Value *value);

// The result's declared type must be compatible with the inferred one, as in StableHLO.
bool check_result(Check *check, int index, const Type *inferred, const char *constraint);
// It must be the inferred one, as in upstream MLIR.
bool check_result_exactly(Check *check, int index, const Type *inferred);
bool check_results(Check *check, Types inferred, const char *constraint);

// Each of these is about an operand or result of the op.
bool check_compatible(Check *check, const Value *value, const Type *type, const char *constraint);
bool check_equal(Check *check, const Value *value, const Type *type, const char *constraint);
bool check_shape(Check *check, const Value *value, Dims shape, const char *constraint);
bool check_elem(Check *check, const Value *value, Elem elem, const char *constraint);
bool check_class(Check *check, const Value *value, unsigned classes, const char *constraint);
bool check_kind(Check *check, const Value *value, unsigned kinds, const char *constraint);
bool check_rank(Check *check, const Value *value, int rank, const char *constraint);
bool check_static(Check *check, const Value *value, const char *constraint);
// Each is a scalar of type index.
bool check_indices(Check *check, Values values);
bool check_operand_count(Check *check, int count, const char *constraint);

// Each of these is about a list, which `name` stands for in the message.
bool check_count(Check *check, const char *name, Dims dims, int count, const char *constraint);
bool check_below(Check *check, const char *name, Dims dims, int64_t end, const char *constraint);
bool check_at_least(Check *check, const char *name, Dims dims, int64_t low, const char *constraint);
bool check_unique(Check *check, const char *name, Dims dims, const char *constraint);
bool check_permutation(Check *check, const char *name, Dims dims, int rank, const char *constraint);

// The types that a single-block region takes and returns.
Types region_arg_types(Check *check, int region);
Types region_result_types(Check *check, int region);
bool check_region(Check *check, int region, Types args, Types results, const char *constraint);
// The function that a SPEC_SYMBOL attribute names. NULL after failing the check.
const Op *check_callee(Check *check, const char *attr_name);

#endif
