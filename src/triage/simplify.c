// Edits that make types and values plainer. Ops tie their types together, so a type changes
// everywhere at once.
#include "dialects/learned/retype.h"
#include "gen/inputs.h"
#include "ir/census.h"
#include "ir/function.h"
#include "ir/memref.h"
#include "triage/shrink.h"
#include "verify/check.h"

enum { MAX_SIZES = 12, MAX_ELEMS = 8, MAX_INPUTS = 16, SMALL_SIZES = 3, PLAIN_VALUES = 3 };

typedef struct Change Change;

struct Change {
  void (*edit)(const Change *change, Type *type);
  // Optional: the same for a list of sizes or offsets in an attribute.
  void (*edit_list)(const Change *change, Dims *list);
  int64_t from, to; // sizes
  int rank, dim;
  Elem elem;
};

static const Type *changed_type(Arena *arena, const Change *change, const Type *type) {
  Type *copy = arena_copy(arena, type, sizeof *type);
  if (type->kind & (TYPE_DATA | TYPE_MEMREF))
    change->edit(change, copy);
  if (type->form && (type->form->vector || type_rank(copy) != type_rank(type)))
    return type;
  if (type->kind == TYPE_TUPLE) {
    copy->members = (Types){0};
    for (int i = 0; i < type->members.count; i++)
      types_push(arena, &copy->members, changed_type(arena, change, type->members.at[i]));
  }
  return copy;
}

// It keeps the first lanes.
static const Attr *changed_constant(Arena *arena, const Change *change, const Attr *attr) {
  const Type *type = changed_type(arena, change, attr->type);
  if (attr->count == 1)
    return attr_splat(arena, type, lane_convert(attr->type->elem, type->elem, attr->lanes[0]));
  // Without its size of 0, an empty constant may be of any size.
  if (!attr->count && dims_product(type->shape))
    return attr_splat(arena, type, (Lane){0});
  Tensor *tensor = tensor_new(arena, type);
  for (int64_t i = 0; i < tensor->count && i < attr->count; i++)
    tensor->lanes[i] = lane_convert(attr->type->elem, type->elem, attr->lanes[i]);
  return attr_from_tensor(arena, tensor);
}

static const Attr *changed_attr(Arena *arena, const Change *change, NamedAttr named) {
  const Attr *attr = named.value;
  if (attr->kind == ATTR_TYPE && attr->type->kind == TYPE_MEMREF)
    return attr_type(arena, changed_type(arena, change, attr->type));
  if ((text_starts_with(named.name, "value") || text_equal(named.name, "initial_value")) &&
      (attr->kind == ATTR_DENSE || attr->kind == ATTR_SCALAR))
    return changed_constant(arena, change, attr);
  bool is_array = attr->kind == ATTR_INTS && attr->type->elem.width == 64;
  bool is_list = attr->kind == ATTR_LIST && attr_is_int_sequence(attr) && attr->count &&
                 attr->items[0]->type->elem.width == 64;
  if (!change->edit_list || !(is_array || is_list) || attr->count > MAX_RANK)
    return attr;
  Dims list = attr_dims(attr);
  change->edit_list(change, &list);
  return is_array ? attr_from_dims(arena, list) : attr_int_list(arena, list);
}

static bool change_types(Draft *draft, Change change) {
  Module *module = draft->subject.module;
  Arena *arena = module->arena;
  Values values = module_values(module);
  bool changed = false;
  for (int i = 0; i < values.count; i++) {
    const Type *old = values.at[i]->type;
    values.at[i]->type = changed_type(arena, &change, old);
    changed |= !type_equal(old, values.at[i]->type);
  }
  TRY(changed);
  Ops ops = module_ops(module);
  for (int i = 0; i < ops.count; i++) {
    Op *op = ops.at[i];
    AttrDict attrs = op->attrs;
    for (int j = 0; j < attrs.count; j++)
      op_set_attr(module, op, attrs.at[j].name, changed_attr(arena, &change, attrs.at[j]));
    if (op_has(op, OP_FUNCTION) && function_body(op))
      function_update_type(module, op);
  }
  Inputs old = draft->subject.inputs, *inputs = &draft->subject.inputs;
  *inputs = (Inputs){0};
  for (int i = 0; i < old.count; i++)
    PUSH(arena, inputs->at, inputs->count, changed_constant(arena, &change, old.at[i]));
  if (!check_inputs(&draft->subject, &(Diag){0}))
    draft_forget_inputs(draft);
  return true;
}

static void unscale(const Change *change, Type *type) {
  (void)change;
  type->scalable = 0;
}

static bool drop_scaling(Draft *draft, int choice) {
  (void)choice;
  const Module *module = draft->subject.module;
  bool has_idle_vscale = draft->subject.vscale &&
                         !module_has_row(module, op_table_with(module->table, OP_READS_VSCALE));
  draft->subject.vscale = 0;
  return change_types(draft, (Change){unscale}) || has_idle_vscale;
}

static void resize_list(const Change *change, Dims *list) {
  for (int i = 0; i < list->count; i++)
    list->at[i] = list->at[i] == change->from ? change->to : list->at[i];
}

static void resize(const Change *change, Type *type) {
  resize_list(change, &type->shape);
  type->bounds = change->from == DYNAMIC ? NULL : type->bounds;
}

// The first choice only drops bounds.
static bool drop_dynamism(Draft *draft, int choice) {
  return change_types(draft, (Change){resize, .from = DYNAMIC, .to = choice ? choice : DYNAMIC});
}

// Each size above 1, to a small one, with or without the same number in attributes.
static bool shrink_size(Draft *draft, int choice) {
  Values values = module_values(draft->subject.module);
  Dims sizes = {0};
  for (int i = 0; i < values.count; i++)
    for (int j = 0; j < type_rank(values.at[i]->type); j++)
      if (values.at[i]->type->shape.at[j] > 1 &&
          !dims_contain(sizes, values.at[i]->type->shape.at[j]))
        dims_push(&sizes, values.at[i]->type->shape.at[j]);
  int position = choice / 2 / SMALL_SIZES, to = 1 + choice / 2 % SMALL_SIZES;
  TRY(position >= 0 && position < sizes.count && to < sizes.at[position]);
  return change_types(draft,
                      (Change){resize, choice % 2 ? resize_list : NULL, sizes.at[position], to});
}

static void drop_entry(const Change *change, Dims *list) {
  if (list->count >= change->rank)
    *list = dims_pick(*list, dims_complement(list->count, DIMS(change->dim)));
}

static void drop_dimension(const Change *change, Type *type) {
  if (type_rank(type) < change->rank || type->bounds)
    return;
  unsigned before = (1U << change->dim) - 1;
  type->scalable = (type->scalable & before) | (type->scalable >> 1 & ~before);
  drop_entry(change, &type->shape);
}

// One dimension of the types of the highest rank, or of all that have it. The highest stays above
// 0, which is a special case to many passes.
static bool shrink_rank(Draft *draft, int choice) {
  Values values = module_values(draft->subject.module);
  int highest = 0, dim = choice / 4;
  for (int i = 0; i < values.count; i++)
    if (type_rank(values.at[i]->type) > highest)
      highest = type_rank(values.at[i]->type);
  TRY(dim < highest && highest > 1);
  return change_types(draft, (Change){drop_dimension, choice & 1 ? drop_entry : NULL,
                                      .rank = choice & 2 ? dim + 1 : highest, .dim = dim});
}

static Elem plain_elem(Elem elem) {
  return elem_is_integer(elem)     ? ELEM_I(32)
         : elem.kind == ELEM_FLOAT ? ELEM_F32
                                   : elem_complex(ELEM_F32);
}

static void make_plain(const Change *change, Type *type) {
  type->elem = elem_equal(type->elem, change->elem) ? plain_elem(type->elem) : type->elem;
}

static bool simplify_elem(Draft *draft, int choice) {
  Values values = module_values(draft->subject.module);
  for (int i = 0; i < values.count; i++) {
    const Type *type = values.at[i]->type;
    bool is_new = type->kind & (TYPE_DATA | TYPE_MEMREF);
    for (int j = 0; j < i && is_new; j++)
      is_new = !elem_equal(values.at[j]->type->elem, type->elem);
    if (is_new && choice-- == 0)
      return change_types(draft, (Change){make_plain, .elem = type->elem});
  }
  return false;
}

// Each size in the text of an opaque type becomes 1, or else 2. Only the tool's verifier would tell
// shapes that no longer fit each other, so all must be the same.
static bool simplify_opaque_size(Draft *draft, int choice) {
  Module *module = draft->subject.module;
  Values values = module_values(module);
  const TypePart *shape = NULL;
  for (int i = 0; i < values.count; i++) {
    const Type *type = values.at[i]->type;
    const TypePart *own = type->kind == TYPE_OPAQUE
                              ? first_part(type_parts(module->arena, type->spelling), PART_SHAPE)
                              : NULL;
    TRY(!own || !shape || dims_equal(own->shape, shape->shape));
    shape = own ? own : shape;
  }
  Dims sizes = shape ? shape->shape : (Dims){0};
  Dims size = dims_slice(sizes, choice / 2, choice / 2 < sizes.count ? choice / 2 + 1 : 0);
  TRY(size.count && (size.at[0] > 2 || size.at[0] == DYNAMIC));
  draft_forget_inputs(draft);
  return substitute(
      module,
      &(Substitution){{.shape = size}, {.shape = DIMS(1 + choice % 2)}, .is_of_size = true});
}

// A splat of the first lane, of 0 or of 1. NULL where the value is as plain already.
static const Attr *plainer_value(Arena *arena, const Attr *value, int choice) {
  if ((value->kind != ATTR_DENSE && value->kind != ATTR_SCALAR) || !value->count ||
      choice >= PLAIN_VALUES)
    return NULL;
  Elem elem = value->type->elem;
  Lane lanes[PLAIN_VALUES] = {value->lanes[0], lane_from_number(elem, 0),
                              lane_from_number(elem, 1)};
  bool is_plain = value->count == 1 && (choice == 0 || lane_same(elem, lanes[0], lanes[1]) ||
                                        lane_same(elem, lanes[0], lanes[2]));
  return is_plain ? NULL : attr_splat(arena, value->type, lanes[choice]);
}

bool use_plain_value(Draft *draft, Op *op, int part) {
  Module *module = draft->subject.module;
  const Attr *value = op_has(op, OP_CONSTANT) ? op_attr(op, constant_attr_name(op)) : NULL;
  value = value ? plainer_value(module->arena, value, part) : NULL;
  TRY(value);
  op_set_attr(module, op, constant_attr_name(op), value);
  return true;
}

static bool simplify_input(Draft *draft, int choice) {
  Arena *arena = draft->subject.module->arena;
  Inputs *inputs = &draft->subject.inputs;
  int position = choice / PLAIN_VALUES;
  TRY(position < inputs->count);
  inputs->at =
      arena_copy(arena, (const void *)inputs->at, sizeof *inputs->at * (size_t)inputs->count);
  inputs->at[position] = plainer_value(arena, inputs->at[position], choice % PLAIN_VALUES);
  return inputs->at[position];
}

const Simplification fix_scalable_sizes = {drop_scaling, 1};
const Simplification fix_dynamic_sizes = {drop_dynamism, 1 + SMALL_SIZES};
const Simplification lower_rank = {shrink_rank, 4 * MAX_RANK};
const Simplification lower_size = {shrink_size, 2 * SMALL_SIZES *MAX_SIZES};
const Simplification use_plain_elements = {simplify_elem, MAX_ELEMS};
const Simplification use_plain_parameters = {simplify_opaque_size, MAX_SIZES};
const Simplification use_plain_inputs = {simplify_input, PLAIN_VALUES *MAX_INPUTS};
