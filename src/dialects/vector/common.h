// What the files of vector ops share: types with scalable dimensions, positions and masks.
#ifndef HLOFUZZ_DIALECTS_VECTOR_COMMON_H
#define HLOFUZZ_DIALECTS_VECTOR_COMMON_H

#include "dialects/common/family.h"

#define VECTOR_ROW(op_name) .name = (op_name), .languages = IN_UPSTREAM

#define RULES(name, row_weight)                                                                    \
  .shape = shape_##name, .generate = generate_##name, .evaluate = evaluate_##name,                 \
  .weight = (row_weight)

// As a position, or an entry of a shuffle's mask.
enum { POISON_INDEX = -1 };
#define POISON_LANE ((Lane){.state = LANE_POISON})

static inline bool dim_is_scalable(const Type *type, int64_t dim) {
  return dim >= 0 && type->scalable >> dim & 1;
}
// Whether two dimensions have the same size at every scale.
static inline bool dim_matches(const Type *a, int64_t a_dim, const Type *b, int64_t b_dim) {
  return a->shape.at[a_dim] == b->shape.at[b_dim] &&
         dim_is_scalable(a, a_dim) == dim_is_scalable(b, b_dim);
}
// The vector with these dimensions of `type`.
const Type *vector_pick(Arena *arena, const Type *type, Dims dims);
// Likewise, but a scalar in place of a 0-d vector.
const Type *vector_pick_or_scalar(Arena *arena, const Type *type, Dims dims);
// The dimensions of `leading` and then those of `trailing`, with the latter's elements.
const Type *vector_join(Arena *arena, const Type *leading, const Type *trailing);
const Type *vector_resized(Arena *arena, const Type *type, int dim, int64_t size);

// A vector of at least this rank.
bool check_vector(Check *check, const Value *value, int min_rank);
bool check_fixed_length(Check *check, const Value *value);
// The result takes the type of a destination operand.
bool check_result_is_destination(Check *check, int operand);
// Likewise for a tensor, while a buffer gives no result.
bool check_written_result(Check *check, int operand);

Value *gen_vector_operand(Gen *gen, Op *op, Want want);
// A random vector type of exactly this rank.
const Type *gen_vector_type(Gen *gen, Elem elem, int rank);
// An index in [0, end): most often a constant, and otherwise known only at run time.
Value *gen_index_below(Gen *gen, int64_t end);
// An i1 vector of the shape of `type`, often made by one of the mask ops.
Value *gen_mask(Gen *gen, const Type *type);
// An operand of `vector.create_mask`, and the attribute of `vector.constant_mask`.
Value *gen_mask_size(Gen *gen, const Type *type, int dim);
Dims gen_constant_mask_sizes(Gen *gen, const Type *type);

// Prints the tensor with its indices, and goes on with a format for the operands after them.
bool print_indexed(Printer *printer, const Op *op, const char *rest);
// An index into a tensor: in [0, end) if there is one, and often 0.
Value *gen_start_index(Gen *gen, int64_t end);
// An index is clamped to where adding to it cannot overflow, which is still past every size.
Dims eval_start_indices(Eval *eval, const Tensor *const *in, int count);

// A tensor, or a ranked memref of scalars.
bool check_indexed(Check *check, const Value *base);
// The index is within a tensor, and may go on past a buffer's last dimension.
Lane eval_read(Eval *eval, const Tensor *base, const Dims *index);
// A tensor is written in place.
void eval_write(Eval *eval, const Tensor *base, const Dims *index, Lane lane);

// The `detail` of a row that `vector.mask` can hold. The function takes a verified op.
typedef struct {
  const Type *(*mask_type)(Arena *arena, const Op *op);
} Maskable;

#define MASKED_BY(function) .detail = (&(const Maskable){function})

// The mask of the `vector.mask` around the op, or NULL.
const Tensor *eval_enclosing_mask(Eval *eval, const Op *op);
// A missing mask enables every lane.
bool eval_lane_enabled(Eval *eval, const Tensor *mask, int64_t lane);

#endif
