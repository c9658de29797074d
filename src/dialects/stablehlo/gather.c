// StableHLO ops that read or write windows at places that a tensor of indices gives.
#include "dialects/common/reordering.h"
#include "dialects/stablehlo/body.h"
#include "dialects/stablehlo/indexing.h"

// gather and dynamic_gather

typedef struct {
  IndexingLabels indexing;
  const char *collapsed_size, *batching_size, *size_count, *size_range, *shape, *elem;
} GatherLabels;

static const GatherLabels gather_labels = {{.rank_sum = "C1",
                                            .vector_dim = "C2",
                                            .map_size = "C3",
                                            .sorted = {"C4", "C7", "C10"},
                                            .in_range = {"C5", "C8", "C11", "C14", "C19"},
                                            .dropped_unique = "C6",
                                            .map_unique = "C18",
                                            .batching_unique = "C13",
                                            .batching_not_vector = "C15",
                                            .batching_count = "C16",
                                            .batching_sizes = "C17"},
                                           .collapsed_size = "C9",
                                           .batching_size = "C12",
                                           .size_count = "C20",
                                           .size_range = "C21",
                                           .shape = "C22",
                                           .elem = "C23"};

// Its specification has not caught up with batching dimensions.
static const GatherLabels dynamic_gather_labels = {{.rank_sum = "C1",
                                                    .vector_dim = "C2",
                                                    .map_size = "C3",
                                                    .sorted = {"C4", "C6"},
                                                    .in_range = {"C5", "C7", NULL, NULL, "C10"},
                                                    .dropped_unique = "C6",
                                                    .map_unique = "C9"},
                                                   .collapsed_size = "C8",
                                                   .size_count = "C11",
                                                   .size_range = "C12",
                                                   .shape = "C13",
                                                   .elem = "C14"};

static bool check_slice_sizes(Check *check, const Indexing *indexing, Dims sizes) {
  const GatherLabels *labels = check->op->row->detail;
  TRY(check_count(check, "slice_sizes", sizes, type_rank(operand_type(check->op, 0)),
                  labels->size_count));
  TRY(check_at_least(check, "slice_sizes", sizes, 0, labels->size_range));
  TRY(check_below(check, "slice_sizes of collapsed dimensions",
                  dims_pick(sizes, indexing->lists[LIST_COLLAPSED]), 2, labels->collapsed_size));
  TRY(check_below(check, "slice_sizes of batching dimensions",
                  dims_pick(sizes, indexing->lists[LIST_OPERAND_BATCHING]), 2,
                  labels->batching_size));
  return check_within_operand(check, "slice_sizes", sizes, labels->size_range);
}

static bool has_size_operand(const Op *op) { return op->operands.count == 3; }

static bool shape_gather(Check *check, const Op *op) {
  const GatherLabels *labels = op->row->detail;
  const Type *from = operand_type(op, 0), *indices = operand_type(op, 1);
  TRY(check_indexing(check));
  Indexing indexing = indexing_of(op);
  Dims unknown = dims_filled(type_rank(from), DYNAMIC), sizes = unknown;
  if (has_size_operand(op)) {
    TRY(check_class(check, op->operands.at[2], CLASS_INT, "I3"));
    TRY(check_extents(check, 2, type_rank(from), "I3", labels->size_count));
  } else {
    sizes = op_dims(op, "slice_sizes");
  }
  if (!has_size_operand(op) || constant_extents(op->operands.at[2], &sizes))
    TRY(check_slice_sizes(check, &indexing, sizes));
  else
    sizes = unknown;
  const Type *type =
      type_with_shape(check->arena, from, indexing_combine(&indexing, indices->shape, sizes));
  Dims bounds = indexing_combine(&indexing, type_bounds(indices), unknown);
  return check_moved_result(check, type_with_bounds(check->arena, type, bounds), labels->elem,
                            labels->shape);
}

static bool generate_gather(Gen *gen, Op *op) {
  Value *operand = gen_operand(gen, op, (Want){.min_rank = 1});
  IndexingPlan plan = gen_indexing(gen, op, operand);
  op_add_operand(gen->module, op, plan.indices);
  if (op->row->operands == 2) {
    op_set_dims(gen->module, op, "slice_sizes", plan.sizes);
    return true;
  }
  op_add_operand(gen->module, op, gen_extents(gen, plan.sizes, operand, plan.sizes));
  return gen_hidden_result(gen, op, operand->type->elem,
                           indexing_combine(&plan.indexing, plan.indices->type->shape, plan.sizes));
}

static void evaluate_gather(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Indexing indexing = indexing_of(op);
  Dims from = in[0]->type->shape;
  Dims sizes = has_size_operand(op) ? eval_extents(eval, in[2]) : op_dims(op, "slice_sizes");
  if (!check_slice_sizes(&(Check){eval->module, eval->arena, op}, &indexing, sizes))
    eval_stop(eval, DIAG_UNDEFINED, "the slice sizes do not fit the operand");
  Dims shape = indexing_combine(&indexing, in[1]->type->shape, sizes);
  Tensor *result = eval_new(eval, type_with_shape(eval->arena, in[0]->type, shape));
  Dims last = from;
  for (int i = 0; i < from.count; i++)
    last.at[i] -= sizes.at[i];
  eval_check_indices(eval, op, in[1], result, &last);
  // A collapsed dimension of slice size 0 asks for an element of an empty slice.
  LaneState state = dims_contain(sizes, 0) ? LANE_UNSPECIFIED : LANE_EXACT;
  FOR_EACH_INDEX (element, shape) {
    Place place = indexing_place(&indexing, in[1], from.count, &element);
    for (int i = 0; i < from.count; i++) {
      int64_t start = place.start.at[i];
      place.offset.at[i] += start < 0 ? 0 : start > last.at[i] ? last.at[i] : start;
    }
    Lane lane =
        index_in_bounds(&from, &place.offset) ? *tensor_at(in[0], &place.offset) : (Lane){0};
    *tensor_at(result, &element) = lane_degrade(lane, state);
  }
  out[0] = result;
}

static bool batch_gather(Builder *builder, Op *op, Dims batch) {
  Dims sizes = batch;
  for (int i = 0; i < sizes.count; i++)
    sizes.at[i] = batch.at[i] != 0;
  op_set_dims(builder->module, op, "slice_sizes", dims_concat(sizes, op_dims(op, "slice_sizes")));
  return batch_indexing(builder, op, batch);
}

static Value *reify_gather(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  Indexing indexing = indexing_of(op);
  int source = (int)indexing_combine(&indexing, dims_range(0, type_rank(operand_type(op, 1))),
                                     dims_range(0, type_rank(operand_type(op, 0))))
                   .at[dim];
  if (!dims_contain(indexing.lists[LIST_WINDOW], dim))
    return build_size(builder, op->operands.at[1], source);
  return has_size_operand(op) ? build_extent(builder, op->operands.at[2], source)
                              : build_index(builder, op_dims(op, "slice_sizes").at[source]);
}

// scatter

static const IndexingLabels scatter_labels = {.rank_sum = "C2",
                                              .vector_dim = "C22",
                                              .map_size = "C19",
                                              .sorted = {"C7", "C10", "C12"},
                                              .in_range = {"C8", "C11", "C13", "C15", "C21"},
                                              .dropped_unique = "C9",
                                              .map_unique = "C20",
                                              .batching_unique = "C14",
                                              .batching_not_vector = "C16",
                                              .batching_count = "C17",
                                              .batching_sizes = "C18"};

// The most static shape of values that must all have one.
static bool check_same_shape(Check *check, Values values, Dims *shape, const char *constraint) {
  *shape = values.at[0]->type->shape;
  for (int i = 1; i < values.count; i++) {
    TRY(check_shape(check, values.at[i], *shape, constraint));
    for (int dim = 0; dim < shape->count; dim++)
      shape->at[dim] = size_merge(shape->at[dim], values.at[i]->type->shape.at[dim]);
  }
  return true;
}

static bool check_update_shape(Check *check, const Value *update, Dims into, Dims indices) {
  Indexing indexing = indexing_of(check->op);
  TRY(check_shape(check, update,
                  indexing_combine(&indexing, indices, dims_filled(into.count, DYNAMIC)), "C4"));
  Dims window = dims_pick(update->type->shape, indexing.lists[LIST_WINDOW]);
  Dims room = dims_pick(into, indexing_spanned_dims(&indexing, into.count));
  for (int i = 0; i < room.count; i++)
    REQUIRE(room.at[i] == DYNAMIC || window.at[i] <= room.at[i], DIAG_SHAPE, "C4",
            "%s: expected a window of at most %s, got %s", check_value_text(check, update),
            DIMS_TEXT(room), DIMS_TEXT(window));
  return true;
}

static bool shape_scatter(Check *check, const Op *op) {
  int count = op->operands.count / 2;
  REQUIRE(count > 0 && op->operands.count % 2, DIAG_OPERAND_COUNT, "C5",
          "expected inputs, indices and as many updates, got %d operands", op->operands.count);
  REQUIRE(op->results.count == count, DIAG_OPERAND_COUNT, "C24", "expected %d results, got %d",
          count, op->results.count);
  Values inputs = values_slice(op->operands, 0, count);
  Values updates = values_slice(op->operands, count + 1, op->operands.count);
  Dims into, update_shape;
  TRY(check_same_shape(check, inputs, &into, "C1"));
  TRY(check_same_shape(check, updates, &update_shape, "C3"));
  TRY(check_indexing(check));
  TRY(check_reducer(check, 0, inputs, "C23"));
  for (int i = 0; i < count; i++) {
    const Type *input = inputs.at[i]->type;
    Elem elem = reducer_elem(op, 0, i);
    TRY(check_class(check, inputs.at[i], CLASS_HLO, "I1"));
    TRY(check_elem(check, updates.at[i], input->elem, "C6"));
    TRY(check_update_shape(check, updates.at[i], input->shape, operand_type(op, count)->shape));
    TRY(!result_type(op, i) || check_elem(check, op->results.at[i], elem, "C25"));
    TRY(check_result(check, i, type_with_elem(check->arena, input, elem), "C24"));
  }
  return true;
}

// False if the element falls outside the operand.
static bool find_target(const Place *place, const Dims *shape, int64_t *target) {
  Dims index = place->start;
  for (int i = 0; i < index.count; i++)
    index.at[i] += place->offset.at[i];
  TRY(index_in_bounds(shape, &index));
  *target = index_offset(shape, &index);
  return true;
}

// Whether the indices are constant, and send each update to an element of its own.
static bool targets_are_unique(Gen *gen, const IndexingPlan *plan, Dims into, Dims updates) {
  const Attr *constant = value_constant(plan->indices);
  TRY(constant && constant->kind == ATTR_DENSE && !dims_contain(into, DYNAMIC));
  TRY(dims_product(into) <= MAX_GEN_LANES);
  Tensor *indices = tensor_new(gen->arena, constant->type);
  for (int64_t i = 0; i < indices->count; i++)
    indices->lanes[i] = attr_lane(constant, i);
  bool taken[MAX_GEN_LANES] = {0};
  FOR_EACH_INDEX (element, updates) {
    Place place = indexing_place(&plan->indexing, indices, into.count, &element);
    int64_t target;
    TRY(find_target(&place, &into, &target) && !taken[target]);
    taken[target] = true;
  }
  return true;
}

// The body of `x.at[i].set(y)`, which keeps the update.
static void gen_overwriting_body(Gen *gen, Op *op, Values inputs) {
  Types types = {0};
  for (int i = 0; i < 2 * inputs.count; i++)
    types_push(gen->arena, &types,
               type_with_shape(gen->arena, inputs.at[i % inputs.count]->type, (Dims){0}));
  GenPlace outer = gen_enter_region(gen, op, types, true);
  gen_leave_region(gen, outer,
                   values_slice(gen->place.builder.block->args, inputs.count, types.count));
}

static bool generate_scatter(Gen *gen, Op *op) {
  Value *picked = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO, .min_rank = 1}), *first = picked;
  // Writes back what a gather read, or else fills a blank tensor as a gradient does.
  bool writes_back = op_is(picked->op, "stablehlo.gather") && !op_has_dynamic_type(picked->op) &&
                     gen_percent(gen, 50);
  if (writes_back)
    first = picked->op->operands.at[0];
  else if (!picked->op && type_is_static(picked->type) && gen_percent(gen, 35))
    first = gen_splat(gen, picked->type, gen_percent(gen, 25));
  op_add_operand(gen->module, op, first);
  const Type *into = first->type;
  if (type_is_static(into) && gen_percent(gen, 12))
    gen_operand_of(gen, op, type_with_elem(gen->arena, into, gen_elem(gen, CLASS_HLO)));
  int count = op->operands.count;
  IndexingPlan plan =
      writes_back ? gen_indexing_like(gen, op, picked->op) : gen_indexing(gen, op, first);
  op_add_operand(gen->module, op, plan.indices);
  Dims shape = indexing_combine(&plan.indexing, plan.indices->type->shape, plan.sizes);
  TRY(!gen->stuck && dims_product(shape) <= MAX_GEN_LANES && shape.count <= MAX_GEN_RANK);
  for (int i = 0; i < count; i++) {
    const Type *type = type_with_shape(gen->arena, operand_type(op, i), shape);
    op_add_operand(gen->module, op,
                   writes_back && i == 0  ? picked
                   : type_is_static(type) ? gen_value(gen, type)
                                          : gen_leaf(gen, type));
  }
  gen_promise(gen, op, "unique_indices", targets_are_unique(gen, &plan, into->shape, shape));
  Values inputs = values_slice(op->operands, 0, count);
  if (gen_percent(gen, 40))
    gen_overwriting_body(gen, op, inputs);
  else
    gen_reducer(gen, op, inputs);
  gen_inferred_results(gen, op, count);
  return true;
}

static Lane promoted(const Tensor *from, const Tensor *to, Lane lane) {
  bool same = elem_equal(from->type->elem, to->type->elem);
  return same ? lane : lane_convert(from->type->elem, to->type->elem, lane);
}

// `window` has the window's size in each dimension of the operand.
static bool window_fits(const Place *place, const Dims *window, const Dims *shape) {
  for (int i = 0; i < shape->count; i++)
    TRY(place->start.at[i] >= 0 && place->start.at[i] + window->at[i] <= shape->at[i]);
  return true;
}

static Dims window_shape(const Indexing *indexing, Dims updates, int operand_rank) {
  Dims window = dims_filled(operand_rank, 1),
       spanned = indexing_spanned_dims(indexing, operand_rank);
  for (int i = 0; i < spanned.count; i++)
    window.at[spanned.at[i]] = updates.at[indexing->lists[LIST_WINDOW].at[i]];
  return window;
}

static void evaluate_scatter(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  int count = op->results.count;
  const Tensor *indices = in[count], *const *updates = in + count + 1;
  Indexing indexing = indexing_of(op);
  Dims into = in[0]->type->shape, shape = updates[0]->type->shape;
  Dims window = window_shape(&indexing, shape, into.count);
  eval_check_indices(eval, op, indices, updates[0], NULL);
  Tensor **results = NEW_ARRAY(eval->arena, Tensor *, count);
  Combiner *combiners = NEW_ARRAY(eval->arena, Combiner, count);
  Reordering **orders = NEW_ARRAY(eval->arena, Reordering *, count);
  for (int i = 0; i < count; i++) {
    results[i] = eval_result(eval, op, i, out);
    for (int64_t lane = 0; lane < in[i]->count; lane++)
      results[i]->lanes[lane] = promoted(in[i], results[i], in[i]->lanes[lane]);
    combiners[i] = reducer_combiner(eval->module, op, 0, i);
    if (combiner_order_state(combiners[i], results[i]->type->elem) == LANE_INEXACT)
      orders[i] = NEW_ARRAY(eval->arena, Reordering, in[i]->count);
  }
  bool *taken = NEW_ARRAY(eval->arena, bool, in[0]->count);
  Lane *args = NEW_ARRAY(eval->arena, Lane, 3 * count), *combined = args + 2 * count;
  eval_spend(eval, updates[0]->count);
  FOR_EACH_INDEX (element, shape) {
    Place place = indexing_place(&indexing, indices, into.count, &element);
    int64_t target;
    if (!find_target(&place, &into, &target))
      continue;
    if (taken[target] && op_int(op, "unique_indices"))
      eval_stop(eval, DIAG_UNDEFINED, "unique_indices is true, but they are not");
    for (int i = 0; i < count; i++) {
      args[i] = results[i]->lanes[target];
      args[count + i] = promoted(updates[i], results[i], *tensor_at(updates[i], &element));
    }
    eval_region_on_lanes(eval, op, 0, args, combined);
    // The schedule is implementation-defined. And XLA drops the whole of a window that is partly
    // outside, where the specification drops only that part.
    bool fits = window_fits(&place, &window, &into);
    for (int i = 0; i < count; i++) {
      Elem elem = results[i]->type->elem;
      if (orders[i])
        reordering_combine(&orders[i][target], combiners[i] == COMBINER_MULTIPLY, elem, args[i],
                           args[count + i]);
      if (taken[target])
        combined[i] = orders[i]
                          ? reordering_bound(&orders[i][target], elem, combined[i])
                          : lane_degrade(combined[i], combiner_order_state(combiners[i], elem));
      results[i]->lanes[target] = lane_degrade(combined[i], fits ? LANE_EXACT : LANE_UNSPECIFIED);
    }
    taken[target] = true;
  }
}

static Value *reify_scatter(Builder *builder, const Op *op, int result, int dim) {
  return build_size(builder, op->operands.at[result], dim);
}

// torch_index_select, which the specification leaves out

// Negative values count from the end, as in PyTorch.
static int from_front(const Op *op, const char *name, int operand) {
  int64_t value = op_int(op, name);
  return (int)(value < 0 ? value + type_rank(operand_type(op, operand)) : value);
}

// One entry for each dimension of the result, from those of the operand and of the index.
static Dims selected_dims(const Op *op, Dims of_operand, Dims of_index) {
  int dim = from_front(op, "dim", 0), paired = from_front(op, "batch_dims", 1);
  Dims front =
      dims_concat(dims_slice(of_operand, 0, dim), dims_slice(of_index, paired, of_index.count));
  return dims_concat(front, dims_slice(of_operand, dim + 1, of_operand.count));
}

static bool shape_index_select(Check *check, const Op *op) {
  const Type *from = operand_type(op, 0);
  Dims index = operand_type(op, 1)->shape;
  int dim = from_front(op, "dim", 0), paired = from_front(op, "batch_dims", 1);
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, NULL));
  TRY(check_class(check, op->operands.at[1], CLASS_INT, NULL));
  TRY(check_below(check, "dim", DIMS(dim), type_rank(from), NULL));
  TRY(check_below(check, "batch_dims", DIMS(paired), (dim < index.count ? dim : index.count) + 1,
                  NULL));
  Dims expected =
      dims_concat(dims_slice(from->shape, 0, paired), dims_slice(index, paired, index.count));
  TRY(check_shape(check, op->operands.at[1], expected, NULL));
  return check_result(
      check, 0, type_with_shape(check->arena, from, selected_dims(op, from->shape, index)), NULL);
}

static bool generate_index_select(Gen *gen, Op *op) {
  const Type *from =
      gen_operand(gen, op, (Want){.min_rank = 1, .is_static = true, .nonempty = true})->type;
  int dim = gen_below(gen, type_rank(from)), paired = gen_between(gen, 0, dim);
  Dims shape = dims_slice(from->shape, 0, paired);
  for (int i = gen_below(gen, 3); i > 0; i--)
    dims_push(&shape, gen_size(gen, true));
  TRY(dims_product(shape) <= MAX_GEN_LANES);
  Elem elem = gen_index_elem(gen, DIMS(from->shape.at[dim]));
  Tensor *index = tensor_new(gen->arena, type_tensor(gen->arena, elem, shape));
  for (int64_t i = 0; i < index->count; i++)
    index->lanes[i] = lane_from_int(elem, (uint64_t)gen_below(gen, from->shape.at[dim]));
  op_add_operand(gen->module, op, gen_constant(gen, attr_from_tensor(gen->arena, index)));
  op_set_int(gen->module, op, "dim", dim);
  op_set_int(gen->module, op, "batch_dims", paired);
  return true;
}

static void evaluate_index_select(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  Tensor *result = eval_result(eval, op, 0, out);
  int dim = from_front(op, "dim", 0), paired = from_front(op, "batch_dims", 1);
  int after = dim + type_rank(in[1]->type) - paired;
  FOR_EACH_INDEX (element, result->type->shape) {
    Dims position = dims_concat(dims_slice(element, 0, paired), dims_slice(element, dim, after));
    int64_t chosen = eval_decide(eval, in[1], index_offset(&in[1]->type->shape, &position));
    Dims source = dims_concat(dims_concat(dims_slice(element, 0, dim), DIMS(chosen)),
                              dims_slice(element, after, element.count));
    if (!index_in_bounds(&in[0]->type->shape, &source))
      eval_stop(eval, DIAG_UNDEFINED, "the index %" PRId64 " is out of bounds", chosen);
    *tensor_at(result, &element) = *tensor_at(in[0], &source);
  }
}

static Value *reify_index_select(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  int rank = type_rank(operand_type(op, 0));
  int source = (int)selected_dims(op, dims_range(0, rank),
                                  dims_range(rank, rank + type_rank(operand_type(op, 1))))
                   .at[dim];
  return source < rank ? build_size(builder, op->operands.at[0], source)
                       : build_size(builder, op->operands.at[1], source - rank);
}

#define GATHER_NUMBERS                                                                             \
  {                                                                                                \
    "dimension_numbers", SPEC_STRUCT,                                                              \
        .prefix = "#stablehlo.gather<",                                                            \
        .cases = CASES("offset_dims", "collapsed_slice_dims", "operand_batching_dims",             \
                       "start_indices_batching_dims", "start_index_map", "index_vector_dim")       \
  }
#define GATHER_ROW(op_name, operand_count, more_traits)                                            \
  HLO_ROW(op_name), .traits = OP_MOVES_DATA | (more_traits), .operands = (operand_count),          \
                    .results = 1, .classes = CLASS_HLO, .shape = shape_gather,                     \
                    .generate = generate_gather, .evaluate = evaluate_gather,                      \
                    .since = since_indexing, .expand = expand_indexing, .reify = reify_gather

static const OpRow rows[] = {
    {GATHER_ROW("stablehlo.gather", 2, 0), .detail = &gather_labels, .weight = 25,
     .attrs = ATTRS(GATHER_NUMBERS, {"slice_sizes", SPEC_DIMS},
                    {"indices_are_sorted", SPEC_BOOL, OPTIONAL}),
     .batch = batch_gather},
    {GATHER_ROW("stablehlo.dynamic_gather", 3, OP_TAKES_SIZES), .detail = &dynamic_gather_labels,
     .weight = 6, .attrs = ATTRS(GATHER_NUMBERS, {"indices_are_sorted", SPEC_BOOL, OPTIONAL})},
    {HLO_ROW("stablehlo.scatter"), .traits = OP_MOVES_DATA, .operands = AT_LEAST(0),
     .results = AT_LEAST(0), .regions = 1, .classes = CLASS_HLO, .terminator = "stablehlo.return",
     .attrs = ATTRS({"scatter_dimension_numbers", SPEC_STRUCT, .prefix = "#stablehlo.scatter<",
                     .cases = CASES("update_window_dims", "inserted_window_dims",
                                    "input_batching_dims", "scatter_indices_batching_dims",
                                    "scatter_dims_to_operand_dims", "index_vector_dim")},
                    {"indices_are_sorted", SPEC_BOOL, OPTIONAL},
                    {"unique_indices", SPEC_BOOL, OPTIONAL}),
     .detail = &scatter_labels, .shape = shape_scatter, .generate = generate_scatter, .weight = 25,
     .evaluate = evaluate_scatter, .batch = batch_indexing, .since = since_indexing,
     .expand = expand_indexing, .reify = reify_scatter},
    {MOVE_ROW("stablehlo.torch_index_select", 2),
     .attrs = ATTRS({"dim", SPEC_INT}, {"batch_dims", SPEC_INT}), .shape = shape_index_select,
     .generate = generate_index_select, .weight = 3, .evaluate = evaluate_index_select,
     .reify = reify_index_select},
};

DEFINE_FAMILY(hlo_gather);
