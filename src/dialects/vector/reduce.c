// Vector ops that combine lanes: reductions, scans and products.
#include "dialects/common/float_lanes.h"
#include "dialects/vector/contract.h"

#include <math.h>

static const Type *mask_like_operand(Arena *arena, const Op *op) {
  return type_with_elem(arena, operand_type(op, 0), ELEM_BOOL);
}

// reduction

static bool shape_reduction(Check *check, const Op *op) {
  const Type *source = operand_type(op, 0), *scalar = type_scalar(check->arena, source->elem);
  TRY(check_vector(check, op->operands.at[0], 0) && check_combining_kind(check, source->elem));
  TRY(type_rank(source) == 0 || check_rank(check, op->operands.at[0], 1, NULL));
  TRY(op->operands.count == 1 || (check_operand_count(check, 2, NULL) &&
                                  check_equal(check, op->operands.at[1], scalar, NULL)));
  return check_result_exactly(check, 0, scalar);
}

static bool generate_reduction(Gen *gen, Op *op) {
  Elem elem = gen_vector_operand(gen, op, (Want){.max_rank = 1})->type->elem;
  if (gen_percent(gen, 50))
    op_add_operand(gen->module, op, gen_often_zero(gen, type_scalar(gen->arena, elem)));
  gen_combining_kind(gen, op, elem, 20);
  if (elem.kind == ELEM_FLOAT && gen_percent(gen, 15))
    gen_case(gen, op, "fastmath", NULL);
  return true;
}

// What the op's fast-math flags make of an operand or a result.
static Lane under_fastmath(const Op *op, Elem elem, Lane lane) {
  const Attr *flags = op_attr(op, "fastmath");
  if (!flags || attr_has_flag(flags, "none") || elem.kind != ELEM_FLOAT)
    return lane;
  double value = lane_real(elem, lane);
  bool fast = attr_has_flag(flags, "fast");
  if ((isnan(value) && (fast || attr_has_flag(flags, "nnan"))) ||
      (isinf(value) && (fast || attr_has_flag(flags, "ninf"))))
    return lane_degrade(lane, LANE_POISON);
  bool any_sign = value == 0 && (fast || attr_has_flag(flags, "nsz"));
  return any_sign ? lane_within(elem, lane, lane_interval(elem, lane)) : lane;
}

static void evaluate_reduction(Eval *eval, const Op *op, const Tensor *const *in,
                               const Tensor **out) {
  const Tensor *mask = eval_enclosing_mask(eval, op);
  Elem elem = in[0]->type->elem;
  CombiningKind kind = combining_kind(op);
  bool started = op->operands.count > 1;
  // No result is documented for a reduction of nothing.
  Lane total =
      started ? under_fastmath(op, elem, in[1]->lanes[0]) : (Lane){.state = LANE_UNSPECIFIED};
  Reordering order = {0};
  for (int64_t i = 0; i < in[0]->count; i++) {
    if (!eval_lane_enabled(eval, mask, i))
      continue;
    Lane next = under_fastmath(op, elem, in[0]->lanes[i]);
    total = started ? accumulate_lane(kind, elem, &order, total, next) : next;
    started = true;
  }
  eval_result(eval, op, 0, out)->lanes[0] = under_fastmath(op, elem, total);
}

// multi_reduction

static Dims kept_dims(const Op *op) {
  return dims_complement(type_rank(operand_type(op, 0)), op_dims(op, "reduction_dims"));
}

static bool shape_multi_reduction(Check *check, const Op *op) {
  const Type *source = operand_type(op, 0);
  Dims reduced = op_dims(op, "reduction_dims");
  TRY(check_vector(check, op->operands.at[0], 1) && check_combining_kind(check, source->elem));
  TRY(check_below(check, "reduction_dims", reduced, type_rank(source), NULL));
  return check_equal(check, op->operands.at[1],
                     vector_pick_or_scalar(check->arena, source, kept_dims(op)), NULL) &&
         check_result_is_destination(check, 1);
}

// Often just the dimensions of size 1, whose reduction is rewritten to an elementwise op.
static Dims gen_reduced_dims(Gen *gen, const Type *source) {
  Dims units = {0};
  for (int i = 0; i < type_rank(source); i++)
    if (source->shape.at[i] == 1)
      dims_push(&units, i);
  if (units.count && gen_percent(gen, 40))
    return units;
  int count = gen_between(gen, gen_percent(gen, 92), type_rank(source));
  return gen_subset(gen, type_rank(source), count, gen_percent(gen, 85));
}

static bool generate_multi_reduction(Gen *gen, Op *op) {
  const Type *source = gen_vector_operand(gen, op, (Want){.min_rank = 1})->type;
  op_set_dims(gen->module, op, "reduction_dims", gen_reduced_dims(gen, source));
  op_add_operand(gen->module, op,
                 gen_often_zero(gen, vector_pick_or_scalar(gen->arena, source, kept_dims(op))));
  gen_combining_kind(gen, op, source->elem, 20);
  return true;
}

static void evaluate_multi_reduction(Eval *eval, const Op *op, const Tensor *const *in,
                                     const Tensor **out) {
  // The description leaves this open, and upstream's folder and lowering take it as no op at all.
  if (!op_dims(op, "reduction_dims").count) {
    out[0] = in[0];
    return;
  }
  const Tensor *mask = eval_enclosing_mask(eval, op);
  Tensor *result = eval_copy(eval, in[1]);
  CombiningKind kind = combining_kind(op);
  Dims kept = kept_dims(op);
  Reordering *orders = NEW_ARRAY(eval->arena, Reordering, result->count);
  int64_t i = 0;
  eval_spend(eval, in[0]->count);
  FOR_EACH_INDEX (index, in[0]->type->shape) {
    Dims target = dims_pick(index, kept);
    Lane *total = tensor_at(result, &target);
    if (eval_lane_enabled(eval, mask, i))
      *total = accumulate_lane(kind, result->type->elem, &orders[total - result->lanes], *total,
                               in[0]->lanes[i]);
    i++;
  }
  out[0] = result;
}

// scan

static Dims unscanned_dims(const Op *op) {
  return dims_complement(type_rank(operand_type(op, 0)), DIMS(op_int(op, "reduction_dim")));
}

static void read_scan(Reader *reader, Op *op) {
  read_syntax(reader, op, op->row->syntax);
  read_add_results(reader, op, values_types(reader->arena, op->operands));
}

static bool shape_scan(Check *check, const Op *op) {
  const Type *source = operand_type(op, 0);
  TRY(check_below(check, "reduction_dim", DIMS(op_int(op, "reduction_dim")), type_rank(source),
                  NULL));
  const Type *slice = vector_pick(check->arena, source, unscanned_dims(op));
  return check_combining_kind(check, source->elem) &&
         check_equal(check, op->operands.at[1], slice, NULL) &&
         check_result_exactly(check, 0, source) && check_result_exactly(check, 1, slice);
}

static bool generate_scan(Gen *gen, Op *op) {
  const Type *source = gen_vector_operand(gen, op, (Want){.min_rank = 1})->type;
  op_set_int(gen->module, op, "reduction_dim", gen_below(gen, type_rank(source)));
  op_set_attr(gen->module, op, "inclusive", attr_bool(gen->arena, gen_percent(gen, 50)));
  op_add_operand(gen->module, op,
                 gen_often_zero(gen, vector_pick(gen->arena, source, unscanned_dims(op))));
  gen_combining_kind(gen, op, source->elem, 20);
  return true;
}

// The lowering of an inclusive scan ignores the initial value, and the documentation does not.
static Lane first_inclusive(CombiningKind kind, Elem elem, Lane initial, Lane first) {
  Lane combined = combine_lanes(kind, elem, initial, first);
  return lane_degrade(lane_degrade(first, state_join(initial.state, first.state)),
                      lane_same(elem, first, combined) ? LANE_EXACT : LANE_UNSPECIFIED);
}

static void evaluate_scan(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *scanned = eval_result(eval, op, 0, out), *totals = eval_copy(eval, in[1]);
  CombiningKind kind = combining_kind(op);
  Elem elem = totals->type->elem;
  Dims kept = unscanned_dims(op);
  int64_t dim = op_int(op, "reduction_dim");
  bool inclusive = op_int(op, "inclusive");
  Reordering *orders = NEW_ARRAY(eval->arena, Reordering, totals->count);
  FOR_EACH_INDEX (index, scanned->type->shape) {
    Dims slot = dims_pick(index, kept), source = index;
    Lane *total = tensor_at(totals, &slot);
    source.at[dim] -= !inclusive;
    if (index.at[dim] > 0)
      *total = accumulate_lane(kind, elem, &orders[total - totals->lanes], *total,
                               *tensor_at(in[0], &source));
    else if (inclusive)
      *total = first_inclusive(kind, elem, *total, *tensor_at(in[0], &source));
    *tensor_at(scanned, &index) = *total;
  }
  out[1] = totals;
}

// fma

static bool shape_fma(Check *check, const Op *op) {
  return check_class(check, op->operands.at[0], CLASS_FLOAT, NULL) &&
         check_equal(check, op->operands.at[1], operand_type(op, 0), NULL) &&
         check_equal(check, op->operands.at[2], operand_type(op, 0), NULL) &&
         check_result_is_destination(check, 2);
}

static bool generate_fma(Gen *gen, Op *op) {
  const Type *type = gen_vector_operand(gen, op, (Want){.classes = CLASS_FLOAT})->type;
  gen_operand_of(gen, op, type);
  op_add_operand(gen->module, op, gen_often_zero(gen, type));
  return true;
}

static Fusion fusion_in(const Eval *eval) {
  return eval->options.relaxed_floats ? FUSION_REWRITTEN : FUSION_CERTAIN;
}

static Lane fuse_operands(const LaneCall *call) {
  return fuse_lanes(call->in, call->a, call->b, call->c, fusion_in(call->eval));
}

static void evaluate_fma(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  map_bounded_lanes(eval, op, in, out, fuse_operands);
}

// outerproduct

static const Type *outer_type(Arena *arena, const Op *op) {
  return vector_join(arena, operand_type(op, 0), operand_type(op, 1));
}

static const Type *outer_mask_type(Arena *arena, const Op *op) {
  return type_with_elem(arena, result_type(op, 0), ELEM_BOOL);
}

static bool shape_outerproduct(Check *check, const Op *op) {
  const Value *lhs = op->operands.at[0], *rhs = op->operands.at[1];
  TRY(check_vector(check, lhs, 1) && check_rank(check, lhs, 1, NULL));
  TRY(check_elem(check, rhs, lhs->type->elem, NULL));
  if (rhs->type->kind != TYPE_SCALAR) {
    TRY(check_vector(check, rhs, 1) && check_rank(check, rhs, 1, NULL));
    REQUIRE(!lhs->type->scalable || rhs->type->scalable, DIAG_SHAPE, NULL,
            "%s: expected a scalable vector, as the other factor is one, got %s",
            check_value_text(check, rhs), TYPE_TEXT(rhs->type));
  }
  const Type *type = outer_type(check->arena, op);
  TRY(op->operands.count == 2 ||
      (check_operand_count(check, 3, NULL) && check_equal(check, op->operands.at[2], type, NULL)));
  return check_combining_kind(check, type->elem) && check_result_exactly(check, 0, type);
}

static bool generate_outerproduct(Gen *gen, Op *op) {
  const Type *lhs = gen_vector_operand(gen, op, (Want){.min_rank = 1, .max_rank = 1})->type;
  const Type *rhs = gen_vector_type(gen, lhs->elem, 1);
  if (gen_percent(gen, 30))
    rhs = type_scalar(gen->arena, lhs->elem);
  else if (lhs->scalable || gen_percent(gen, 30))
    rhs = lhs;
  gen_operand_of(gen, op, rhs);
  if (gen_percent(gen, 65)) {
    op_add_operand(gen->module, op, gen_often_zero(gen, outer_type(gen->arena, op)));
    gen_combining_kind(gen, op, lhs->elem, 50);
  }
  return true;
}

static Lane multiply_factors(const Eval *eval, Elem elem, Lane a, Lane b) {
  if (eval->options.relaxed_floats && elem.kind == ELEM_FLOAT)
    return fuse_lanes(elem, a, b, lane_from_real(elem, -0.0), FUSION_REWRITTEN);
  return combine_lanes(COMBINE_MUL, elem, a, b);
}

static Lane multiply_into(const Eval *eval, CombiningKind kind, Elem elem, Lane a, Lane b,
                          Lane total) {
  if (kind == COMBINE_ADD && elem.kind == ELEM_FLOAT)
    return fuse_lanes(elem, a, b, total, fusion_in(eval));
  return accumulate_lane(kind, elem, &(Reordering){0}, total, multiply_factors(eval, elem, a, b));
}

static void evaluate_outerproduct(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  const Tensor *mask = eval_enclosing_mask(eval, op), *acc = op->operands.count > 2 ? in[2] : NULL;
  Tensor *result = eval_result(eval, op, 0, out);
  CombiningKind kind = combining_kind(op);
  Elem elem = result->type->elem;
  for (int64_t i = 0; i < result->count; i++) {
    Lane a = in[0]->lanes[i / in[1]->count], b = in[1]->lanes[i % in[1]->count];
    if (!eval_lane_enabled(eval, mask, i))
      result->lanes[i] = acc ? acc->lanes[i] : (Lane){.state = LANE_UNSPECIFIED};
    else if (acc)
      result->lanes[i] = multiply_into(eval, kind, elem, a, b, acc->lanes[i]);
    else
      result->lanes[i] = multiply_factors(eval, elem, a, b);
  }
}

#define COMBINING_ROW(op_name, operand_count, result_count)                                        \
  VECTOR_ROW(op_name), .traits = OP_TRACKS_LANES, .operands = (operand_count),                     \
                       .results = (result_count)

static const OpRow rows[] = {
    {COMBINING_ROW("vector.reduction", AT_LEAST(1), 1), MASKED_BY(mask_like_operand),
     .attrs = ATTRS(KIND_ATTR(!OPTIONAL), FASTMATH_SPEC),
     .syntax = " <{$kind}>, {%*}" FASTMATH_SYNTAX "{attrs} : {type0} into {result}",
     RULES(reduction, 20)},
    {COMBINING_ROW("vector.multi_reduction", 2, 1), MASKED_BY(mask_like_operand),
     .attrs = ATTRS(KIND_ATTR(!OPTIONAL), {"reduction_dims", SPEC_DIMS}),
     .syntax = " <{$kind}>, {%}, {%}{attrs} {$reduction_dims} : {type0} to {result}",
     RULES(multi_reduction, 25)},
    {COMBINING_ROW("vector.scan", 2, 2), .kinds = TYPE_VECTOR,
     .attrs = ATTRS(KIND_ATTR(!OPTIONAL), {"reduction_dim", SPEC_INT}, {"inclusive", SPEC_BOOL}),
     .syntax = " <{$kind}>, {%}, {%}{attrs} : {types}", .read = read_scan, RULES(scan, 3)},
    {COMBINING_ROW("vector.fma", 3, 1), .kinds = TYPE_VECTOR, .syntax = " {%*}{attrs} : {all}",
     RULES(fma, 5)},
    {COMBINING_ROW("vector.outerproduct", AT_LEAST(2), 1), MASKED_BY(outer_mask_type),
     .attrs = ATTRS(KIND_ATTR(OPTIONAL)), .syntax = " {%*}{attrs} : {type0}, {type1}{infer}",
     RULES(outerproduct, 6)},
    {COMBINING_ROW("vector.contract", 3, 1), MASKED_BY(contract_mask_type),
     .attrs =
         ATTRS({"indexing_maps", SPEC_LIST}, {"iterator_types", SPEC_LIST}, KIND_ATTR(OPTIONAL)),
     .read = read_contract, .print = print_contract, RULES(contract, 12)},
};

DEFINE_FAMILY(vector_reduce);
