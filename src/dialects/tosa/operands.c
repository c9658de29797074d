#include "dialects/tosa/tosa.h"

enum { ODDS_OF_TAKING = 65, ODDS_OF_DYNAMIC_BATCH = 50 };

Elem gen_tosa_elem(Gen *gen, unsigned types) {
  for (int i = 0, start = gen_below(gen, gen->elem_count); i < gen->elem_count; i++)
    if (elem_is_among(gen->elems[(start + i) % gen->elem_count], types))
      return gen->elems[(start + i) % gen->elem_count];
  const Palette *palette = gen->palette;
  int weights[MAX_ELEMS], total = 0;
  for (int i = 0; i < palette->elem_count; i++)
    total += weights[i] = elem_is_among(palette->elems[i], types) ? palette->elem_weights[i] : 0;
  gen->stuck |= !total;
  return palette->elems[choose_weighted(gen->choices, weights, palette->elem_count)];
}

static bool fits(const Op *op, const Value *value, Want want) {
  want.kinds = TYPE_TENSOR;
  return type_is_wanted(value->type, want) && elem_is_among(value->type->elem, tosa_op(op)->types);
}

// Most often a recent one, or NULL.
static Value *pick(Gen *gen, const Op *op, Want want) {
  Value *given = gen->next_pick;
  gen->next_pick = NULL;
  if (given && fits(op, given, want))
    return given;
  for (int i = gen->place.pool.count - 1; i >= 0; i--)
    if (fits(op, gen->place.pool.at[i], want) && gen_percent(gen, ODDS_OF_TAKING))
      return gen->place.pool.at[i];
  return NULL;
}

Value *gen_tosa_operand(Gen *gen, Op *op, Want want) {
  Value *value = pick(gen, op, want);
  want.kinds = TYPE_TENSOR;
  if (!value)
    value = gen_leaf(gen, type_with_elem(gen->arena, gen_type(gen, want),
                                         gen_tosa_elem(gen, tosa_op(op)->types)));
  op_add_operand(gen->module, op, value);
  return value;
}

Value *gen_image(Gen *gen, Op *op, int dimensions) {
  Value *image = pick(gen, op, (Want){.min_rank = dimensions + 2, .max_rank = dimensions + 2});
  if (!image || dims_contain(dims_slice(image->type->shape, 1, dimensions + 2), DYNAMIC)) {
    Dims shape = DIMS(gen_has(gen, FEATURE_DYNAMIC) && gen_percent(gen, ODDS_OF_DYNAMIC_BATCH)
                          ? DYNAMIC
                          : gen_between(gen, 1, 2));
    while (shape.count <= dimensions)
      dims_push(&shape, gen_between(gen, 1, 6 - dimensions));
    dims_push(&shape, gen_between(gen, 1, 3));
    image = gen_leaf(gen, type_tensor(gen->arena, gen_tosa_elem(gen, tosa_op(op)->types), shape));
  }
  op_add_operand(gen->module, op, image);
  return image;
}

void gen_numbers(Gen *gen, Op *op, Elem elem, Dims numbers) {
  op_add_operand(gen->module, op, gen_constant_dims(gen, elem, numbers));
}

void gen_zero_point(Gen *gen, Op *op, Elem elem) {
  const int64_t points[] = {0, 0, -128, 127, gen_between(gen, -9, 9), gen_between(gen, -128, 127)};
  gen_numbers(gen, op, elem, DIMS(elem_is_among(elem, ON_I8) ? CHOOSE(gen->choices, points) : 0));
}

void gen_enum(Gen *gen, Op *op, const char *attr, const char *name) {
  op_set_attr(gen->module, op, attr,
              attr_new(gen->arena, (Attr){ATTR_ENUM, .prefix = row_attr_spec(op->row, attr)->prefix,
                                          .text = name}));
}

void gen_nan_mode(Gen *gen, Op *op) {
  if (row_attr_spec(op->row, "nan_mode") && gen_percent(gen, 30))
    gen_enum(gen, op, "nan_mode", "IGNORE");
}

void gen_flag(Gen *gen, Op *op, const char *attr, bool value) {
  op_set_attr(gen->module, op, attr, attr_bool(gen->arena, value));
}

void gen_axis(Gen *gen, Op *op, int axis) {
  op_set_attr(gen->module, op, "axis", attr_integer(gen->arena, ELEM_I(32), axis));
}

bool gen_result_of(Gen *gen, Op *op, Elem elem) {
  gen_result(gen, op, arena_copy(gen->arena, &(Type){TYPE_UNINFERRED, .elem = elem}, sizeof(Type)));
  return op->results.count < op->row->results ||
         op->row->shape(&(Check){gen->module, gen->arena, op}, op);
}
