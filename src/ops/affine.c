// The affine ops that compute an index.
#include "ops/affine_map.h"
#include "ops/family.h"

// The dimensions are in parentheses, and the symbols in brackets.
static void read_affine(Reader *reader, Op *op) {
  read_syntax(reader, op, "{$map}({%*}){if}[{%*}]{end}");
  if (try_literal(reader, "["))
    read_literal(reader, "]");
  read_attr_dict(reader, op);
  op_add_result(reader->module, op, type_scalar(reader->arena, ELEM_IDX));
}

static bool print_affine(Printer *printer, const Op *op) {
  AffineMap map;
  TRY(affine_map_parse(printer->out->arena, op_attr(op, "map"), &map));
  print_syntax(printer, op, " {$map}(");
  print_values(printer, values_slice(op->operands, 0, map.dim_count));
  printer->progress.operands = map.dim_count;
  return print_syntax(printer, op, "){if}[{%*}]{end}{attrs}");
}

static bool shape_affine(Check *check, const Op *op) {
  AffineMap map;
  const Attr *attr = op_attr(op, "map");
  REQUIRE(attr_is_affine_map(attr), DIAG_INVALID_ATTRIBUTE, NULL,
          "map: expected an affine map, got %s", attr_text(check->arena, attr));
  REQUIRE(affine_map_parse(check->arena, attr, &map), DIAG_UNSUPPORTED, NULL, "map: cannot read %s",
          attr->text);
  bool single = op_is(op, "affine.apply");
  REQUIRE(single ? map.result_count == 1 : map.result_count > 0, DIAG_INVALID_ATTRIBUTE, NULL,
          "map: expected %s1 result, got %d", single ? "" : "at least ", map.result_count);
  return check_operand_count(check, map.dim_count + map.symbol_count, NULL) &&
         check_indices(check, op->operands) &&
         check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

static const char *gen_expression(Gen *gen, int dims, int symbols, int depth) {
  static const char *const scalings[] = {"*", "floordiv", "ceildiv", "mod"};
  static const int factors[] = {2, 4, 3, 1, 2, 6, 8};
  if (!depth || gen_percent(gen, 15)) {
    int input = gen_below(gen, dims + symbols);
    if (gen_percent(gen, 15))
      return arena_printf(gen->arena, "%d", gen_between(gen, -4, 8));
    return input < dims ? arena_printf(gen->arena, "d%d", input)
                        : arena_printf(gen->arena, "s%d", input - dims);
  }
  const char *left = gen_expression(gen, dims, symbols, depth - 1);
  if (gen_percent(gen, 55)) {
    const char *scaling = CHOOSE(gen->choices, scalings);
    return arena_printf(gen->arena, "(%s %s %d)", left, scaling, CHOOSE(gen->choices, factors));
  }
  const char *right = gen_expression(gen, dims, symbols, depth - 1);
  return arena_printf(gen->arena, "(%s %s %s)", left, gen_percent(gen, 35) ? "-" : "+", right);
}

// Only at the top of a function is every index a valid dimension and a valid symbol.
static bool generate_affine(Gen *gen, Op *op) {
  TRY(gen->place.depth == 0);
  int inputs = gen_between(gen, 1, 3), dims = gen_below(gen, inputs + 1);
  const Type *index = type_scalar(gen->arena, ELEM_IDX);
  Value *newest = gen_newest(gen, index);
  op_add_operand(gen->module, op, newest ? newest : gen_value(gen, index));
  while (op->operands.count < inputs)
    gen_operand_of(gen, op, index);
  Strings results = {0};
  for (int i = op_is(op, "affine.apply") ? 1 : gen_between(gen, 1, 3); i > 0; i--)
    strings_push(gen->arena, &results,
                 gen_expression(gen, dims, inputs - dims, gen_between(gen, 1, 3)));
  op_set_attr(gen->module, op, "map",
              affine_map_from_text(gen->arena, dims, inputs - dims,
                                   strings_join(gen->arena, results, ", ")));
  return true;
}

// Maps are rearranged as if nothing overflows, which holds while their inputs are small.
static void evaluate_affine(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  AffineMap map;
  Dims results;
  int64_t *inputs = NEW_ARRAY(eval->arena, int64_t, op->operands.count);
  for (int i = 0; i < op->operands.count; i++) {
    inputs[i] = lane_int(ELEM_IDX, in[i]->lanes[0]);
    eval->outcome->undecided |= inputs[i] > MAX_EXTENT || inputs[i] < -MAX_EXTENT;
  }
  eval_spend(eval, (int64_t)strlen(op_attr(op, "map")->text));
  if (!affine_map_parse(eval->arena, op_attr(op, "map"), &map) ||
      !affine_map_evaluate(&map, inputs, &results))
    eval_stop(eval, DIAG_UNSUPPORTED, "the map overflows, or has a divisor below 1");
  int64_t value = results.at[0];
  for (int i = 1; i < results.count; i++)
    if ((results.at[i] > value) == op_is(op, "affine.max"))
      value = results.at[i];
  eval_result(eval, op, 0, out)->lanes[0] = lane_from_int(ELEM_IDX, (uint64_t)value);
}

#define AFFINE_ROW(op_name, row_weight)                                                            \
  .name = (op_name), .dialects = DIALECT_UPSTREAM, .operands = AT_LEAST(0), .results = 1,          \
  .attrs = ATTRS({"map"}), .read = read_affine, .print = print_affine, .shape = shape_affine,      \
  .generate = generate_affine, .weight = (row_weight), .evaluate = evaluate_affine

static const OpRow rows[] = {
    {AFFINE_ROW("affine.apply", 12)},
    {AFFINE_ROW("affine.min", 5)},
    {AFFINE_ROW("affine.max", 5)},
};

DEFINE_FAMILY(affine);
