// Finding values in scope, and making new ones.
#include "gen/gen.h"

#include "gen/numbers.h"

enum { MAX_CANDIDATES = 8 };

static Value *pooled(Gen *gen, Value *value) {
  values_push(gen->arena, &gen->place.pool, value);
  return value;
}

static Value *stand_in(Gen *gen, const Type *type) {
  gen->stuck = true;
  return block_add_arg(gen->module, NEW(gen->arena, Block), type);
}

// The language's own constant op, or another that the palette has and that takes the type.
static const char *constant_op_name(Gen *gen, const Type *type) {
  const Language *language = gen->palette->language;
  if (language->other_constants && gen_percent(gen, ODDS_OF_OTHER_CONSTANT)) {
    int count = 0;
    while (language->other_constants[count])
      count++;
    const OpRow *row =
        op_table_find(gen->palette->table, language->other_constants[gen_below(gen, count)]);
    if (palette_has_row(gen->palette, row) && elem_in(type->elem, row->classes))
      return row->name;
  }
  return language->constant;
}

Value *gen_constant(Gen *gen, const Attr *value) {
  return build_constant(&gen->place.builder, constant_op_name(gen, value->type), value);
}

Value *gen_splat(Gen *gen, const Type *type, double number) {
  if (dims_contain(type->shape, DYNAMIC))
    return stand_in(gen, type);
  return gen_constant(gen, attr_splat(gen->arena, type, lane_from_number(type->elem, number)));
}

Value *gen_constant_dims(Gen *gen, Elem elem, Dims dims) {
  Tensor *tensor = tensor_new(gen->arena, type_tensor(gen->arena, elem, DIMS(dims.count)));
  for (int i = 0; i < dims.count; i++)
    tensor->lanes[i] = lane_from_int(elem, (uint64_t)dims.at[i]);
  return gen_constant(gen, attr_from_tensor(gen->arena, tensor));
}

Value *gen_index(Gen *gen, int64_t value) { return build_index(&gen->place.builder, value); }

const Attr *gen_constant_attr(Gen *gen, const Type *type, bool splat) {
  int boundary_percent = gen_has(gen, FEATURE_BOUNDARIES) ? gen->boundary_percent : 0;
  if (splat || type->scalable || dims_product(type->shape) > MAX_GEN_LANES)
    return attr_splat(gen->arena, type, random_lane(gen->choices, type->elem, boundary_percent));
  return attr_from_tensor(gen->arena,
                          random_tensor(gen->arena, gen->choices, type, boundary_percent));
}

Value *gen_leaf(Gen *gen, const Type *type) {
  Op *function = gen->place.open_function;
  bool can_be_constant = type->kind & TYPE_DATA && !dims_contain(type->shape, DYNAMIC);
  bool can_be_poison = can_be_constant && gen_has(gen, FEATURE_POISON);
  if (!function && !can_be_constant)
    return stand_in(gen, type);
  // The last-resort weight of 1 applies where this program's own kinds of leaf are impossible.
  const int weights[LEAF_KINDS] = {
      [LEAF_ARGUMENT] = function ? gen->leaf_weights[LEAF_ARGUMENT] + !can_be_constant : 0,
      [LEAF_SPLAT] = can_be_constant ? gen->leaf_weights[LEAF_SPLAT] : 0,
      [LEAF_DENSE] = can_be_constant ? gen->leaf_weights[LEAF_DENSE] + 1 : 0,
      [LEAF_POISON] = can_be_poison ? gen->leaf_weights[LEAF_POISON] : 0};
  LeafKind kind = choose_weighted(gen->choices, weights, LEAF_KINDS);
  if (kind == LEAF_ARGUMENT && function)
    return gen_unknown(gen, type);
  if (kind == LEAF_POISON)
    return pooled(gen,
                  build_op(&gen->place.builder, op_table_with(gen->palette->table, OP_POISON)->name,
                           (Values){0}, type));
  return pooled(gen, gen_constant(gen, gen_constant_attr(gen, type, kind == LEAF_SPLAT)));
}

Value *gen_unknown(Gen *gen, const Type *type) {
  Op *function = gen->place.open_function;
  return function ? pooled(gen, block_add_arg(gen->module, function->regions[0], type))
                  : gen_value(gen, type);
}

// Newest first. With a type, `want` is ignored.
static int find_candidates(const Gen *gen, const Type *type, Want want, Value **found) {
  int count = 0;
  for (int i = gen->place.pool.count - 1; i >= 0 && count < MAX_CANDIDATES; i--) {
    Value *value = gen->place.pool.at[i];
    bool is_foreign = op_has(value->op, OP_OWN_ELEMS) &&
                      want.classes != elem_class(value->type->elem) &&
                      !palette_has_elem(gen->palette, value->type->elem);
    if (type ? type_equal(value->type, type) : type_is_wanted(value->type, want) && !is_foreign)
      found[count++] = value;
  }
  return count;
}

Value *gen_pick(Gen *gen, Want want) {
  Value *given = gen->next_pick;
  gen->next_pick = NULL;
  if (given && type_is_wanted(given->type, want))
    return given;
  Value *found[MAX_CANDIDATES];
  int count = find_candidates(gen, NULL, want, found);
  if (!count || gen_percent(gen, ODDS_OF_LEAF_FOR_ANY))
    return gen_leaf(gen, gen_type(gen, want));
  return found[gen_percent(gen, ODDS_OF_OLDER_VALUE) ? gen_below(gen, count) : 0];
}

Value *gen_value(Gen *gen, const Type *type) {
  Value *found[MAX_CANDIDATES];
  int count = find_candidates(gen, type, (Want){0}, found);
  bool wants_leaf =
      gen_percent(gen, type_is_static(type) ? ODDS_OF_LEAF_FOR_STATIC : ODDS_OF_LEAF_FOR_DYNAMIC);
  bool can_be_leaf = gen->place.open_function || (type->kind & TYPE_DATA && type_is_static(type));
  return !count || (wants_leaf && can_be_leaf) ? gen_leaf(gen, type) : found[gen_below(gen, count)];
}

Value *gen_newest(const Gen *gen, const Type *type) {
  Value *found[MAX_CANDIDATES];
  return find_candidates(gen, type, (Want){0}, found) ? found[0] : NULL;
}

Value *gen_counter(const Gen *gen) {
  for (int i = gen->place.pool.count - 1; gen->place.depth && i >= 0; i--) {
    Value *value = gen->place.pool.at[i];
    if (!value->op && type_is_scalar(value->type, CLASS_INDEX))
      return value;
  }
  return NULL;
}
