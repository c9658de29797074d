#include "dialects/stablehlo/indexing.h"
#include "dialects/stablehlo/build.h"

static const AttrSpec *numbers_spec(const Op *op) { return &op->row->attrs[0]; }

Indexing indexing_of(const Op *op) {
  const AttrSpec *spec = numbers_spec(op);
  const Attr *numbers = op_attr(op, spec->name);
  Indexing indexing = {.vector_dim = attr_int(attr_field(numbers, spec->cases[LIST_COUNT]))};
  for (int i = 0; i < LIST_COUNT; i++)
    indexing.lists[i] = attr_dims(attr_field(numbers, spec->cases[i]));
  return indexing;
}

// Empty lists are left out, since versions without batching dimensions lack those fields.
static void set_indexing(Module *module, Op *op, const Indexing *indexing) {
  const AttrSpec *spec = numbers_spec(op);
  Arena *arena = module->arena;
  AttrDict fields = {0};
  for (int i = 0; i < LIST_COUNT; i++)
    if (indexing->lists[i].count)
      dict_set(arena, &fields, spec->cases[i], attr_int_list(arena, indexing->lists[i]));
  dict_set(arena, &fields, spec->cases[LIST_COUNT], attr_i64(arena, indexing->vector_dim));
  op_set_attr(module, op, spec->name,
              attr_new(arena, (Attr){ATTR_STRUCT, .prefix = spec->prefix, .fields = fields}));
}

static Dims dropped_dims(const Indexing *indexing) {
  return dims_concat(indexing->lists[LIST_COLLAPSED], indexing->lists[LIST_OPERAND_BATCHING]);
}

Dims indexing_batch_dims(const Indexing *indexing, int indices_rank) {
  return dims_complement(indices_rank, DIMS(indexing->vector_dim));
}

Dims indexing_spanned_dims(const Indexing *indexing, int operand_rank) {
  return dims_complement(operand_rank, dropped_dims(indexing));
}

Dims indexing_combine(const Indexing *indexing, Dims of_indices, Dims of_operand) {
  Dims batch = dims_pick(of_indices, indexing_batch_dims(indexing, of_indices.count));
  Dims window = dims_pick(of_operand, indexing_spanned_dims(indexing, of_operand.count));
  Dims inside = indexing->lists[LIST_WINDOW];
  Dims order = dims_concat(dims_complement(batch.count + window.count, inside), inside);
  return dims_pick(dims_concat(batch, window), dims_inverse(order));
}

// Checking

static bool check_field_kinds(Check *check) {
  const AttrSpec *spec = numbers_spec(check->op);
  for (int i = 0; i <= LIST_COUNT; i++) {
    const Attr *field = attr_field(op_attr(check->op, spec->name), spec->cases[i]);
    bool is_list = i < LIST_COUNT;
    REQUIRE(!field || (is_list ? attr_is_int_sequence(field) : attr_is_int(field)),
            DIAG_INVALID_ATTRIBUTE, NULL, "%s: expected %s, got %s", spec->cases[i],
            is_list ? "a list of integers" : "an integer", attr_text(check->arena, field));
  }
  return true;
}

static bool check_lists(Check *check, const Indexing *indexing, int operand_rank,
                        int indices_rank) {
  const IndexingLabels *labels = check->op->row->detail;
  const char *const *names = numbers_spec(check->op)->cases;
  const Dims *lists = indexing->lists;
  int windows_rank = lists[LIST_WINDOW].count + indexing_batch_dims(indexing, indices_rank).count;
  const int ends[LIST_COUNT] = {windows_rank, operand_rank, operand_rank, indices_rank,
                                operand_rank};
  for (int i = 0; i < LIST_COUNT; i++) {
    REQUIRE(i > LIST_OPERAND_BATCHING || dims_sorted(lists[i]), DIAG_INVALID_ATTRIBUTE,
            labels->sorted[i], "%s: expected sorted values, got %s", names[i], DIMS_TEXT(lists[i]));
    TRY(check_below(check, names[i], lists[i], ends[i], labels->in_range[i]));
  }
  TRY(check_unique(check, names[LIST_WINDOW], lists[LIST_WINDOW], labels->sorted[LIST_WINDOW]));
  TRY(check_unique(check, "the dimensions that a window leaves out", dropped_dims(indexing),
                   labels->dropped_unique));
  TRY(check_unique(check, "the indexed and batching dimensions",
                   dims_concat(lists[LIST_INDEX_MAP], lists[LIST_OPERAND_BATCHING]),
                   labels->map_unique));
  return check_unique(check, names[LIST_INDEX_BATCHING], lists[LIST_INDEX_BATCHING],
                      labels->batching_unique);
}

static bool check_batching(Check *check, const Indexing *indexing, Dims operand, Dims indices) {
  const IndexingLabels *labels = check->op->row->detail;
  const char *name = numbers_spec(check->op)->cases[LIST_INDEX_BATCHING];
  Dims of_operand = indexing->lists[LIST_OPERAND_BATCHING];
  Dims of_indices = indexing->lists[LIST_INDEX_BATCHING];
  REQUIRE(!dims_contain(of_indices, indexing->vector_dim), DIAG_INVALID_ATTRIBUTE,
          labels->batching_not_vector, "%s: expected values other than index_vector_dim, got %s",
          name, DIMS_TEXT(of_indices));
  TRY(check_count(check, name, of_indices, of_operand.count, labels->batching_count));
  Dims expected = dims_pick(operand, of_operand), actual = dims_pick(indices, of_indices);
  REQUIRE(shapes_compatible(expected, actual), DIAG_SHAPE, labels->batching_sizes,
          "%s: expected dimensions of sizes %s, got %s", name, DIMS_TEXT(expected),
          DIMS_TEXT(actual));
  return true;
}

bool check_indexing(Check *check) {
  const Op *op = check->op;
  const IndexingLabels *labels = op->row->detail;
  const Value *indices_value = op->operands.at[indices_position(op)];
  Dims operand = operand_type(op, 0)->shape, indices = indices_value->type->shape;
  TRY(check_class(check, op->operands.at[0], CLASS_HLO, "I1"));
  // The implementation lets a scatter take any integer type, on purpose.
  TRY(op->region_count ? check_class(check, indices_value, CLASS_INT | CLASS_ARITH_INT, "I2")
                       : check_class(check, indices_value, CLASS_INT, "I2"));
  TRY(check_field_kinds(check));
  Indexing indexing = indexing_of(op);
  TRY(check_below(check, "index_vector_dim", DIMS(indexing.vector_dim), indices.count + 1,
                  labels->vector_dim));
  TRY(check_lists(check, &indexing, operand.count, indices.count));
  int covered = indexing.lists[LIST_WINDOW].count + dropped_dims(&indexing).count;
  REQUIRE(covered == operand.count, DIAG_INVALID_ATTRIBUTE, labels->rank_sum,
          "expected dimension numbers for an operand of rank %d, got them for rank %d",
          operand.count, covered);
  int64_t length = indexing.vector_dim < indices.count ? indices.at[indexing.vector_dim] : 1;
  TRY(length == DYNAMIC ||
      check_count(check, numbers_spec(op)->cases[LIST_INDEX_MAP], indexing.lists[LIST_INDEX_MAP],
                  (int)length, labels->map_size));
  return check_batching(check, &indexing, operand, indices);
}

// Evaluating

// Starts are saturated just outside any operand, so that adding an offset cannot overflow.
static Dims start_at(const Indexing *indexing, const Tensor *indices, int operand_rank,
                     Dims batch) {
  const int64_t far = 2 * (int64_t)MAX_EXTENT;
  Elem elem = indices->type->elem;
  Dims position = {0}, start = dims_filled(operand_rank, 0);
  for (int i = 0, next = 0; i < type_rank(indices->type); i++)
    dims_push(&position, i == indexing->vector_dim ? 0 : batch.at[next++]);
  const Dims *map = &indexing->lists[LIST_INDEX_MAP];
  for (int i = 0; i < map->count; i++) {
    position.at[indexing->vector_dim] = i;
    int64_t entry = lane_int(elem, *tensor_at(indices, &position));
    bool huge = entry > far || (entry < 0 && elem_is_unsigned(elem));
    start.at[map->at[i]] = huge ? far : entry < -far ? -far : entry;
  }
  return start;
}

Place indexing_place(const Indexing *indexing, const Tensor *indices, int operand_rank,
                     const Dims *element) {
  const Dims *lists = indexing->lists;
  Dims batch = dims_pick(*element, dims_complement(element->count, lists[LIST_WINDOW]));
  Dims spanned = indexing_spanned_dims(indexing, operand_rank);
  Place place = {start_at(indexing, indices, operand_rank, batch), dims_filled(operand_rank, 0)};
  for (int i = 0; i < spanned.count; i++)
    place.offset.at[spanned.at[i]] = element->at[lists[LIST_WINDOW].at[i]];
  for (int i = 0; i < lists[LIST_INDEX_BATCHING].count; i++) {
    int64_t dim = lists[LIST_INDEX_BATCHING].at[i];
    place.offset.at[lists[LIST_OPERAND_BATCHING].at[i]] =
        batch.at[dim - (dim > indexing->vector_dim)];
  }
  return place;
}

static bool comes_before(const Dims *a, const Dims *b) {
  for (int i = 0; i < a->count; i++)
    if (a->at[i] != b->at[i])
      return a->at[i] < b->at[i];
  return false;
}

static bool starts_are_sorted(const Op *op, const Tensor *indices, const Dims *last) {
  Indexing indexing = indexing_of(op);
  Dims shape = indices->type->shape, previous = {0};
  Dims batch_shape = dims_pick(shape, indexing_batch_dims(&indexing, shape.count));
  FOR_EACH_INDEX (batch, batch_shape) {
    Dims start = start_at(&indexing, indices, type_rank(operand_type(op, 0)), batch);
    for (int i = 0; last && i < start.count; i++)
      start.at[i] = start.at[i] < 0 ? 0 : start.at[i] > last->at[i] ? last->at[i] : start.at[i];
    TRY(!previous.count || !comes_before(&start, &previous));
    previous = start;
  }
  return true;
}

void eval_check_indices(Eval *eval, const Op *op, const Tensor *indices, const Tensor *windows,
                        const Dims *last) {
  eval->outcome->undecided |= tensor_worst_state(indices) != LANE_EXACT;
  // The promise is about pairs of elements that move.
  if (!op_int(op, "indices_are_sorted") || !indices->count || !windows->count)
    return;
  eval_spend(eval, indices->count);
  // StableHLO spec, `gather`: "`start_indices` are sorted", but "more formally" `full_start_index`
  // is, which is clamped. An input must keep both promises, and a pass's output either.
  bool as_given = starts_are_sorted(op, indices, NULL);
  bool as_clamped = last ? starts_are_sorted(op, indices, last) : as_given;
  if (eval->options.is_output ? !as_given && !as_clamped : !as_given || !as_clamped)
    eval_stop(eval, DIAG_UNDEFINED, "indices_are_sorted is true, but they are not");
}

// Generating

void gen_promise(Gen *gen, Op *op, const char *name, bool holds) {
  bool made = holds && gen_percent(gen, 60);
  if (made || gen_percent(gen, 30))
    op_set_attr(gen->module, op, name, attr_bool(gen->arena, made));
}

// Gives each dimension of the operand a role, and a size in the window.
static void plan_operand(Gen *gen, const Value *operand, IndexingPlan *plan) {
  Dims least = gen_least_shape(gen, operand), *lists = plan->indexing.lists;
  bool batching = gen_percent(gen, 40);
  for (int i = 0; i < least.count; i++) {
    // Only a new argument can match a dynamic size, and only that of another argument.
    bool can_match =
        operand->type->shape.at[i] != DYNAMIC || (!operand->op && gen->place.open_function);
    int64_t size = least.at[i] > 0;
    if (batching && can_match && lists[LIST_OPERAND_BATCHING].count + 1 < least.count &&
        gen_percent(gen, 50))
      dims_push(&lists[LIST_OPERAND_BATCHING], i);
    else if (size && gen_percent(gen, 50))
      dims_push(&lists[LIST_COLLAPSED], i);
    else
      size = gen_part_size(gen, least.at[i]);
    dims_push(&plan->sizes, size);
  }
  Dims unpaired = dims_complement(least.count, lists[LIST_OPERAND_BATCHING]);
  int length = gen_between(gen, !gen_has(gen, FEATURE_EMPTY), unpaired.count);
  lists[LIST_INDEX_MAP] =
      lists[LIST_COLLAPSED].count && gen_percent(gen, 40)
          ? lists[LIST_COLLAPSED]
          : dims_pick(unpaired, gen_subset(gen, unpaired.count, length, gen_percent(gen, 60)));
}

// Whole slices of one dimension, as `take` and an embedding read them.
static void plan_rows(Gen *gen, const Value *operand, IndexingPlan *plan) {
  plan->sizes = gen_least_shape(gen, operand);
  int dim = gen_percent(gen, 70) ? 0 : gen_below(gen, plan->sizes.count);
  plan->sizes.at[dim] = 1;
  plan->indexing.lists[LIST_COLLAPSED] = plan->indexing.lists[LIST_INDEX_MAP] = DIMS(dim);
}

// Lays out the indices and the windows, and returns the shape of the indices.
static Dims plan_indices(Gen *gen, const Value *operand, Indexing *indexing) {
  Dims *lists = indexing->lists;
  Dims batch = dims_pick(operand->type->shape, lists[LIST_OPERAND_BATCHING]);
  int paired = batch.count, length = lists[LIST_INDEX_MAP].count;
  for (int i = gen_percent(gen, 65) ? 1 : gen_below(gen, 3); i > 0; i--) {
    bool dynamic =
        gen_has(gen, FEATURE_DYNAMIC) && gen->place.open_function && gen_percent(gen, 25);
    dims_push(&batch, dynamic ? DYNAMIC : gen_size(gen, true));
  }
  bool plain = gen_percent(gen, 50), implicit = length == 1 && gen_percent(gen, 35);
  Dims order = plain ? dims_range(0, batch.count) : gen_permutation(gen, batch.count);
  int vector_dim = plain || implicit ? batch.count : gen_between(gen, 0, batch.count);
  indexing->vector_dim = vector_dim;
  for (int i = 0; i < paired; i++) {
    int dim = dims_find(order, i);
    dims_push(&lists[LIST_INDEX_BATCHING], dim + (dim >= vector_dim));
  }
  int spanned = indexing_spanned_dims(indexing, type_rank(operand->type)).count;
  lists[LIST_WINDOW] = plain ? dims_range(batch.count, batch.count + spanned)
                             : gen_subset(gen, batch.count + spanned, spanned, true);
  batch = dims_pick(batch, order);
  if (implicit)
    return batch;
  Dims before = dims_concat(dims_slice(batch, 0, vector_dim), DIMS(length));
  return dims_concat(before, dims_slice(batch, vector_dim, batch.count));
}

// `last` is the last start in range for each entry of a vector. With a `step`, no entry decreases
// from one vector to the next, which is sorted however the order is read.
static Value *gen_constant_indices(Gen *gen, const Type *type, const Indexing *indexing, Dims last,
                                   const int *step) {
  Tensor *tensor = tensor_new(gen->arena, type);
  Dims batch_dims = indexing_batch_dims(indexing, type_rank(type));
  Dims batch_shape = dims_pick(type->shape, batch_dims);
  int first = gen_below(gen, 2);
  FOR_EACH_INDEX (index, type->shape) {
    int64_t end = last.at[indexing->vector_dim < index.count ? index.at[indexing->vector_dim] : 0];
    Dims batch = dims_pick(index, batch_dims);
    int64_t start = step ? first + *step * index_offset(&batch_shape, &batch) : 0;
    *tensor_at(tensor, &index) = step ? lane_from_int(type->elem, start < end ? start : end)
                                      : gen_start_lane(gen, type->elem, end);
  }
  return gen_constant(gen, attr_from_tensor(gen->arena, tensor));
}

static Value *gen_iota_indices(Gen *gen, const Type *type) {
  Op *iota = build_start(&gen->place.builder, "stablehlo.iota", (Values){0});
  op_set_int(gen->module, iota, "iota_dimension", gen_below(gen, type_rank(type)));
  return build_finish(&gen->place.builder, iota, type);
}

IndexingPlan gen_indexing_like(Gen *gen, Op *op, const Op *earlier) {
  int position = indices_position(earlier), rank = type_rank(operand_type(earlier, 0));
  IndexingPlan plan = {indexing_of(earlier), dims_filled(rank, 1), earlier->operands.at[position]};
  const Type *windows =
      earlier->region_count ? operand_type(earlier, position + 1) : result_type(earlier, 0);
  Dims spanned = indexing_spanned_dims(&plan.indexing, rank);
  for (int i = 0; i < spanned.count; i++)
    plan.sizes.at[spanned.at[i]] = windows->shape.at[plan.indexing.lists[LIST_WINDOW].at[i]];
  set_indexing(gen->module, op, &plan.indexing);
  gen_promise(gen, op, "indices_are_sorted", op_int(earlier, "indices_are_sorted"));
  return plan;
}

IndexingPlan gen_indexing(Gen *gen, Op *op, const Value *operand) {
  if (op_is(operand->op, "stablehlo.scatter") && !op_has_dynamic_type(operand->op) &&
      gen_percent(gen, 50))
    return gen_indexing_like(gen, op, operand->op);
  IndexingPlan plan = {0};
  if (!dims_contain(gen_least_shape(gen, operand), 0) && gen_percent(gen, 25))
    plan_rows(gen, operand, &plan);
  else
    plan_operand(gen, operand, &plan);
  Dims shape = plan_indices(gen, operand, &plan.indexing), last = gen_least_shape(gen, operand);
  for (int i = 0; i < last.count; i++)
    last.at[i] -= plan.sizes.at[i];
  last = dims_pick(last, plan.indexing.lists[LIST_INDEX_MAP]);
  const Type *type = type_tensor(gen->arena, gen_index_elem(gen, last), shape);
  bool sorted = false;
  if (!type_is_static(type) || dims_product(shape) > MAX_GEN_LANES) {
    plan.indices = gen_leaf(gen, type);
  } else if (gen_percent(gen, 25)) {
    plan.indices = gen_value(gen, type);
  } else if (shape.count && gen_percent(gen, 15)) {
    plan.indices = gen_iota_indices(gen, type);
  } else {
    int step = gen_percent(gen, 60) ? 1 : gen_below(gen, 3);
    sorted = gen_percent(gen, 40);
    plan.indices = gen_constant_indices(gen, type, &plan.indexing, last, sorted ? &step : NULL);
  }
  set_indexing(gen->module, op, &plan.indexing);
  gen_promise(gen, op, "indices_are_sorted", sorted);
  return plan;
}

// Rewriting

bool batch_indexing(Builder *builder, Op *op, Dims batch) {
  Indexing indexing = indexing_of(op);
  for (int i = 0; i < LIST_COUNT; i++) {
    bool pairs = i == LIST_OPERAND_BATCHING || i == LIST_INDEX_BATCHING;
    indexing.lists[i] = dims_concat(dims_range(0, pairs ? batch.count : 0),
                                    dims_shifted(indexing.lists[i], batch.count));
  }
  indexing.vector_dim += batch.count;
  set_indexing(builder->module, op, &indexing);
  op_set_attr(builder->module, op, "indices_are_sorted", NULL);
  return true;
}

Version since_indexing(const Op *op) {
  return indexing_of(op).lists[LIST_OPERAND_BATCHING].count ? VERSION(1, 1, 0) : 0;
}

// `shape` as a value, where its dynamic sizes are those of the same dimensions of `tensor`.
static Value *build_shape_like(Builder *builder, Dims shape, Value *tensor) {
  Dims sources = {0};
  for (int i = 0; i < shape.count; i++)
    dims_push(&sources, shape.at[i] == DYNAMIC ? i : -1);
  return build_extents(builder, shape, tensor, sources);
}

// The indices with an explicit vector dimension, in a type that holds any batching index.
static Value *build_wide_vectors(Builder *builder, Value *indices, const Indexing *indexing) {
  const Type *type = indices->type;
  if (type->elem.width < 32)
    indices = build_op(builder, "stablehlo.convert", VALUES(indices),
                       type_with_elem(builder->arena, type, ELEM_I(32)));
  if (indexing->vector_dim < type_rank(type))
    return indices;
  Dims shape = dims_concat(type->shape, DIMS(1));
  if (type_is_static(type))
    return build_reshape(builder, indices, shape);
  return build_op(builder, "stablehlo.dynamic_reshape",
                  VALUES(indices, build_shape_like(builder, shape, indices)),
                  type_with_shape(builder->arena, indices->type, shape));
}

static Value *build_batching_iota(Builder *builder, Value *vectors, int64_t vector_dim,
                                  int64_t dim) {
  Dims shape = vectors->type->shape;
  shape.at[vector_dim] = 1;
  Op *iota = dims_contain(shape, DYNAMIC)
                 ? build_start(builder, "stablehlo.dynamic_iota",
                               VALUES(build_shape_like(builder, shape, vectors)))
                 : build_start(builder, "stablehlo.iota", (Values){0});
  op_set_int(builder->module, iota, "iota_dimension", dim);
  return build_finish(builder, iota, type_with_shape(builder->arena, vectors->type, shape));
}

// Each batching dimension becomes a collapsed one, indexed by an iota.
void expand_indexing(Builder *builder, Op *op) {
  Indexing indexing = indexing_of(op);
  Dims *lists = indexing.lists;
  Value *indices = op->operands.at[indices_position(op)];
  if (!elem_in(indices->type->elem, CLASS_HLO))
    return; // no StableHLO op can convert or extend these
  Value *vectors = build_wide_vectors(builder, indices, &indexing);
  Values pieces = {0};
  for (int i = 0; i < lists[LIST_INDEX_BATCHING].count; i++)
    values_push(builder->arena, &pieces,
                build_batching_iota(builder, vectors, indexing.vector_dim,
                                    lists[LIST_INDEX_BATCHING].at[i]));
  values_push(builder->arena, &pieces, vectors);
  Op *concatenate = build_start(builder, "stablehlo.concatenate", pieces);
  op_set_int(builder->module, concatenate, "dimension", indexing.vector_dim);

  int rank = type_rank(operand_type(op, 0));
  lists[LIST_INDEX_MAP] = dims_concat(lists[LIST_OPERAND_BATCHING], lists[LIST_INDEX_MAP]);
  lists[LIST_COLLAPSED] = dims_complement(rank, indexing_spanned_dims(&indexing, rank));
  lists[LIST_OPERAND_BATCHING] = lists[LIST_INDEX_BATCHING] = (Dims){0};
  Cloner cloner = cloner_new(builder->module, builder->module);
  Op *copy = clone_op(&cloner, op);
  copy->operands.at[indices_position(op)] = build_finish(builder, concatenate, NULL);
  set_indexing(builder->module, copy, &indexing);
  op_set_attr(builder->module, copy, "indices_are_sorted", NULL);
  op_insert(builder->block, builder->before, copy);
  op_replace(op, copy->results);
}
