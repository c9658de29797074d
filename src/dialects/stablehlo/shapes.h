// What a StableHLO op shares with its twin that takes sizes as operands, such as pad and
// dynamic_pad.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_SHAPES_H
#define HLOFUZZ_DIALECTS_STABLEHLO_SHAPES_H

#include "dialects/common/family.h"

#define MOVE_ROW(op_name, operand_count)                                                           \
  HLO_ROW(op_name), .traits = OP_MOVES_DATA, .operands = (operand_count), .results = 1,            \
                    .classes = CLASS_HLO

// As check_result, where the element type and the shape have constraints of their own.
bool check_moved_result(Check *check, const Type *inferred, const char *elem_constraint,
                        const char *shape_constraint);
bool check_dimension(Check *check, const char *attr, int rank, const char *constraint);
// No size exceeds that of the first operand.
bool check_within_operand(Check *check, const char *name, Dims sizes, const char *constraint);

// The sizes that a generator may count on, whatever the dynamic ones turn out to be.
Dims gen_least_shape(const Gen *gen, const Value *value);
// In [1, most], or 0 where `most` is, and now and then with FEATURE_EMPTY.
int64_t gen_part_size(Gen *gen, int64_t most);
// Such a size for each dimension, or for just one.
Dims gen_part_shape(Gen *gen, Dims shape);
// An integer type for indices and sizes that holds all of `numbers`.
Elem gen_index_elem(Gen *gen, Dims numbers);
// A start that is mostly in [0, last], and otherwise just outside or extreme.
Lane gen_start_lane(Gen *gen, Elem elem, int64_t last);

// For ops whose first attribute is a dimension or a list of them.
bool batch_shift_dimensions(Builder *builder, Op *op, Dims batch);
// For ops whose result has the shape of their first operand.
Value *reify_like_operand(Builder *builder, const Op *op, int result, int dim);
// An `arith` op on two indices. NULL if either is.
Value *build_index_op(Builder *builder, const char *name, Value *a, Value *b);

// Constraints C2 to C5 of broadcast_in_dim.
bool check_broadcast(Check *check, Dims from, Dims to);
// Sets broadcast_dimensions, and returns a shape that `from` can be broadcast to.
Dims gen_broadcast(Gen *gen, Op *op, Dims from);

// Sets iota_dimension, and returns a type for the result.
const Type *gen_iota(Gen *gen, Op *op);
void fill_iota(Tensor *tensor, int dim);

typedef struct {
  Dims start, limit, stride;
} SliceRanges;

// The shape of a slice of the first operand.
bool check_slice(Check *check, const SliceRanges *ranges, Dims *shape);
SliceRanges gen_slice(Gen *gen, const Value *operand);
Dims sliced_shape(const SliceRanges *ranges);

typedef struct {
  Dims low, high, interior;
} Padding;

bool check_padding_value(Check *check);
// The type of the first operand when it is padded.
bool check_padding(Check *check, const Padding *padding, const Type **type);
// Adds the operand and the padding value to the op.
Padding gen_padding(Gen *gen, Op *op);
Dims padded_shape(Dims shape, const Padding *padding);
Tensor *eval_padded(Eval *eval, const Tensor *const *in, const Padding *padding, const Type *type);
Value *build_padded_size(Builder *builder, Value *size, Value *edges, Value *interior);

#endif
