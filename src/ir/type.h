// Types. They live in an arena and never change once made.
#ifndef HLOFUZZ_IR_TYPE_H
#define HLOFUZZ_IR_TYPE_H

#include "ir/dims.h"
#include "ir/elem.h"
#include "support/arena.h"

// Bits, so that a row can name a set of them.
typedef enum {
  TYPE_UNINFERRED = 0, // while an op is built: only the element type has been chosen
  TYPE_SCALAR = 1 << 0,
  TYPE_TENSOR = 1 << 1,
  TYPE_VECTOR = 1 << 2,
  TYPE_TUPLE = 1 << 3,
  TYPE_TOKEN = 1 << 4,
  TYPE_FUNCTION = 1 << 5,
  TYPE_OPAQUE = 1 << 6,  // carried as text, as quantized, sparse or unranked tensors are
  TYPE_WITNESS = 1 << 7, // `!shape.witness`, which has no lanes
  TYPE_MEMREF = 1 << 8,  // see ir/memref.h
  TYPE_EXTENTS = 1 << 9, // `!tosa.shape<N>`, which has the shape [N] and no lanes
  TYPE_SHAPED = TYPE_TENSOR | TYPE_VECTOR,
  TYPE_DATA = TYPE_SCALAR | TYPE_SHAPED,
} TypeKind;

typedef struct Type Type;

typedef struct {
  const Type **at;
  int count;
} Types;

struct Type {
  TypeKind kind;
  Elem elem;
  Dims shape;           // empty for a scalar
  unsigned scalable;    // bit i is set where vector dimension i is `[n]`
  const Dims *bounds;   // a tensor's `#stablehlo.bounds`, DYNAMIC where there is none, or NULL
  Types members;        // of a tuple, or a function's inputs
  Types results;        // of a function
  const char *spelling; // of an opaque type
  const struct MemrefForm *form; // NULL for a plain memref
};

const Type *type_new(Arena *arena, TypeKind kind, Elem elem, Dims shape);
const Type *type_scalar(Arena *arena, Elem elem);
const Type *type_tensor(Arena *arena, Elem elem, Dims shape);
const Type *type_vector(Arena *arena, Elem elem, Dims shape, unsigned scalable);
const Type *type_tuple(Arena *arena, Types members);
const Type *type_token(Arena *arena);
const Type *type_witness(Arena *arena);
const Type *type_extents(Arena *arena, int64_t count);
const Type *type_function(Arena *arena, Types inputs, Types results);
// Keeps bounds and scalable dimensions.
const Type *type_with_elem(Arena *arena, const Type *type, Elem elem);
// Drops bounds and scalable dimensions.
const Type *type_with_shape(Arena *arena, const Type *type, Dims shape);
// Keeps the bounds of dynamic dimensions only.
const Type *type_with_bounds(Arena *arena, const Type *type, Dims bounds);
// A tensor with the leading dimensions `batch`, from a tensor or a scalar.
const Type *type_batched(Arena *arena, const Type *type, Dims batch);

static inline int type_rank(const Type *type) { return type->shape.count; }
// One for each dimension, DYNAMIC where there is none.
Dims type_bounds(const Type *type);
bool type_is_static(const Type *type);
bool type_is_scalar(const Type *type, unsigned classes);
bool type_has_opaque(const Type *type);

bool type_equal(const Type *a, const Type *b);
// Equal but that `?` matches any size within its bound.
bool type_compatible(const Type *a, const Type *b);
// The most static type that two compatible ones describe.
const Type *type_merge(Arena *arena, const Type *a, const Type *b);

void types_push(Arena *arena, Types *types, const Type *type);
bool types_equal(Types a, Types b);
bool types_compatible(Types a, Types b);

#endif
