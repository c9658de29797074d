// Random types and lists of dimensions.
#include "gen/gen.h"

Elem gen_elem(Gen *gen, unsigned classes) {
  const Palette *palette = gen->palette;
  int start = gen_below(gen, gen->elem_count);
  for (int i = 0; i < gen->elem_count; i++)
    if (elem_in(gen->elems[(start + i) % gen->elem_count], classes))
      return gen->elems[(start + i) % gen->elem_count];
  int weights[MAX_ELEMS], total = 0;
  for (int i = 0; i < palette->elem_count; i++)
    total += weights[i] = elem_in(palette->elems[i], classes) ? palette->elem_weights[i] : 0;
  gen->stuck |= total == 0;
  return palette->elems[choose_weighted(gen->choices, weights, palette->elem_count)];
}

int64_t gen_size(Gen *gen, bool may_be_empty) {
  static const int sizes[] = {2, 1, 3, 2, 4, 1, 2, 3, 4, 6};
  if (may_be_empty && gen_has(gen, FEATURE_EMPTY) && gen_percent(gen, ODDS_OF_EMPTY_SIZE))
    return 0;
  return CHOOSE(gen->choices, sizes);
}

static TypeKind gen_kind(Gen *gen, Want want) {
  unsigned kinds = want.kinds ? want.kinds & TYPE_DATA : TYPE_DATA;
  if (want.min_rank > 0)
    kinds &= ~TYPE_SCALAR;
  if (kinds & gen->kind &&
      (gen->palette->language->kinds == gen->kind || gen_percent(gen, ODDS_OF_PREFERRED_KIND)))
    return gen->kind;
  gen->stuck |= !kinds;
  const int weights[] = {kinds & TYPE_SCALAR ? 1 : 0, kinds & TYPE_TENSOR ? 1 : 0,
                         kinds & TYPE_VECTOR ? 1 : 0};
  return 1 << choose_weighted(gen->choices, weights, COUNT_OF(weights));
}

static int gen_rank(Gen *gen, Want want) {
  static const int ranks[] = {1, 2, 0, 1, 2, 3, 1, 2, 1, 2, 3, 4};
  int rank = gen->prefers_rank_0 ? 0 : CHOOSE(gen->choices, ranks);
  int max_rank = want.max_rank == RANK_0 ? 0 : want.max_rank ? want.max_rank : MAX_GEN_RANK;
  return rank < want.min_rank ? want.min_rank : rank > max_rank ? max_rank : rank;
}

const Type *gen_type(Gen *gen, Want want) {
  Elem elem = gen_elem(gen, want.classes ? want.classes : CLASS_ANY);
  TypeKind kind = gen_kind(gen, want);
  Dims shape = {0};
  int64_t lanes = 1;
  for (int i = kind == TYPE_SCALAR ? 0 : gen_rank(gen, want); i > 0; i--) {
    int64_t size = lanes > 16 ? 1 : gen_size(gen, kind == TYPE_TENSOR && !want.nonempty);
    dims_push(&shape, size);
    lanes *= size;
  }
  if (kind == TYPE_VECTOR && gen_has(gen, FEATURE_SCALABLE) && !want.is_static)
    return type_vector(gen->arena, elem, shape, (unsigned)gen_below(gen, 1 << shape.count));
  if (kind != TYPE_TENSOR || !gen_has(gen, FEATURE_DYNAMIC) || want.is_static)
    return type_new(gen->arena, kind, elem, shape);
  Dims bounds = dims_filled(shape.count, DYNAMIC);
  for (int i = 0; i < shape.count; i++) {
    if (!gen_percent(gen, ODDS_OF_DYNAMIC_SIZE))
      continue;
    shape.at[i] = DYNAMIC;
    if (gen_has(gen, FEATURE_BOUNDS) && gen_percent(gen, ODDS_OF_BOUND))
      bounds.at[i] = gen_between(gen, 3, 6);
  }
  return type_with_bounds(gen->arena, type_tensor(gen->arena, elem, shape), bounds);
}

bool type_is_wanted(const Type *type, Want want) {
  int rank = type_rank(type);
  return type->kind & (want.kinds ? want.kinds : TYPE_DATA) && rank >= want.min_rank &&
         (!want.max_rank || rank <= (want.max_rank == RANK_0 ? 0 : want.max_rank)) &&
         (!want.classes || elem_in(type->elem, want.classes)) &&
         (!want.is_static || type_is_static(type)) &&
         (!want.nonempty || !dims_contain(type->shape, 0));
}

Dims gen_permutation(Gen *gen, int rank) {
  Dims permutation = {0};
  for (int i = 0; i < rank; i++) {
    int other = i - gen_below(gen, i + 1);
    dims_push(&permutation, permutation.at[other]);
    permutation.at[other] = i;
  }
  return permutation;
}

Dims gen_subset(Gen *gen, int end, int count, bool sorted) {
  Dims chosen = dims_slice(gen_permutation(gen, end), 0, count < end ? count : end);
  return sorted ? dims_complement(end, dims_complement(end, chosen)) : chosen;
}

Dims gen_factors(Gen *gen, int64_t count, int rank) {
  Dims shape = dims_filled(rank, 1);
  if (rank > 0 && count == 0)
    shape.at[gen_below(gen, rank)] = 0;
  for (int64_t prime = 2; rank > 0 && count > 1; prime++) {
    if (prime * prime > count)
      prime = count;
    for (; count % prime == 0; count /= prime)
      shape.at[gen_below(gen, rank)] *= prime;
  }
  return shape;
}

const Type *gen_earlier_type(const Value *value) {
  bool has_operand = value->op && value->op->operands.count > 0;
  return has_operand && operand_type(value->op, 0)->kind & TYPE_DATA ? operand_type(value->op, 0)
                                                                     : NULL;
}

const Op *gen_origin(const Value *value) {
  const Op *op = value->op;
  bool passes_on = op && op_has(op, OP_ELEMENTWISE) && op->operands.count &&
                   type_equal(operand_type(op, 0), value->type);
  return passes_on ? op->operands.at[0]->op : op;
}
