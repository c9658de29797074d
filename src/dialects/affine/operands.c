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

static int position_in(Arena *arena, Values *values, Value *value) {
  for (int i = 0; i < values->count; i++)
    if (values->at[i] == value)
      return i;
  values_push(arena, values, value);
  return values->count - 1;
}

void read_written_result(Reader *reader, WrittenMap *written) {
  Buffer text = {.arena = reader->arena};
  for (int open = 0; open || !strchr(",)]", read_peek(reader));) {
    char c = read_peek(reader);
    size_t length = identifier_length(reader->cursor.at);
    if (try_literal(reader, "symbol (")) {
      buffer_printf(&text, "s%d ",
                    position_in(reader->arena, &written->symbols, read_value(reader)));
      read_literal(reader, ")");
    } else if (c == '%') {
      buffer_printf(&text, "d%d ", position_in(reader->arena, &written->dims, read_value(reader)));
    } else if (length || (c && strchr("()+-*0123456789", c))) {
      length = length ? length : strspn(reader->cursor.at, "0123456789");
      buffer_printf(&text, "%.*s ", length ? (int)length : 1, reader->cursor.at);
      read_advance(reader, length ? length : 1);
      open += (c == '(') - (c == ')');
    } else {
      read_fail_expecting(reader, "an affine expression");
    }
  }
  strings_push(reader->arena, &written->results, buffer_text(&text));
}

void op_add_written_map(Module *module, Op *op, const char *name, const WrittenMap *written) {
  op_add_operands(module, op, written->dims);
  op_add_operands(module, op, written->symbols);
  op_set_attr(module, op, name,
              affine_map_from_text(module->arena, written->dims.count, written->symbols.count,
                                   strings_join(module->arena, written->results, ", ")));
}

static void print_written(Printer *printer, const AffineExpr *expr, Values dims, Values symbols,
                          bool is_inner) {
  static const char *const operators[] = {[AFFINE_ADD] = " + ",
                                          [AFFINE_SUB] = " - ",
                                          [AFFINE_MUL] = " * ",
                                          [AFFINE_MOD] = " mod ",
                                          [AFFINE_FLOORDIV] = " floordiv ",
                                          [AFFINE_CEILDIV] = " ceildiv "};
  bool is_enclosed = expr->kind == AFFINE_SYMBOL || (expr->left && is_inner);
  print_text(printer, expr->kind == AFFINE_SYMBOL ? "symbol(" : is_enclosed ? "(" : "");
  if (expr->left) {
    print_written(printer, expr->left, dims, symbols, true);
    print_text(printer, operators[expr->kind]);
    print_written(printer, expr->right, dims, symbols, true);
  } else if (expr->kind == AFFINE_CONSTANT) {
    buffer_int(printer->out, expr->value);
  } else {
    print_value(printer, (expr->kind == AFFINE_DIM ? dims : symbols).at[expr->value]);
  }
  print_text(printer, is_enclosed ? ")" : "");
}

void print_written_results(Printer *printer, const AffineMap *map, Values inputs, int first,
                           int end) {
  for (int i = first; i < end; i++) {
    print_text(printer, i > first ? ", " : "");
    print_written(printer, map->results[i], inputs,
                  values_slice(inputs, map->dim_count, inputs.count), false);
  }
}

bool check_any_affine_map(Check *check, const char *name, AffineMap *map) {
  const Attr *attr = op_attr(check->op, name);
  REQUIRE(attr_is_affine_map(attr), DIAG_INVALID_ATTRIBUTE, NULL,
          "%s: expected an affine map, got %s", name, attr_text(check->arena, attr));
  REQUIRE(affine_map_parse(check->arena, attr, map), DIAG_UNSUPPORTED, NULL, "%s: cannot read %s",
          name, attr->text);
  return true;
}

bool check_affine_map(Check *check, const char *name, AffineMap *map) {
  TRY(check_any_affine_map(check, name, map));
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

const AffineMap *eval_affine_map(Eval *eval, const Attr *map) {
  eval_spend(eval, 1 + (int64_t)strlen(map->text) / 16);
  AffineMap *parsed = map_get(&eval->made, (uintptr_t)map);
  if (parsed)
    return parsed;
  parsed = NEW(eval->arena, AffineMap);
  if (!affine_map_parse(eval->arena, map, parsed))
    eval_stop(eval, DIAG_UNSUPPORTED, "cannot read the map");
  map_set(&eval->made, (uintptr_t)map, parsed);
  return parsed;
}

int64_t eval_affine_extreme(Eval *eval, const Attr *map, const Tensor *const *in, bool greatest) {
  Dims results = eval_affine_results(eval, eval_affine_map(eval, map), in);
  int64_t value = results.at[0];
  for (int i = 1; i < results.count; i++)
    if ((results.at[i] > value) == greatest)
      value = results.at[i];
  return value;
}
