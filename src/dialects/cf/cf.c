// Branches between blocks, and the ops that stop a run.
#include "dialects/common/loop_body.h"

// A branch has one operand that steers it, unless it has no choice, and then those of each edge.

static int steering_count(const Op *op) { return op_is(op, "cf.br") ? 0 : 1; }

static int edge_start(const Op *op, int edge) {
  int start = steering_count(op);
  for (int i = 0; i < edge; i++)
    start += op->successors[i]->args.count;
  return start;
}

// Moves `*start` on to the next edge's.
static Values edge_operands(const Op *op, int edge, int *start) {
  int count = op->successors[edge]->args.count;
  *start += count;
  return values_slice(op->operands, *start - count, *start);
}

typedef struct {
  int64_t *at;
  int count;
} Sizes;

static Sizes edge_sizes(Arena *arena, const Op *op) {
  Sizes sizes = {0};
  for (int i = 0; i < op->successor_count; i++)
    PUSH(arena, sizes.at, sizes.count, op->successors[i]->args.count);
  return sizes;
}

// The attributes that say how many operands each edge has.
static AttrDict segment_attrs(Arena *arena, const Op *op, Sizes sizes) {
  AttrDict attrs = {0};
  if (!steering_count(op) || !sizes.count)
    return attrs;
  int64_t segments[] = {1, sizes.at[0], op->operands.count - 1 - sizes.at[0]};
  dict_set(arena, &attrs, "operandSegmentSizes",
           attr_array(arena, ELEM_I(32), arena_copy(arena, segments, sizeof segments), 3));
  if (op_is(op, "cf.switch"))
    dict_set(arena, &attrs, "case_operand_segments",
             attr_array(arena, ELEM_I(32), sizes.at + 1, sizes.count - 1));
  return attrs;
}

static void set_segments(Module *module, Op *op, Sizes sizes) {
  AttrDict attrs = segment_attrs(module->arena, op, sizes);
  for (int i = 0; i < attrs.count; i++)
    op_set_attr(module, op, attrs.at[i].name, attrs.at[i].value);
}

static void set_case_values(Module *module, Op *op, const int64_t *cases, int count) {
  if (!count)
    return;
  Elem elem = operand_type(op, 0)->elem;
  Tensor *values = tensor_new(module->arena, type_vector(module->arena, elem, DIMS(count), 0));
  for (int i = 0; i < count; i++)
    values->lanes[i] = lane_from_int(elem, (uint64_t)cases[i]);
  op_set_attr(module, op, "case_values", attr_from_tensor(module->arena, values));
}

// Syntax

// `^label(%a, %b : type, type)`.
static void read_edge(Reader *reader, Op *op, Sizes *sizes) {
  int start = op->operands.count;
  read_successor(reader, op);
  if (try_literal(reader, "(")) {
    if (read_operands(reader, op)) {
      read_literal(reader, ":");
      read_match_types(reader, values_slice(op->operands, start, op->operands.count),
                       read_types(reader));
    }
    read_literal(reader, ")");
  }
  PUSH(reader->arena, sizes->at, sizes->count, op->operands.count - start);
}

static void print_edge(Printer *printer, const char *before, const Op *op, int edge, int *start) {
  Values operands = edge_operands(op, edge, start);
  print_text(printer, before);
  print_successor(printer, op->successors[edge]);
  if (!operands.count)
    return;
  print_text(printer, "(");
  print_values(printer, operands);
  print_text(printer, " : ");
  print_value_types(printer, operands);
  print_text(printer, ")");
}

static bool print_other_attrs(Printer *printer, const Op *op) {
  print_take_attr(printer, op, "operandSegmentSizes");
  print_take_attr(printer, op, "case_operand_segments");
  return print_syntax(printer, op, "{attrs}");
}

static void read_br(Reader *reader, Op *op) {
  read_edge(reader, op, &(Sizes){0});
  read_attr_dict(reader, op);
}

static bool print_br(Printer *printer, const Op *op) {
  print_edge(printer, " ", op, 0, &(int){0});
  return print_other_attrs(printer, op);
}

static void read_cond_br(Reader *reader, Op *op) {
  Sizes sizes = {0};
  read_operand(reader, op);
  if (try_literal(reader, "weights (")) {
    Dims weights = read_dims(reader);
    const int64_t *kept = arena_copy(reader->arena, weights.at, sizeof weights.at);
    op_set_attr(reader->module, op, "branch_weights",
                attr_array(reader->arena, ELEM_I(32), kept, weights.count));
    read_literal(reader, ")");
  }
  for (int edge = 0; edge < 2; edge++) {
    read_literal(reader, ",");
    read_edge(reader, op, &sizes);
  }
  read_attr_dict(reader, op);
  set_segments(reader->module, op, sizes);
}

static bool print_cond_br(Printer *printer, const Op *op) {
  print_syntax(printer, op, " {%}");
  int start = steering_count(op);
  print_edge(printer, ", ", op, 0, &start);
  print_edge(printer, ", ", op, 1, &start);
  return print_other_attrs(printer, op);
}

// Upstream prints a negative case as the unsigned number with the same bits.
static void read_switch(Reader *reader, Op *op) {
  Sizes sizes = {0}, cases = {0};
  read_syntax(reader, op, "{%} : {type0}, [default:");
  read_edge(reader, op, &sizes);
  while (read_list_next(reader, "]")) {
    PUSH(reader->arena, cases.at, cases.count, (int64_t)read_lane(reader, ELEM_I(64)).bits);
    read_literal(reader, ":");
    read_edge(reader, op, &sizes);
  }
  read_attr_dict(reader, op);
  set_segments(reader->module, op, sizes);
  if (type_is_scalar(operand_type(op, 0), CLASS_SIGNLESS | CLASS_UINT))
    set_case_values(reader->module, op, cases.at, cases.count);
}

static bool print_switch(Printer *printer, const Op *op) {
  const Attr *cases = print_take_attr(printer, op, "case_values");
  print_syntax(printer, op, " {%} : {type0}");
  int start = steering_count(op);
  print_edge(printer, ", [default: ", op, 0, &start);
  for (int edge = 1; edge < op->successor_count; edge++) {
    print_text(printer, ", ");
    buffer_int(printer->out, lane_int(cases->type->elem, attr_lane(cases, edge - 1)));
    print_edge(printer, ": ", op, edge, &start);
  }
  print_text(printer, "]");
  return print_other_attrs(printer, op);
}

// Shape rules

static bool check_segments(Check *check, const Op *op) {
  AttrDict attrs = segment_attrs(check->arena, op, edge_sizes(check->arena, op));
  for (int i = 0; i < attrs.count; i++) {
    const char *expected = attr_text(check->arena, attrs.at[i].value);
    const char *actual = attr_text(check->arena, op_attr(op, attrs.at[i].name));
    REQUIRE(text_equal(expected, actual), DIAG_OPERAND_COUNT, NULL,
            "%s: expected %s for the arguments of the blocks, got %s", attrs.at[i].name, expected,
            actual);
  }
  return true;
}

static bool check_edges(Check *check, const Op *op, int64_t count) {
  REQUIRE(op->successor_count == count, DIAG_STRUCTURE, NULL,
          "expected %" PRId64 " successors, got %d", count, op->successor_count);
  TRY(check_operand_count(check, edge_start(op, op->successor_count), NULL));
  for (int edge = 0, start = steering_count(op); edge < count; edge++) {
    const Block *target = op->successors[edge];
    for (int i = 0; i < target->parent->region_count; i++)
      REQUIRE(target != target->parent->regions[i], DIAG_STRUCTURE, NULL,
              "an entry block cannot be a successor");
    TRY(check_passed(check, "operands", edge_operands(op, edge, &start),
                     values_types(check->arena, target->args)));
  }
  return check_segments(check, op);
}

static bool check_steering(Check *check, const Op *op) {
  return check_kind(check, op->operands.at[0], TYPE_SCALAR, NULL) &&
         check_class(check, op->operands.at[0], op->row->classes, NULL);
}

static bool shape_br(Check *check, const Op *op) { return check_edges(check, op, 1); }

static bool shape_cond_br(Check *check, const Op *op) {
  return check_steering(check, op) && check_edges(check, op, 2);
}

static bool shape_switch(Check *check, const Op *op) {
  const Attr *cases = op_attr(op, "case_values");
  TRY(check_steering(check, op));
  REQUIRE(!cases || (type_rank(cases->type) == 1 &&
                     elem_equal(cases->type->elem, operand_type(op, 0)->elem)),
          DIAG_INVALID_ATTRIBUTE, NULL, "case_values: expected a list of %s, got %s",
          TYPE_TEXT(operand_type(op, 0)), TYPE_TEXT(cases->type));
  int64_t count = cases ? cases->type->shape.at[0] : 0;
  TRY(check_edges(check, op, 1 + count));
  // Upstream's verifier lets it by, but nothing says which edge is then taken.
  Map seen = {check->arena};
  for (int64_t i = 0; i < count; i++)
    map_set(&seen, attr_lane(cases, i).bits, op);
  REQUIRE(seen.count == (size_t)count, DIAG_UNSUPPORTED, NULL,
          "case_values: a value is there twice");
  return true;
}

// Evaluators

static void take_edge(Eval *eval, const Op *op, const Tensor *const *in, int edge) {
  const Block *target = op->successors[edge];
  eval_jump(eval, target,
            (Tensors){(const Tensor **)in + edge_start(op, edge), target->args.count});
}

static void evaluate_br(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)out;
  take_edge(eval, op, in, 0);
}

static void evaluate_cond_br(Eval *eval, const Op *op, const Tensor *const *in,
                             const Tensor **out) {
  (void)out;
  take_edge(eval, op, in, eval_decide(eval, in[0], 0) ? 0 : 1);
}

static void evaluate_switch(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)out;
  eval_decide(eval, in[0], 0);
  int edge = 1;
  while (edge < op->successor_count &&
         attr_lane(op_attr(op, "case_values"), edge - 1).bits != in[0]->lanes[0].bits)
    edge++;
  take_edge(eval, op, in, edge % op->successor_count);
}

// A failed assertion aborts the program, which then has no results to compare.
static void evaluate_assert(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  (void)out;
  if (!eval_decide(eval, in[0], 0))
    eval_stop(eval, DIAG_UNDEFINED, "the assertion fails: %s", op_attr(op, "msg")->text);
}

static void evaluate_unreachable(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  (void)op, (void)in, (void)out;
  eval_stop(eval, DIAG_UNDEFINED, "it was reached");
}

// Generators. Blocks are appended in an order in which each follows those that dominate it.

static Block *new_block(Gen *gen, Types args) {
  Block *block = NEW(gen->arena, Block);
  block->parent = gen->place.builder.block->parent;
  for (int i = 0; i < args.count; i++)
    block_add_arg(gen->module, block, args.at[i]);
  return block;
}

// `visible` holds the values of the blocks that dominate this one.
static void enter_block(Gen *gen, Block *block, Values visible) {
  gen->place.builder.block = gen->place.builder.block->next = block;
  gen->place.pool = visible;
  for (int i = 0; i < block->args.count; i++)
    values_push(gen->arena, &gen->place.pool, block->args.at[i]);
}

static void add_edge(Gen *gen, Op *branch, Block *target, Values operands) {
  PUSH(gen->arena, branch->successors, branch->successor_count, target);
  op_add_operands(gen->module, branch, operands);
}

static void end_block(Gen *gen, Op *terminator) {
  set_segments(gen->module, terminator, edge_sizes(gen->arena, terminator));
  op_insert(gen->place.builder.block, NULL, terminator);
}

static Values gen_args_for(Gen *gen, const Block *target) {
  return gen_passed_as(gen, values_types(gen->arena, target->args));
}

static void gen_jump(Gen *gen, Block *target, Values operands) {
  Op *branch = build_start(&gen->place.builder, "cf.br", (Values){0});
  add_edge(gen, branch, target, operands);
  end_block(gen, branch);
}

static void gen_fork(Gen *gen, Value *steering, Block *join, bool may_nest);

// An arm may test the same value again, which then has a known outcome.
static void gen_arm(Gen *gen, Value *steering, Block *join, bool may_nest) {
  gen_ops(gen, gen_below(gen, 3), 0);
  if (may_nest && gen_percent(gen, 20))
    gen_fork(gen, steering, join, false);
  else if (gen_has(gen, FEATURE_POISON) && gen_percent(gen, 15))
    end_block(gen, build_start(&gen->place.builder, "ub.unreachable", (Values){0}));
  else
    gen_jump(gen, join, gen_args_for(gen, join));
}

// Ends the block with a branch whose edges reach `join` directly or through an arm.
static void gen_fork(Gen *gen, Value *steering, Block *join, bool may_nest) {
  bool two_way = elem_is_bool(steering->type->elem);
  Op *branch =
      build_start(&gen->place.builder, two_way ? "cf.cond_br" : "cf.switch", VALUES(steering));
  Dims cases = two_way ? (Dims){0} : gen_switch_cases(gen, steering->type->elem);
  set_case_values(gen->module, branch, cases.at, cases.count);
  for (int edge = 0; edge < (two_way ? 2 : cases.count + 1); edge++) {
    Block *target;
    if (gen_percent(gen, 30))
      target = join;
    else if (edge && gen_percent(gen, 20))
      target = branch->successors[edge - 1];
    else
      target =
          new_block(gen, gen_percent(gen, 40) ? values_types(gen->arena, join->args) : (Types){0});
    add_edge(gen, branch, target, gen_args_for(gen, target));
  }
  // Upstream prints one of several results as `%0#1`, which its parser of a switch refuses.
  for (int i = 1; !two_way && i < branch->operands.count; i++)
    if (branch->operands.at[i]->op && branch->operands.at[i]->op->results.count > 1)
      branch->operands.at[i] = gen_leaf(gen, operand_type(branch, i));
  end_block(gen, branch);
  Values visible = gen->place.pool;
  for (int edge = 0; edge < branch->successor_count; edge++) {
    Block *arm = branch->successors[edge];
    if (arm == join || arm->last)
      continue;
    enter_block(gen, arm, visible);
    gen_arm(gen, steering, join, may_nest);
  }
  gen->place.pool = visible;
}

static void gen_diamond(Gen *gen, Value *steering) {
  Block *join = new_block(gen, values_types(gen->arena, gen_passed(gen)));
  gen_fork(gen, steering, join, true);
  enter_block(gen, join, gen->place.pool);
}

static void gen_straight(Gen *gen) {
  Values passed = gen_passed(gen);
  Block *next = new_block(gen, values_types(gen->arena, passed));
  gen_jump(gen, next, passed);
  enter_block(gen, next, gen->place.pool);
}

// The counter is tested at the head of the loop.
static void gen_loop(Gen *gen) {
  Values carried = gen_passed(gen);
  Types types = values_types(gen->arena, carried);
  LoopBounds bounds = gen_loop_bounds(gen, gen_counter_type(gen), false);
  Values initial = values_after(gen->arena, bounds.start, carried);
  Block *head = new_block(gen, values_types(gen->arena, initial));
  Block *body = new_block(gen, (Types){0}), *after = new_block(gen, types);
  gen_jump(gen, head, initial);

  enter_block(gen, head, gen->place.pool);
  Value *unused = gen_percent(gen, 65) ? gen_loop_work(gen, head->args.at[0], bounds) : NULL;
  Op *branch = build_start(&gen->place.builder, "cf.cond_br",
                           VALUES(gen_loop_test(gen, bounds, head->args.at[0])));
  add_edge(gen, branch, body, (Values){0});
  add_edge(gen, branch, after, gen_args_for(gen, after));
  end_block(gen, branch);

  Values visible = gen->place.pool;
  enter_block(gen, body, visible);
  gen_ops(gen, gen_below(gen, 3), 0);
  Value *next = gen_next_count(gen, bounds, head->args.at[0]);
  gen_jump(gen, head, values_after(gen->arena, next, gen_passed_as(gen, types)));
  enter_block(gen, after, visible);
  // As the newest value, it is likely to be used or returned.
  if (unused)
    values_push(gen->arena, &gen->place.pool, unused);
}

// Returns the values to leave the last block with.
static Values gen_blocks(Gen *gen, const OpRow *branch) {
  for (int i = gen_percent(gen, 25); i >= 0; i--) {
    gen_ops(gen, gen_below(gen, 2), 0);
    if (branch->shape == shape_switch)
      gen_diamond(gen, gen_value(gen, type_scalar(gen->arena, gen_elem(gen, CLASS_SIGNLESS))));
    else if (gen_percent(gen, 35))
      gen_loop(gen);
    else if (branch->shape == shape_cond_br)
      gen_diamond(gen, gen_condition(gen));
    else
      gen_straight(gen);
  }
  gen_ops(gen, gen_below(gen, 2), 0);
  return gen_passed(gen);
}

static Values gen_blocks_in_callee(Gen *gen, Op *call, const OpRow *branch) {
  GenPlace caller = gen->place;
  Op *function = function_new(gen->module, function_unused_name(gen->module, "blocks"), true);
  gen->place = (GenPlace){{gen->module, gen->arena, function_body(function)},
                          .open_function = function,
                          .features = caller.features,
                          .depth = caller.depth + 1};
  Values returned = gen_blocks(gen, branch);
  end_block(gen, build_start(&gen->place.builder, "func.return", returned));
  function_update_type(gen->module, function);
  gen->place = caller;
  op_set_attr(gen->module, call, "callee", attr_symbol(gen->arena, function_name(function)));
  for (int i = 0; i < function_body(function)->args.count; i++)
    gen_operand_of(gen, call, function_body(function)->args.at[i]->type);
  return returned;
}

// A branch cannot stand amid other ops, so the op becomes a call of a function with several
// blocks, or a region with several.
static bool generate_branch(Gen *gen, Op *op) {
  TRY(gen->place.depth < 2);
  const OpRow *branch = op->row;
  bool in_callee = gen_percent(gen, 60);
  op->row = op_table_find(gen->module->table, in_callee ? "func.call" : "scf.execute_region");
  op->name = op->row->name;
  Values results;
  if (in_callee) {
    results = gen_blocks_in_callee(gen, op, branch);
  } else {
    GenPlace outer = gen_enter_region(gen, op, (Types){0}, false);
    results = gen_blocks(gen, branch);
    gen_leave_region(gen, outer, results);
  }
  for (int i = 0; i < results.count; i++)
    gen_result(gen, op, results.at[i]->type);
  return true;
}

// Most assertions hold.
static bool generate_assert(Gen *gen, Op *op) {
  Value *condition = gen_integer(gen, type_scalar(gen->arena, ELEM_BOOL), 1);
  if (gen_percent(gen, 60)) {
    Value *other = gen_condition(gen);
    condition = gen_percent(gen, 25)
                    ? other
                    : build_op(&gen->place.builder, "arith.ori", VALUES(other, condition), NULL);
  }
  op_add_operand(gen->module, op, condition);
  op_set_attr(gen->module, op, "msg", attr_string(gen->arena, "it holds"));
  return true;
}

#define BRANCH_ROW(op, more_traits, least_operands, row_weight)                                    \
  .name = "cf." #op, .languages = IN_UPSTREAM,                                                     \
  .traits = OP_TERMINATOR | OP_HAS_SUCCESSORS | OP_MOVES_DATA | OP_SIZES_ITSELF | OP_ANY_TYPES |   \
            (more_traits),                                                                         \
  .operands = AT_LEAST(least_operands), .read = read_##op, .print = print_##op,                    \
  .shape = shape_##op, .generate = generate_branch, .weight = (row_weight),                        \
  .evaluate = evaluate_##op

static const OpRow rows[] = {
    {BRANCH_ROW(br, OP_JUMP, 0, 8)},
    {BRANCH_ROW(cond_br, 0, 1, 22), .attrs = ATTRS({"operandSegmentSizes"}), .classes = CLASS_BOOL},
    {BRANCH_ROW(switch, 0, 1, 12),
     .attrs = ATTRS({"operandSegmentSizes"}, {"case_operand_segments"},
                    {"case_values", SPEC_VALUE, OPTIONAL}),
     .classes = CLASS_SIGNLESS | CLASS_UINT},
    {"cf.assert", IN_UPSTREAM, .traits = OP_EFFECTS, .operands = 1,
     .attrs = ATTRS({"msg", SPEC_STRING}), .classes = CLASS_BOOL, .syntax = " {%}, {$msg}{attrs}",
     .shape = check_steering, .generate = generate_assert, .weight = 4,
     .evaluate = evaluate_assert},
    {"ub.unreachable", .traits = OP_TERMINATOR | OP_EFFECTS, .syntax = "{attrs}",
     .evaluate = evaluate_unreachable},
};

DEFINE_FAMILY(cf);
