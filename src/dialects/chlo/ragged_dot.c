// chlo.ragged_dot: a dot product in which one dimension of the left operand is cut into groups.
#include "dialects/stablehlo/dot_attrs.h"
#include "dialects/stablehlo/values.h"

#include <complex.h>

#define NUMBERS "ragged_dot_dimension_numbers"
#define NUMBERS_PREFIX "#chlo.ragged_dot<"

enum { SIZES = 2, NO_GROUP = -1 }; // SIZES follows LHS and RHS

static const char *const field_names[] = {"lhs_batching_dimensions",
                                          "rhs_batching_dimensions",
                                          "lhs_contracting_dimensions",
                                          "rhs_contracting_dimensions",
                                          "lhs_ragged_dimensions",
                                          "rhs_group_dimensions",
                                          NULL};

// The kind of the ragged dimension.
typedef enum { RAGGED_FREE, RAGGED_CONTRACTING, RAGGED_BATCH } Mode;

typedef struct {
  Dims batching[2], contracting[2], ragged, group, free[2];
  Mode mode;
  Dims outer; // the left operand's dimensions that may each have their own group sizes
} Ragged;

static Ragged ragged_of(const Op *op) {
  Ragged r = {0};
  Dims *fields[] = {&r.batching[LHS],    &r.batching[RHS], &r.contracting[LHS],
                    &r.contracting[RHS], &r.ragged,        &r.group};
  for (int i = 0; i < COUNT_OF(fields); i++)
    *fields[i] = attr_dims(attr_field(op_attr(op, NUMBERS), field_names[i]));
  for (int side = LHS; side <= RHS; side++) {
    Dims taken = dims_concat(r.batching[side], r.contracting[side]);
    r.free[side] = dims_complement(type_rank(operand_type(op, side)),
                                   side == RHS ? dims_concat(taken, r.group) : taken);
  }
  int64_t dim = r.ragged.at[0];
  r.mode = dims_contain(r.batching[LHS], dim)      ? RAGGED_BATCH
           : dims_contain(r.contracting[LHS], dim) ? RAGGED_CONTRACTING
                                                   : RAGGED_FREE;
  Dims ordered =
      dims_concat(r.batching[LHS], r.mode == RAGGED_FREE ? r.free[LHS] : r.contracting[LHS]);
  r.outer = dims_slice(ordered, 0, dims_contain(ordered, dim) ? dims_find(ordered, dim) : 0);
  return r;
}

static bool check_paired(Check *check, const char *name, const Dims *pair) {
  TRY(check_count(check, name, pair[RHS], pair[LHS].count, NULL));
  Dims lhs = dims_pick(operand_type(check->op, LHS)->shape, pair[LHS]);
  Dims rhs = dims_pick(operand_type(check->op, RHS)->shape, pair[RHS]);
  REQUIRE(shapes_compatible(lhs, rhs), DIAG_SHAPE, NULL, "%s: expected the sizes %s, got %s", name,
          DIMS_TEXT(lhs), DIMS_TEXT(rhs));
  return true;
}

static bool check_dimension_numbers(Check *check, const Op *op, const Ragged *r) {
  for (int side = LHS; side <= RHS; side++) {
    const char *name = side == LHS ? "lhs dimensions" : "rhs dimensions";
    Dims used = dims_concat(r->batching[side], r->contracting[side]);
    used = side == RHS ? dims_concat(used, r->group) : used;
    TRY(check_below(check, name, used, type_rank(operand_type(op, side)), NULL) &&
        check_unique(check, name, used, NULL));
  }
  return check_paired(check, "rhs_batching_dimensions", r->batching) &&
         check_paired(check, "rhs_contracting_dimensions", r->contracting) &&
         check_count(check, "lhs_ragged_dimensions", r->ragged, 1, NULL) &&
         check_below(check, "lhs_ragged_dimensions", r->ragged, type_rank(operand_type(op, LHS)),
                     NULL) &&
         check_count(check, "rhs_group_dimensions", r->group, r->mode == RAGGED_FREE, NULL);
}

static int64_t group_count(const Type *sizes) { return sizes->shape.at[type_rank(sizes) - 1]; }

static bool shape_ragged_dot(Check *check, const Op *op) {
  Ragged r = ragged_of(op);
  const Value *sizes = op->operands.at[SIZES];
  Dims lhs = operand_type(op, LHS)->shape, rhs = operand_type(op, RHS)->shape;
  TRY(check_hlo_values(check, op->operands, TYPE_TENSOR, NULL) &&
      check_class(check, sizes, CLASS_INT, NULL) && check_dimension_numbers(check, op, &r));
  TRY(type_rank(sizes->type) == 1 ||
      check_shape(check, sizes, dims_concat(dims_pick(lhs, r.outer), DIMS(DYNAMIC)), NULL));
  int64_t groups = group_count(sizes->type);
  REQUIRE(!r.group.count || size_compatible(groups, rhs.at[r.group.at[0]]), DIAG_SHAPE, NULL,
          "rhs_group_dimensions: expected the size %" PRId64 ", got %" PRId64, groups,
          rhs.at[r.group.at[0]]);
  Dims shape = dims_concat(dims_filled(r.mode == RAGGED_CONTRACTING, groups),
                           dims_pick(lhs, dims_concat(r.batching[LHS], r.free[LHS])));
  return check_product_result(check, dims_concat(shape, dims_pick(rhs, r.free[RHS])), NULL);
}

// Each row adds up to the ragged dimension's size, or at times to less.
static Value *generate_group_sizes(Gen *gen, Dims shape, int64_t total) {
  int64_t groups = shape.at[shape.count - 1], left = 0;
  int64_t *sizes = NEW_ARRAY(gen->arena, int64_t, dims_product(shape));
  for (int64_t i = 0; i < dims_product(shape); i++) {
    left = i % groups ? left - sizes[i - 1] : total;
    sizes[i] = i % groups == groups - 1 && gen_percent(gen, 85) ? left : gen_between(gen, 0, left);
  }
  return gen_constant(
      gen,
      attr_dense_ints(gen->arena, gen_percent(gen, 50) ? ELEM_I(32) : ELEM_I(64), shape, sizes));
}

// [b?, m, k] times [g?, b?, k, n].
static bool generate_ragged_dot(Gen *gen, Op *op) {
  Arena *arena = gen->arena;
  const Type *lhs = gen_operand(gen, op, (Want){.min_rank = 2, .max_rank = 3, true, true})->type;
  TRY(!gen->stuck);
  int batch = type_rank(lhs) - 2, groups = gen_between(gen, 1, 3);
  Mode mode = gen_below(gen, batch ? 3 : 2);
  int grouped = mode == RAGGED_FREE, dim = mode == RAGGED_BATCH ? 0 : batch + !grouped;
  Dims batch_shape = dims_slice(lhs->shape, 0, batch);
  Dims rhs = dims_concat(dims_concat(dims_filled(grouped, groups), batch_shape),
                         DIMS(lhs->shape.at[batch + 1], gen_size(gen, false)));
  gen_operand_of(gen, op, type_with_shape(arena, lhs, rhs));
  Dims outer = mode != RAGGED_BATCH && gen_percent(gen, 70) ? batch_shape : (Dims){0};
  op_add_operand(gen->module, op,
                 generate_group_sizes(gen, dims_concat(outer, DIMS(groups)), lhs->shape.at[dim]));
  const Attr *fields[] = {attr_int_list(arena, dims_filled(batch, 0)),
                          attr_int_list(arena, dims_filled(batch, grouped)),
                          attr_int_list(arena, DIMS(batch + 1)),
                          attr_int_list(arena, DIMS(grouped + batch)),
                          attr_int_list(arena, DIMS(dim)),
                          attr_int_list(arena, dims_filled(grouped, 0))};
  op_set_attr(gen->module, op, NUMBERS,
              attr_with_fields(arena, NUMBERS_PREFIX, field_names, fields));
  return true;
}

// CHLO gives a meaning only to sizes that fit into the ragged dimension together.
static bool sizes_fit(const Tensor *sizes, int64_t total) {
  int64_t left = 0;
  for (int64_t i = 0; i < sizes->count; i++) {
    int64_t size = lane_int(sizes->type->elem, sizes->lanes[i]);
    left = i % group_count(sizes->type) ? left : total;
    TRY(sizes->lanes[i].state == LANE_EXACT && size >= 0 && size <= left);
    left -= size;
  }
  return true;
}

static int64_t group_at(const Ragged *r, const Tensor *sizes, const Dims *lhs_index) {
  Dims index = type_rank(sizes->type) > 1 ? dims_pick(*lhs_index, r->outer) : (Dims){0};
  int64_t position = lhs_index->at[r->ragged.at[0]];
  dims_push(&index, 0);
  for (int64_t group = 0; group < group_count(sizes->type); group++) {
    index.at[index.count - 1] = group;
    position -= lane_int(sizes->type->elem, *tensor_at(sizes, &index));
    if (position < 0)
      return group;
  }
  return NO_GROUP;
}

// Sets the entries at `positions` to the numbers from `from` on, and returns what follows those.
static const int64_t *place(Dims *index, Dims positions, const int64_t *from) {
  for (int i = 0; i < positions.count; i++)
    index->at[positions.at[i]] = from[i];
  return from + positions.count;
}

static Lane ragged_sum(const Ragged *r, const Tensor *const *in, const Type *type, const Dims *at) {
  Dims lhs = dims_filled(type_rank(in[LHS]->type), 0),
       rhs = dims_filled(type_rank(in[RHS]->type), 0);
  const int64_t *batch = at->at + (r->mode == RAGGED_CONTRACTING);
  place(&rhs, r->batching[RHS], batch);
  place(&rhs, r->free[RHS], place(&lhs, r->free[LHS], place(&lhs, r->batching[LHS], batch)));
  int64_t group = r->mode == RAGGED_CONTRACTING ? at->at[0] : group_at(r, in[SIZES], &lhs);
  if (group == NO_GROUP)
    return (Lane){.state = LANE_UNSPECIFIED};
  if (r->mode == RAGGED_FREE)
    rhs.at[r->group.at[0]] = group;
  ProductSum sum = sum_start(in[LHS]->type, in[RHS]->type, type);
  Dims terms = dims_pick(in[LHS]->type->shape, r->contracting[LHS]);
  FOR_EACH_INDEX (term, terms) {
    place(&lhs, r->contracting[LHS], term.at);
    place(&rhs, r->contracting[RHS], term.at);
    if (r->mode != RAGGED_CONTRACTING || group_at(r, in[SIZES], &lhs) == group)
      sum_add_product(&sum, *tensor_at(in[LHS], &lhs), *tensor_at(in[RHS], &rhs));
  }
  return sum_result(&sum);
}

// CHLO has no specification, and its own lowering multiplies the other groups by zero.
static bool vanishes_times_zero(const Tensor *tensor) {
  for (int64_t i = 0; i < tensor->count; i++)
    TRY(lane_is_known(tensor->lanes[i]) &&
        isfinite(cabs(lane_complex(tensor->type->elem, tensor->lanes[i]))));
  return true;
}

static void evaluate_ragged_dot(Eval *eval, const Op *op, const Tensor *const *in,
                                const Tensor **out) {
  Ragged r = ragged_of(op);
  Tensor *result = eval_result(eval, op, 0, out);
  Dims lhs = in[LHS]->type->shape;
  eval_spend(eval, dims_product(DIMS(result->count, group_count(in[SIZES]->type),
                                     dims_product(dims_pick(lhs, r.contracting[LHS])))));
  bool fits = sizes_fit(in[SIZES], lhs.at[r.ragged.at[0]]);
  bool leaks = !elem_is_integer(result->type->elem) &&
               !(vanishes_times_zero(in[LHS]) && vanishes_times_zero(in[RHS]));
  FOR_EACH_INDEX (index, result->type->shape) {
    Lane sum = fits ? ragged_sum(&r, in, result->type, &index) : (Lane){0};
    *tensor_at(result, &index) = lane_degrade(sum, fits && !leaks ? LANE_EXACT : LANE_UNSPECIFIED);
  }
}

static const OpRow rows[] = {
    {HLO_ROW("chlo.ragged_dot"), .traits = OP_TRACKS_LANES, .operands = 3, .results = 1,
     .classes = CLASS_NUMBER,
     .attrs = ATTRS({NUMBERS, SPEC_STRUCT, .prefix = NUMBERS_PREFIX, .cases = field_names},
                    PRECISION_ATTR),
     .shape = shape_ragged_dot, .generate = generate_ragged_dot, .weight = 4,
     .evaluate = evaluate_ragged_dot},
};

DEFINE_FAMILY(chlo_ragged_dot);
