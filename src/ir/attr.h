// Attributes. They live in an arena and never change once made.
#ifndef HLOFUZZ_IR_ATTR_H
#define HLOFUZZ_IR_ATTR_H

#include "ir/tensor.h"

typedef enum {
  ATTR_UNIT,
  ATTR_SCALAR, // `7 : i32`, `true`: type and one lane
  ATTR_DENSE,  // `dense<...> : T`: type and lanes, one lane for a splat
  ATTR_INTS,   // `array<i64: 1, 2>`: a scalar type and ints
  ATTR_STRING, // text, with its escapes as written
  ATTR_SYMBOL, // `@f`: text
  ATTR_TYPE,   // type
  ATTR_LIST,   // `[a, b]`: items
  ATTR_DICT,   // `{a = 1}`: fields
  ATTR_ENUM,   // `#arith.overflow<nsw, nuw>`: the prefix "#arith.overflow<" and text "nsw, nuw"
  ATTR_STRUCT, // `#stablehlo.dot<a = [0]>`: the prefix "#stablehlo.dot<" and fields
  ATTR_OPAQUE, // anything else, such as an affine map: text, exactly as written
} AttrKind;

typedef struct Attr Attr;

typedef struct {
  const char *name;
  const Attr *value;
  bool is_property; // it stood in `<{...}>`
} NamedAttr;

typedef struct {
  NamedAttr *at;
  int count;
} AttrDict;

struct Attr {
  AttrKind kind;
  const Type *type;
  const char *prefix, *text;
  int64_t count; // of lanes, ints or items
  const Lane *lanes;
  const int64_t *ints;
  const Attr *const *items;
  AttrDict fields;
  bool is_blob; // a long dense attribute that was read as hex, and is printed so
};

// Copies the struct but not what it points to.
const Attr *attr_new(Arena *arena, Attr attr);
const Attr *attr_unit(Arena *arena);
const Attr *attr_integer(Arena *arena, Elem elem, int64_t value);
const Attr *attr_i64(Arena *arena, int64_t value);
const Attr *attr_bool(Arena *arena, bool value);
const Attr *attr_string(Arena *arena, const char *text);
const Attr *attr_symbol(Arena *arena, const char *name);
const Attr *attr_type(Arena *arena, const Type *type);
// `array<i64: ...>`, or an array of another integer type.
const Attr *attr_from_dims(Arena *arena, Dims dims);
const Attr *attr_array(Arena *arena, Elem elem, const int64_t *ints, int64_t count);
// `[1, 2]`.
const Attr *attr_int_list(Arena *arena, Dims dims);
const Attr *attr_list(Arena *arena, const Attr *const *items, int64_t count);
// A scalar attribute for a scalar type, and else a dense one.
const Attr *attr_splat(Arena *arena, const Type *type, Lane lane);
// A splat where every lane has the same bits. The lanes become exact.
const Attr *attr_from_tensor(Arena *arena, const Tensor *tensor);

bool attr_is_int(const Attr *attr);
// Whether it is an array, a list or a dense attribute of integers.
bool attr_is_int_sequence(const Attr *attr);
// These two read a missing attribute as 0 and as empty.
int64_t attr_int(const Attr *attr);
Dims attr_dims(const Attr *attr);
// Lane i of a scalar or dense attribute, splat or not.
static inline Lane attr_lane(const Attr *attr, int64_t i) {
  return attr->lanes[attr->count == 1 ? 0 : i];
}
// The field of a struct or dictionary. NULL if it, or `attr`, is missing.
const Attr *attr_field(const Attr *attr, const char *name);
// Whether a set of flags, which may be missing, has this one.
bool attr_has_flag(const Attr *attr, const char *flag);

const Attr *dict_get(AttrDict dict, const char *name);
// A NULL value removes the entry. The name is not copied.
void dict_set(Arena *arena, AttrDict *dict, const char *name, const Attr *value);

#endif
