#include "dialects/common/older_attrs.h"

#include "support/strings.h"

const Attr *as_array(Arena *arena, Elem elem, const Attr *sequence) {
  bool dense = sequence->kind == ATTR_DENSE;
  int64_t count = dense ? dims_product(sequence->type->shape) : sequence->count;
  int64_t *ints = NEW_ARRAY(arena, int64_t, count);
  for (int64_t i = 0; i < count; i++)
    ints[i] = dense ? lane_int(elem, attr_lane(sequence, i)) : attr_int(sequence->items[i]);
  return attr_array(arena, elem, ints, count);
}

bool wants_array(const AttrSpec *spec) {
  return spec->kind == SPEC_DIMS || spec->kind == SPEC_MIXED || spec->kind == SPEC_INTS;
}

static const struct {
  const char *older, *newer;
} renamed[] = {
    {"operand_segment_sizes", "operandSegmentSizes"},
    {"position", "static_position"},
    {"transp", "permutation"},
    {"lower_bound", "lowerBoundMap"},
    {"upper_bound", "upperBoundMap"},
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
  if (!op->operands.count)
    return NULL;
  const Type *result = op->results.count ? result_type(op, 0) : operand_type(op, 0);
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
  rename_attrs(module, op);
  for (const AttrSpec *spec = op->row->attrs; spec && spec->name; spec++) {
    const Attr *attr = op_attr(op, spec->name);
    if (!attr && !spec->optional)
      op_set_attr(module, op, spec->name, implied_attr(module->arena, op, spec->name));
    else if (attr && wants_array(spec) && attr->kind == ATTR_LIST && attr_is_int_sequence(attr))
      op_set_attr(module, op, spec->name, as_array(module->arena, ELEM_I(64), attr));
  }
}
