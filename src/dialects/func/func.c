// Functions and calls.
#include "dialects/common/flow.h"

static const Attr *read_optional_dict(Reader *reader) {
  return read_peek(reader) == '{' ? read_attr(reader) : attr_new(reader->arena, (Attr){ATTR_DICT});
}

typedef struct {
  Types types;
  RegionArgs named;
  const Attr **dicts;
  int dict_count;
  bool any_attrs;
} Parameters;

// After `(`: the arguments, with or without names, or the results.
static Parameters read_parameters(Reader *reader) {
  Parameters list = {0};
  for (bool more = read_list_start(reader, ")"); more; more = read_list_next(reader, ")")) {
    RegionArg arg = {0};
    if (read_peek(reader) == '%') {
      arg = read_region_arg(reader);
      PUSH(reader->arena, list.named.at, list.named.count, arg);
    }
    types_push(reader->arena, &list.types, arg.type ? arg.type : read_type(reader));
    const Attr *dict = read_optional_dict(reader);
    PUSH(reader->arena, list.dicts, list.dict_count, dict);
    list.any_attrs |= dict->fields.count > 0;
    read_skip_location(reader);
  }
  return list;
}

static void keep_parameter_attrs(Reader *reader, Op *op, const char *name, Parameters list) {
  if (list.any_attrs)
    op_set_attr(reader->module, op, name, attr_list(reader->arena, list.dicts, list.dict_count));
}

static void read_func(Reader *reader, Op *op) {
  Arena *arena = reader->arena;
  if (identifier_length(reader->cursor.at))
    op_set_attr(reader->module, op, "sym_visibility", attr_string(arena, read_identifier(reader)));
  read_literal(reader, "@");
  op_set_attr(reader->module, op, "sym_name", attr_string(arena, read_name(reader)));
  read_literal(reader, "(");
  Parameters inputs = read_parameters(reader), results = {0};
  if (try_literal(reader, "-> ("))
    results = read_parameters(reader);
  else if (try_literal(reader, "->"))
    types_push(arena, &results.types, read_type(reader));
  op_set_attr(reader->module, op, "function_type",
              attr_type(arena, type_function(arena, inputs.types, results.types)));
  keep_parameter_attrs(reader, op, "arg_attrs", inputs);
  keep_parameter_attrs(reader, op, "res_attrs", results);
  if (try_literal(reader, "attributes"))
    read_attr_dict(reader, op);
  if (read_peek(reader) == '{' && !text_starts_with(reader->cursor.at, "{-#"))
    read_region(reader, op, inputs.named);
  else
    PUSH(arena, op->regions, op->region_count, NULL);
}

static void print_parameters(Printer *printer, Types types, const Block *entry, const Attr *dicts) {
  print_text(printer, "(");
  for (int i = 0; i < types.count; i++) {
    print_text(printer, i ? ", " : "");
    if (entry)
      print_region_arg(printer, entry->args.at[i]);
    else
      spell_type(printer->out, types.at[i]);
    if (dicts && dicts->items[i]->fields.count) {
      print_text(printer, " ");
      spell_attr(printer->out, dicts->items[i]);
    }
  }
  print_text(printer, ")");
}

static bool print_func(Printer *printer, const Op *op) {
  const Attr *visibility = print_take_attr(printer, op, "sym_visibility");
  const Type *type = print_take_attr(printer, op, "function_type")->type;
  const Attr *result_attrs = print_take_attr(printer, op, "res_attrs");
  print_text(printer, visibility ? " " : "");
  print_text(printer, visibility ? visibility->text : "");
  print_text(printer, " @");
  spell_name(printer->out, print_take_attr(printer, op, "sym_name")->text);
  print_parameters(printer, type->members, function_body(op),
                   print_take_attr(printer, op, "arg_attrs"));
  if (type->results.count) {
    print_text(printer, " -> ");
    if (result_attrs)
      print_parameters(printer, type->results, NULL, result_attrs);
    else
      spell_result_types(printer->out, type->results);
  }
  print_attr_dict(printer, op, " attributes ");
  if (function_body(op)) {
    print_text(printer, " ");
    print_region(printer, function_body(op), false);
  }
  return true;
}

static bool check_parameter_attrs(Check *check, const char *name, int count) {
  const Attr *dicts = op_attr(check->op, name);
  REQUIRE(!dicts || dicts->count == count, DIAG_INVALID_ATTRIBUTE, NULL,
          "%s: expected %d entries, got %" PRId64, name, count, dicts->count);
  return true;
}

static bool shape_func(Check *check, const Op *op) {
  const Type *type = function_type(op);
  const Attr *visibility = op_attr(op, "sym_visibility");
  REQUIRE(type->kind == TYPE_FUNCTION, DIAG_INVALID_ATTRIBUTE, NULL,
          "function_type: expected a function type, got %s", TYPE_TEXT(type));
  REQUIRE(!op_parent(op) || op_has(op_parent(op), OP_SYMBOL_TABLE), DIAG_UNSUPPORTED, NULL,
          "hlofuzz knows functions in modules only");
  REQUIRE(symbol_seen_from(check->module, op, function_name(op)) == op, DIAG_STRUCTURE, NULL,
          "@%s is defined twice", function_name(op));
  bool is_public = !visibility || text_equal(visibility->text, "public");
  REQUIRE(is_public || text_equal(visibility->text, "private") ||
              text_equal(visibility->text, "nested"),
          DIAG_INVALID_ATTRIBUTE, NULL, "expected public, private or nested, got %s",
          visibility->text);
  REQUIRE(function_body(op) || !is_public, DIAG_STRUCTURE, NULL,
          "a function without a body cannot be public");
  TRY(check_parameter_attrs(check, "arg_attrs", type->members.count));
  TRY(check_parameter_attrs(check, "res_attrs", type->results.count));
  return !function_body(op) ||
         check_passed(check, "arguments", function_body(op)->args, type->members);
}

static bool shape_return(Check *check, const Op *op) {
  const Op *function = op_parent(op);
  REQUIRE(op_is(function, "func.func"),
          function && !function->row ? DIAG_UNSUPPORTED : DIAG_STRUCTURE, NULL,
          "expected to end a function");
  return check_passed(check, "operands", op->operands, function_type(function)->results);
}

static bool shape_call(Check *check, const Op *op) {
  const Op *callee = check_callee(check, "callee");
  return callee && check_passed(check, "operands", op->operands, function_type(callee)->members) &&
         check_passed(check, "results", op->results, function_type(callee)->results);
}

static bool generate_call(Gen *gen, Op *op) {
  const Op *callee = gen_callee(gen, 0);
  const Type *type = function_type(callee);
  op_set_attr(gen->module, op, "callee", attr_symbol(gen->arena, function_name(callee)));
  for (int i = 0; i < type->members.count; i++)
    gen_operand_of(gen, op, type->members.at[i]);
  for (int i = 0; i < type->results.count; i++)
    gen_result(gen, op, type->results.at[i]);
  return true;
}

static void evaluate_call(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensors results = eval_call(eval, op_attr(op, "callee")->text,
                              (Tensors){(const Tensor **)in, op->operands.count});
  for (int i = 0; i < results.count; i++)
    out[i] = results.at[i];
}

// Becomes a batch of the callee, which the pass then takes like any other.
static bool batch_call(Builder *builder, Op *op, Dims batch) {
  const Attr *callee = op_attr(op, "callee");
  op->row = op_table_find(builder->module->table, "enzyme.batch");
  op->name = op->row->name;
  op->attrs = (AttrDict){0};
  op_set_attr(builder->module, op, "fn", callee);
  op_set_dims(builder->module, op, "batch_shape", batch);
  return true;
}

static const OpRow rows[] = {
    {"func.func",
     .traits = OP_FUNCTION | OP_ORDERS_EFFECTS | OP_ISOLATED | OP_MANY_BLOCKS | OP_ANY_TYPES,
     .regions = 1,
     .attrs = ATTRS({"sym_name", SPEC_STRING}, {"function_type", SPEC_TYPE},
                    {"sym_visibility", SPEC_STRING, OPTIONAL}, {"arg_attrs", SPEC_LIST, OPTIONAL},
                    {"res_attrs", SPEC_LIST, OPTIONAL}),
     .terminator = "func.return", .read = read_func, .print = print_func, .shape = shape_func},
    {"func.return", .traits = OP_RETURN | OP_TERMINATOR | OP_ANY_TYPES, .operands = AT_LEAST(0),
     .syntax = "{attrs}{if} {%*} : {types}{end}", .shape = shape_return},
    {"func.call", IN_ANY,
     .traits =
         OP_CALL | OP_ORDERS_EFFECTS | OP_EFFECTS | OP_MOVES_DATA | OP_SIZES_ITSELF | OP_ANY_TYPES,
     .operands = AT_LEAST(0), .results = AT_LEAST(0), .attrs = ATTRS({"callee", SPEC_SYMBOL}),
     .syntax = " {$callee}({%*}){attrs} : {signature}", .shape = shape_call,
     .generate = generate_call, .weight = 15, .evaluate = evaluate_call, .batch = batch_call},
};

DEFINE_FAMILY(func);
