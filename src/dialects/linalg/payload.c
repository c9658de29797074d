#include "dialects/linalg/payload.h"

const char *payload_op_name(Payload payload, Elem elem) {
  if (elem_is_bool(elem))
    return payload.on_bools;
  if (elem_in(elem, CLASS_SIGNLESS))
    return payload.on_integers;
  return elem.kind == ELEM_FLOAT ? payload.on_floats : NULL;
}

static const char *cast_op_name(Elem from, Elem to, bool is_unsigned) {
  bool from_float = from.kind == ELEM_FLOAT, to_float = to.kind == ELEM_FLOAT;
  if (!elem_in(from, CLASS_ARITH) || !elem_in(to, CLASS_ARITH))
    return NULL;
  if (from.kind == ELEM_INDEX || to.kind == ELEM_INDEX)
    return from_float || to_float ? NULL : "arith.index_cast";
  if (from_float && to_float)
    return from.width == to.width ? NULL : from.width < to.width ? "arith.extf" : "arith.truncf";
  if (from_float)
    return is_unsigned ? "arith.fptoui" : "arith.fptosi";
  if (to_float)
    return is_unsigned ? "arith.uitofp" : "arith.sitofp";
  if (from.width > to.width)
    return "arith.trunci";
  return is_unsigned ? "arith.extui" : "arith.extsi";
}

Value *build_scalar_cast(Builder *builder, Value *value, Elem to, bool is_unsigned) {
  if (elem_equal(value->type->elem, to))
    return value;
  const char *name = cast_op_name(value->type->elem, to, is_unsigned);
  return name ? build_op(builder, name, VALUES(value), type_scalar(builder->arena, to)) : NULL;
}

Builder start_body(Module *module, Op *op) {
  Block *body = op_add_region(module, op);
  Types args = element_types(module->arena, op->operands);
  for (int i = 0; i < args.count; i++)
    block_add_arg(module, body, args.at[i]);
  return (Builder){module, module->arena, body};
}

void finish_body(Builder *builder, Value *yielded) {
  op_insert(builder->block, NULL, build_start(builder, "linalg.yield", VALUES(yielded)));
}

// NULL unless the payload has an op for the last operand's type, which the other must share.
static Value *build_payload(Builder *builder, Payload payload, Values operands) {
  const Type *type = operands.at[operands.count - 1]->type;
  const char *name = payload_op_name(payload, type->elem);
  if (!name || (operands.count == 2 && !type_equal(operands.at[0]->type, type)))
    return NULL;
  return build_op(builder, name, operands, type);
}

static Value *build_contraction_step(Builder *builder, Values args, bool is_unsigned) {
  static const Payload multiply = {"arith.mulf", "arith.muli", "arith.andi"};
  static const Payload add = {"arith.addf", "arith.addi", "arith.ori"};
  Value *sum = args.at[2];
  Value *a = build_scalar_cast(builder, args.at[0], sum->type->elem, is_unsigned);
  Value *b = build_scalar_cast(builder, args.at[1], sum->type->elem, is_unsigned);
  Value *product = a && b ? build_payload(builder, multiply, VALUES(a, b)) : NULL;
  return product ? build_payload(builder, add, VALUES(sum, product)) : NULL;
}

// `linalg.elementwise` stands for the named op of its kind.
static const OpRow *payload_row(const Module *module, const Op *op) {
  if (!op_is(op, "linalg.elementwise"))
    return op->row;
  const Attr *kind = op_attr(op, "kind");
  if (!kind || kind->kind != ATTR_ENUM)
    return NULL;
  const char *name = text_equal(kind->text, "max_signed")   ? "max"
                     : text_equal(kind->text, "min_signed") ? "min"
                                                            : kind->text;
  const OpRow *row = op_table_find(module->table, arena_printf(module->arena, "linalg.%s", name));
  const Structured *named = row ? row->detail : NULL;
  return named && named->payload.arity && !named->indices ? row : NULL;
}

static Value *build_implied(Builder *builder, const Op *op) {
  const OpRow *row = payload_row(builder->module, op);
  Values args = builder->block->args;
  if (!row || args.count != row->operands)
    return NULL;
  const Structured *structured = row->detail;
  const Attr *cast = row_attr_spec(row, "cast") ? op_attr(op, "cast") : NULL;
  bool is_unsigned = cast && cast->kind == ATTR_ENUM && text_equal(cast->text, "cast_unsigned");
  Value *first = args.at[0];
  if (structured->indices && structured->payload.arity) {
    Value *term =
        build_scalar_cast(builder, first, args.at[2]->type->elem, structured->casts_unsigned);
    return term ? build_payload(builder, structured->payload, VALUES(args.at[2], term)) : NULL;
  }
  if (structured->indices)
    return build_contraction_step(builder, args, is_unsigned);
  if (!structured->payload.arity)
    return build_scalar_cast(builder, first, args.at[1]->type->elem, is_unsigned);
  if (text_equal(row->name, "linalg.square"))
    return build_payload(builder, structured->payload, VALUES(first, first));
  return build_payload(builder, structured->payload, values_slice(args, 0, args.count - 1));
}

bool add_implied_body(Module *module, Op *op) {
  Builder builder = start_body(module, op);
  Value *yielded = build_implied(&builder, op);
  if (yielded)
    finish_body(&builder, yielded);
  return yielded;
}

static bool same_expression(const Block *implied, const Value *a, const Block *body,
                            const Value *b) {
  for (int i = 0; i < implied->args.count; i++)
    if (implied->args.at[i] == a)
      return body->args.at[i] == b;
  TRY(op_is(b->op, a->op->name) && type_equal(a->type, b->type));
  TRY(a->op->operands.count == b->op->operands.count);
  for (int i = 0; i < a->op->operands.count; i++)
    TRY(same_expression(implied, a->op->operands.at[i], body, b->op->operands.at[i]));
  return true;
}

bool check_implied_body(Check *check, const Op *op) {
  if (check->at_run_time)
    return true;
  Module scratch = *check->module;
  scratch.arena = check->arena;
  Op twin = {op->row, op->name, op->operands, op->results, op->attrs};
  REQUIRE(add_implied_body(&scratch, &twin) &&
              same_expression(twin.regions[0], twin.regions[0]->last->operands.at[0],
                              op->regions[0], op->regions[0]->last->operands.at[0]),
          DIAG_UNSUPPORTED, NULL, "the body is not one that hlofuzz knows for this name");
  return true;
}
