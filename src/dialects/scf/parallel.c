// Loops whose rounds may run in any order, and the reductions that give them results.
#include "dialects/common/loop_body.h"
#include "dialects/common/mixed.h"
#include "dialects/common/reordering.h"
#include "dialects/memref/nests.h"
#include "eval/memory.h"

// The operands are the starts, the ends and the steps, and then an initial value for each result.
static int loop_count(const Op *op) { return (op->operands.count - op->results.count) / 3; }

static Dims parallel_segments(const Op *op) {
  return dims_concat(dims_filled(3, loop_count(op)), DIMS(op->results.count));
}

static void read_parallel(Reader *reader, Op *op) {
  RegionArgs args = read_counters(reader);
  read_syntax(reader, op, "= ({%*}) to ({%*}) step ({%*}){if} init ({%*}){end}");
  read_arrow_results(reader, op);
  read_yielding_region(reader, op, args, "scf.reduce");
  read_attr_dict(reader, op);
  op_set_segments(reader->module, op, parallel_segments(op));
}

static bool print_parallel(Printer *printer, const Op *op) {
  static const char *const openings[] = {") = (", ") to (", ") step (", ") init ("};
  int count = loop_count(op);
  print_take_attr(printer, op, SEGMENTS);
  print_text(printer, " (");
  print_values(printer, op->regions[0]->args);
  for (int i = 0; i < (op->results.count ? 4 : 3); i++) {
    print_text(printer, openings[i]);
    print_values(printer, values_slice(op->operands, i * count,
                                       i < 3 ? (i + 1) * count : op->operands.count));
  }
  print_syntax(printer, op, "){if} -> ({results}){end} ");
  print_region(printer, op->regions[0], false);
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_parallel(Check *check, const Op *op) {
  const Block *body = op->regions[0];
  // Before MLIR 18 each reduction is an op of its own.
  REQUIRE(op_is(body->last, "scf.reduce"), DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows this op only with scf.reduce at the end");
  int bounds = 3 * body->args.count;
  REQUIRE(bounds && body->args.count <= MAX_RANK, bounds ? DIAG_UNSUPPORTED : DIAG_STRUCTURE, NULL,
          "expected 1 to %d counters, got %d", MAX_RANK, body->args.count);
  Types results = values_types(check->arena, op->results);
  return check_operand_count(check, bounds + results.count, NULL) &&
         check_segments(check, parallel_segments(op)) && check_indices(check, body->args) &&
         check_indices(check, values_slice(op->operands, 0, bounds)) &&
         check_passed(check, "initial values",
                      values_slice(op->operands, bounds, op->operands.count), results) &&
         check_passed(check, "reduced values", body->last->operands, results);
}

// An integer that depends on a counter, and on the work of the body if that gave an integer.
static Value *gen_term(Gen *gen, Value *work, Value *count) {
  if (!work || !type_is_scalar(work->type, CLASS_ARITH_INT))
    return count;
  if (work->type->elem.kind != ELEM_INDEX)
    count = build_op(&gen->place.builder, "arith.index_cast", VALUES(count), work->type);
  return build_op(&gen->place.builder, "arith.subi", VALUES(work, count), NULL);
}

static void gen_reduction(Gen *gen, Op *reduce, const Type *type) {
  static const char *const combiners[] = {"arith.addi", "arith.addi",  "arith.addi",
                                          "arith.muli", "arith.xori",  "arith.ori",
                                          "arith.andi", "arith.maxsi", "arith.minui"};
  GenPlace outer = gen_enter_region(gen, reduce, (Types){(const Type *[]){type, type}, 2}, true);
  Builder *builder = &gen->place.builder;
  Value *sum = build_op(builder, CHOOSE(gen->choices, combiners), builder->block->args, NULL);
  gen_leave_region(gen, outer, VALUES(sum));
}

static bool generate_parallel(Gen *gen, Op *op) {
  const Type *index = type_scalar(gen->arena, ELEM_IDX);
  int count = 1 + gen_percent(gen, 40);
  LoopBounds bounds[2];
  for (int i = 0; i < count; i++)
    bounds[i] = gen_loop_bounds(gen, index, false);
  for (int i = 0; i < 3 * count; i++) {
    const LoopBounds *loop = &bounds[i % count];
    op_add_operand(gen->module, op, VALUES(loop->start, loop->end, loop->step).at[i / count]);
  }
  GenPlace outer = gen_enter_region(gen, op, (Types){(const Type *[]){index, index}, count}, false);
  Values counters = op->regions[0]->args, terms = {0};
  const Op *inner = gen_percent(gen, 15) ? gen_op(gen, op->row) : NULL;
  Value *work = inner ? inner->results.at[0] : gen_loop_work(gen, counters.at[0], bounds[0]);
  values_push(gen->arena, &terms, gen_term(gen, work, counters.at[count - 1]));
  if (gen_percent(gen, 25))
    values_push(gen->arena, &terms, gen_pick(gen, (Want){TYPE_SCALAR, CLASS_ARITH_INT}));
  Op *reduce = build_start(&gen->place.builder, "scf.reduce", terms);
  for (int i = 0; i < terms.count; i++)
    gen_reduction(gen, reduce, terms.at[i]->type);
  op_insert(op->regions[0], NULL, reduce);
  gen->place = outer;
  for (int i = 0; i < terms.count; i++)
    gen_result(gen, op, gen_operand_of(gen, op, terms.at[i]->type)->type);
  op_set_segments(gen->module, op, parallel_segments(op));
  return true;
}

static bool reduces_in_any_order(const Block *block) {
  const Op *combiner = block->last->operands.at[0]->op;
  if (!combiner || !op_is_order_free(combiner))
    return false;
  Value **sides = combiner->operands.at, **args = block->args.at;
  return (sides[0] == args[0] && sides[1] == args[1]) ||
         (sides[0] == args[1] && sides[1] == args[0]);
}

static void evaluate_parallel(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  int count = loop_count(op), bound_count = 3 * count;
  const Op *reduce = op->regions[0]->last;
  Dims bounds[3] = {0};
  for (int i = 0; i < bound_count; i++)
    dims_push(&bounds[i / count], eval_decide(eval, in[i], 0));
  Dims rounds = eval_round_counts(eval, bounds[0], bounds[1], bounds[2]);
  for (int i = 0; i < op->results.count; i++) {
    out[i] = in[bound_count + i];
    eval->outcome->undecided |= !reduces_in_any_order(reduce->regions[i]);
  }
  Tensors counters = {NEW_ARRAY(eval->arena, const Tensor *, count), count};
  eval_enter_parallel(eval);
  FOR_EACH_INDEX (round, rounds) {
    eval_counters(eval, counters.at, bounds[0], bounds[2], round);
    Tensors terms = eval_region(eval, op, 0, counters);
    for (int i = 0; i < terms.count; i++)
      out[i] =
          eval_region(eval, reduce, i, (Tensors){(const Tensor *[]){out[i], terms.at[i]}, 2}).at[0];
  }
  eval_leave_parallel(eval);
}

static void read_reduce(Reader *reader, Op *op) {
  if (try_literal(reader, "(")) {
    read_syntax(reader, op, "{%*} : {types})");
    do
      read_region(reader, op, (RegionArgs){0});
    while (try_literal(reader, ","));
  }
  read_attr_dict(reader, op);
}

static bool print_reduce(Printer *printer, const Op *op) {
  print_syntax(printer, op, "{if}({%*} : {types}){end}");
  for (int i = 0; i < op->region_count; i++) {
    print_text(printer, i ? ", " : " ");
    print_region(printer, op->regions[i], true);
  }
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_reduce(Check *check, const Op *op) {
  REQUIRE(op_is(op_parent(op), "scf.parallel"), DIAG_STRUCTURE, NULL,
          "expected to end the body of scf.parallel");
  TRY(check_operand_count(check, op->region_count, NULL));
  for (int i = 0; i < op->region_count; i++) {
    const Type *types[] = {operand_type(op, i), operand_type(op, i)};
    TRY(check_passed(check, "arguments", op->regions[i]->args, (Types){types, 2}));
    TRY(check_passed(check, "returned values", op->regions[i]->last->operands, (Types){types, 1}));
  }
  return true;
}

static const OpRow rows[] = {
    {"scf.parallel", IN_UPSTREAM, .traits = OP_MOVES_DATA | OP_SIZES_ITSELF | OP_ANY_TYPES,
     .operands = AT_LEAST(3), .results = AT_LEAST(0), .regions = 1, .read = read_parallel,
     .print = print_parallel, .shape = shape_parallel, .generate = generate_parallel,
     .generate_on_buffers = generate_nest, .weight = 15, .evaluate = evaluate_parallel},
    {"scf.reduce", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .regions = AT_LEAST(0), .terminator = "scf.reduce.return", .read = read_reduce,
     .print = print_reduce, .shape = shape_reduce},
    {"scf.reduce.return", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = 1,
     .syntax = " {%}{attrs} : {type0}"},
};

DEFINE_FAMILY(scf_parallel);
