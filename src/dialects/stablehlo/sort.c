// Ops that put the rows of a tensor in order.
#include "dialects/stablehlo/values.h"

#include <math.h>

// Proving a comparator to be an order takes a call for each pair.
enum { MAX_PROVEN_ROW = 32 };

// The lanes along one dimension, at the same place in each input.
typedef struct Row {
  Eval *eval;
  const Op *op;
  const Tensor *const *in;
  bool (*precedes)(struct Row *row, int64_t a, int64_t b);
  int64_t first, stride, size;
  int64_t *order, *scratch; // positions in the row
  Lane *args;               // for the comparator
  bool undecided;           // another compiler may find any order
} Row;

static Lane row_lane(const Row *row, int input, int64_t position) {
  return row->in[input]->lanes[row->first + position * row->stride];
}

static void merge_sort(Row *row, int64_t start, int64_t end) {
  if (end - start < 2)
    return;
  int64_t middle = start + (end - start) / 2, left = start, right = middle;
  merge_sort(row, start, middle);
  merge_sort(row, middle, end);
  eval_spend(row->eval, end - start);
  for (int64_t i = start; i < end; i++) {
    bool from_right =
        left == middle || (right < end && row->precedes(row, row->order[right], row->order[left]));
    row->scratch[i] = row->order[from_right ? right++ : left++];
  }
  memcpy(row->order + start, row->scratch + start, (size_t)(end - start) * sizeof *row->order);
}

// For inputs that have lanes.
static Row rows_along(Eval *eval, const Op *op, const Tensor *const *in, int dim) {
  Dims shape = in[0]->type->shape;
  Row row = {eval, op, in, .stride = dims_product(dims_slice(shape, dim + 1, shape.count)),
             .size = shape.at[dim]};
  row.order = NEW_ARRAY(eval->arena, int64_t, row.size);
  row.scratch = NEW_ARRAY(eval->arena, int64_t, row.size);
  row.args = NEW_ARRAY(eval->arena, Lane, 2 * op->operands.count);
  return row;
}

// Moves to the row of that number, and sorts it stably.
static void sort_row(Row *row, int64_t number) {
  row->first = number / row->stride * row->stride * row->size + number % row->stride;
  row->undecided = false;
  for (int64_t i = 0; i < row->size; i++)
    row->order[i] = i;
  merge_sort(row, 0, row->size);
}

// sort

static int64_t sort_dimension(const Op *op) {
  return op_attr(op, "dimension") ? op_int(op, "dimension") : -1;
}

static bool shape_sort(Check *check, const Op *op) {
  REQUIRE(op->operands.count > 0, DIAG_OPERAND_COUNT, "C1", "expected at least 1 operand, got 0");
  TRY(check_hlo_values(check, op->operands, TYPE_TENSOR, "I1"));
  const Type *common;
  TRY(check_one_shape(check, op->operands, "C3", &common));
  int64_t dimension = sort_dimension(op), rank = type_rank(common);
  REQUIRE(dimension >= -rank && dimension < rank, DIAG_INDEX_OUT_OF_BOUNDS, "C4",
          "dimension: expected a value in [%" PRId64 ", %" PRId64 "), got %" PRId64, -rank, rank,
          dimension);
  Types args = {0};
  for (int i = 0; i < 2 * op->operands.count; i++)
    types_push(check->arena, &args,
               type_tensor(check->arena, operand_type(op, i / 2)->elem, (Dims){0}));
  const Type *verdict = type_tensor(check->arena, ELEM_BOOL, (Dims){0});
  TRY(check_region(check, 0, args, (Types){&verdict, 1}, "C5"));
  TRY(check_results(check, values_types(check->arena, op->operands), "C2"));
  for (int i = 0; i < op->results.count; i++)
    TRY(check_shape(check, op->results.at[i], common->shape, "C3"));
  return true;
}

static Value *generate_key_test(Gen *gen, Values args, int key, const char *direction) {
  Value *lhs = args.at[2 * (ptrdiff_t)key], *rhs = args.at[2 * key + 1];
  bool total = lhs->type->elem.kind == ELEM_FLOAT && gen_percent(gen, 60);
  bool swapped = gen_percent(gen, 15);
  return build_comparison(&gen->place.builder, direction, total ? "TOTALORDER" : NULL,
                          swapped ? rhs : lhs, swapped ? lhs : rhs);
}

// Orders by one input, and at times breaks ties by the next.
static void generate_comparator(Gen *gen, Op *op) {
  static const char *const directions[] = {"LT", "GT", "LT", "GT", "LT", "GT", "LT", "GE"};
  Types types = {0};
  for (int i = 0; i < 2 * op->operands.count; i++)
    types_push(gen->arena, &types,
               type_tensor(gen->arena, operand_type(op, i / 2)->elem, (Dims){0}));
  GenPlace outer = gen_enter_region(gen, op, types, true);
  Builder *builder = &gen->place.builder;
  Values args = builder->block->args;
  int key = gen_percent(gen, 20) ? gen_below(gen, op->operands.count) : 0;
  Value *less = generate_key_test(gen, args, key, CHOOSE(gen->choices, directions));
  if (key + 1 < op->operands.count && gen_percent(gen, 30)) {
    Value *tied = generate_key_test(gen, args, key, "EQ");
    Value *next = generate_key_test(gen, args, key + 1, "LT");
    next = build_op(builder, "stablehlo.and", VALUES(tied, next), less->type);
    less = build_op(builder, "stablehlo.or", VALUES(less, next), less->type);
  }
  gen_leave_region(gen, outer, VALUES(less));
}

static bool generate_sort(Gen *gen, Op *op) {
  const Type *type = gen_operand(gen, op, (Want){.min_rank = 1})->type;
  for (int i = gen_percent(gen, 45) ? gen_between(gen, 1, 2) : 0; i > 0; i--)
    gen_operand_of(gen, op, type_with_elem(gen->arena, type, gen_elem(gen, op->row->classes)));
  if (gen_percent(gen, 85))
    op_set_int(gen->module, op, "dimension",
               gen_below(gen, type_rank(type)) - (gen_percent(gen, 30) ? type_rank(type) : 0));
  gen_optional_flag(gen, op, "is_stable", 65);
  generate_comparator(gen, op);
  gen_inferred_results(gen, op, op->operands.count);
  return true;
}

static bool comparator_holds(Row *row, int64_t a, int64_t b) {
  Lane verdict;
  for (int i = 0; i < 2 * row->op->operands.count; i++)
    row->args[i] = row_lane(row, i / 2, i % 2 ? b : a);
  eval_region_on_lanes(row->eval, row->op, 0, row->args, &verdict);
  row->undecided |= verdict.state != LANE_EXACT;
  return verdict.bits;
}

// Numbers the runs of tied elements of a sorted row. StableHLO spec, sort: the comparator is
// expected to be a "less than", so one that disagrees with those numbers leaves the order open.
static void number_ties(Row *row, int64_t *run) {
  row->undecided |= row->size > MAX_PROVEN_ROW;
  for (int64_t i = 1; i < row->size && !row->undecided; i++)
    run[i] = run[i - 1] + comparator_holds(row, row->order[i - 1], row->order[i]);
  for (int64_t i = 0; i < row->size && !row->undecided; i++)
    for (int64_t j = 0; j < row->size; j++)
      if (comparator_holds(row, row->order[i], row->order[j]) != (run[i] < run[j]))
        row->undecided = true;
}

// Only a stable sort says which of the tied elements comes to this place.
static LaneState state_among_ties(const Row *row, const int64_t *run, int input, int64_t place) {
  Lane lane = row_lane(row, input, row->order[place]);
  for (int64_t i = 0; i < row->size; i++) {
    Lane other = row_lane(row, input, row->order[i]);
    if (run[i] == run[place])
      lane =
          lane_degrade(lane, other.bits == lane.bits && other.imag == lane.imag ? other.state
                                                                                : LANE_UNSPECIFIED);
  }
  return lane.state;
}

static void evaluate_sort(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  for (int i = 0; i < op->results.count; i++)
    eval_result(eval, op, i, out);
  if (!in[0]->count)
    return;
  int rank = type_rank(in[0]->type);
  bool stable = op_flag(op, "is_stable");
  Row row = rows_along(eval, op, in, (int)(sort_dimension(op) + rank) % rank);
  row.precedes = comparator_holds;
  int64_t run[MAX_PROVEN_ROW] = {0};
  for (int64_t number = 0; number < in[0]->count / row.size; number++) {
    sort_row(&row, number);
    number_ties(&row, run);
    for (int input = 0; input < op->results.count; input++) {
      for (int64_t place = 0; place < row.size; place++) {
        LaneState state = row.undecided ? LANE_UNSPECIFIED
                          : stable      ? LANE_EXACT
                                        : state_among_ties(&row, run, input, place);
        out[input]->lanes[row.first + place * row.stride] =
            lane_degrade(row_lane(&row, input, row.order[place]), state);
      }
    }
  }
}

static bool batch_sort(Builder *builder, Op *op, Dims batch) {
  if (sort_dimension(op) >= 0)
    op_set_int(builder->module, op, "dimension", sort_dimension(op) + batch.count);
  return true;
}

static Value *reify_like_first_operand(Builder *builder, const Op *op, int result, int dim) {
  (void)result;
  return build_size(builder, op->operands.at[0], dim);
}

// top_k

static bool shape_top_k(Check *check, const Op *op) {
  const Value *operand = op->operands.at[0];
  int last = type_rank(operand->type) - 1;
  int64_t k = op_int(op, "k");
  TRY(check_class(check, operand, CLASS_HLO, NULL));
  TRY(check_at_least(check, "k", DIMS(k), 0, NULL));
  REQUIRE(last >= 0, DIAG_SHAPE, NULL, "%s: expected a rank of at least 1, got %s",
          check_value_text(check, operand), TYPE_TEXT(operand->type));
  Dims shape = operand->type->shape;
  REQUIRE(shape.at[last] == DYNAMIC || shape.at[last] >= k, DIAG_SHAPE, NULL,
          "%s: expected a last dimension of at least %" PRId64 ", got %" PRId64,
          check_value_text(check, operand), k, shape.at[last]);
  shape.at[last] = k;
  const Type *values =
      type_with_bounds(check->arena, type_with_shape(check->arena, operand->type, shape),
                       type_bounds(operand->type));
  return check_result(check, 0, values, NULL) &&
         check_result(check, 1, type_with_elem(check->arena, values, ELEM_I(32)), NULL);
}

static bool generate_top_k(Gen *gen, Op *op) {
  Dims shape = gen_operand(gen, op, (Want){.min_rank = 1})->type->shape;
  int64_t size = shape.at[shape.count - 1] == DYNAMIC ? 1 : shape.at[shape.count - 1];
  bool none = size == 0 || (gen_has(gen, FEATURE_EMPTY) && gen_percent(gen, 20));
  op_set_int(gen->module, op, "k", none ? 0 : gen_between(gen, 1, size));
  return true;
}

// -NaN, -infinity, ..., -0, +0, ..., +infinity, +NaN as increasing numbers.
static uint64_t total_order_key(Elem elem, Lane lane) {
  uint64_t sign = (uint64_t)1 << (elem.width - 1);
  if (elem_is_integer(elem))
    return elem_is_unsigned(elem) ? lane.bits : lane.bits ^ sign;
  if (float_info(elem.format)->specials == SPECIALS_POWERS)
    return lane.bits;
  return lane.bits & sign ? ~lane.bits & width_mask(elem.width) : lane.bits | sign;
}

// CHLO does not say which is larger of NaNs, of the two zeros, or of complex numbers.
static bool is_larger(Row *row, int64_t a, int64_t b) {
  Elem elem = row->in[0]->type->elem;
  Lane x = row_lane(row, 0, a), y = row_lane(row, 0, b);
  row->undecided |= x.state != LANE_EXACT || y.state != LANE_EXACT || elem.kind == ELEM_COMPLEX;
  if (x.bits == y.bits)
    row->undecided |= !op_flag(row->op, "is_stable") && op_attr(row->op, "is_stable");
  if (elem.kind == ELEM_FLOAT) {
    double u = lane_real(elem, x), v = lane_real(elem, y);
    row->undecided |= isnan(u) || isnan(v) || (u == v && x.bits != y.bits);
  }
  return total_order_key(elem, x) > total_order_key(elem, y);
}

static void evaluate_top_k(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensor *values = eval_result(eval, op, 0, out), *indices = eval_result(eval, op, 1, out);
  if (!values->count)
    return;
  int64_t k = op_int(op, "k");
  Row row = rows_along(eval, op, in, type_rank(in[0]->type) - 1);
  row.precedes = is_larger;
  for (int64_t number = 0; number < values->count / k; number++) {
    sort_row(&row, number);
    LaneState state = row.undecided ? LANE_UNSPECIFIED : LANE_EXACT;
    for (int64_t i = 0; i < k; i++) {
      values->lanes[number * k + i] = lane_degrade(row_lane(&row, 0, row.order[i]), state);
      indices->lanes[number * k + i] = (Lane){(uint64_t)row.order[i], .state = state};
    }
  }
}

static bool batch_top_k(Builder *builder, Op *op, Dims batch) {
  (void)builder, (void)op, (void)batch;
  return true;
}

static Value *reify_top_k(Builder *builder, const Op *op, int result, int dim) {
  return dim == type_rank(operand_type(op, 0)) - 1
             ? build_index(builder, op_int(op, "k"))
             : reify_like_first_operand(builder, op, result, dim);
}

enum { CLASS_ORDERED = CLASS_BOOL | CLASS_INT | CLASS_FLOAT };

static const OpRow rows[] = {
    {HLO_ROW("stablehlo.sort"), .traits = OP_MOVES_DATA, .operands = AT_LEAST(0),
     .results = AT_LEAST(0), .regions = 1, .terminator = "stablehlo.return",
     .attrs = ATTRS({"dimension", SPEC_INT, OPTIONAL}, {"is_stable", SPEC_BOOL, OPTIONAL}),
     .classes = CLASS_ORDERED, .shape = shape_sort, .generate = generate_sort, .weight = 15,
     .evaluate = evaluate_sort, .batch = batch_sort, .reify = reify_like_first_operand},
    {HLO_ROW("chlo.top_k"), .traits = OP_TRACKS_LANES, .operands = 1, .results = 2,
     .attrs = ATTRS({"k", SPEC_INT}, {"is_stable", SPEC_BOOL, OPTIONAL}), .classes = CLASS_ORDERED,
     .syntax = "({%}, k = {$k}{if}, is_stable = {$is_stable}{end}){attrs} : {type0} -> ({results})",
     .shape = shape_top_k, .generate = generate_top_k, .weight = 6, .evaluate = evaluate_top_k,
     .batch = batch_top_k, .reify = reify_top_k},
};

DEFINE_FAMILY(hlo_sort);
