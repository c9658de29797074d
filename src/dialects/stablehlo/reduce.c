// StableHLO ops that combine the elements of a tensor with a reducer body.
#include "dialects/common/accuracy.h"
#include "dialects/common/long_sum.h"
#include "dialects/stablehlo/compare.h"
#include "dialects/stablehlo/reduce_syntax.h"
#include "dialects/stablehlo/reduction.h"
#include "dialects/stablehlo/sliding.h"

#include <math.h>

// What reduce and reduce_window share: N inputs, then N initial values.

typedef struct {
  const char *counts, *same_shape, *init_elem, *body, *result_shape, *result_elem;
} ReduceLabels;

// The specification wants rank 0. StableHLO still takes any selection from `sizes`, in order.
static bool check_init_shapes(Check *check, const Op *op, Dims sizes) {
  for (int i = op->results.count; i < op->operands.count; i++) {
    Dims shape = operand_type(op, i)->shape;
    int matched = 0;
    for (int dim = 0; dim < sizes.count && matched < shape.count; dim++)
      matched += size_compatible(sizes.at[dim], shape.at[matched]);
    TRY(matched == shape.count || check_rank(check, op->operands.at[i], 0, "I2"));
  }
  return true;
}

static bool check_inputs_and_body(Check *check, const Op *op) {
  const ReduceLabels *labels = op->row->detail;
  int count = op->results.count;
  REQUIRE(count > 0 && op->operands.count == 2 * count, DIAG_OPERAND_COUNT, labels->counts,
          "expected as many inputs as initial values and results, and at least one, got %d "
          "operands and %d results",
          op->operands.count, count);
  for (int i = 0; i < count; i++) {
    const Value *input = op->operands.at[i], *init = op->operands.at[count + i];
    TRY(check_class(check, input, CLASS_HLO, "I1"));
    TRY(check_shape(check, input, operand_type(op, 0)->shape, labels->same_shape));

    TRY(check_elem(check, init, input->type->elem, labels->init_elem));
  }
  return check_shaped_reducer(check, 0, values_slice(op->operands, count, 2 * count), labels->body);
}

// Each result has this shape and these bounds, and the element type that the body gives it.
static bool check_reduced_results(Check *check, const Op *op, const Type *like) {
  const ReduceLabels *labels = op->row->detail;
  for (int i = 0; i < op->results.count; i++) {
    Elem elem = reducer_elem(op, 0, i);
    TRY(!result_type(op, i) || check_elem(check, op->results.at[i], elem, labels->result_elem));
    TRY(check_result(check, i, type_with_elem(check->arena, like, elem), labels->result_shape));
  }
  return true;
}

// Returns the type of the first input.
static const Type *gen_inputs_and_body(Gen *gen, Op *op) {
  const Type *type = gen_operand(gen, op, (Want){.min_rank = gen_percent(gen, 92)})->type;
  int count = gen_percent(gen, 80) ? 1 : gen_between(gen, 2, 3);
  for (int i = 1; i < count; i++)
    gen_operand_of(gen, op,
                   type_is_static(type) ? type_with_elem(gen->arena, type, gen_elem(gen, CLASS_HLO))
                                        : type);
  gen_reducer(gen, op, op->operands);
  for (int i = 0; i < count; i++)
    op_add_operand(gen->module, op, gen_reducer_init(gen, op, 0, i, operand_type(op, i)->elem));
  gen_inferred_results(gen, op, count);
  return type;
}

// The operands from `first` on are initial values, which must have rank 0 again.
static bool unbatch_inits(Builder *builder, Op *op, int first) {
  for (int i = first; i < op->operands.count; i++) {
    const Attr *init = value_constant(op->operands.at[i]);
    if (!init || init->kind != ATTR_DENSE || init->count != 1 ||
        type_rank(op->regions[0]->args.at[i - first]->type))
      return false;
  }
  if (op_captures(builder->module, op))
    return false;
  for (int i = first; i < op->operands.count; i++) {
    const Attr *init = value_constant(op->operands.at[i]);
    const Type *type = type_tensor(builder->arena, init->type->elem, (Dims){0});
    op->operands.at[i] = build_constant(builder, "stablehlo.constant",
                                        attr_splat(builder->arena, type, init->lanes[0]));
  }
  return true;
}

// reduce

static Dims kept_dimensions(const Op *op) {
  return dims_complement(type_rank(operand_type(op, 0)), op_dims(op, "dimensions"));
}

static bool shape_reduce(Check *check, const Op *op) {
  TRY(check_inputs_and_body(check, op));
  const Type *from = operand_type(op, 0);
  TRY(check_below(check, "dimensions", op_dims(op, "dimensions"), type_rank(from), "C4"));
  TRY(check_unique(check, "dimensions", op_dims(op, "dimensions"), "C5"));
  Dims kept = kept_dimensions(op);
  TRY(check_init_shapes(check, op, dims_pick(from->shape, kept)));
  const Type *type = type_with_shape(check->arena, from, dims_pick(from->shape, kept));
  return check_reduced_results(
      check, op, type_with_bounds(check->arena, type, dims_pick(type_bounds(from), kept)));
}

static bool generate_reduce(Gen *gen, Op *op) {
  int rank = type_rank(gen_inputs_and_body(gen, op));
  int count = gen_percent(gen, 50) ? 1 : gen_between(gen, gen_percent(gen, 70) && rank, rank);
  op_set_dims(gen->module, op, "dimensions", gen_subset(gen, rank, count, gen_percent(gen, 75)));
  return true;
}

// A long sum from zero, or a long minimum or maximum, of finite floats needs no run of its region.
static bool reduce_long_lines(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  Dims summed = op_dims(op, "dimensions");
  int64_t terms = dims_product(dims_pick(in[0]->type->shape, summed));
  Elem elem = in[0]->type->elem;
  TRY(op->results.count == 1 && terms >= LONG_SUM_TERMS && in[1]->count == 1 &&
      elem_equal(elem, result_type(op, 0)->elem) && elem_equal(elem, in[1]->type->elem));
  Combiner combiner = reducer_combiner(eval->module, op, 0, 0);
  Lane start = in[1]->lanes[0], identity;
  TRY((combiner == COMBINER_ADD || combiner == COMBINER_MAXIMUM || combiner == COMBINER_MINIMUM) &&
      elem.kind == ELEM_FLOAT && combiner_identity(combiner, elem, &identity) &&
      start.bits == identity.bits && (start.is_limit || lane_error(start) == 0));
  const Factor *lines = long_sum_factors(eval, in[0], dims_concat(kept_dimensions(op), summed));
  TRY(lines);
  Tensor *result = eval_result(eval, op, 0, out);
  double (*extreme)(double, double) = combiner == COMBINER_MAXIMUM ? real_maximum : real_minimum;
  for (int64_t i = 0; i < result->count; i++, lines += terms) {
    if (combiner == COMBINER_ADD) {
      result->lanes[i] = long_sum(elem, elem, lines, NULL, terms);
      continue;
    }
    double value = lane_real(elem, identity);
    Interval allowed = {value, value};
    for (const Factor *each = lines; each < lines + terms; each++) {
      value = extreme(value, each->value);
      allowed = (Interval){extreme(allowed.low, each->value - each->error),
                           extreme(allowed.high, each->value + each->error)};
    }
    Lane lane = lane_from_real(elem, value);
    result->lanes[i] =
        allowed.low == allowed.high && value != 0 ? lane : lane_within(elem, lane, allowed);
  }
  return true;
}

static void evaluate_reduce(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  if (reduce_long_lines(eval, op, in, out))
    return;
  Reduction *reduction = reduction_start(eval, op, 0, in + op->results.count, out);
  Dims kept = kept_dimensions(op);
  int64_t from = 0;
  FOR_EACH_INDEX (index, in[0]->type->shape) {
    Dims to = dims_pick(index, kept);
    reduction_add(reduction, index_offset(&out[0]->type->shape, &to), in, from++);
  }
}

static bool batch_reduce(Builder *builder, Op *op, Dims batch) {
  TRY(unbatch_inits(builder, op, op->results.count));
  op_set_dims(builder->module, op, "dimensions",
              dims_shifted(op_dims(op, "dimensions"), batch.count));
  return true;
}

static Value *reify_reduce(Builder *builder, const Op *op, int result, int dim) {
  return build_size(builder, op->operands.at[result], (int)kept_dimensions(op).at[dim]);
}

// What reduce_window and select_and_scatter share

static Sliding op_sliding(const Op *op) {
  int rank = type_rank(operand_type(op, 0));
  Sliding sliding = {op_dims(op, "window_dimensions"), op_dims_or_ones(op, "window_strides", rank),
                     op_dims_or_ones(op, "base_dilations", rank),
                     op_dims_or_ones(op, "window_dilations", rank)};
  sliding_set_padding(&sliding, op_attr(op, "padding"));
  return sliding;
}

static bool check_window(Check *check, const Op *op, const char *padding_constraint) {
  int rank = type_rank(operand_type(op, 0));
  Dims size = op_dims(op, "window_dimensions");
  return check_count(check, "window_dimensions", size, rank, "C4") &&
         check_at_least(check, "window_dimensions", size, 1, "C5") &&
         check_factors(check, "window_strides", rank, "C6", "C7") &&
         check_window_padding(check, op_attr(op, "padding"), rank, padding_constraint);
}

static Sliding gen_window(Gen *gen, Op *op, bool may_dilate) {
  Sliding sliding = gen_sliding(gen, operand_type(op, 0)->shape, may_dilate);
  op_set_dims(gen->module, op, "window_dimensions", sliding.size);
  gen_factors_attr(gen, op, "window_strides", sliding.stride);
  gen_padding_attr(gen, op, &sliding);
  return sliding;
}

// Each window spans one element of the batch.
static void batch_window(Builder *builder, Op *op, Dims batch) {
  Sliding old = {op_dims(op, "window_dimensions")};
  sliding_set_padding(&old, op_attr(op, "padding"));
  Dims zeros = dims_filled(batch.count, 0);
  if (op_attr(op, "padding"))
    op_set_attr(builder->module, op, "padding",
                padding_attr(builder->arena, ELEM_I(64), dims_concat(zeros, old.low),
                             dims_concat(zeros, old.high)));
  for (const AttrSpec *spec = op->row->attrs; spec->name; spec++)
    if (spec->kind == SPEC_DIMS && (spec == op->row->attrs || op_attr(op, spec->name)))
      op_set_dims(builder->module, op, spec->name,
                  dims_concat(dims_filled(batch.count, 1),
                              op_dims_or_ones(op, spec->name, old.size.count)));
}

// reduce_window

static bool shape_reduce_window(Check *check, const Op *op) {
  TRY(check_inputs_and_body(check, op) && check_window(check, op, "C12"));
  const Type *from = operand_type(op, 0);
  TRY(check_factors(check, "base_dilations", type_rank(from), "C8", "C9"));
  TRY(check_factors(check, "window_dilations", type_rank(from), "C10", "C11"));
  Sliding sliding = op_sliding(op);
  TRY(check_init_shapes(check, op, sliding.size));
  return check_reduced_results(
      check, op, type_with_shape(check->arena, from, sliding_counts(&sliding, from->shape)));
}

static bool generate_reduce_window(Gen *gen, Op *op) {
  gen_inputs_and_body(gen, op);
  Sliding sliding = gen_window(gen, op, true);
  gen_factors_attr(gen, op, "base_dilations", sliding.base_dilation);
  gen_factors_attr(gen, op, "window_dilations", sliding.window_dilation);
  return true;
}

static void evaluate_reduce_window(Eval *eval, const Op *op, const Tensor *const *in,
                                   const Tensor **out) {
  const Tensor *const *inits = in + op->results.count;
  Reduction *reduction = reduction_start(eval, op, 0, inits, out);
  Sliding sliding = op_sliding(op);
  const Dims *base = &in[0]->type->shape;
  int64_t to = 0;
  FOR_EACH_INDEX (window, out[0]->type->shape) {
    FOR_EACH_INDEX (offset, sliding.size) {
      Dims index;
      if (sliding_locate(&sliding, base, &window, &offset, &index))
        reduction_add(reduction, to, in, index_offset(base, &index));
      else
        reduction_add(reduction, to, inits, 0);
    }
    to++;
  }
}

static bool batch_reduce_window(Builder *builder, Op *op, Dims batch) {
  TRY(unbatch_inits(builder, op, op->results.count));
  batch_window(builder, op, batch);
  return true;
}

static Value *reify_reduce_window(Builder *builder, const Op *op, int result, int dim) {
  Sliding sliding = op_sliding(op);
  return build_window_count(builder, &sliding, dim,
                            build_size(builder, op->operands.at[result], dim),
                            build_index(builder, sliding.size.at[dim]));
}

// select_and_scatter

enum { SELECT_REGION, SCATTER_REGION };

#define ORDERINGS CASES("GE", "LE", "GT", "LT")

// The op has no dilations, so attributes of those names mean nothing on it.
static Sliding undilated_sliding(const Op *op) {
  Sliding sliding = op_sliding(op);
  sliding.base_dilation = sliding.window_dilation = dims_filled(sliding.size.count, 1);
  return sliding;
}

static bool shape_select_and_scatter(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  const Value *source = op->operands.at[1], *init = op->operands.at[2];
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  TRY(check_elem(check, source, from->elem, "C1"));
  TRY(check_rank(check, init, 0, "I3") && check_elem(check, init, from->elem, "C3"));
  TRY(check_window(check, op, "C8"));
  Sliding sliding = undilated_sliding(op);
  TRY(check_shape(check, source, sliding_counts(&sliding, from->shape), "C2"));
  const Type *pair[] = {init->type, init->type};
  const Type *answer = type_tensor(check->arena, ELEM_BOOL, (Dims){0});
  TRY(check_region(check, SELECT_REGION, (Types){pair, 2}, (Types){&answer, 1}, "C9"));
  TRY(check_reducer(check, SCATTER_REGION, values_slice(op->operands, 0, 1), "C10"));
  Elem elem = reducer_elem(op, SCATTER_REGION, 0);
  TRY(!result_type(op, 0) || check_elem(check, op->results.at[0], elem, "C12"));
  return check_result(check, 0, type_with_elem(check->arena, from, elem), "C11");
}

static void gen_select_body(Gen *gen, Op *op, Elem elem) {
  const Type *type = type_tensor(gen->arena, elem, (Dims){0});
  GenPlace outer = gen_enter_region(gen, op, (Types){(const Type *[]){type, type}, 2}, true);
  Builder *body = &gen->place.builder;
  Op *compare = build_start(body, "stablehlo.compare", body->block->args);
  gen_case(gen, compare, "comparison_direction", ORDERINGS[gen_below(gen, 4)]);
  gen_leave_region(gen, outer, VALUES(build_finish(body, compare, NULL)));
}

static bool generate_select_and_scatter(Gen *gen, Op *op) {
  Want ordered = {.classes = CLASS_HLO & ~CLASS_COMPLEX, .min_rank = 1, .is_static = true};
  const Type *from = gen_operand(gen, op, ordered)->type;
  Sliding sliding = gen_window(gen, op, false);
  Dims windows = sliding_counts(&sliding, from->shape);
  TRY(dims_product(windows) <= MAX_GEN_LANES);
  gen_operand_of(gen, op, type_with_shape(gen->arena, from, windows));
  gen_select_body(gen, op, from->elem);
  gen_reducer(gen, op, values_slice(op->operands, 0, 1));
  op_add_operand(gen->module, op, gen_reducer_init(gen, op, SCATTER_REGION, 0, from->elem));
  return true;
}

// Then, among ordered values, every schedule selects the same element.
static bool selects_by_order(const Op *op) {
  const Block *body = op->regions[SELECT_REGION];
  const Op *compare = body->last->operands.at[0]->op;
  return op_is(compare, "stablehlo.compare") && compare->operands.at[0] == body->args.at[0] &&
         compare->operands.at[1] == body->args.at[1] &&
         spec_case(&(AttrSpec){.cases = ORDERINGS},
                   op_attr(compare, "comparison_direction")->text) >= 0;
}

static bool is_ordered(Elem elem, Lane lane) {
  return lane.state == LANE_EXACT && elem.kind != ELEM_COMPLEX && !isnan(lane_real(elem, lane));
}

// The lane of the operand that the window selects, or -1. Clears `certain` if another could be.
static int64_t select_in_window(Eval *eval, const Op *op, const Tensor *operand,
                                const Sliding *sliding, const Dims *window, bool *certain) {
  int64_t selected = -1;
  eval_spend(eval, dims_product(sliding->size));
  FOR_EACH_INDEX (offset, sliding->size) {
    Dims index;
    if (!sliding_locate(sliding, &operand->type->shape, window, &offset, &index))
      continue;
    int64_t next = index_offset(&operand->type->shape, &index);
    Lane keep = {0};
    if (selected >= 0)
      eval_region_on_lanes(eval, op, SELECT_REGION,
                           (Lane[]){operand->lanes[selected], operand->lanes[next]}, &keep);
    *certain &= keep.state == LANE_EXACT && is_ordered(operand->type->elem, operand->lanes[next]);
    selected = keep.bits ? selected : next;
  }
  return selected;
}

static void evaluate_select_and_scatter(Eval *eval, const Op *op, const Tensor *const *in,
                                        const Tensor **out) {
  Reduction *reduction = reduction_start(eval, op, SCATTER_REGION, &in[2], out);
  Sliding sliding = undilated_sliding(op);
  bool certain = selects_by_order(op);
  int64_t from = 0;
  FOR_EACH_INDEX (window, in[1]->type->shape) {
    int64_t selected = select_in_window(eval, op, in[0], &sliding, &window, &certain);
    if (selected >= 0)
      reduction_add(reduction, selected, &in[1], from);
    // StableHLO spec: "unspecified what happens if the corresponding window doesn't have values".
    certain &= selected >= 0;
    from++;
  }
  for (int64_t i = 0; !certain && i < out[0]->count; i++)
    reduction_unspecify(reduction, i);
}

static bool batch_select_and_scatter(Builder *builder, Op *op, Dims batch) {
  TRY(unbatch_inits(builder, op, 2));
  batch_window(builder, op, batch);
  return true;
}

static Value *reify_select_and_scatter(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], dim);
}

#define REDUCING_ROW(op_name)                                                                      \
  HLO_ROW(op_name), .traits = OP_TRACKS_LANES, .classes = CLASS_HLO,                               \
                    .terminator = "stablehlo.return"
#define VARIADIC .operands = AT_LEAST(0), .results = AT_LEAST(0), .regions = 1
#define WINDOW_ATTRS                                                                               \
  {"window_strides", SPEC_DIMS, OPTIONAL}, { "padding", SPEC_VALUE, OPTIONAL }

static const OpRow rows[] = {
    {REDUCING_ROW("stablehlo.reduce"), VARIADIC, .attrs = ATTRS({"dimensions", SPEC_DIMS}),
     .detail = &(const ReduceLabels){"C3", "C1", "C2", "C6", "C7", "C8"}, .read = read_reduce,
     .print = print_reduce, .shape = shape_reduce, .generate = generate_reduce, .weight = 40,
     .evaluate = evaluate_reduce, .batch = batch_reduce, .reify = reify_reduce},
    {REDUCING_ROW("stablehlo.reduce_window"), VARIADIC,
     .attrs =
         ATTRS({"window_dimensions", SPEC_DIMS}, WINDOW_ATTRS,
               {"base_dilations", SPEC_DIMS, OPTIONAL}, {"window_dilations", SPEC_DIMS, OPTIONAL}),
     .detail = &(const ReduceLabels){"C1", "C2", "C3", "C13", "C15", "C16"},
     .shape = shape_reduce_window, .generate = generate_reduce_window, .weight = 12,
     .evaluate = evaluate_reduce_window, .batch = batch_reduce_window,
     .reify = reify_reduce_window},
    {REDUCING_ROW("stablehlo.select_and_scatter"), .operands = 3, .results = 1, .regions = 2,
     .attrs = ATTRS({"window_dimensions", SPEC_DIMS, OPTIONAL}, WINDOW_ATTRS),
     .shape = shape_select_and_scatter, .generate = generate_select_and_scatter, .weight = 4,
     .evaluate = evaluate_select_and_scatter, .batch = batch_select_and_scatter,
     .reify = reify_select_and_scatter},
};

DEFINE_FAMILY(hlo_reduce);
