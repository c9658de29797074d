// Affine maps and sets, which the reader keeps as the text of an opaque attribute.
#ifndef HLOFUZZ_TEXT_AFFINE_MAP_H
#define HLOFUZZ_TEXT_AFFINE_MAP_H

#include "ir/attr.h"

typedef enum {
  AFFINE_CONSTANT,
  AFFINE_DIM,
  AFFINE_SYMBOL,
  AFFINE_ADD,
  AFFINE_SUB,
  AFFINE_MUL,
  AFFINE_MOD,
  AFFINE_FLOORDIV,
  AFFINE_CEILDIV,
} AffineKind;

typedef struct AffineExpr {
  AffineKind kind;
  int64_t value; // a constant, or the position of a dimension or symbol
  const struct AffineExpr *left, *right;
} AffineExpr;

typedef struct {
  int dim_count, symbol_count, result_count; // each at most DIMS_CAPACITY
  const AffineExpr *results[DIMS_CAPACITY];
} AffineMap;

// In a list of dimensions: a result that is the constant 0, and one that is anything else.
enum { AFFINE_ZERO = -1, AFFINE_COMPOUND = -2 };

// Whether the attribute, which may be NULL, is written as an affine map.
bool attr_is_affine_map(const Attr *attr);
// False if it is no affine map, is malformed, or is past the limits.
bool affine_map_parse(Arena *arena, const Attr *attr, AffineMap *map);
// `inputs` holds the dimensions and then the symbols. False on overflow, or a divisor below 1.
bool affine_map_evaluate(const AffineMap *map, const int64_t *inputs, Dims *results);
// For each result, the dimension that it is, or AFFINE_ZERO or AFFINE_COMPOUND.
Dims affine_map_dims(const AffineMap *map);
// The inverse: `(d0, d1) -> (d1, 0)` for 2 and {1, AFFINE_ZERO}.
const Attr *affine_map_from_dims(Arena *arena, int dim_count, Dims results);
// With results given as text over d0, d1, ... and s0, s1, ...: "d0 + s0, d1 mod 2".
const Attr *affine_map_from_text(Arena *arena, int dim_count, int symbol_count,
                                 const char *results);

// It holds where each result of `sides` is at least 0, or is 0 for an equality.
typedef struct {
  AffineMap sides;
  bool is_equality[DIMS_CAPACITY];
} AffineSet;

bool affine_set_parse(Arena *arena, const Attr *attr, AffineSet *set);
// Like affine_map_from_text: "d0 - 2 >= 0, s0 == 0".
const Attr *affine_set_from_text(Arena *arena, int dim_count, int symbol_count,
                                 const char *constraints);

#endif
