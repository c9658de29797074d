// The dimension numbers of gather and scatter. Both relate three tensors: the operand, the indices,
// and the windows, which are a gather's result and a scatter's updates.
#ifndef HLOFUZZ_DIALECTS_STABLEHLO_INDEXING_H
#define HLOFUZZ_DIALECTS_STABLEHLO_INDEXING_H

#include "dialects/stablehlo/extents.h"

typedef enum {
  LIST_WINDOW,           // the dimensions of the windows that run inside one window
  LIST_COLLAPSED,        // those of the operand where a window is one element wide
  LIST_OPERAND_BATCHING, // those of the operand that are paired with...
  LIST_INDEX_BATCHING,   // ...these of the indices
  LIST_INDEX_MAP,        // the dimension of the operand that each entry of an index vector is for
  LIST_COUNT,
} IndexingList;

typedef struct {
  Dims lists[LIST_COUNT];
  int64_t vector_dim;
} Indexing;

// The `detail` of a row: how its specification labels each constraint. The row's first attribute
// holds the numbers, and its `cases` name the lists in order, and then the vector's dimension.
typedef struct {
  const char *rank_sum, *vector_dim, *map_size;
  const char *sorted[LIST_COUNT], *in_range[LIST_COUNT];
  const char *dropped_unique, *map_unique;
  const char *batching_unique, *batching_not_vector, *batching_count, *batching_sizes;
} IndexingLabels;

Indexing indexing_of(const Op *op);
// The indices follow the operands that are indexed, of which a scatter may have several.
static inline int indices_position(const Op *op) {
  return op->region_count ? op->results.count : 1;
}
// The dimensions of the indices other than the vector's.
Dims indexing_batch_dims(const Indexing *indexing, int indices_rank);
// The dimensions of the operand that a window runs along.
Dims indexing_spanned_dims(const Indexing *indexing, int operand_rank);
// One entry for each dimension of the windows, from those of the indices and of the operand.
Dims indexing_combine(const Indexing *indexing, Dims of_indices, Dims of_operand);

bool check_indexing(Check *check);

// Where an element of the windows lies in the operand: at `start + offset`.
typedef struct {
  Dims start, offset;
} Place;

Place indexing_place(const Indexing *indexing, const Tensor *indices, int operand_rank,
                     const Dims *element);
// Notes indices that are not exact, and stops if `indices_are_sorted` is a false promise.
// `last` is what the op clamps a start to, or NULL if it does not.
void eval_check_indices(Eval *eval, const Op *op, const Tensor *indices, const Tensor *windows,
                        const Dims *last);

typedef struct {
  Indexing indexing;
  Dims sizes; // of a window, in each dimension of the operand
  Value *indices;
} IndexingPlan;

// Sets the dimension numbers and `indices_are_sorted`.
IndexingPlan gen_indexing(Gen *gen, Op *op, const Value *operand);
// The same, for the places that a gather or scatter of static types has used.
IndexingPlan gen_indexing_like(Gen *gen, Op *op, const Op *earlier);
// A promise that does not hold is false or left out, and so at times is one that does.
void gen_promise(Gen *gen, Op *op, const char *name, bool holds);

bool batch_indexing(Builder *builder, Op *op, Dims batch);
Version since_indexing(const Op *op);
void expand_indexing(Builder *builder, Op *op);

#endif
