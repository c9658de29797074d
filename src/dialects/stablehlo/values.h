// For StableHLO ops that take tokens and tuples as well as tensors.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_VALUES_H
#define HLOFUZZ_DIALECTS_STABLEHLO_VALUES_H

#include "dialects/common/family.h"

enum {
  TENSOR_OR_TOKEN = TYPE_TENSOR | TYPE_TOKEN,
  ANY_HLO_VALUE = TENSOR_OR_TOKEN | TYPE_TUPLE,
};

// Each has one of the kinds, and every tensor in it has one of StableHLO's element types.
bool check_hlo_values(Check *check, Values values, unsigned kinds, const char *constraint);

// The tensors, at least one, agree in shape. `common` is the first's type with every known size.
bool check_one_shape(Check *check, Values tensors, const char *constraint, const Type **common);
// The region takes and returns tensors only.
bool check_region_of_tensors(Check *check, int region, const char *constraint);

// A token in scope, or a new one.
Value *gen_token(Gen *gen);
// Mostly a tensor, and at times a token or tuple in scope, where `kinds` allows that.
Value *gen_hlo_value(Gen *gen, unsigned kinds, bool is_static);
// Adds `count` such operands.
void gen_hlo_operands(Gen *gen, Op *op, int count, unsigned kinds, bool is_static);

// A value for a region to return: most often the newest of its type.
Value *gen_returned(Gen *gen, const Type *type);
// `direction` is a case such as "LT". `type` is one such as "TOTALORDER", or NULL.
Value *build_comparison(Builder *builder, const char *direction, const char *type, Value *lhs,
                        Value *rhs);

// A rank-1 or rank-2 dense attribute of integers.
const Attr *attr_dense_ints(Arena *arena, Elem elem, Dims shape, const int64_t *ints);
// `prefix` and the named fields.
const Attr *attr_with_fields(Arena *arena, const char *prefix, const char *const *names,
                             const Attr *const *values);
// A SPEC_BOOL attribute, which is false where it is missing.
static inline bool op_flag(const Op *op, const char *name) { return op_int(op, name) != 0; }
// Sets a SPEC_BOOL attribute to true, to false, or leaves it out.
void gen_optional_flag(Gen *gen, Op *op, const char *name, int true_percent);

#endif
