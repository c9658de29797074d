// The loop whose rounds each write a slice of shared tensors, in any order.
#include "dialects/common/flow.h"
#include "dialects/memref/nests.h"
#include "dialects/tensor/access.h"
#include "dialects/tensor/generate.h"
#include "eval/memory.h"

enum { STARTS, ENDS, STEPS, BOUND_LISTS };

static const char *const list_names[] = {"staticLowerBound", "staticUpperBound", "staticStep"};

// The operands are the dynamic entries of each list, and then a tensor for each result.
static Dims forall_segments(const Op *op) {
  Dims sizes = {0};
  for (int list = 0; list < BOUND_LISTS; list++)
    dims_push(&sizes, count_dynamic(op_dims(op, list_names[list])));
  dims_push(&sizes, op->results.count);
  return sizes;
}

static int loop_count(const Op *op) { return op_dims(op, list_names[ENDS]).count; }

static Values shared_args(const Op *op) {
  Values args = op->regions[0]->args;
  return values_slice(args, args.count - op->results.count, args.count);
}

static Values initial_tensors(const Op *op) {
  return values_slice(op->operands, op->operands.count - op->results.count, op->operands.count);
}

// A region with an empty block, which the reader takes for no block.
static void read_in_parallel(Reader *reader, Op *op) {
  if (!read_region(reader, op, (RegionArgs){0})) {
    op->region_count--;
    op_add_region(reader->module, op);
  }
  read_attr_dict(reader, op);
}

static bool print_in_parallel(Printer *printer, const Op *op) {
  print_text(printer, " ");
  print_region(printer, op->regions[0], false);
  return print_syntax(printer, op, "{attrs}");
}

static void read_forall(Reader *reader, Op *op) {
  static const char *const openings[] = {"=", "to", "step"};
  RegionArgs args = read_counters(reader);
  bool is_normal = try_literal(reader, "in");
  for (int list = 0; list < BOUND_LISTS; list++) {
    if (!is_normal)
      read_literal(reader, openings[list]);
    op_set_dims(reader->module, op, list_names[list],
                !is_normal || list == ENDS ? read_mixed_tuple(reader, op)
                                           : dims_filled(args.count, list == STEPS));
  }
  if (try_literal(reader, "shared_outs (")) {
    read_assignments(reader, op, &args);
    read_arrow_results(reader, op);
  }
  Op *end = read_yielding_region(reader, op, args, "scf.forall.in_parallel");
  if (op_is(end, "scf.forall.in_parallel") && !end->region_count)
    op_add_region(reader->module, end);
  read_attr_dict(reader, op);
  op_set_segments(reader->module, op, forall_segments(op));
}

static bool print_forall(Printer *printer, const Op *op) {
  static const char *const openings[] = {") = ", " to ", " step "};
  print_take_attr(printer, op, SEGMENTS);
  print_text(printer, " (");
  print_values(printer, values_slice(op->regions[0]->args, 0, loop_count(op)));
  for (int list = 0, first = 0; list < BOUND_LISTS; list++) {
    Dims numbers = attr_dims(print_take_attr(printer, op, list_names[list]));
    Mixed bounds = mixed_from_operands(op, first, numbers);
    print_text(printer, openings[list]);
    print_mixed_tuple(printer, &bounds);
    first += count_dynamic(numbers);
  }
  if (op->results.count) {
    print_text(printer, " shared_outs(");
    print_assignments(printer, shared_args(op), initial_tensors(op));
    print_syntax(printer, op, ") -> ({results})");
  }
  print_text(printer, " ");
  print_region(printer, op->regions[0], false);
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_forall(Check *check, const Op *op) {
  Values args = op->regions[0]->args;
  Types results = values_types(check->arena, op->results);
  int count = loop_count(op), bounds = 0;
  for (int list = 0; list < BOUND_LISTS; list++) {
    TRY(check_count(check, list_names[list], op_dims(op, list_names[list]), count, NULL));
    bounds += count_dynamic(op_dims(op, list_names[list]));
  }
  REQUIRE(args.count == count + results.count, DIAG_OPERAND_COUNT, NULL,
          "expected %d arguments, got %d", count + results.count, args.count);
  for (int i = 0; i < results.count; i++)
    TRY(check_kind(check, op->results.at[i], TYPE_TENSOR, NULL));
  return check_operand_count(check, bounds + results.count, NULL) &&
         check_segments(check, forall_segments(op)) &&
         check_indices(check, values_slice(op->operands, 0, bounds)) &&
         check_indices(check, values_slice(args, 0, count)) &&
         check_passed(check, "initial values", initial_tensors(op), results) &&
         check_passed(check, "arguments", shared_args(op), results);
}

// The result that an insertion writes, or -1.
static int written_result(const Op *loop, const Op *insertion) {
  Values shared = shared_args(loop);
  for (int i = 0; i < shared.count && insertion->operands.count > 1; i++)
    if (shared.at[i] == insertion->operands.at[1])
      return i;
  return -1;
}

static bool shape_in_parallel(Check *check, const Op *op) {
  const Op *loop = op_parent(op);
  REQUIRE(op_is(loop, "scf.forall"), DIAG_STRUCTURE, NULL,
          "expected to end the body of scf.forall");
  FOR_EACH_OP (insertion, op->regions[0])
    REQUIRE(op_is(insertion, "tensor.parallel_insert_slice") &&
                written_result(loop, insertion) >= 0,
            insertion->row ? DIAG_STRUCTURE : DIAG_UNSUPPORTED, NULL,
            "expected only insertions into the shared tensors, got %s", insertion->name);
  return true;
}

// Adds a loop over tiles of a dimension, and makes the slice follow its counter.
static void gen_tiling(Gen *gen, Mixed *bounds, Slice *slice, int dim, int64_t size) {
  int64_t start = gen_percent(gen, 20) ? gen_below(gen, size) : 0;
  int64_t step = gen_percent(gen, 40) ? 1 : gen_between(gen, 1, size - start);
  int64_t rounds = gen_percent(gen, 8) ? 0 : (size - start) / step;
  int64_t shortfall = gen_percent(gen, 25) ? gen_below(gen, step) : 0;
  gen_push_number(gen, &bounds[STARTS], start, 15);
  gen_push_number(gen, &bounds[ENDS], start + rounds * step - (rounds ? shortfall : 0), 15);
  gen_push_number(gen, &bounds[STEPS], step, 15);
  slice->offsets.numbers.at[dim] = DYNAMIC;
  slice->sizes.numbers.at[dim] = step;
  slice->sizes.values[dim] = NULL;
}

// Most often a change to the same slice of the shared tensor, or of the one that it started as.
static Value *gen_tile(Gen *gen, Value *shared, Value *initial, const Slice *slice) {
  Mixed sizes = gen_reduced_sizes(gen, slice);
  if (gen_percent(gen, 30))
    return gen_sized_tensor(gen, shared->type->elem, &sizes, false);
  Builder *builder = &gen->place.builder;
  Op *read =
      build_start(builder, "tensor.extract_slice", VALUES(gen_percent(gen, 70) ? shared : initial));
  op_add_slice(gen->module, read, slice);
  Value *tile =
      build_finish(builder, read, type_with_shape(gen->arena, shared->type, sizes.numbers));
  values_push(gen->arena, &gen->place.pool, tile);
  gen_ops(gen, gen_between(gen, 1, 2), 0);
  return gen_newest(gen, tile->type);
}

static bool generate_forall(Gen *gen, Op *op) {
  Value *initial = gen_tensor(gen, (Want){.min_rank = 1, .nonempty = true}, 25);
  int rank = type_rank(initial->type);
  Dims tiled = gen_subset(gen, rank, gen_between(gen, 1, 2), true);
  Mixed bounds[BOUND_LISTS] = {0};
  Mixed shape = mixed_shape_of(&gen->place.builder, initial);
  Slice slice = {mixed_from_dims(dims_filled(rank, 0)), shape,
                 mixed_from_dims(dims_filled(rank, 1))};
  for (int i = 0; i < tiled.count; i++) {
    int64_t size = foresee_size(gen, initial, (int)tiled.at[i]);
    gen_tiling(gen, bounds, &slice, (int)tiled.at[i], size > 0 ? size : 1);
  }
  for (int list = 0; list < BOUND_LISTS; list++)
    op_add_mixed(gen->module, op, list_names[list], &bounds[list]);
  int bound_count = op->operands.count;
  op_add_operand(gen->module, op, initial);
  if (gen_percent(gen, 30))
    op_add_operand(gen->module, op, gen_sized_tensor(gen, initial->type->elem, &shape, true));
  gen_results_like(gen, op, values_slice(op->operands, bound_count, op->operands.count));
  op_set_segments(gen->module, op, forall_segments(op));

  const Type *index = type_scalar(gen->arena, ELEM_IDX);
  GenPlace outer =
      gen_enter_region(gen, op, (Types){(const Type *[]){index, index}, tiled.count}, false);
  for (int i = 0; i < tiled.count; i++)
    slice.offsets.values[tiled.at[i]] = op->regions[0]->args.at[i];
  Op *insertions[2];
  for (int i = 0; i < op->results.count; i++) {
    // It stays out of the pool, since any other use of it would race with the other rounds.
    Value *shared = block_add_arg(gen->module, op->regions[0], result_type(op, i));
    insertions[i] = build_start(&gen->place.builder, "tensor.parallel_insert_slice",
                                VALUES(gen_tile(gen, shared, initial, &slice), shared));
    op_add_slice(gen->module, insertions[i], &slice);
  }
  Block *end = op_add_region(gen->module, gen_leave_region(gen, outer, (Values){0}));
  for (int i = 0; i < op->results.count; i++)
    op_insert(end, gen_percent(gen, 50) ? end->first : NULL, insertions[i]);
  return true;
}

static bool mixed_equal(const Mixed *a, const Mixed *b) {
  for (int i = 0; i < a->numbers.count; i++)
    TRY(a->values[i] == b->values[i]);
  return dims_equal(a->numbers, b->numbers);
}

static bool reads_own_slice(const Op *read, const Block *insertions) {
  Slice taken = op_slice(read);
  FOR_EACH_OP (insertion, insertions) {
    Slice written = op_slice(insertion);
    if (insertion->operands.at[1] == read->operands.at[0] &&
        mixed_equal(&taken.offsets, &written.offsets) &&
        mixed_equal(&taken.sizes, &written.sizes) && mixed_equal(&taken.strides, &written.strides))
      return true;
  }
  return false;
}

// A round that reads what another writes may or may not see that write.
static bool may_read_other_rounds(Arena *arena, const Op *loop, const Value *shared) {
  const Block *insertions = loop->regions[0]->last->regions[0];
  Ops ops = block_ops(arena, loop->regions[0]);
  for (int i = 0; i < ops.count; i++) {
    const Op *user = ops.at[i];
    for (int j = 0; j < user->operands.count; j++) {
      if (user->operands.at[j] != shared || op_is(user, "tensor.dim") ||
          (user->block == insertions && j == 1))
        continue;
      if (!op_is(user, "tensor.extract_slice") || !reads_own_slice(user, insertions))
        return true;
    }
  }
  return false;
}

// One result, and which of its lanes have been written.
typedef struct {
  Tensor *lanes, *marks;
  int64_t writes;
} Shared;

static void eval_insertion(Eval *eval, const Op *insertion, Shared *shared) {
  const Tensor **in = NEW_ARRAY(eval->arena, const Tensor *, insertion->operands.count);
  for (int i = 0; i < insertion->operands.count; i++) {
    in[i] = eval_value(eval, insertion->operands.at[i]);
    if (!in[i])
      eval_stop(eval, DIAG_UNSUPPORTED, "an operand of an insertion has no value");
  }
  eval_insert_into(eval, insertion, in, shared->lanes);
  in[0] = eval_filled(eval, in[0]->type, (Lane){1});
  eval_insert_into(eval, insertion, in, shared->marks);
  shared->writes += in[0]->count;
}

static void evaluate_forall(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Dims bounds[BOUND_LISTS];
  for (int list = 0; list < BOUND_LISTS; list++)
    bounds[list] = eval_mixed(eval, op, list_names[list], &in);
  Dims rounds = eval_round_counts(eval, bounds[STARTS], bounds[ENDS], bounds[STEPS]);
  int count = rounds.count + op->results.count;
  Tensors args = {NEW_ARRAY(eval->arena, const Tensor *, count), count};
  Shared *shared = NEW_ARRAY(eval->arena, Shared, op->results.count);
  for (int i = 0; i < op->results.count; i++) {
    args.at[rounds.count + i] = in[i];
    shared[i] = (Shared){eval_copy(eval, in[i]), eval_new(eval, in[i]->type)};
    eval->outcome->undecided |= may_read_other_rounds(eval->arena, op, shared_args(op).at[i]);
  }
  eval_enter_parallel(eval);
  FOR_EACH_INDEX (round, rounds) {
    eval_counters(eval, args.at, bounds[STARTS], bounds[STEPS], round);
    eval_region(eval, op, 0, args);
    FOR_EACH_OP (insertion, op->regions[0]->last->regions[0])
      eval_insertion(eval, insertion, &shared[written_result(op, insertion)]);
  }
  eval_leave_parallel(eval);
  for (int i = 0; i < op->results.count; i++) {
    out[i] = shared[i].lanes;
    for (int64_t lane = 0; lane < out[i]->count; lane++)
      shared[i].writes -= (int64_t)shared[i].marks->lanes[lane].bits;
    // Two writes of one lane "will execute in some unspecified order".
    eval->outcome->undecided |= shared[i].writes > 0;
  }
}

static Value *reify_forall(Builder *builder, const Op *op, int result, int dim) {
  return build_size(builder, initial_tensors(op).at[result], dim);
}

static const OpRow rows[] = {
    {"scf.forall", IN_UPSTREAM, .traits = OP_MOVES_DATA | OP_SIZES_ITSELF, .operands = AT_LEAST(0),
     .results = AT_LEAST(0), .regions = 1,
     .attrs = ATTRS({"staticLowerBound", SPEC_MIXED}, {"staticUpperBound", SPEC_MIXED},
                    {"staticStep", SPEC_MIXED}),
     .terminator = "scf.forall.in_parallel", .read = read_forall, .print = print_forall,
     .shape = shape_forall, .generate = generate_forall, .generate_on_buffers = generate_nest,
     .weight = 18, .evaluate = evaluate_forall, .reify = reify_forall},
    {"scf.forall.in_parallel", .traits = OP_TERMINATOR, .regions = 1, .read = read_in_parallel,
     .print = print_in_parallel, .shape = shape_in_parallel},
};

DEFINE_FAMILY(scf_forall);
