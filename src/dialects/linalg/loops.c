#include "dialects/linalg/loops.h"

#include "dialects/common/reordering.h"
#include "eval/memory.h"

Types element_types(Arena *arena, Values values) {
  Types types = {0};
  for (int i = 0; i < values.count; i++) {
    const Type *type = values.at[i]->type;
    types_push(arena, &types,
               type->kind & (TYPE_TENSOR | TYPE_MEMREF) ? type_scalar(arena, type->elem) : type);
  }
  return types;
}

// The body yields an element for each. An op that has no body yet has one destination.
int destination_count(const Op *op) {
  const Op *yield = op->region_count && op->regions[0] ? op->regions[0]->last : NULL;
  if (op->results.count || !op->operands.count)
    return op->results.count;
  return yield && op_is(yield, "linalg.yield") && yield->operands.count <= op->operands.count
             ? yield->operands.count
             : 1;
}

Dims map_identity(const Op *op, int operand) {
  return dims_range(0, type_rank(operand_type(op, operand)));
}

Dims map_elementwise(const Op *op, int operand) {
  bool is_scalar = operand_type(op, operand)->kind == TYPE_SCALAR;
  bool repeats = is_scalar && !row_attr_spec(op->row, "indexing_maps");
  return map_identity(op, repeats ? operand : op->operands.count - 1);
}

static AffineMap map_from_loops(Arena *arena, Dims loops) {
  AffineMap map = {.result_count = loops.count};
  AffineExpr *results = NEW_ARRAY(arena, AffineExpr, loops.count);
  for (int i = 0; i < loops.count; i++) {
    results[i] = (AffineExpr){AFFINE_DIM, loops.at[i]};
    map.results[i] = &results[i];
    map.dim_count = loops.at[i] < map.dim_count ? map.dim_count : (int)loops.at[i] + 1;
  }
  return map;
}

const AffineMap *op_maps(Arena *arena, const Op *op) {
  const Attr *list = row_attr_spec(op->row, "indexing_maps") ? op_attr(op, "indexing_maps") : NULL;
  int count = op->operands.count, loop_count = 0;
  if (list && (list->kind != ATTR_LIST || list->count != count))
    return NULL;
  AffineMap *maps = NEW_ARRAY(arena, AffineMap, count);
  for (int i = 0; i < count; i++) {
    if (i == 0 && op_structured(op)->image_map)
      maps[i] = op_structured(op)->image_map(arena, op);
    else if (!list)
      maps[i] = map_from_loops(arena, op_structured(op)->map(op, i));
    else if (!affine_map_parse(arena, list->items[i], &maps[i]) || maps[i].symbol_count ||
             maps[i].dim_count != maps[0].dim_count)
      return NULL;
    loop_count = maps[i].dim_count > loop_count ? maps[i].dim_count : loop_count;
  }
  for (int i = 0; i < count; i++)
    maps[i].dim_count = loop_count;
  return maps;
}

int count_loops(Arena *arena, const Op *op) {
  if (!op || !op->row || op->row->evaluate != evaluate_loops || !op->operands.count)
    return -1;
  const AffineMap *maps = op_maps(arena, op);
  return maps ? maps[0].dim_count : -1;
}

bool check_destinations(Check *check, const Op *op) {
  REQUIRE(destination_count(op) == 1 || op_is(op, "linalg.generic") || op_is(op, "linalg.reduce"),
          DIAG_OPERAND_COUNT, NULL, "expected 1 destination, got %d", destination_count(op));
  REQUIRE(input_count(op) >= 0, DIAG_OPERAND_COUNT, NULL,
          "expected a destination for each of %d results, got %d operands", op->results.count,
          op->operands.count);
  for (int i = 0; i < op->operands.count; i++) {
    const Value *operand = op->operands.at[i];
    int result = i - input_count(op);
    unsigned kinds = op->results.count ? TYPE_TENSOR : TYPE_MEMREF;
    TRY(check_kind(check, operand, result < 0 ? TYPE_SCALAR | TYPE_TENSOR | TYPE_MEMREF : kinds,
                   NULL));
    REQUIRE(!memref_form(operand->type)->vector && !memref_form(operand->type)->is_unranked,
            DIAG_UNSUPPORTED, NULL, "hlofuzz knows this op on ranked memrefs of scalars only");
    TRY(result < 0 || !op->results.count || check_result_exactly(check, result, operand->type));
  }
  return true;
}

enum { UNSIZED = -1 };

// Upstream compares the sizes of most ops only where all are static and none is 0.
static DiagKind size_error(const Check *check, DiagKind kind) {
  const Op *op = check->op;
  for (int i = 0; i < op->operands.count && !op_structured(op)->exact_shapes; i++)
    if (!type_is_static(operand_type(op, i)) || dims_contain(operand_type(op, i)->shape, 0))
      return tolerated_mismatch(check);
  return kind;
}

// Narrows the size of each loop by the dimensions that it indexes directly.
static bool check_loop_sizes(Check *check, const Value *operand, Dims map, Dims *loops) {
  TRY(check_rank(check, operand, map.count, NULL));
  for (int i = 0; i < map.count; i++) {
    if (map.at[i] < 0)
      continue;
    int64_t *loop = &loops->at[map.at[i]], size = operand->type->shape.at[i];
    bool fits =
        op_structured(check->op)->exact_shapes ? *loop == size : size_compatible(*loop, size);
    REQUIRE(*loop == UNSIZED || fits, size_error(check, DIAG_SHAPE), NULL,
            "dimension %d of %s: expected the size %s, got %s", i, check_value_text(check, operand),
            DIMS_TEXT(DIMS(*loop)), DIMS_TEXT(DIMS(size)));
    *loop = *loop == UNSIZED ? size : size_merge(*loop, size);
  }
  return true;
}

// As upstream, this looks at the first and the last iteration only.
static bool check_reach(Check *check, const Value *operand, const AffineMap *map, Dims loops) {
  const Dims corners[] = {dims_filled(loops.count, 0), dims_shifted(loops, -1)};
  for (int corner = 0; corner < COUNT_OF(corners); corner++) {
    Dims index;
    REQUIRE(affine_map_evaluate(map, corners[corner].at, &index), DIAG_UNSUPPORTED, NULL,
            "cannot evaluate the map of %s", check_value_text(check, operand));
    for (int i = 0; i < index.count; i++) {
      int64_t size = operand->type->shape.at[i];
      REQUIRE(size == DYNAMIC || (index.at[i] >= 0 && index.at[i] < size),
              size_error(check, DIAG_INDEX_OUT_OF_BOUNDS), NULL,
              "%s: expected indices within %s, got %s", check_value_text(check, operand),
              TYPE_TEXT(operand->type), DIMS_TEXT(index));
    }
  }
  return true;
}

static bool check_body_types(Check *check, const Op *op) {
  Types args = element_types(check->arena, op->operands);
  // Before MLIR 22, the body of a map has no argument for the destination.
  args.count -= op_is(op, "linalg.map") && op->regions[0]->args.count == args.count - 1;
  return check_region(
      check, 0, args,
      element_types(check->arena, values_slice(op->operands, input_count(op), op->operands.count)),
      NULL);
}

bool check_loops(Check *check, const Op *op) {
  TRY(check_destinations(check, op) && check_body_types(check, op));
  const AffineMap *maps = op_maps(check->arena, op);
  REQUIRE(maps, DIAG_INVALID_ATTRIBUTE, NULL,
          "indexing_maps: expected %d maps of the same dimensions and no symbols, got %s",
          op->operands.count, attr_text(check->arena, op_attr(op, "indexing_maps")));
  Dims loops = dims_filled(maps[0].dim_count, UNSIZED);
  for (int i = 0; i < op->operands.count; i++)
    TRY(check_loop_sizes(check, op->operands.at[i], affine_map_dims(&maps[i]), &loops));
  REQUIRE(!dims_contain(loops, UNSIZED), DIAG_INVALID_ATTRIBUTE, NULL,
          "indexing_maps: expected d%d as a result of some map", dims_find(loops, UNSIZED));
  for (int i = 0; i < op->operands.count && !count_dynamic(loops) && !dims_contain(loops, 0); i++)
    TRY(check_reach(check, op->operands.at[i], &maps[i], loops));
  return true;
}

static Dims eval_loop_sizes(const Op *op, const AffineMap *maps, const Tensor *const *in) {
  Dims loops = dims_filled(maps[0].dim_count, 0);
  for (int i = 0; i < op->operands.count; i++) {
    Dims map = affine_map_dims(&maps[i]);
    for (int j = 0; j < map.count; j++)
      if (map.at[j] >= 0)
        loops.at[map.at[j]] = in[i]->type->shape.at[j];
  }
  return loops;
}

static int count_uses_in(const Block *block, const Value *value) {
  int count = 0;
  FOR_EACH_OP (op, block) {
    for (int i = 0; i < op->operands.count; i++)
      count += op->operands.at[i] == value;
    FOR_EACH_BLOCK (nested, op)
      count += count_uses_in(nested, value);
  }
  return count;
}

// Iterations may run in any order, so an element that several of them write is only as well
// defined as its combiner is associative and commutative.
static LaneState state_after_reordering(const Op *op, int result) {
  const Block *body = op->regions[0];
  if (body->args.count != op->operands.count)
    return LANE_UNSPECIFIED;
  const Value *sum = body->args.at[input_count(op) + result];
  const Op *combiner = body->last->operands.at[result]->op;
  if (!combiner || combiner->operands.count != 2 || count_uses_in(body, sum) != 1 ||
      (combiner->operands.at[0] != sum && combiner->operands.at[1] != sum))
    return LANE_UNSPECIFIED;
  if (op_is_order_free(combiner))
    return LANE_EXACT;
  return op_is(combiner, "arith.addf") || op_is(combiner, "arith.mulf") ? LANE_INEXACT
                                                                        : LANE_UNSPECIFIED;
}

// What the order of the reduction loops leaves of one result.
typedef struct {
  LaneState state;
  const Op *combiner; // of a floating-point sum or product, or else NULL
  const Value *term;  // its other operand
  Reordering *orders; // for each lane
} Reduced;

static Reduced start_reduction(Eval *eval, const Op *op, int result, const AffineMap *map,
                               Dims loops, int64_t lanes) {
  Dims reduced = dims_pick(loops, dims_complement(loops.count, affine_map_dims(map)));
  LaneState state = reduced.count ? state_after_reordering(op, result) : LANE_EXACT;
  // One term has no order. A sum of one still counts, as a tiled contraction pads it with zeros.
  if (dims_product(reduced) == 1 && state == LANE_UNSPECIFIED)
    state = LANE_EXACT;
  if (state != LANE_INEXACT)
    return (Reduced){state};
  const Block *body = op->regions[0];
  const Op *combiner = body->last->operands.at[result]->op;
  bool sum_is_first = combiner->operands.at[0] == body->args.at[input_count(op) + result];
  return (Reduced){state, combiner, combiner->operands.at[sum_is_first],
                   NEW_ARRAY(eval->arena, Reordering, lanes)};
}

static void reduce_into(const Eval *eval, const Reduced *reduced, Tensor *result, Lane *total,
                        Lane yielded) {
  if (reduced->combiner) {
    Reordering *order = &reduced->orders[total - result->lanes];
    Elem elem = result->type->elem;
    const Op *product = reduced->term->op;
    // A sum of products is a contraction, which upstream lowers to `vector.fma`.
    if (op_is(reduced->combiner, "arith.addf") && op_is(product, "arith.mulf")) {
      if (!order->terms)
        reordering_add(order, elem, *total);
      reordering_add_product(order, elem, eval_value(eval, product->operands.at[0])->lanes[0],
                             eval_value(eval, product->operands.at[1])->lanes[0]);
    } else {
      reordering_combine(order, op_is(reduced->combiner, "arith.mulf"), elem, *total,
                         eval_value(eval, reduced->term)->lanes[0]);
    }
    yielded = reordering_bound(order, elem, yielded);
  }
  *total = yielded;
}

static void finish_reduction(const Reduced *reduced, Tensor *result) {
  for (int64_t i = 0; i < result->count && !reduced->combiner; i++)
    result->lanes[i] = lane_degrade(result->lanes[i], reduced->state);
}

static Dims eval_index(Eval *eval, const Tensor *tensor, const AffineMap *map, const Dims *at) {
  Dims index;
  if (!affine_map_evaluate(map, at->at, &index) || !index_in_bounds(&tensor->type->shape, &index))
    eval_stop(eval, DIAG_UNDEFINED, "iteration %s is outside a %s", dims_text(eval->arena, *at),
              type_text(eval->arena, tensor->type));
  return index;
}

const Tensor *eval_loop_position(Eval *eval, const Op *op) {
  const Tensor *position =
      op && op->region_count ? map_get(&eval->made, (uintptr_t)op->regions[0]) : NULL;
  if (!position)
    eval_stop(eval, DIAG_UNSUPPORTED, "no loop is running");
  return position;
}

static bool is_buffer(const Tensor *operand) { return operand->type->kind == TYPE_MEMREF; }

// Iterations run in any order, so only an element that one of them has to itself may be both read
// and written.
static bool depends_on_order(Eval *eval, const Op *op, const AffineMap *maps,
                             const Tensor *const *in) {
  for (int i = input_count(op); i < op->operands.count && is_buffer(in[i]); i++) {
    Dims map = affine_map_dims(&maps[i]);
    for (int j = 0; j < i; j++)
      if (is_buffer(in[j]) && eval_memrefs_overlap(eval, in[i], in[j]) &&
          !(j < input_count(op) && memrefs_are_same(in[i], in[j]) &&
            dims_equal(map, affine_map_dims(&maps[j])) &&
            dims_are_permutation(map, maps[i].dim_count)))
        return true;
  }
  return false;
}

// A destination whose element the body ignores is only written, which matters for races.
static Tensor *copy_destination(Eval *eval, const Op *op, int position, const Tensor *destination) {
  const Block *body = op->regions[0];
  if (!is_buffer(destination))
    return eval_copy(eval, destination);
  eval_view(eval, destination);
  return eval->parallel && !count_uses_in(body, body->args.at[position])
             ? eval_peek(eval, destination)
             : eval_contents(eval, destination);
}

// A buffer is written at once, for the sake of its aliases. A copy of it keeps what a reduction
// needs.
void evaluate_loops(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int count = op->operands.count, inputs = input_count(op);
  if (inputs == count)
    return;
  const AffineMap *maps = op_maps(eval->arena, op);
  Dims loops = eval_loop_sizes(op, maps, in);
  eval_spend(eval, dims_product(loops));
  eval->outcome->undecided |= !eval->options.is_output && depends_on_order(eval, op, maps, in);
  Tensor **results = NEW_ARRAY(eval->arena, Tensor *, count);
  Reduced *reduced = NEW_ARRAY(eval->arena, Reduced, count);
  for (int i = inputs; i < count; i++) {
    results[i] = copy_destination(eval, op, i, in[i]);
    reduced[i] = start_reduction(eval, op, i - inputs, &maps[i], loops, results[i]->count);
  }
  Tensor *position = eval_new(eval, type_tensor(eval->arena, ELEM_IDX, DIMS(loops.count)));
  map_set(&eval->made, (uintptr_t)op->regions[0], position);
  Lane *args = NEW_ARRAY(eval->arena, Lane, count), *yielded = NEW_ARRAY(eval->arena, Lane, count);
  FOR_EACH_INDEX (at, loops) {
    for (int i = 0; i < at.count; i++)
      position->lanes[i].bits = (uint64_t)at.at[i];
    for (int i = 0; i < count; i++) {
      const Tensor *operand = i < inputs ? in[i] : results[i];
      Dims index = eval_index(eval, operand, &maps[i], &at);
      args[i] = is_buffer(operand) ? eval_load(eval, operand, &index, REACH_WITHIN)
                                   : *tensor_at(operand, &index);
    }
    eval_region_on_lanes(eval, op, 0, args, yielded);
    for (int i = inputs; i < count; i++) {
      Dims index = eval_index(eval, results[i], &maps[i], &at);
      reduce_into(eval, &reduced[i], results[i], tensor_at(results[i], &index),
                  yielded[i - inputs]);
      if (is_buffer(in[i]))
        eval_store(eval, in[i], &index, REACH_WITHIN, *tensor_at(results[i], &index));
    }
  }
  for (int i = inputs; i < count; i++) {
    finish_reduction(&reduced[i], results[i]);
    if (!is_buffer(in[i]))
      out[i - inputs] = results[i];
    else if (reduced[i].state > LANE_INEXACT)
      eval_overwrite(eval, in[i], results[i]);
  }
}

Value *reify_loops(Builder *builder, const Op *op, int result, int dim) {
  return build_size(builder, op->operands.at[input_count(op) + result], dim);
}

static void read_operand_group(Reader *reader, Op *op, const char *opening) {
  int first = op->operands.count;
  if (!try_literal(reader, opening))
    return;
  if (read_operands(reader, op)) {
    read_literal(reader, ":");
    read_match_types(reader, values_slice(op->operands, first, op->operands.count),
                     read_types(reader));
  }
  read_literal(reader, ")");
}

int read_ins_outs(Reader *reader, Op *op) {
  read_operand_group(reader, op, "ins (");
  int inputs = op->operands.count;
  read_operand_group(reader, op, "outs (");
  for (int i = inputs; i < op->operands.count; i++) {
    if (operand_type(op, i)->kind == TYPE_OPAQUE)
      read_fail(reader, DIAG_UNSUPPORTED, "hlofuzz knows %s on plain tensors and memrefs only",
                op->name);
    if (operand_type(op, i)->kind != TYPE_MEMREF)
      op_add_result(reader->module, op, operand_type(op, i));
  }
  return op->operands.count - inputs;
}

static void print_operand_group(Printer *printer, const char *opening, Values values) {
  if (!values.count)
    return;
  print_text(printer, opening);
  print_values(printer, values);
  print_text(printer, " : ");
  print_value_types(printer, values);
  print_text(printer, ")");
}

void print_ins_outs(Printer *printer, const Op *op) {
  print_operand_group(printer, " ins(", values_slice(op->operands, 0, input_count(op)));
  print_operand_group(printer, " outs(",
                      values_slice(op->operands, input_count(op), op->operands.count));
}

void read_arrow_types(Reader *reader, Op *op) {
  Types types = try_literal(reader, "->") ? read_result_types(reader) : (Types){0};
  if (types.count != op->results.count)
    read_fail(reader, DIAG_OPERAND_COUNT, "expected %d result types, got %d", op->results.count,
              types.count);
  for (int i = 0; i < types.count; i++)
    op->results.at[i]->type = types.at[i];
}

void print_arrow_types(Printer *printer, const Op *op) {
  if (!op->results.count)
    return;
  print_text(printer, " -> ");
  spell_result_types(printer->out, values_types(printer->out->arena, op->results));
}

Value *gen_loop_operand(Gen *gen, Op *op, Elem elem, const Mixed *loops, Dims map,
                        bool is_destination) {
  int loose_percent = op_structured(op)->exact_shapes ? 0 : gen_dynamic_percent(gen) / 4;
  Mixed sizes = {0};
  for (int i = 0; i < map.count; i++) {
    if (map.at[i] == AFFINE_ZERO)
      dims_push(&sizes.numbers, 1);
    else if (loops->values[map.at[i]])
      mixed_push_entry(&sizes, loops, (int)map.at[i]);
    else
      gen_push_number(gen, &sizes, loops->numbers.at[map.at[i]], loose_percent);
  }
  Value *operand = gen_sized_tensor(gen, elem, &sizes, is_destination);
  op_add_operand(gen->module, op, operand);
  if (is_destination)
    gen_result(gen, op, operand->type);
  return operand;
}
