// Memref types, and where they put their elements.
#ifndef HLOFUZZ_IR_MEMREF_H
#define HLOFUZZ_IR_MEMREF_H

#include "ir/type.h"

// In elements. In a type, each is DYNAMIC where only a run can tell.
typedef struct {
  Dims strides;
  int64_t offset;
} Layout;

// What a memref has besides its shape and its scalar type.
typedef struct MemrefForm {
  const Type *vector; // that each element is, or NULL
  const char *space;  // as written, or NULL
  const char *map;    // an affine map as its layout, or NULL
  bool is_unranked, is_strided;
  Layout layout; // where it is strided
} MemrefForm;

const MemrefForm *memref_form(const Type *type);
const Type *memref_with_form(Arena *arena, const Type *type, MemrefForm form);
// With the elements and the space of `like`. A NULL layout is the identity.
const Type *memref_like(Arena *arena, const Type *like, Dims shape, const Layout *layout);
bool memref_forms_equal(const Type *a, const Type *b);

static inline bool type_is_ranked_memref(const Type *type) {
  return type->kind == TYPE_MEMREF && !memref_form(type)->is_unranked;
}
// Ranked, and without an affine map.
bool memref_has_strides(const Type *type);
bool memref_is_identity(const Type *type);
// What the type says. All is DYNAMIC under an affine map.
Layout memref_layout(const Type *type);
Layout row_major_layout(Dims shape);
// One that the type allows for a caller's buffer of this shape. It has gaps where it may, so that
// code which takes the buffer for contiguous goes wrong.
Layout memref_sample_layout(const Type *type, Dims shape);
// How many elements lie from 0 to the last one. No stride is negative.
int64_t layout_extent(Layout layout, Dims shape);

// A scalar or a vector.
const Type *memref_element(Arena *arena, const Type *type);
// The tensor that a memref holds, with the dimensions of a vector last. Any other type is its own.
const Type *type_contents(Arena *arena, const Type *type);
Types types_contents(Arena *arena, Types types);

// DYNAMIC if either is, or on overflow.
int64_t size_times(int64_t a, int64_t b);

#endif
