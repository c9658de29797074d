// Structured control flow.
#include "dialects/common/loop_body.h"
#include "dialects/memref/nests.h"

// Syntax that the ops share

static void read_body(Reader *reader, Op *op, RegionArgs args) {
  read_yielding_region(reader, op, args, "scf.yield");
}

static void print_arrow_results(Printer *printer, const Op *op) {
  print_syntax(printer, op, "{if} -> ({results}){end}");
}

static void print_body(Printer *printer, const char *before, const Block *block) {
  print_text(printer, before);
  print_region(printer, block, false);
}

// Rules that the ops share

static Values rest_of(Values values, int start) {
  return values_slice(values, start, values.count);
}

static bool check_scalar(Check *check, const Value *value, unsigned classes) {
  return check_kind(check, value, TYPE_SCALAR, NULL) && check_class(check, value, classes, NULL);
}

// for

static void read_for(Reader *reader, Op *op) {
  RegionArgs args = {0};
  if (try_literal(reader, "unsigned"))
    op_set_attr(reader->module, op, "unsignedCmp", attr_unit(reader->arena));
  read_assignment(reader, op, &args);
  read_syntax(reader, op, "to {%} step {%}");
  if (try_literal(reader, "iter_args (")) {
    read_assignments(reader, op, &args);
    read_arrow_results(reader, op);
  }
  const Type *type =
      try_literal(reader, ":") ? read_type(reader) : type_scalar(reader->arena, ELEM_IDX);
  read_match_types(reader, values_slice(op->operands, 0, 1), (Types){&type, 1});
  read_body(reader, op, args);
  read_attr_dict(reader, op);
}

static bool print_for(Printer *printer, const Op *op) {
  const Block *body = op->regions[0];
  print_text(printer, print_take_attr(printer, op, "unsignedCmp") ? " unsigned " : " ");
  print_value(printer, body->args.at[0]);
  print_syntax(printer, op, " = {%} to {%} step {%}");
  print_iter_args(printer, op);
  if (operand_type(op, 0)->elem.kind != ELEM_INDEX)
    print_syntax(printer, op, " : {type0}");
  print_body(printer, " ", body);
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_for(Check *check, const Op *op) {
  Values carried = rest_of(op->operands, 3);
  TRY(check_scalar(check, op->operands.at[0], CLASS_ARITH_INT));
  for (int i = 1; i < 3; i++)
    TRY(check_equal(check, op->operands.at[i], operand_type(op, 0), NULL));
  TRY(check_passed(check, "results", op->results, values_types(check->arena, carried)));
  TRY(check_passed(check, "arguments", op->regions[0]->args,
                   values_types(check->arena, rest_of(op->operands, 2))));
  return check_yields_results(check, op->regions[0]);
}

static bool generate_for(Gen *gen, Op *op) {
  bool is_unsigned = gen_percent(gen, 15);
  op_set_attr(gen->module, op, "unsignedCmp", is_unsigned ? attr_unit(gen->arena) : NULL);
  const Type *counter = gen_counter_type(gen);
  LoopBounds bounds = gen_loop_bounds(gen, counter, is_unsigned);
  op_add_operands(gen->module, op, VALUES(bounds.start, bounds.end, bounds.step));
  gen_counted_body(gen, op, counter, bounds);
  return true;
}

// The plain form may carry buffers too.
static bool generate_for_on_buffers(Gen *gen, Op *op) {
  return (gen_percent(gen, 70) ? generate_nest : generate_for)(gen, op);
}

static void evaluate_for(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  const Type *type = in[0]->type;
  int width = type->elem.width;
  for (int i = 0; i < 3; i++)
    eval_decide(eval, in[i], 0);
  // Flipping the sign bit turns the signed order into the unsigned one.
  uint64_t flip = op_attr(op, "unsignedCmp") ? 0 : (uint64_t)1 << (width - 1);
  uint64_t end = in[1]->lanes[0].bits ^ flip, step = in[2]->lanes[0].bits;
  if (!step || step & flip)
    eval_stop(eval, DIAG_UNDEFINED, "the step is not positive");
  int count = op->results.count;
  Tensors args = {NEW_ARRAY(eval->arena, const Tensor *, count + 1), count + 1};
  set_results(args.at + 1, (Tensors){(const Tensor **)in + 3, count});
  for (uint64_t at = in[0]->lanes[0].bits ^ flip; at < end; at += step) {
    args.at[0] = eval_filled(eval, type, (Lane){at ^ flip});
    set_results(args.at + 1, eval_region(eval, op, 0, args));
    // Upstream's folders stop where the counter would wrap, and its lowering goes on.
    if (step > width_mask(width) - at) {
      eval->outcome->undecided = true;
      break;
    }
  }
  set_results(out, (Tensors){args.at + 1, count});
}

// if

static void read_if(Reader *reader, Op *op) {
  read_operand(reader, op);
  read_then_and_else(reader, op);
}

static bool print_if(Printer *printer, const Op *op) {
  return print_syntax(printer, op, " {%}") && print_then_and_else(printer, op);
}

static bool shape_if(Check *check, const Op *op) {
  return check_scalar(check, op->operands.at[0], CLASS_BOOL) && check_then_and_else(check, op);
}

static bool generate_if(Gen *gen, Op *op) {
  op_add_operand(gen->module, op, gen_condition(gen));
  gen_then_and_else(gen, op);
  return true;
}

static void evaluate_if(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int region = eval_decide(eval, in[0], 0) ? 0 : 1;
  if (op->regions[region])
    set_results(out, eval_region(eval, op, region, (Tensors){0}));
}

// while

static void read_while(Reader *reader, Op *op) {
  RegionArgs args = {0};
  if (try_literal(reader, "("))
    read_assignments(reader, op, &args);
  read_syntax(reader, op, ": {signature}");
  read_region(reader, op, args);
  read_syntax(reader, op, "do {region}");
  if (try_literal(reader, "attributes"))
    read_attr_dict(reader, op);
}

static bool print_while(Printer *printer, const Op *op) {
  print_text(printer, " (");
  print_assignments(printer, op->regions[0]->args, op->operands);
  print_syntax(printer, op, ") : {signature}");
  print_body(printer, " ", op->regions[0]);
  print_text(printer, " do ");
  print_region(printer, op->regions[1], true);
  print_attr_dict(printer, op, " attributes ");
  return true;
}

static bool shape_while(Check *check, const Op *op) {
  const Block *before = op->regions[0], *after = op->regions[1];
  Types carried = values_types(check->arena, op->operands);
  Types results = values_types(check->arena, op->results);
  REQUIRE(op_is(before->last, "scf.condition") && before->last->operands.count &&
              op_is(after->last, "scf.yield"),
          DIAG_STRUCTURE, NULL, "expected regions that end in scf.condition and in scf.yield");
  return check_passed(check, "arguments", before->args, carried) &&
         check_passed(check, "forwarded values", rest_of(before->last->operands, 1), results) &&
         check_passed(check, "arguments", after->args, results) &&
         check_passed(check, "yielded values", after->last->operands, carried);
}

static void gen_leave_with(Gen *gen, GenPlace outer, const char *terminator, Values operands) {
  op_insert(gen->place.builder.block, NULL, build_start(&gen->place.builder, terminator, operands));
  gen->place = outer;
}

// The first value of each list is the counter. The test may forward other values than it takes.
static bool generate_while(Gen *gen, Op *op) {
  Values carried = gen_passed(gen);
  Types types = values_types(gen->arena, carried);
  LoopBounds bounds = gen_loop_bounds(gen, gen_counter_type(gen), false);
  op_add_operands(gen->module, op, values_after(gen->arena, bounds.start, carried));

  GenPlace outer = gen_enter_region(gen, op, values_types(gen->arena, op->operands), false);
  Values forwarded = op->regions[0]->args;
  Value *count = forwarded.at[0];
  if (gen_percent(gen, 60)) {
    Value *unused = gen_loop_work(gen, count, bounds);
    forwarded = values_after(gen->arena, count,
                             gen_percent(gen, 50) ? gen_passed(gen) : gen_passed_as(gen, types));
    if (unused)
      values_push(gen->arena, &forwarded, unused);
  }
  gen_results_like(gen, op, forwarded);
  gen_leave_with(gen, outer, "scf.condition",
                 values_after(gen->arena, gen_loop_test(gen, bounds, count), forwarded));

  outer = gen_enter_region(gen, op, values_types(gen->arena, forwarded), false);
  gen_ops(gen, gen_below(gen, 3), 0);
  Value *next = gen_next_count(gen, bounds, op->regions[1]->args.at[0]);
  gen_leave_with(gen, outer, "scf.yield",
                 values_after(gen->arena, next, gen_passed_as(gen, types)));
  return true;
}

static void evaluate_while(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensors carried = {(const Tensor **)in, op->operands.count};
  for (;;) {
    eval_spend(eval, 1 + carried.count + op->results.count);
    Tensors tested = eval_region(eval, op, 0, carried);
    Tensors forwarded = {tested.at + 1, tested.count - 1};
    if (!eval_decide(eval, tested.at[0], 0)) {
      set_results(out, forwarded);
      return;
    }
    carried = eval_region(eval, op, 1, forwarded);
  }
}

// index_switch

// The default region is written last, and is the op's first.
static void read_index_switch(Reader *reader, Op *op) {
  int64_t *cases = NULL, count = 0;
  read_syntax(reader, op, "{%}{attrs}{if} -> {results}{end}");
  PUSH(reader->arena, op->regions, op->region_count, NULL);
  while (try_literal(reader, "case")) {
    PUSH(reader->arena, cases, count, (int64_t)read_lane(reader, ELEM_I(64)).bits);
    read_body(reader, op, (RegionArgs){0});
  }
  read_literal(reader, "default");
  read_body(reader, op, (RegionArgs){0});
  op->regions[0] = op->regions[--op->region_count];
  op_set_attr(reader->module, op, "cases", attr_array(reader->arena, ELEM_I(64), cases, count));
}

static bool print_index_switch(Printer *printer, const Op *op) {
  const Attr *cases = print_take_attr(printer, op, "cases");
  print_syntax(printer, op, " {%}{attrs}{if} -> {results}{end}");
  for (int i = 0; i < cases->count; i++) {
    print_newline(printer);
    print_text(printer, "case ");
    buffer_int(printer->out, cases->ints[i]);
    print_body(printer, " ", op->regions[i + 1]);
  }
  print_newline(printer);
  print_body(printer, "default ", op->regions[0]);
  return true;
}

// The position of the first case with this number, or -1.
static int find_case(const Attr *cases, int64_t number) {
  for (int i = 0; i < cases->count; i++)
    if (cases->ints[i] == number)
      return i;
  return -1;
}

static bool shape_index_switch(Check *check, const Op *op) {
  const Attr *cases = op_attr(op, "cases");
  REQUIRE(cases->count == op->region_count - 1, DIAG_INVALID_ATTRIBUTE, NULL,
          "cases: expected %d entries, got %" PRId64, op->region_count - 1, cases->count);
  for (int i = 0; i < cases->count; i++)
    REQUIRE(find_case(cases, cases->ints[i]) == i, DIAG_INVALID_ATTRIBUTE, NULL,
            "cases: %" PRId64 " is given twice", cases->ints[i]);
  return check_indices(check, op->operands) && check_alternatives(check, op);
}

static bool generate_index_switch(Gen *gen, Op *op) {
  gen_operand_of(gen, op, type_scalar(gen->arena, ELEM_IDX));
  Dims cases = gen_switch_cases(gen, ELEM_IDX);
  op_set_dims(gen->module, op, "cases", cases);
  for (int i = 0; i <= cases.count; i++)
    gen_alternative(gen, op);
  return true;
}

static void evaluate_index_switch(Eval *eval, const Op *op, const Tensor *const *in,
                                  const Tensor **out) {
  int region = 1 + find_case(op_attr(op, "cases"), eval_decide(eval, in[0], 0));
  set_results(out, eval_region(eval, op, region, (Tensors){0}));
}

// execute_region

static void read_execute_region(Reader *reader, Op *op) {
  read_arrow_results(reader, op);
  bool no_inline = try_literal(reader, "no_inline");
  read_syntax(reader, op, "{region}{attrs}");
  if (no_inline)
    op_set_attr(reader->module, op, "no_inline", attr_unit(reader->arena));
}

static bool print_execute_region(Printer *printer, const Op *op) {
  print_arrow_results(printer, op);
  return print_syntax(printer, op, "{if} no_inline{$no_inline}{end} {region}{attrs}");
}

static bool shape_execute_region(Check *check, const Op *op) {
  REQUIRE(op->regions[0], DIAG_STRUCTURE, NULL, "expected at least one block");
  return check_alternatives(check, op);
}

static bool generate_execute_region(Gen *gen, Op *op) {
  op_set_attr(gen->module, op, "no_inline", gen_percent(gen, 30) ? attr_unit(gen->arena) : NULL);
  gen_alternative(gen, op);
  return true;
}

static void evaluate_execute_region(Eval *eval, const Op *op, const Tensor *const *in,
                                    const Tensor **out) {
  (void)in;
  set_results(out, eval_region(eval, op, 0, (Tensors){0}));
}

// Terminators. The op that holds one checks the types that it passes.

static bool shape_yield(Check *check, const Op *op) {
  REQUIRE(op_parent(op) && text_starts_with(op_parent(op)->name, "scf."), DIAG_STRUCTURE, NULL,
          "expected to end a region of an scf op");
  return true;
}

static void read_condition(Reader *reader, Op *op) {
  read_syntax(reader, op, "({%}){attrs}");
  if (read_operands(reader, op)) {
    read_literal(reader, ":");
    read_match_types(reader, rest_of(op->operands, 1), read_types(reader));
  }
}

static bool print_condition(Printer *printer, const Op *op) {
  print_syntax(printer, op, "({%}){attrs}{if} {%*} : {end}");
  print_value_types(printer, rest_of(op->operands, 1));
  return true;
}

static bool shape_condition(Check *check, const Op *op) {
  REQUIRE(op_is(op_parent(op), "scf.while"), DIAG_STRUCTURE, NULL,
          "expected to end the first region of scf.while");
  return check_scalar(check, op->operands.at[0], CLASS_BOOL);
}

#define SCF_ROW(op, more_traits, operand_count, region_count, row_weight)                          \
  .name = "scf." #op, .languages = IN_UPSTREAM,                                                    \
  .traits = OP_MOVES_DATA | OP_SIZES_ITSELF | OP_ANY_TYPES | OP_ORDERS_EFFECTS | (more_traits),    \
  .operands = (operand_count), .results = AT_LEAST(0), .regions = (region_count),                  \
  .read = read_##op, .print = print_##op, .shape = shape_##op, .generate = generate_##op,          \
  .weight = (row_weight), .evaluate = evaluate_##op

static const OpRow rows[] = {
    {SCF_ROW(for, 0, AT_LEAST(3), 1, 35), .attrs = ATTRS({"unsignedCmp", SPEC_UNIT, OPTIONAL}), .generate_on_buffers = generate_for_on_buffers,
     .terminator = "scf.yield"},
    {SCF_ROW(if, OP_MANY_BLOCKS, 1, 2, 35), .terminator = "scf.yield"},
    // Its two regions end differently, so its shape rule checks the terminators.
    {SCF_ROW(while, 0, AT_LEAST(0), 2, 25)},
    {SCF_ROW(index_switch, 0, 1, AT_LEAST(1), 12), .attrs = ATTRS({"cases", SPEC_INTS}),
     .terminator = "scf.yield"},
    {SCF_ROW(execute_region, OP_MANY_BLOCKS, 0, 1, 8),
     .attrs = ATTRS({"no_inline", SPEC_UNIT, OPTIONAL}), .terminator = "scf.yield"},
    {"scf.yield", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .syntax = "{attrs}{if} {%*} : {types}{end}", .shape = shape_yield},
    {"scf.condition", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(1),
     .read = read_condition, .print = print_condition, .shape = shape_condition},
};

DEFINE_FAMILY(scf);
