#include "text/spellings.h"

#include "ir/edit.h"
#include "support/buffer.h"
#include "support/strings.h"
#include "text/reader.h"

// `array<...>` from a list or a dense attribute of integers.
static const Attr *as_array(Arena *arena, Elem elem, const Attr *sequence) {
  bool dense = sequence->kind == ATTR_DENSE;
  int64_t count = dense ? dims_product(sequence->type->shape) : sequence->count;
  int64_t *ints = NEW_ARRAY(arena, int64_t, count);
  for (int64_t i = 0; i < count; i++)
    ints[i] = dense ? lane_int(elem, attr_lane(sequence, i)) : attr_int(sequence->items[i]);
  return attr_array(arena, elem, ints, count);
}

static bool wants_array(const AttrSpec *spec) {
  return spec->kind == SPEC_DIMS || spec->kind == SPEC_MIXED || spec->kind == SPEC_INTS;
}

// Older MLIR

static const struct {
  const char *older, *newer;
} renamed[] = {
    {"operand_segment_sizes", "operandSegmentSizes"},
    {"position", "static_position"},
    {"transp", "permutation"},
};

static void rename_attrs(Module *module, Op *op) {
  for (int i = 0; i < COUNT_OF(renamed); i++) {
    const Attr *value = op_attr(op, renamed[i].older);
    if (!value || op_attr(op, renamed[i].newer))
      continue;
    op_set_attr(module, op, renamed[i].older, NULL);
    op_set_attr(module, op, renamed[i].newer, value);
  }
}

// What the types implied, before these attributes were required.
static const Attr *implied_attr(Arena *arena, const Op *op, const char *name) {
  if (!op->operands.count || !op->results.count)
    return NULL;
  const Type *result = result_type(op, 0);
  if (text_equal(name, "static_output_shape") && type_is_static(result))
    return attr_from_dims(arena, result->shape);
  if (!text_equal(name, "in_bounds"))
    return NULL;
  int rank = type_rank(result->kind == TYPE_VECTOR ? result : operand_type(op, 0));
  const Attr **flags = NEW_ARRAY(arena, const Attr *, rank);
  for (int i = 0; i < rank; i++)
    flags[i] = attr_bool(arena, false);
  return attr_list(arena, flags, rank);
}

void upgrade_older_attrs(Module *module, Op *op) {
  if (!op->row || op->row->languages != IN_UPSTREAM)
    return;
  rename_attrs(module, op);
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++) {
    const Attr *attr = op_attr(op, spec->name);
    if (!attr && !spec->optional)
      op_set_attr(module, op, spec->name, implied_attr(module->arena, op, spec->name));
    else if (attr && wants_array(spec) && attr->kind == ATTR_LIST && attr_is_int_sequence(attr))
      op_set_attr(module, op, spec->name, as_array(module->arena, ELEM_I(64), attr));
  }
}

// MHLO

bool has_mhlo_ops(const char *text) { return strstr(text, "\"mhlo.") != NULL; }

// In the names of ops, attributes and types, but not in other strings.
static bool names_the_dialect(const char *text, const char *at) {
  if (at == text || (at[4] != '.' && at[4] != '<'))
    return false;
  const char *quote = strchr(at, '"');
  return at[-1] == '#' || at[-1] == '!' || (at[-1] == '"' && quote && quote[1] == '(');
}

static const char *with_dialect_renamed(Arena *arena, const char *text) {
  Buffer out = {.arena = arena};
  const char *rest = text;
  for (const char *at = strstr(text, "mhlo"); at; at = strstr(at + 1, "mhlo")) {
    if (!names_the_dialect(text, at))
      continue;
    buffer_append(&out, rest, (size_t)(at - rest));
    buffer_puts(&out, "stablehlo");
    rest = at + strlen("mhlo");
  }
  buffer_puts(&out, rest);
  return buffer_text(&out);
}

// MHLO keeps lists of integers and of flags in dense attributes, and brackets some enums otherwise.
static const Attr *stablehlo_attr(Arena *arena, const AttrSpec *spec, const Attr *attr) {
  if (spec->kind == SPEC_ENUM && attr->kind == ATTR_ENUM)
    return spec_attr(arena, spec, attr->text);
  if (attr->kind != ATTR_DENSE || type_rank(attr->type) != 1 ||
      attr->type->shape.at[0] > DIMS_CAPACITY)
    return attr;
  Elem elem = attr->type->elem;
  bool is_list = spec->kind == SPEC_ANY ? elem_is_bool(elem) : wants_array(spec);
  return is_list && elem_is_integer(elem) ? as_array(arena, elem, attr) : attr;
}

Module *read_mhlo_as_stablehlo(Arena *arena, const OpTable *table, const char *text, Diag *diag) {
  Module *module = read_module(arena, table, with_dialect_renamed(arena, text), 1, diag);
  Ops ops = module ? module_ops(module) : (Ops){0};
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    for (const AttrSpec *spec = op->row ? op->row->attrs : NULL; spec && spec->name; spec++)
      if (op_attr(op, spec->name))
        op_set_attr(module, op, spec->name, stablehlo_attr(arena, spec, op_attr(op, spec->name)));
  }
  return module;
}
