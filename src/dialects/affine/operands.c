#include "dialects/affine/operands.h"

void read_affine_inputs(Reader *reader, Op *op) {
  read_syntax(reader, op, "({%*})");
  if (try_literal(reader, "["))
    read_syntax(reader, op, "{%*}]");
}

void print_affine_inputs(Printer *printer, const AffineMap *map, Values inputs) {
  print_text(printer, "(");
  print_values(printer, values_slice(inputs, 0, map->dim_count));
  print_text(printer, map->symbol_count ? ")[" : ")");
  print_values(printer, values_slice(inputs, map->dim_count, inputs.count));
  print_text(printer, map->symbol_count ? "]" : "");
}

bool check_affine_map(Check *check, const char *name, AffineMap *map) {
  const Attr *attr = op_attr(check->op, name);
  REQUIRE(attr_is_affine_map(attr), DIAG_INVALID_ATTRIBUTE, NULL,
          "%s: expected an affine map, got %s", name, attr_text(check->arena, attr));
  REQUIRE(affine_map_parse(check->arena, attr, map), DIAG_UNSUPPORTED, NULL, "%s: cannot read %s",
          name, attr->text);
  REQUIRE(map->result_count, DIAG_INVALID_ATTRIBUTE, NULL, "%s: expected at least 1 result, got 0",
          name);
  return true;
}

const char *gen_affine_expression(Gen *gen, int dims, int symbols, int depth) {
  static const char *const scalings[] = {"*", "floordiv", "ceildiv", "mod"};
  static const int factors[] = {2, 4, 3, 1, 2, 6, 8};
  if (!depth || gen_percent(gen, 15)) {
    int input = gen_below(gen, dims + symbols);
    if (gen_percent(gen, 15))
      return arena_printf(gen->arena, "%d", gen_between(gen, -4, 8));
    return input < dims ? arena_printf(gen->arena, "d%d", input)
                        : arena_printf(gen->arena, "s%d", input - dims);
  }
  const char *left = gen_affine_expression(gen, dims, symbols, depth - 1);
  if (gen_percent(gen, 55)) {
    const char *scaling = CHOOSE(gen->choices, scalings);
    return arena_printf(gen->arena, "(%s %s %d)", left, scaling, CHOOSE(gen->choices, factors));
  }
  const char *right = gen_affine_expression(gen, dims, symbols, depth - 1);
  return arena_printf(gen->arena, "(%s %s %s)", left, gen_percent(gen, 35) ? "-" : "+", right);
}

// Maps are rearranged as if nothing overflows, which holds while their inputs are small.
Dims eval_affine_results(Eval *eval, const AffineMap *map, const Tensor *const *in) {
  Dims results;
  int64_t *inputs = NEW_ARRAY(eval->arena, int64_t, affine_input_count(map));
  for (int i = 0; i < affine_input_count(map); i++) {
    inputs[i] = lane_int(ELEM_IDX, in[i]->lanes[0]);
    eval->outcome->undecided |= inputs[i] > MAX_EXTENT || inputs[i] < -MAX_EXTENT;
  }
  if (!affine_map_evaluate(map, inputs, &results))
    eval_stop(eval, DIAG_UNSUPPORTED, "the map overflows, or has a divisor below 1");
  return results;
}

int64_t eval_affine_extreme(Eval *eval, const Attr *map, const Tensor *const *in, bool greatest) {
  AffineMap parsed;
  eval_spend(eval, (int64_t)strlen(map->text));
  if (!affine_map_parse(eval->arena, map, &parsed))
    eval_stop(eval, DIAG_UNSUPPORTED, "cannot read the map");
  Dims results = eval_affine_results(eval, &parsed, in);
  int64_t value = results.at[0];
  for (int i = 1; i < results.count; i++)
    if ((results.at[i] > value) == greatest)
      value = results.at[i];
  return value;
}
