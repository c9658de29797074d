#include "dialects/tosa/tosa.h"

// A target can still print such an op in generic form.
static void expect_known_form(Reader *reader, const Op *op, const char *literal) {
  if (!try_literal(reader, literal))
    read_fail(reader, DIAG_UNSUPPORTED, "hlofuzz does not read this form of %s", op->name);
}

// An enum stands there by its bare name.
static const Attr *read_field(Reader *reader, const Op *op, const char *name) {
  const AttrSpec *spec = row_attr_spec(op->row, name);
  if (!spec || !spec->prefix || !identifier_length(reader->cursor.at))
    return read_whole_attr(reader);
  return attr_new(reader->arena,
                  (Attr){ATTR_ENUM, .prefix = spec->prefix, .text = read_identifier(reader)});
}

void read_tosa(Reader *reader, Op *op) {
  read_operands(reader, op);
  if (try_literal(reader, "{")) {
    for (bool more = read_list_start(reader, "}"); more; more = read_list_next(reader, "}")) {
      const char *name = read_name(reader);
      op_set_attr(reader->module, op, name,
                  try_literal(reader, "=") ? read_field(reader, op, name)
                                           : attr_unit(reader->arena));
    }
  }
  expect_known_form(reader, op, ":");
  read_signature(reader, op);
}

// `(%a = %x, %b = %y)`
static RegionArgs read_bindings(Reader *reader, Op *op) {
  RegionArgs args = {0};
  if (!try_literal(reader, "("))
    return args;
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")")) {
    const char *name = read_value_name(reader);
    read_literal(reader, "=");
    read_operand(reader, op);
    PUSH(reader->arena, args.at, args.count,
         (RegionArg){name, operand_type(op, op->operands.count - 1)});
  }
  return args;
}

void read_tosa_if(Reader *reader, Op *op) {
  read_operand(reader, op);
  read_bindings(reader, op);
  if (try_literal(reader, ":"))
    read_type(reader);
  if (read_peek(reader) == '(')
    read_add_results(reader, op, read_type(reader)->results);
  else if (try_literal(reader, "->"))
    read_add_results(reader, op, read_result_types(reader));
  read_region(reader, op, (RegionArgs){0});
  expect_known_form(reader, op, "else");
  read_region(reader, op, (RegionArgs){0});
  read_attr_dict(reader, op);
}

void read_tosa_while(Reader *reader, Op *op) {
  RegionArgs args = read_bindings(reader, op);
  expect_known_form(reader, op, ":");
  read_signature(reader, op);
  read_region(reader, op, args);
  read_literal(reader, "do");
  read_region(reader, op, (RegionArgs){0});
  if (try_literal(reader, "attributes"))
    read_attr_dict(reader, op);
}

void read_tosa_variable(Reader *reader, Op *op) {
  Module *module = reader->module;
  expect_known_form(reader, op, "@");
  op_set_attr(module, op, "sym_name", attr_string(reader->arena, read_name(reader)));
  read_attr_dict(reader, op);
  const Attr *initial = try_literal(reader, "=") ? read_attr(reader) : NULL;
  if (!initial)
    read_literal(reader, ":");
  const Type *type = initial ? initial->type : read_type(reader);
  if (!type || type->kind != TYPE_TENSOR || !type_is_static(type))
    read_fail(reader, DIAG_UNSUPPORTED, "hlofuzz reads variables of static tensors only");
  Tensor *sizes =
      tensor_new(reader->arena, type_tensor(reader->arena, ELEM_IDX, DIMS(type_rank(type))));
  for (int i = 0; i < type_rank(type); i++)
    sizes->lanes[i].bits = (uint64_t)type->shape.at[i];
  op_set_attr(module, op, "initial_value", initial);
  op_set_attr(module, op, "type", attr_type(reader->arena, type_scalar(reader->arena, type->elem)));
  op_set_attr(module, op, "var_shape", attr_from_tensor(reader->arena, sizes));
}

void read_tosa_variable_use(Reader *reader, Op *op) {
  expect_known_form(reader, op, "@");
  op_set_attr(reader->module, op, "name", attr_string(reader->arena, read_name(reader)));
  read_attr_dict(reader, op);
  if (try_literal(reader, ","))
    read_operand(reader, op);
  read_literal(reader, ":");
  const Type *type = read_type(reader);
  if (!op->operands.count)
    op_add_result(reader->module, op, type);
}
