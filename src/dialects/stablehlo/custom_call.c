// stablehlo.custom_call, which runs code that the program does not hold.
#include "dialects/check/expect.h"
#include "dialects/stablehlo/values.h"

enum { API_TYPED_FFI = 4 };

#define ALIAS_PREFIX "#stablehlo.output_operand_alias<"

static void read_custom_call(Reader *reader, Op *op) {
  read_literal(reader, "@");
  op_set_attr(reader->module, op, "call_target_name",
              attr_string(reader->arena, read_name(reader)));
  read_syntax(reader, op, op->row->syntax);
}

static bool print_custom_call(Printer *printer, const Op *op) {
  const char *target = print_take_attr(printer, op, "call_target_name")->text;
  print_text(printer, " @");
  spell_name(printer->out, target);
  return *target && print_syntax(printer, op, op->row->syntax);
}

static bool check_layouts(Check *check, const char *name, Types types) {
  const Attr *layouts = op_attr(check->op, name);
  REQUIRE(layouts, DIAG_MISSING_ATTRIBUTE, NULL,
          "expected layouts for both operands and results or for neither, got no %s", name);
  REQUIRE(layouts->count == types.count, DIAG_INVALID_ATTRIBUTE, NULL,
          "%s: expected %d entries, got %" PRId64, name, types.count, layouts->count);
  for (int i = 0; i < types.count; i++) {
    const Attr *layout = layouts->items[i];
    REQUIRE(layout->kind == ATTR_DENSE && type_rank(layout->type) == 1 &&
                layout->type->elem.kind == ELEM_INDEX,
            DIAG_INVALID_ATTRIBUTE, NULL, "%s: expected rank-1 tensors of index, got %s", name,
            attr_text(check->arena, layout));
    REQUIRE(types.at[i]->kind != TYPE_TUPLE, DIAG_INVALID_ATTRIBUTE, NULL,
            "%s: %s cannot have a layout", name, TYPE_TEXT(types.at[i]));
    TRY(check_permutation(check, name, attr_dims(layout), type_rank(types.at[i]), NULL));
  }
  return true;
}

// The member that a path of tuple indices leads to. NULL after failing the check.
static const Type *aliased_part(Check *check, const Type *type, const Attr *alias,
                                const char *field) {
  Dims path = attr_dims(attr_field(alias, field));
  for (int i = 0; i < path.count; i++) {
    if (!check_below(check, field, DIMS(path.at[i]), type->members.count, NULL))
      return NULL;
    type = type->members.at[path.at[i]];
  }
  return type;
}

static bool check_alias(Check *check, const Attr *alias, const Type *output) {
  const Op *op = check->op;
  const Attr *index = attr_field(alias, "operand_index");
  REQUIRE(alias->kind == ATTR_STRUCT && text_equal(alias->prefix, ALIAS_PREFIX) && index &&
              attr_is_int(index),
          DIAG_INVALID_ATTRIBUTE, NULL, "output_operand_aliases: expected an alias, got %s",
          attr_text(check->arena, alias));
  TRY(check_below(check, "operand_index", DIMS(attr_int(index)), op->operands.count, NULL));
  const Type *from =
      aliased_part(check, operand_type(op, (int)attr_int(index)), alias, "operand_tuple_indices");
  const Type *to = from ? aliased_part(check, output, alias, "output_tuple_indices") : NULL;
  TRY(to);
  REQUIRE(type_equal(from, to), DIAG_SHAPE, NULL,
          "output_operand_aliases: expected the operand's type %s, got %s", TYPE_TEXT(from),
          TYPE_TEXT(to));
  return true;
}

static bool check_backend_config(Check *check, const Op *op) {
  const Attr *config = op_attr(op, "backend_config");
  int64_t version = op_int(op, "api_version");
  TRY(check_below(check, "api_version", DIMS(version), API_TYPED_FFI + 1, NULL));
  bool typed = version == API_TYPED_FFI;
  REQUIRE(!config || config->kind == (typed ? ATTR_DICT : ATTR_STRING), DIAG_INVALID_ATTRIBUTE,
          NULL, "backend_config: expected a %s for this api_version, got %s",
          typed ? "dictionary" : "string", attr_text(check->arena, config));
  return true;
}

static bool shape_custom_call(Check *check, const Op *op) {
  const char *target = op_attr(op, "call_target_name")->text;
  // A call that does have a memref is past what hlofuzz knows, and never comes here.
  REQUIRE(!text_equal(target, "CreateBuffer") && !text_equal(target, "Pin") &&
              !text_equal(target, "Unpin"),
          DIAG_ELEMENT_TYPE, NULL, "@%s: expected a memref among its types", target);
  Types results = values_types(check->arena, op->results);
  const Type *output = results.count == 1 ? results.at[0] : type_tuple(check->arena, results);
  if (op_attr(op, "operand_layouts") || op_attr(op, "result_layouts"))
    TRY(check_layouts(check, "operand_layouts", values_types(check->arena, op->operands)) &&
        check_layouts(check, "result_layouts",
                      output->kind == TYPE_TUPLE ? output->members : results));
  const Attr *aliases = op_attr(op, "output_operand_aliases");
  for (int64_t i = 0; aliases && i < aliases->count; i++)
    TRY(check_alias(check, aliases->items[i], output));
  const Attr *callees = op_attr(op, "called_computations");
  for (int64_t i = 0; callees && i < callees->count; i++)
    REQUIRE(callees->items[i]->kind == ATTR_SYMBOL, DIAG_INVALID_ATTRIBUTE, NULL,
            "called_computations: expected symbols, got %s", attr_text(check->arena, callees));
  return check_backend_config(check, op);
}

static void generate_layouts(Gen *gen, Op *op, const char *name, Values values) {
  const Attr **layouts = NEW_ARRAY(gen->arena, const Attr *, values.count);
  for (int i = 0; i < values.count; i++) {
    Dims order = gen_permutation(gen, type_rank(values.at[i]->type));
    layouts[i] = attr_dense_ints(gen->arena, ELEM_IDX, DIMS(order.count), order.at);
  }
  op_set_attr(gen->module, op, name, attr_list(gen->arena, layouts, values.count));
}

// The first result shares the first operand's memory.
static void generate_alias(Gen *gen, Op *op) {
  Arena *arena = gen->arena;
  const Attr *alias = attr_with_fields(
      arena, ALIAS_PREFIX, CASES("output_tuple_indices", "operand_index", "operand_tuple_indices"),
      (const Attr *[]){attr_int_list(arena, dims_filled(op->results.count > 1, 0)),
                       attr_i64(arena, 0), attr_int_list(arena, (Dims){0})});
  op_set_attr(gen->module, op, "output_operand_aliases", attr_list(arena, &alias, 1));
}

static void generate_backend_config(Gen *gen, Op *op) {
  int version = gen_between(gen, 1, API_TYPED_FFI);
  Attr options = {ATTR_DICT};
  dict_set(gen->arena, &options.fields, "level", attr_i64(gen->arena, gen_below(gen, 2)));
  op_set_attr(gen->module, op, "api_version", attr_integer(gen->arena, ELEM_I(32), version));
  if (gen_percent(gen, 70))
    op_set_attr(gen->module, op, "backend_config",
                version == API_TYPED_FFI ? attr_new(gen->arena, options)
                                         : attr_string(gen->arena, "level=1"));
}

static const char *const own_targets[] = {"hlofuzz_first", "hlofuzz_second"};

static bool generate_custom_call(Gen *gen, Op *op) {
  op_set_attr(gen->module, op, "call_target_name",
              attr_string(gen->arena, CHOOSE(gen->choices, own_targets)));
  gen_optional_flag(gen, op, "has_side_effect", 55);
  gen_hlo_operands(gen, op, gen_below(gen, 3), ANY_HLO_VALUE, true);
  for (int i = 0, count = gen_below(gen, 3); i < count; i++)
    gen_result(gen, op,
               i < op->operands.count
                   ? operand_type(op, i)
                   : gen_type(gen, (Want){TYPE_TENSOR, CLASS_HLO, .is_static = true}));
  if (gen_percent(gen, 20)) {
    generate_layouts(gen, op, "operand_layouts", op->operands);
    generate_layouts(gen, op, "result_layouts", op->results);
  }
  if (op->operands.count && op->results.count && gen_percent(gen, 20))
    generate_alias(gen, op);
  if (gen_percent(gen, 30))
    generate_backend_config(gen, op);
  return true;
}

// StableHLO spec, custom_call: the operation is implementation-defined. The generator's own targets
// are ours to define, and no compiler knows them. Each returns one number in every lane, since a
// pass may batch a call or flatten its tuples.
static const Tensor *returned_value(Eval *eval, const char *target, const Type *type) {
  if (type->kind != TYPE_TUPLE) {
    for (int i = 0; i < COUNT_OF(own_targets) && type->kind & TYPE_DATA; i++)
      if (text_equal(target, own_targets[i]))
        return eval_filled(eval, type, lane_from_number(type->elem, 1 + i));
    return eval_filled(eval, type, (Lane){.state = LANE_UNSPECIFIED});
  }
  Tensor *tuple = eval_new(eval, type);
  for (int i = 0; i < type->members.count; i++)
    tuple->members[i] = returned_value(eval, target, type->members.at[i]);
  return tuple;
}

static void evaluate_custom_call(Eval *eval, const Op *op, const Tensor *const *in,
                                 const Tensor **out) {
  static const struct {
    const char *target;
    Tolerance tolerance;
  } checks[] = {{"check.expect_eq"},
                {"check.expect_close", {.max_ulps = 3}},
                {"check.expect_almost_eq", {.absolute = 0.001}}};
  const char *target = op_attr(op, "call_target_name")->text;
  for (int i = 0; i < COUNT_OF(checks); i++) {
    if (!text_equal(target, checks[i].target))
      continue;
    if (op->operands.count != 2 || in[0]->type->kind != TYPE_TENSOR)
      eval_stop(eval, DIAG_FAILED, "@%s takes two tensors", target);
    expect_match(eval, in[0], in[1], checks[i].tolerance);
  }
  // A compiler may drop an assertion that it has proven.
  if (op_flag(op, "has_side_effect") && !text_starts_with(target, "check.") &&
      !text_equal(target, "shape_assertion"))
    PUSH(eval->arena, eval->outcome->effects.at, eval->outcome->effects.count,
         (Effect){target, {(const Tensor **)in, op->operands.count}});
  for (int i = 0; i < op->results.count; i++)
    out[i] = returned_value(eval, target, result_type(op, i));
}

static Version since_custom_call(const Op *op) {
  return op_attr(op, "result_tilings")                ? VERSION(1, 18, 0)
         : op_int(op, "api_version") == API_TYPED_FFI ? VERSION(1, 3, 0)
                                                      : 0;
}

static const OpRow rows[] = {
    {"stablehlo.custom_call", IN_HLO,
     .traits = OP_EFFECTS | OP_ORDERS_EFFECTS | OP_MOVES_DATA | OP_SIZES_ITSELF,
     .operands = AT_LEAST(0), .results = AT_LEAST(0), .kinds = ANY_HLO_VALUE,
     .attrs =
         ATTRS({"call_target_name", SPEC_STRING}, {"has_side_effect", SPEC_BOOL, OPTIONAL},
               {"api_version", SPEC_INT32, OPTIONAL}, {"called_computations", SPEC_LIST, OPTIONAL},
               {"operand_layouts", SPEC_LIST, OPTIONAL}, {"result_layouts", SPEC_LIST, OPTIONAL},
               {"output_operand_aliases", SPEC_LIST, OPTIONAL}),
     .syntax = "({%*}){attrs} : {signature}", .read = read_custom_call, .print = print_custom_call,
     .shape = shape_custom_call, .generate = generate_custom_call, .weight = 6,
     .evaluate = evaluate_custom_call, .since = since_custom_call},
};

DEFINE_FAMILY(hlo_custom_call);
