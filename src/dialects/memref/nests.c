#include "dialects/memref/nests.h"

#include "dialects/affine/operands.h"
#include "dialects/common/flow.h"
#include "dialects/linalg/payload.h"
#include "dialects/memref/buffers.h"
#include "dialects/memref/ranged_loops.h"
#include "dialects/memref/subscripts.h"
#include "dialects/tensor/generate.h"

enum { MAX_LOOPS = 3, MAX_SOURCES = 2 };
enum {
  ODDS_OF_PRODUCER = 40,
  ODDS_OF_IN_PLACE = 35,
  ODDS_OF_CARRIED_SUM = 15,
  ODDS_OF_IMPERFECT = 10,
  ODDS_OF_GUARD = 8,
  ODDS_OF_TEMPORARY = 8,
  ODDS_OF_OTHER_OP = 12
};

typedef struct {
  Gen *gen;
  bool is_affine;
  Elem elem;
  Range ranges[MAX_LOOPS];
  int loops;
  int parallel_loops; // the outermost so many
  Value *destination, *sources[MAX_SOURCES];
  Subscripts own; // in a parallel nest, the one element of the destination that a round may touch
} Nest;

static void place(Gen *gen, Op *op) {
  op_insert(gen->place.builder.block, gen->place.builder.before, op);
}

static Op *start_access(const Nest *nest, const char *name, Values leading, const Subscripts *at) {
  Gen *gen = nest->gen;
  name = arena_printf(gen->arena, "%s.%s", nest->is_affine ? "affine" : "memref", name);
  gen->stuck |= !gen_allows(gen, name);
  Op *op = build_start(&gen->place.builder, arena_strdup(gen->arena, name), leading);
  op_add_subscripts(gen, op, at, nest->is_affine);
  return op;
}

static Value *build_load(const Nest *nest, Value *buffer, const Subscripts *at) {
  Gen *gen = nest->gen;
  return build_finish(&gen->place.builder, start_access(nest, "load", VALUES(buffer), at),
                      type_scalar(gen->arena, nest->elem));
}

static void build_store(const Nest *nest, Value *value, Value *buffer, const Subscripts *at) {
  place(nest->gen, start_access(nest, "store", VALUES(value, buffer), at));
}

static Subscripts gen_element(const Nest *nest, const Value *buffer) {
  return nest->parallel_loops && buffer == nest->destination
             ? nest->own
             : gen_subscripts(nest->gen, least_sizes(buffer), nest->is_affine);
}

// It differs from round to round, so that rounds in a wrong order show.
static Value *gen_count(const Nest *nest) {
  Gen *gen = nest->gen;
  const Counter *counter = gen->place.counter;
  if (!counter)
    return gen_value(gen, type_scalar(gen->arena, nest->elem));
  Value *count = counter->outer && gen_percent(gen, 30) ? counter->outer->value : counter->value;
  if (nest->elem.kind == ELEM_FLOAT)
    count = build_scalar_cast(&gen->place.builder, count, ELEM_I(32), false);
  return build_scalar_cast(&gen->place.builder, count, nest->elem, false);
}

static Value *gen_combined(const Nest *nest, Value *a, Value *b) {
  static const char *const names[][2] = {{"arith.addi", "arith.addf"},
                                         {"arith.addi", "arith.addf"},
                                         {"arith.subi", "arith.subf"},
                                         {"arith.muli", "arith.mulf"},
                                         {"arith.maxsi", "arith.maximumf"}};
  Gen *gen = nest->gen;
  return build_op(&gen->place.builder, CHOOSE(gen->choices, names)[nest->elem.kind == ELEM_FLOAT],
                  VALUES(a, b), a->type);
}

static Value *gen_term(const Nest *nest, int source) {
  Gen *gen = nest->gen;
  if (gen_percent(gen, source ? 45 : 10))
    return gen_percent(gen, 60) ? gen_count(nest)
                                : gen_value(gen, type_scalar(gen->arena, nest->elem));
  Subscripts at = gen_element(nest, nest->sources[source]);
  return build_load(nest, nest->sources[source], &at);
}

// An allocation in each round, which can be hoisted or be turned into a value.
static Value *gen_through_temporary(const Nest *nest, Value *value) {
  Gen *gen = nest->gen;
  const char *name = gen_percent(gen, 65) ? "memref.alloc" : "memref.alloca";
  if (!gen_allows(gen, name))
    return value;
  Dims shape = dims_filled(gen_below(gen, 2), 2);
  Value *temporary = gen_allocated(gen, name, type_new(gen->arena, TYPE_MEMREF, nest->elem, shape));
  Subscripts at = gen_subscripts(gen, shape, nest->is_affine);
  build_store(nest, value, temporary, &at);
  value = build_load(nest, temporary, &at);
  if (!op_has(temporary->op, OP_ON_STACK) && gen_allows(gen, "memref.dealloc") &&
      gen_percent(gen, 30))
    place(gen, build_start(&gen->place.builder, "memref.dealloc", VALUES(temporary)));
  return value;
}

static Value *gen_work(const Nest *nest) {
  Value *value = gen_term(nest, 0);
  if (gen_percent(nest->gen, 65))
    value = gen_combined(nest, value, gen_term(nest, 1));
  return gen_percent(nest->gen, ODDS_OF_TEMPORARY) ? gen_through_temporary(nest, value) : value;
}

static void gen_assignment(const Nest *nest, Value *value) {
  Subscripts at = gen_element(nest, nest->destination);
  if (gen_percent(nest->gen, 30))
    value = gen_combined(nest, build_load(nest, nest->destination, &at), value);
  build_store(nest, value, nest->destination, &at);
}

static Op *start_guard(const Nest *nest) {
  Gen *gen = nest->gen;
  Value *count = gen->place.counter->value;
  if (!nest->is_affine)
    return build_start(&gen->place.builder, "scf.if",
                       VALUES(gen_cmpi(gen, NULL, count, gen_index(gen, gen_below(gen, 4)))));
  Op *op = build_start(&gen->place.builder, "affine.if", VALUES(count));
  const char *side = gen_affine_expression(gen, 1, 0, gen_below(gen, 2));
  int bound = gen_below(gen, 3);
  op_set_attr(gen->module, op, "condition",
              affine_set_from_text(gen->arena, 1, 0,
                                   arena_printf(gen->arena, "%s - %d %s 0", side, bound,
                                                gen_percent(gen, 30) ? "==" : ">=")));
  return op;
}

static void gen_statement(const Nest *nest) {
  static const char *const others[] = {
      "func.call",    "func.call",           "memref.copy",
      "memref.store", "memref.atomic_rmw",   "vector.transfer_write",
      "vector.store", "affine.vector_store", "linalg.fill"};
  Gen *gen = nest->gen;
  if (gen_percent(gen, ODDS_OF_OTHER_OP))
    gen_named_on_buffers(gen, CHOOSE(gen->choices, others));
  if (gen_percent(gen, ODDS_OF_OTHER_OP))
    gen_ops(gen, 1, 0);
  if (!gen_percent(gen, ODDS_OF_GUARD) ||
      !gen_allows(gen, nest->is_affine ? "affine.if" : "scf.if")) {
    gen_assignment(nest, gen_work(nest));
    return;
  }
  Op *guard = start_guard(nest);
  GenPlace outer = gen_enter_region(gen, guard, (Types){0}, false);
  gen_assignment(nest, gen_work(nest));
  gen_leave_region(gen, outer, (Values){0});
  PUSH(gen->arena, guard->regions, guard->region_count, NULL);
  place(gen, guard);
}

static void gen_for(const Nest *nest, Op *op, int level);

static void gen_body(const Nest *nest, int level) {
  Gen *gen = nest->gen;
  if (level == nest->loops || gen_percent(gen, ODDS_OF_IMPERFECT))
    gen_statement(nest);
  if (level < nest->loops) {
    Op *inner = op_new_named(gen->module, nest->is_affine ? "affine.for" : "scf.for");
    gen->stuck |= !palette_has_row(gen->palette, inner->row);
    gen_for(nest, inner, level);
    place(gen, inner);
    if (inner->results.count)
      gen_assignment(nest, inner->results.at[0]);
  }
  if (gen_percent(gen, level == nest->loops ? 20 : ODDS_OF_IMPERFECT))
    gen_statement(nest);
}

static void gen_for(const Nest *nest, Op *op, int level) {
  Gen *gen = nest->gen;
  bool carries = gen_percent(gen, ODDS_OF_CARRIED_SUM);
  GenPlace outer =
      gen_enter_for(gen, op, nest->ranges[level],
                    carries ? gen_value(gen, type_scalar(gen->arena, nest->elem)) : NULL);
  if (!carries || level + 1 < nest->loops || gen_percent(gen, 40))
    gen_body(nest, level + 1);
  Value *sum = carries ? gen_combined(nest, op->regions[0]->args.at[1], gen_work(nest)) : NULL;
  gen_leave_region(gen, outer, (Values){&sum, carries});
}

// Large enough for the outermost loops to index it, often with room for a shift.
static Value *gen_covering_buffer(const Nest *nest, int rank, BufferWant want) {
  Gen *gen = nest->gen;
  Dims shape = {0};
  int margin = gen_percent(gen, 50) ? 0 : gen_between(gen, 1, 2);
  for (int i = 0; i < rank; i++)
    dims_push(&shape, range_last(nest->ranges[i]) + 1 + (rank < 3 ? margin : 0));
  want.elem = &nest->elem;
  want.shape = want.apart_from.count || gen_percent(gen, 65) ? &shape : NULL;
  want.may_have_map = nest->is_affine;
  return gen_buffer(gen, want);
}

// `produced` is the destination of the nest before, or NULL.
static void gen_loops(Nest *nest, Op *op, Value *produced) {
  Gen *gen = nest->gen;
  int parallel = nest->parallel_loops;
  for (int i = 0; i < MAX_SOURCES; i++)
    nest->sources[i] = i && gen_percent(gen, 60) ? nest->sources[0]
                       : !i && produced
                           ? produced
                           : gen_covering_buffer(nest, gen_between(gen, 1, nest->loops),
                                                 (BufferWant){.is_only_read = true});
  BufferWant apart = {.apart_from = {nest->sources, parallel ? MAX_SOURCES : 0}};
  nest->destination =
      gen_covering_buffer(nest, parallel ? parallel : gen_between(gen, 1, nest->loops), apart);
  if (gen_percent(gen, ODDS_OF_IN_PLACE))
    nest->sources[produced != NULL] = nest->destination;
  if (!parallel) {
    gen_for(nest, op, 0);
    return;
  }
  GenPlace outer = gen_enter_parallel(gen, op, nest->ranges, parallel);
  nest->own.count = parallel;
  const Counter *counter = gen->place.counter;
  for (int i = parallel - 1; i >= 0; i--, counter = counter->outer)
    nest->own.at[i] =
        (Subscript){counter, .scale = 1,
                    .shift = gen_below(gen, least_sizes(nest->destination).at[i] - counter->high)};
  gen_body(nest, parallel);
  gen_leave_parallel(gen, outer);
}

bool generate_nest(Gen *gen, Op *op) {
  static const int depths[] = {1, 1, 2, 1, 2, 2, 1, 3}, most_rounds[] = {8, 4, 3};
  Nest nest = {gen, text_starts_with(op->name, "affine."), gen_elem(gen, CLASS_ARITH),
               .loops = CHOOSE(gen->choices, depths)};
  for (int i = 0; i < nest.loops; i++)
    nest.ranges[i] = gen_range(gen, most_rounds[nest.loops - 1]);
  nest.parallel_loops = op_has(op, OP_ORDERS_EFFECTS) ? 0 : gen_between(gen, 1, nest.loops);
  Value *produced = NULL;
  for (int i = 0; i < 2 && gen_percent(gen, ODDS_OF_PRODUCER); i++) {
    Op *producer = op_new(gen->module, op->row);
    gen_loops(&nest, producer, produced);
    place(gen, producer);
    if (producer->results.count)
      values_push(gen->arena, &gen->place.pool, producer->results.at[0]);
    produced = nest.destination;
    if (gen_percent(gen, ODDS_OF_OTHER_OP))
      gen_named_on_buffers(gen, gen_percent(gen, 50) ? "memref.copy" : "func.call");
    if (gen_percent(gen, 20))
      nest.ranges[gen_below(gen, nest.loops)] = gen_range(gen, most_rounds[nest.loops - 1]);
  }
  gen_loops(&nest, op, produced);
  return true;
}

static void gen_filling_from(const Nest *nest, Subscripts at) {
  Gen *gen = nest->gen;
  Dims shape = nest->destination->type->shape;
  if (at.count == shape.count || at.count == MAX_GEN_RANK) {
    Value *value = gen_value(gen, type_scalar(gen->arena, nest->elem));
    build_store(
        nest, at.count && gen_percent(gen, 60) ? gen_combined(nest, value, gen_count(nest)) : value,
        nest->destination, &at);
    return;
  }
  Op *loop = op_new_named(gen->module, nest->is_affine ? "affine.for" : "scf.for");
  gen->stuck |= !palette_has_row(gen->palette, loop->row);
  GenPlace outer = gen_enter_for(gen, loop, (Range){0, shape.at[at.count], 1}, NULL);
  at.at[at.count++] = (Subscript){gen->place.counter, .scale = 1};
  gen_filling_from(nest, at);
  gen_leave_region(gen, outer, (Values){0});
  place(gen, loop);
}

void gen_filling(Gen *gen, Value *buffer) {
  bool is_affine =
      gen_allows(gen, "affine.store") && (memref_form(buffer->type)->map || gen_percent(gen, 60));
  gen_filling_from(&(Nest){gen, is_affine, buffer->type->elem, .destination = buffer},
                   (Subscripts){0});
}
