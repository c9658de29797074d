#include "verify/attr_spec.h"

#include "support/strings.h"

static bool is_integer(const Attr *attr, int width) {
  return attr->kind == ATTR_SCALAR && elem_equal(attr->type->elem, ELEM_I(width));
}

static bool is_i64_array(const Attr *attr) {
  return attr->kind == ATTR_INTS && elem_equal(attr->type->elem, ELEM_I(64));
}

static bool has_prefix(const Attr *attr, AttrKind kind, const AttrSpec *spec) {
  return attr->kind == kind && text_equal(attr->prefix, spec->prefix);
}

static bool flags_are_known(Arena *arena, const Attr *attr, const AttrSpec *spec) {
  Strings flags = text_split(arena, attr->text, ", ");
  for (int i = 0; i < flags.count; i++)
    if (spec_case(spec, flags.at[i]) < 0)
      return false;
  return true;
}

static bool fields_are_known(const Attr *attr, const AttrSpec *spec) {
  for (int i = 0; spec->cases && i < attr->fields.count; i++)
    if (spec_case(spec, attr->fields.at[i].name) < 0)
      return false;
  return true;
}

static const char *unless(bool holds, const char *expected) { return holds ? NULL : expected; }

// What the attribute should have been, or NULL if it is right.
static const char *expectation(Arena *arena, const AttrSpec *spec, const Attr *attr) {
  switch (spec->kind) {
  case SPEC_ANY:
    return NULL;
  case SPEC_UNIT:
    return unless(attr->kind == ATTR_UNIT, "no value");
  case SPEC_BOOL:
    return unless(is_integer(attr, 1), "true or false");
  case SPEC_INT:
    return unless(is_integer(attr, 64), "an i64");
  case SPEC_INT32:
    return unless(is_integer(attr, 32), "an i32");
  case SPEC_FLOAT:
    return unless(attr->kind == ATTR_SCALAR && attr->type->elem.kind == ELEM_FLOAT, "a float");
  case SPEC_STRING:
    return unless(attr->kind == ATTR_STRING, "a string");
  case SPEC_SYMBOL:
    return unless(attr->kind == ATTR_SYMBOL, "a symbol");
  case SPEC_TYPE:
    return unless(attr->kind == ATTR_TYPE, "a type");
  case SPEC_DIMS:
  case SPEC_MIXED:
  case SPEC_INTS:
    return unless(is_i64_array(attr), "array<i64: ...>");
  case SPEC_INT_LIST:
    return unless(attr->kind == ATTR_LIST && attr_is_int_sequence(attr), "a list of integers");
  case SPEC_LIST:
    return unless(attr->kind == ATTR_LIST, "a list");
  case SPEC_VALUE:
    return unless(attr->kind == ATTR_SCALAR || attr->kind == ATTR_DENSE, "a constant with a type");
  case SPEC_ENUM:
    return unless(has_prefix(attr, ATTR_ENUM, spec) && spec_case(spec, attr->text) >= 0,
                  "one of its named cases");
  case SPEC_FLAGS:
    return unless(has_prefix(attr, ATTR_ENUM, spec) && flags_are_known(arena, attr, spec),
                  "a set of its flags");
  case SPEC_CASE:
    return unless(is_integer(attr, 64) && attr_int(attr) >= 0 &&
                      attr_int(attr) < spec_case_count(spec),
                  "the number of one of its cases");
  case SPEC_STRUCT:
    return unless(has_prefix(attr, ATTR_STRUCT, spec) && fields_are_known(attr, spec),
                  "a structure with its own fields");
  }
  return NULL;
}

// Shape rules add and multiply these numbers without looking for overflow.
static bool within_extent(const Attr *attr, bool dynamic_allowed) {
  for (int i = 0; i < attr->fields.count; i++)
    if (!within_extent(attr->fields.at[i].value, false))
      return false;
  Dims numbers = attr_is_int(attr) ? DIMS(attr_int(attr)) : attr_dims(attr);
  for (int i = 0; i < numbers.count; i++)
    if ((numbers.at[i] > MAX_EXTENT || numbers.at[i] < -MAX_EXTENT) &&
        !(dynamic_allowed && numbers.at[i] == DYNAMIC))
      return false;
  return numbers.count <= MAX_RANK;
}

static bool check_attr(Check *check, const AttrSpec *spec, const Attr *attr) {
  const char *expected = expectation(check->arena, spec, attr);
  // Resource blobs and sparse constants are valid values that the reader keeps as text.
  REQUIRE(!expected || spec->kind != SPEC_VALUE || attr->kind != ATTR_OPAQUE, DIAG_UNSUPPORTED,
          NULL, "%s: cannot read the constant %.60s", spec->name, attr->text);
  REQUIRE(!expected, DIAG_INVALID_ATTRIBUTE, NULL, "%s: expected %s, got %s", spec->name, expected,
          attr_text(check->arena, attr));
  return true;
}

static bool check_extent(Check *check, const AttrSpec *spec, const Attr *attr) {
  bool bounded = spec->kind == SPEC_INT || spec->kind == SPEC_DIMS || spec->kind == SPEC_MIXED ||
                 spec->kind == SPEC_INT_LIST || spec->kind == SPEC_STRUCT;
  REQUIRE(!bounded || within_extent(attr, spec->kind == SPEC_MIXED), DIAG_UNSUPPORTED, NULL,
          "%s: %s is past the limit of %d entries of magnitude %d", spec->name,
          attr_text(check->arena, attr), MAX_RANK, MAX_EXTENT);
  return true;
}

bool check_attr_specs(Check *check, const Op *op) {
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++) {
    const Attr *attr = op_attr(op, spec->name);
    REQUIRE(attr || spec->optional, DIAG_MISSING_ATTRIBUTE, NULL, "expected the attribute '%s'",
            spec->name);
    TRY(!attr || check_attr(check, spec, attr));
  }
  // Last, since an op past a limit is still printed, which relies on the kind of each attribute.
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++) {
    const Attr *attr = op_attr(op, spec->name);
    TRY(!attr || check_extent(check, spec, attr));
  }
  return true;
}
