// The groups of ops, each of which starts from one tensor that is long in one dimension.
#include "dialects/stablehlo/idioms.h"

enum { MAX_SOURCE_LANES = 48, MAX_TERMS = 4 };

typedef struct {
  Value *value;
  int dim;      // the one to cut and join along
  int64_t size; // of that dimension, at least 2
  Theme theme;
} Source;

static Source gen_source(Gen *gen) {
  static const int theme_weights[THEME_COUNT] = {22, 22, 18, 12, 4, 10, 12};
  Want want = {TYPE_TENSOR, CLASS_HLO, 1, 3, .is_static = true, .nonempty = true};
  Source source = {.theme = choose_weighted(gen->choices, theme_weights, THEME_COUNT)};
  Values pool = gen->place.pool;
  Value *newest = pool.count ? pool.at[pool.count - 1] : NULL;
  bool goes_on = newest && type_is_wanted(newest->type, want) && gen_percent(gen, 70);
  const Type *type = goes_on ? newest->type : gen_type(gen, want);
  Dims shape = type->shape;
  source.dim = gen_below(gen, shape.count);
  goes_on &= shape.at[source.dim] > 1;
  if (!goes_on) {
    shape.at[source.dim] = 1;
    shape.at[source.dim] = dims_product(shape) * 8 > MAX_SOURCE_LANES ? 3 : gen_between(gen, 3, 8);
  }
  source.size = shape.at[source.dim];
  source.value = goes_on ? newest : gen_leaf(gen, type_with_shape(gen->arena, type, shape));
  return source;
}

static Value *gen_long_chain(Gen *gen, Source source) {
  Value *value = gen_chain(gen, source.theme, source.value, gen_between(gen, 1, 3));
  Value *again = gen_percent(gen, 30) ? gen_repeated(gen, value) : NULL;
  return gen_chain(gen, source.theme, again ? again : value, 1);
}

// f(x[0]), f(x[1]), ..., or f(x), f(y), ...
static Values gen_terms(Gen *gen, Source source, int *joined_dim) {
  Value *term = source.value;
  int count = gen_percent(gen, 55) ? 2 : gen_between(gen, 3, MAX_TERMS), depth = 0;
  bool are_slices = gen_percent(gen, 50);
  if (are_slices) {
    const int64_t lengths[] = {1, 1, (source.size + count - 1) / count, source.size - count + 1};
    int64_t length = CHOOSE(gen->choices, lengths);
    length = length < 1 ? 1 : length;
    int64_t start = gen_percent(gen, 70) ? 0 : gen_between(gen, 0, source.size - length);
    term = gen_part(gen, term, source.dim, start, start + length);
    depth++;
  }
  int length = are_slices ? gen_percent(gen, 50) : gen_between(gen, 1, 2);
  term = gen_chain(gen, source.theme, term, length);
  depth += length;
  int rank = term ? type_rank(term->type) : 0;
  *joined_dim = source.dim < rank && gen_percent(gen, 70) ? source.dim : gen_below(gen, rank);
  // A new dimension of size 1, as `stack` makes.
  if (term && (!rank || gen_percent(gen, 25))) {
    term = gen_reshaped(gen, term, dims_inserted(term->type->shape, *joined_dim, 1));
    depth++;
  }
  Likeness likeness = gen_likeness(gen, depth);
  Values terms = {0};
  while (term) {
    values_push(gen->arena, &terms, term);
    term = terms.count < count ? gen_sibling(gen, term, likeness) : NULL;
  }
  return terms;
}

static Value *gen_stack(Gen *gen, Source source) {
  int dim;
  Values terms = gen_terms(gen, source, &dim);
  return terms.count ? gen_joined(gen, terms, dim) : NULL;
}

static Value *gen_sum(Gen *gen, Source source) {
  int dim;
  Values terms = gen_terms(gen, source, &dim);
  if (!terms.count)
    return NULL;
  Value *sum = terms.at[0];
  const char *name = gen_combiner(gen, sum->type->elem);
  for (int i = 1; i < terms.count; i++)
    sum = gen_apply(gen, name,
                    gen_percent(gen, 80) ? VALUES(sum, terms.at[i]) : VALUES(terms.at[i], sum));
  return sum;
}

// A tensor between copies of its own ends or constants: rotations, halos and pads written out.
static Value *gen_bordered(Gen *gen, Source source) {
  int64_t cut = gen_between(gen, 1, source.size - 1), size = source.size;
  int count = gen_percent(gen, 60) ? 3 : 2;
  bool wraps = gen_percent(gen, 60);
  Values pieces = {0};
  for (int i = 0; i < count; i++) {
    Value *piece = source.value;
    if (count == 2 ? gen_percent(gen, 80) : i != 1)
      piece = (i == 0) == wraps
                  ? gen_part(gen, piece, source.dim, cut, size)
                  : gen_part(gen, piece, source.dim, 0, count == 2 ? cut : size - cut);
    if (piece && gen_percent(gen, 15))
      piece = gen_percent(gen, 50) ? gen_splat(gen, piece->type, 0) : gen_leaf(gen, piece->type);
    values_push(gen->arena, &pieces, piece);
  }
  return gen_joined(gen, pieces, source.dim);
}

static Value *gen_compared(Gen *gen, Value *value, double number) {
  if (!value)
    return NULL;
  Value *bound = gen_splat(gen, value->type, number);
  Op *op = build_start(&gen->place.builder, "stablehlo.compare",
                       gen_percent(gen, 75) ? VALUES(value, bound) : VALUES(bound, value));
  gen_case(gen, op, "comparison_direction", NULL);
  return gen_keep(gen, op);
}

// True in a range of positions along the source's dimension.
static Value *gen_mask(Gen *gen, Source source) {
  const Type *type = type_with_elem(gen->arena, source.value->type,
                                    gen_percent(gen, 70) ? ELEM_I(gen_percent(gen, 50) ? 32 : 64)
                                                         : gen_elem(gen, CLASS_NUMBER));
  Op *op = build_start(&gen->place.builder, "stablehlo.iota", (Values){0});
  op_set_int(gen->module, op, "iota_dimension", source.dim);
  gen_result(gen, op, type);
  Value *iota = gen_keep(gen, op);
  if (iota && gen_percent(gen, 25))
    iota = gen_apply(gen, gen_combiner(gen, type->elem),
                     VALUES(iota, gen_splat(gen, type, gen_between(gen, -2, 3))));
  Value *mask = gen_compared(gen, iota, gen_between(gen, -1, source.size));
  if (gen_percent(gen, 40))
    mask = gen_apply(gen, gen_combiner(gen, ELEM_BOOL),
                     VALUES(mask, gen_compared(gen, iota, gen_between(gen, 0, source.size))));
  return mask;
}

// Selections whose conditions are the same, or opposite.
static Value *gen_selection(Gen *gen, Source source) {
  bool by_position = gen_percent(gen, 55);
  Value *value =
      by_position ? source.value : gen_chain(gen, source.theme, source.value, gen_below(gen, 2));
  Value *mask = by_position ? gen_mask(gen, source)
                : gen_percent(gen, 50)
                    ? gen_compared(gen, value, gen_between(gen, -1, 2))
                    : gen_leaf(gen, type_with_elem(gen->arena, value->type, ELEM_BOOL));
  for (int i = gen_percent(gen, 60) ? 1 : 2; i > 0 && mask && value; i--) {
    Value *other = gen_percent(gen, 35) ? gen_splat(gen, value->type, gen_below(gen, 2))
                                        : gen_sibling(gen, value, gen_likeness(gen, 1));
    value =
        gen_apply(gen, "stablehlo.select",
                  gen_percent(gen, 50) ? VALUES(mask, value, other) : VALUES(mask, other, value));
    if (i > 1 && gen_percent(gen, 40))
      mask = gen_apply(gen, "stablehlo.not", VALUES(mask));
  }
  return value;
}

static Value *gen_loop(Gen *gen, Source source) {
  Value *start = gen_chain(gen, source.theme, source.value, gen_percent(gen, 25));
  return gen_op_on(gen, "stablehlo.while", start);
}

void gen_hlo_idiom(Gen *gen) {
  static Value *(*const idioms[])(Gen *, Source) = {gen_long_chain, gen_stack,     gen_sum,
                                                    gen_bordered,   gen_selection, gen_loop};
  static const int weights[COUNT_OF(idioms)] = {34, 15, 20, 7, 10, 14};
  Gen outer = *gen;
  gen->place.features &= ~(FEATURES_DYNAMIC | FEATURE_EMPTY | FEATURE_POISON);
  gen->idiom = NULL;
  gen->prefers_rank_0 = false;
  // Constants would be folded before any other rewrite saw the group.
  gen->leaf_weights[LEAF_ARGUMENT] = 4 * gen->leaf_weights[LEAF_ARGUMENT] + 30;
  Source source = gen_source(gen);
  Value *value = idioms[choose_weighted(gen->choices, weights, COUNT_OF(weights))](gen, source);
  gen_chain(gen, source.theme, value, gen_percent(gen, 40));
  outer.place.pool = gen->place.pool;
  *gen = outer;
}
