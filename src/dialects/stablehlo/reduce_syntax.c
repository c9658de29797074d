#include "dialects/stablehlo/reduce_syntax.h"

#include "dialects/stablehlo/body.h"

static const char tail_syntax[] = " across dimensions = {$dimensions}{attrs} : {signature}";

static void add_applied_body(Reader *reader, Op *op, const char *name) {
  Module *module = reader->module;
  const Type *type = type_tensor(module->arena, operand_type(op, 0)->elem, (Dims){0});
  Builder body = {module, module->arena, op_add_region(module, op)};
  block_add_arg(module, body.block, type);
  block_add_arg(module, body.block, type);
  Value *result = build_op(&body, name, body.block->args, type);
  op_insert(body.block, NULL, build_start(&body, "stablehlo.return", VALUES(result)));
  result->op->location = body.block->last->location = op->location;
  if (op_is(result->op, "func.call") || reducer_combiner(module, op, 0, 0) == COMBINER_OTHER)
    read_fail(reader, DIAG_STRUCTURE, "applies: expected a commutative binary op, got %s", name);
}

// The text pairs argument i with argument N + i.
static void read_reducer(Reader *reader, Op *op) {
  RegionArgs args = {0}, seconds = {0};
  read_literal(reader, "reducer");
  while (try_literal(reader, "(")) {
    PUSH(reader->arena, args.at, args.count, read_region_arg(reader));
    read_literal(reader, ",");
    PUSH(reader->arena, seconds.at, seconds.count, read_region_arg(reader));
    read_literal(reader, ")");
  }
  for (int i = 0; i < seconds.count; i++)
    PUSH(reader->arena, args.at, args.count, seconds.at[i]);
  read_region(reader, op, args);
}

void read_reduce(Reader *reader, Op *op) {
  Values inits = {0};
  while (try_literal(reader, "(")) {
    read_operand(reader, op);
    read_literal(reader, "init :");
    values_push(reader->arena, &inits, read_value(reader));
    read_literal(reader, ")");
    try_literal(reader, ",");
  }
  op_add_operands(reader->module, op, inits);
  const char *applied = inits.count && try_literal(reader, "applies") ? read_name(reader) : NULL;
  read_syntax(reader, op, tail_syntax);
  if (applied)
    add_applied_body(reader, op, applied);
  else
    read_reducer(reader, op);
}

// The op that `applies` can stand for, or NULL.
static const Op *applied_op(const Module *module, const Op *op) {
  const Block *body = op->regions[0];
  const Op *inner = body->first;
  bool fits = op->results.count == 1 && inner->next == body->last && !inner->attrs.count &&
              reducer_combiner(module, op, 0, 0) != COMBINER_OTHER && !op_is(inner, "func.call") &&
              body->last->operands.at[0]->op == inner &&
              inner->operands.at[0] == body->args.at[0] && !body->last->attrs.count &&
              type_equal(body->args.at[0]->type, operand_type(op, 1)) &&
              !type_rank(operand_type(op, 1));
  return fits ? inner : NULL;
}

bool print_reduce(Printer *printer, const Op *op) {
  int count = op->results.count;
  for (int i = 0; i < count; i++) {
    print_text(printer, i ? ", (" : "(");
    print_value(printer, op->operands.at[i]);
    print_text(printer, " init: ");
    print_value(printer, op->operands.at[count + i]);
    print_text(printer, ")");
  }
  const Op *applied = applied_op(printer->module, op);
  if (applied)
    buffer_printf(printer->out, " applies %s", applied->name);
  TRY(print_syntax(printer, op, tail_syntax));
  if (applied)
    return true;
  print_newline(printer);
  print_text(printer, " reducer");
  for (int i = 0; i < count; i++) {
    print_text(printer, "(");
    print_region_arg(printer, op->regions[0]->args.at[i]);
    print_text(printer, ", ");
    print_region_arg(printer, op->regions[0]->args.at[count + i]);
    print_text(printer, ") ");
  }
  print_region(printer, op->regions[0], false);
  return true;
}
