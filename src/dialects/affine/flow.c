// Affine loops and conditions.
#include "dialects/affine/operands.h"
#include "dialects/common/loop_body.h"
#include "dialects/common/mixed.h"
#include "dialects/memref/nests.h"
#include "dialects/vector/common.h"

// for

static const char *const bound_names[] = {"lowerBoundMap", "upperBoundMap"};

static const Attr *constant_map(Arena *arena, int64_t value) {
  return affine_map_from_text(arena, 0, 0, arena_printf(arena, "%" PRId64, value));
}

// A value, a number, or a map with its operands. Returns how many operands it read.
static int read_bound(Reader *reader, Op *op, int side) {
  int before = op->operands.count;
  const Attr *map;
  try_literal(reader, side ? "min" : "max");
  if (read_peek(reader) == '%') {
    read_operand(reader, op);
    map = affine_map_from_text(reader->arena, 0, 1, "s0");
  } else if (read_peek(reader) == '#' || read_peek(reader) == 'a') {
    map = read_attr(reader);
    read_affine_inputs(reader, op);
  } else {
    map = constant_map(reader->arena, read_int(reader));
  }
  op_set_attr(reader->module, op, bound_names[side], map);
  return op->operands.count - before;
}

static void read_for(Reader *reader, Op *op) {
  RegionArgs args = {0};
  RegionArg counter = {read_value_name(reader), type_scalar(reader->arena, ELEM_IDX)};
  PUSH(reader->arena, args.at, args.count, counter);
  read_literal(reader, "=");
  int lower = read_bound(reader, op, 0);
  read_literal(reader, "to");
  int upper = read_bound(reader, op, 1);
  int64_t step = try_literal(reader, "step") ? read_int(reader) : 1;
  op_set_attr(reader->module, op, "step", attr_integer(reader->arena, ELEM_IDX, step));
  if (try_literal(reader, "iter_args (")) {
    read_assignments(reader, op, &args);
    read_arrow_results(reader, op);
  }
  read_yielding_region(reader, op, args, "affine.yield");
  read_attr_dict(reader, op);
  op_set_segments(reader->module, op, DIMS(lower, upper, args.count - 1));
}

static bool print_for(Printer *printer, const Op *op) {
  const Block *body = op->regions[0];
  AffineMap maps[2];
  for (int side = 0; side < 2; side++)
    TRY(affine_map_parse(printer->out->arena, op_attr(op, bound_names[side]), &maps[side]));
  print_take_attr(printer, op, SEGMENTS);
  print_text(printer, " ");
  print_value(printer, body->args.at[0]);
  int first = 0;
  for (int side = 0; side < 2; side++) {
    const AffineMap *map = &maps[side];
    const Attr *attr = print_take_attr(printer, op, bound_names[side]);
    int end = first + affine_input_count(map);
    print_text(printer, side ? " to " : " = ");
    if (first == end && map->result_count == 1 && map->results[0]->kind == AFFINE_CONSTANT) {
      buffer_int(printer->out, map->results[0]->value);
      continue;
    }
    print_text(printer, map->result_count == 1 ? "" : side ? "min " : "max ");
    spell_attr(printer->out, attr);
    print_affine_inputs(printer, map, values_slice(op->operands, first, end));
    first = end;
  }
  int64_t step = attr_int(print_take_attr(printer, op, "step"));
  if (step != 1)
    buffer_printf(printer->out, " step %" PRId64, step);
  print_iter_args(printer, op);
  print_text(printer, " ");
  print_region(printer, body, false);
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_for(Check *check, const Op *op) {
  Dims segments = {0};
  for (int side = 0; side < 2; side++) {
    AffineMap map;
    TRY(check_affine_map(check, bound_names[side], &map));
    dims_push(&segments, affine_input_count(&map));
  }
  int inputs = (int)(segments.at[0] + segments.at[1]);
  dims_push(&segments, op->results.count);
  TRY(check_operand_count(check, inputs + op->results.count, NULL));
  TRY(check_indices(check, values_slice(op->operands, 0, inputs)));
  const Attr *step = op_attr(op, "step");
  REQUIRE(attr_is_int(step) && attr_int(step) > 0, DIAG_INVALID_ATTRIBUTE, NULL,
          "step: expected a positive index, got %s", attr_text(check->arena, step));
  // Older versions of MLIR count the operands by the maps.
  TRY(!op_attr(op, SEGMENTS) || check_segments(check, segments));
  const Block *body = op->regions[0];
  Types carried = values_types(check->arena, op->results);
  REQUIRE(body->args.count, DIAG_STRUCTURE, NULL, "expected a counter as the first argument");
  return check_indices(check, values_slice(body->args, 0, 1)) &&
         check_passed(check, "initial values",
                      values_slice(op->operands, inputs, op->operands.count), carried) &&
         check_passed(check, "arguments", values_slice(body->args, 1, body->args.count), carried) &&
         check_passed(check, "yielded values", body->last->operands, carried);
}

// An operand must be fixed for the whole function, or be the counter of an affine loop. Returns
// one that is small at run time, or NULL.
static Value *gen_affine_input(Gen *gen) {
  const Block *block = gen->place.builder.block;
  if (gen->place.depth == 0)
    return gen_index_below(gen, 7);
  return op_is(block->parent, "affine.for") ? block->args.at[0] : NULL;
}

// Adds the bound's operands, and returns how many.
static int gen_bound(Gen *gen, Op *op, int side, int64_t constant) {
  Value *input = gen_percent(gen, 35) ? gen_affine_input(gen) : NULL;
  const Attr *map = constant_map(gen->arena, constant);
  if (input) {
    int dims = gen->place.depth > 0 || gen_percent(gen, 30);
    const char *results = gen_affine_expression(gen, dims, 1 - dims, gen_below(gen, 2));
    if (gen_percent(gen, 35))
      results = arena_printf(gen->arena, "%s, %" PRId64, results, constant);
    map = affine_map_from_text(gen->arena, dims, 1 - dims, results);
    op_add_operand(gen->module, op, input);
  }
  op_set_attr(gen->module, op, bound_names[side], map);
  return input != NULL;
}

static bool generate_for(Gen *gen, Op *op) {
  int64_t start = gen_percent(gen, 55) ? 0 : gen_between(gen, -3, 3);
  int lower = gen_bound(gen, op, 0, start);
  int upper = gen_bound(gen, op, 1, start + gen_between(gen, -1, 7));
  int64_t step = gen_percent(gen, 55) ? 1 : gen_between(gen, 2, 4);
  op_set_attr(gen->module, op, "step", attr_integer(gen->arena, ELEM_IDX, step));
  gen_counted_body(gen, op, type_scalar(gen->arena, ELEM_IDX), (LoopBounds){0});
  op_set_segments(gen->module, op, DIMS(lower, upper, op->results.count));
  return true;
}

static void evaluate_for(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int count = op->results.count, inputs = op->operands.count - count;
  for (int i = 0; i < inputs; i++)
    eval_decide(eval, in[i], 0);
  const AffineMap *lower = eval_affine_map(eval, op_attr(op, bound_names[0]));
  int64_t at = eval_affine_extreme(eval, op_attr(op, bound_names[0]), in, true);
  int64_t end =
      eval_affine_extreme(eval, op_attr(op, bound_names[1]), in + affine_input_count(lower), false);
  Tensors args = {NEW_ARRAY(eval->arena, const Tensor *, count + 1), count + 1};
  set_results(args.at + 1, (Tensors){(const Tensor **)in + inputs, count});
  while (at < end) {
    args.at[0] = eval_filled(eval, op->regions[0]->args.at[0]->type, (Lane){(uint64_t)at});
    set_results(args.at + 1, eval_region(eval, op, 0, args));
    if (__builtin_add_overflow(at, op_int(op, "step"), &at))
      eval_stop(eval, DIAG_UNSUPPORTED, "the counter overflows");
  }
  set_results(out, (Tensors){args.at + 1, count});
}

// if

static void read_if(Reader *reader, Op *op) {
  op_set_attr(reader->module, op, "condition", read_attr(reader));
  read_affine_inputs(reader, op);
  read_then_and_else(reader, op);
}

static bool print_if(Printer *printer, const Op *op) {
  AffineSet set;
  TRY(affine_set_parse(printer->out->arena, op_attr(op, "condition"), &set));
  print_syntax(printer, op, " {$condition}");
  print_affine_inputs(printer, &set.sides, op->operands);
  return print_then_and_else(printer, op);
}

static bool shape_if(Check *check, const Op *op) {
  AffineSet set;
  const Attr *condition = op_attr(op, "condition");
  REQUIRE(affine_set_parse(check->arena, condition, &set), DIAG_UNSUPPORTED, NULL,
          "condition: cannot read %s as an affine set", attr_text(check->arena, condition));
  return check_operand_count(check, affine_input_count(&set.sides), NULL) &&
         check_indices(check, op->operands) && check_then_and_else(check, op);
}

static bool generate_if(Gen *gen, Op *op) {
  for (int i = gen->place.depth ? 1 : gen_between(gen, 1, 2); i > 0; i--) {
    Value *input = gen_affine_input(gen);
    TRY(input);
    op_add_operand(gen->module, op, input);
  }
  int inputs = op->operands.count, dims = gen->place.depth ? inputs : gen_below(gen, inputs + 1);
  Strings constraints = {0};
  for (int i = gen_between(gen, 1, 2); i > 0; i--) {
    const char *side = gen_affine_expression(gen, dims, inputs - dims, gen_below(gen, 3));
    int bound = gen_below(gen, 4);
    strings_push(
        gen->arena, &constraints,
        arena_printf(gen->arena, "%s - %d %s 0", side, bound, gen_percent(gen, 30) ? "==" : ">="));
  }
  op_set_attr(gen->module, op, "condition",
              affine_set_from_text(gen->arena, dims, inputs - dims,
                                   strings_join(gen->arena, constraints, ", ")));
  gen_then_and_else(gen, op);
  return true;
}

static void evaluate_if(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  AffineSet set;
  affine_set_parse(eval->arena, op_attr(op, "condition"), &set);
  for (int i = 0; i < op->operands.count; i++)
    eval_decide(eval, in[i], 0);
  Dims sides = eval_affine_results(eval, &set.sides, in);
  bool holds = true;
  for (int i = 0; i < sides.count; i++)
    holds &= set.is_equality[i] ? sides.at[i] == 0 : sides.at[i] >= 0;
  if (op->regions[!holds])
    set_results(out, eval_region(eval, op, !holds, (Tensors){0}));
}

#define FLOW_ROW(op, more_traits, region_count, row_weight)                                        \
  .name = "affine." #op, .languages = IN_UPSTREAM,                                                 \
  .traits = OP_MOVES_DATA | OP_SIZES_ITSELF | OP_ANY_TYPES | OP_ORDERS_EFFECTS | (more_traits),    \
  .operands = AT_LEAST(0), .results = AT_LEAST(0), .regions = (region_count),                      \
  .terminator = "affine.yield", .read = read_##op, .print = print_##op, .shape = shape_##op,       \
  .generate = generate_##op, .weight = (row_weight), .evaluate = evaluate_##op

static const OpRow rows[] = {
    {FLOW_ROW(for, 0, 1, 25), .attrs = ATTRS({"lowerBoundMap"}, {"upperBoundMap"}, {"step"}), .generate_on_buffers = generate_nest},
    {FLOW_ROW(if, OP_MANY_BLOCKS, 2, 10), .attrs = ATTRS({"condition"})},
    {"affine.yield", .traits = OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .syntax = "{attrs}{if} {%*} : {types}{end}"},
};

DEFINE_FAMILY(affine_flow);
