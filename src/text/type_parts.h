// The shapes, element types and numbers in the text of a type, whichever dialect it is of.
#ifndef HLOFUZZ_TEXT_TYPE_PARTS_H
#define HLOFUZZ_TEXT_TYPE_PARTS_H

#include "ir/type.h"

typedef enum { PART_SHAPE, PART_ELEM, PART_NUMBER } PartKind;

typedef struct {
  PartKind kind;
  const char *start, *end;
  Dims shape;   // `2x?x`, or `[2,?]` as a type's first parameter
  bool is_list; // the second
  Elem elem;
  int64_t number;
} TypePart;

typedef struct {
  TypePart *at;
  int count;
} TypeParts;

TypeParts type_parts(Arena *arena, const char *text);
// The first of its kind, or NULL.
const TypePart *first_part(TypeParts parts, PartKind kind);
// The text that the parts were taken from, with the values that they hold now.
const char *text_with_parts(Arena *arena, const char *text, TypeParts parts);
// Equal for types that differ in their parts alone.
const char *type_outline(Arena *arena, const Type *type);
// NULL if the text is no type.
const Type *type_from_text(Arena *arena, const char *text);

#endif
