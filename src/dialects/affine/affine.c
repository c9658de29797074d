// The affine ops that compute an index.
#include "dialects/affine/operands.h"

static void read_affine(Reader *reader, Op *op) {
  read_syntax(reader, op, "{$map}");
  read_affine_inputs(reader, op);
  read_attr_dict(reader, op);
  op_add_result(reader->module, op, type_scalar(reader->arena, ELEM_IDX));
}

static bool print_affine(Printer *printer, const Op *op) {
  AffineMap map;
  TRY(affine_map_parse(printer->out->arena, op_attr(op, "map"), &map));
  print_syntax(printer, op, " {$map}");
  print_affine_inputs(printer, &map, op->operands);
  return print_syntax(printer, op, "{attrs}");
}

static bool shape_affine(Check *check, const Op *op) {
  AffineMap map;
  TRY(check_affine_map(check, "map", &map));
  REQUIRE(map.result_count == 1 || !op_is(op, "affine.apply"), DIAG_INVALID_ATTRIBUTE, NULL,
          "map: expected 1 result, got %d", map.result_count);
  return check_operand_count(check, affine_input_count(&map), NULL) &&
         check_indices(check, op->operands) &&
         check_result_exactly(check, 0, type_scalar(check->arena, ELEM_IDX));
}

// Only at the top of a function is every index a valid symbol.
static bool generate_affine(Gen *gen, Op *op) {
  int inputs = gen_between(gen, 1, 3),
      dims = gen->place.depth ? inputs : gen_below(gen, inputs + 1);
  const Type *index = type_scalar(gen->arena, ELEM_IDX);
  Value *newest = gen_newest(gen, index);
  op_add_operand(gen->module, op, newest ? newest : gen_value(gen, index));
  while (op->operands.count < inputs)
    gen_operand_of(gen, op, index);
  Strings results = {0};
  for (int i = op_is(op, "affine.apply") ? 1 : gen_between(gen, 1, 3); i > 0; i--)
    strings_push(gen->arena, &results,
                 gen_affine_expression(gen, dims, inputs - dims, gen_between(gen, 1, 3)));
  op_set_attr(gen->module, op, "map",
              affine_map_from_text(gen->arena, dims, inputs - dims,
                                   strings_join(gen->arena, results, ", ")));
  return true;
}

static void evaluate_affine(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  int64_t value = eval_affine_extreme(eval, op_attr(op, "map"), in, op_is(op, "affine.max"));
  eval_result(eval, op, 0, out)->lanes[0] = lane_from_int(ELEM_IDX, (uint64_t)value);
}

#define AFFINE_ROW(op_name, row_weight)                                                            \
  .name = (op_name), .languages = IN_UPSTREAM, .operands = AT_LEAST(0), .results = 1,              \
  .attrs = ATTRS({"map"}), .read = read_affine, .print = print_affine, .shape = shape_affine,      \
  .generate = generate_affine, .weight = (row_weight), .evaluate = evaluate_affine

static const OpRow rows[] = {
    {AFFINE_ROW("affine.apply", 12)},
    {AFFINE_ROW("affine.min", 5)},
    {AFFINE_ROW("affine.max", 5)},
};

DEFINE_FAMILY(affine);
