#include "dialects/enzyme/diff.h"
#include "dialects/common/family.h"

// In the order of Activity. Any prefix is read. This one is of Enzyme-JAX 0.0.16, and its adapter
// respells it for older versions.
static const AttrSpec activity_spec = {"activity", SPEC_ENUM, .prefix = "#enzyme.activity<",
                                       .cases = CASES("enzyme_active", "enzyme_dup", "enzyme_const",
                                                      "enzyme_activenoneed", "enzyme_dupnoneed",
                                                      "enzyme_constnoneed")};

int activity_at(const Op *op, const char *name, int i) {
  const Attr *item = op_attr(op, name)->items[i];
  return item->kind == ATTR_ENUM ? spec_case(&activity_spec, item->text) : -1;
}

// A tangent follows each `dup` argument or result. Each `active` result takes a seed after the
// arguments, and each `active` argument gives a gradient after the results.
static const Type *derivative_type(Arena *arena, const Op *op, const Type *callee) {
  Dims width = dims_filled(op_int(op, "width") > 1, op_int(op, "width"));
  Types operands = {0}, results = {0};
  for (int i = 0; i < callee->members.count; i++) {
    types_push(arena, &operands, callee->members.at[i]);
    if (is_dup(activity_at(op, "activity", i)))
      types_push(arena, &operands, type_batched(arena, callee->members.at[i], width));
  }
  for (int i = 0; i < callee->results.count; i++) {
    int activity = activity_at(op, "ret_activity", i);
    if (activity < ACTIVE_UNNEEDED)
      types_push(arena, &results, callee->results.at[i]);
    if (is_dup(activity) || is_active(activity))
      types_push(arena, is_dup(activity) ? &results : &operands,
                 type_batched(arena, callee->results.at[i], width));
  }
  for (int i = 0; i < callee->members.count; i++)
    if (is_active(activity_at(op, "activity", i)))
      types_push(arena, &results, type_batched(arena, callee->members.at[i], width));
  return type_function(arena, operands, results);
}

// Versions differ in whether the custom form has the attributes in angle brackets, so only the
// generic form is printed.
static void read_diff(Reader *reader, Op *op) {
  read_syntax(reader, op, " {$fn}({%*})");
  if (try_literal(reader, "<"))
    read_fields(reader, &op->attrs, ">");
  read_syntax(reader, op, "{attrs} : {signature}");
}

static bool check_activities(Check *check, const char *name, int count) {
  const Attr *list = op_attr(check->op, name);
  REQUIRE(list->count == count, DIAG_INVALID_ATTRIBUTE, NULL,
          "%s: expected %d entries, got %" PRId64, name, count, list->count);
  for (int i = 0; i < count; i++)
    REQUIRE(activity_at(check->op, name, i) >= 0, DIAG_INVALID_ATTRIBUTE, NULL,
            "%s: expected an activity, got %s", name, attr_text(check->arena, list->items[i]));
  return true;
}

static bool shape_diff(Check *check, const Op *op) {
  Arena *arena = check->arena;
  const Op *callee = check_callee(check, "fn");
  TRY(callee && check_activities(check, "activity", function_type(callee)->members.count) &&
      check_activities(check, "ret_activity", function_type(callee)->results.count));
  const Type *expected = derivative_type(arena, op, function_type(callee));
  const Type *actual =
      type_function(arena, values_types(arena, op->operands), values_types(arena, op->results));
  // Enzyme neither documents nor verifies these types, so others are not called invalid.
  REQUIRE(type_equal(expected, actual), DIAG_UNSUPPORTED, NULL, "expected the type %s, got %s",
          TYPE_TEXT(expected), TYPE_TEXT(actual));
  return true;
}

// Returns whether any of the types is differentiated.
static bool generate_activities(Gen *gen, Op *op, const char *name, Types types) {
  bool forward = op_is(op, "enzyme.fwddiff"), of_results = text_equal(name, "ret_activity");
  const Attr **items = NEW_ARRAY(gen->arena, const Attr *, types.count);
  bool any = false;
  for (int i = 0; i < types.count; i++) {
    bool varies = types.at[i]->kind == TYPE_TENSOR && elem_in(types.at[i]->elem, CLASS_INEXACT) &&
                  (!any || gen_percent(gen, of_results ? 85 : 70));
    Activity activity = !varies ? (of_results && gen_percent(gen, 30) ? CONST_UNNEEDED : CONST)
                        : of_results && gen_percent(gen, 40)
                            ? (forward ? DUP_UNNEEDED : ACTIVE_UNNEEDED)
                            : (forward ? DUP : ACTIVE);
    items[i] = spec_attr(gen->arena, &activity_spec, activity_spec.cases[activity]);
    any |= varies;
  }
  op_set_attr(gen->module, op, name, attr_list(gen->arena, items, types.count));
  return any;
}

// The reverse pass then computes again what it would have kept.
static void gen_checkpoints(Gen *gen, const Op *callee) {
  Ops ops = block_ops(gen->arena, function_body(callee));
  for (int i = 0; i < ops.count; i++) {
    if (!op_is(ops.at[i], "stablehlo.while") || gen_percent(gen, 50))
      continue;
    op_set_attr(gen->module, ops.at[i], "enzyme.enable_checkpointing", attr_bool(gen->arena, true));
    if (gen_percent(gen, 70))
      op_set_int(gen->module, ops.at[i], "enzyme.checkpoint_period", gen_between(gen, 2, 3));
    if (op_attr(ops.at[i], "enzyme.checkpoint_period") && gen_percent(gen, 25))
      op_set_attr(gen->module, ops.at[i], "enzyme.binomial_checkpointing", attr_unit(gen->arena));
  }
}

// Mostly of ordinary floats that it takes as arguments, and seldom of another derivative.
static const Op *gen_differentiable(Gen *gen) {
  static const char *const flow[] = {"stablehlo.while", "stablehlo.while", "stablehlo.if",
                                     "stablehlo.case", "func.call"};
  Gen outer = *gen;
  gen->elems[0] = gen_percent(gen, 80) && palette_has_elem(gen->palette, ELEM_F32)
                      ? ELEM_F32
                      : gen_elem(gen, CLASS_INEXACT);
  gen->elem_count = 1;
  gen->leaf_weights[LEAF_ARGUMENT] += 100;
  for (int i = 0; i < gen->row_count; i++)
    if (gen->rows[i]->evaluate == evaluate_diff && gen_percent(gen, 90))
      gen->rows[i] = gen_percent(gen, 25)
                         ? op_table_find(gen->palette->table, CHOOSE(gen->choices, flow))
                         : gen_row(gen);
  const Op *callee = gen_callee(gen, FEATURES_DYNAMIC | FEATURE_POISON | FEATURE_BOUNDARIES);
  gen_checkpoints(gen, callee);
  outer.stuck = gen->stuck;
  outer.next_pick = NULL;
  *gen = outer;
  return callee;
}

static bool generate_diff(Gen *gen, Op *op) {
  const Op *callee = gen_differentiable(gen);
  op_set_attr(gen->module, op, "fn", attr_symbol(gen->arena, function_name(callee)));
  TRY(generate_activities(gen, op, "activity", function_type(callee)->members) &&
      generate_activities(gen, op, "ret_activity", function_type(callee)->results));
  if (gen_percent(gen, op_is(op, "enzyme.fwddiff") ? 30 : 10))
    op_set_int(gen->module, op, "width", gen_between(gen, 1, 3));
  const Type *type = derivative_type(gen->arena, op, function_type(callee));
  for (int i = 0; i < type->members.count; i++)
    op_add_operand(gen->module, op,
                   (gen_percent(gen, 80) ? gen_unknown : gen_value)(gen, type->members.at[i]));
  for (int i = 0; i < type->results.count; i++)
    gen_result(gen, op, type->results.at[i]);
  return true;
}

static bool set_activities(Module *module, Op *op, const char *name, Strings names, int count) {
  const Attr **items = NEW_ARRAY(module->arena, const Attr *, count);
  TRY(names.count == count);
  for (int i = 0; i < count; i++) {
    TRY(spec_case(&activity_spec, names.at[i]) >= 0);
    items[i] = spec_attr(module->arena, &activity_spec, names.at[i]);
  }
  op_set_attr(module, op, name, attr_list(module->arena, items, count));
  return true;
}

bool replace_by_derivative(Module *module, Op *function, bool is_forward, Strings of_args,
                           Strings of_results) {
  Arena *arena = module->arena;
  Op *op = op_new_named(module, is_forward ? "enzyme.fwddiff" : "enzyme.autodiff");
  TRY(set_activities(module, op, "activity", of_args, function_type(function)->members.count) &&
      set_activities(module, op, "ret_activity", of_results,
                     function_type(function)->results.count));
  const char *name = function_name(function), *primal = function_unused_name(module, "primal");
  op_set_attr(module, function, "sym_name", attr_string(arena, primal));
  op_set_attr(module, function, "sym_visibility", attr_string(arena, "private"));
  op_set_attr(module, op, "fn", attr_symbol(arena, primal));
  Op *wrapper = function_new(module, name, false);
  const Type *type = derivative_type(arena, op, function_type(function));
  for (int i = 0; i < type->members.count; i++)
    op_add_operand(module, op, block_add_arg(module, function_body(wrapper), type->members.at[i]));
  for (int i = 0; i < type->results.count; i++)
    op_add_result(module, op, type->results.at[i]);
  op_insert(function_body(wrapper), NULL, op);
  build_return(&(Builder){module, arena, function_body(wrapper)}, op->results);
  function_update_type(module, wrapper);
  return true;
}

#define DIFF_ROW(op_name)                                                                          \
  .name = (op_name), .guest_of = IN_HLO, .evaluate = evaluate_diff,                                \
  .traits = OP_EFFECTS | OP_MOVES_DATA | OP_SIZES_ITSELF, .operands = AT_LEAST(0),                 \
  .results = AT_LEAST(0), .read = read_diff, .shape = shape_diff, .generate = generate_diff,       \
  .weight = 3,                                                                                     \
  .attrs = ATTRS({"fn", SPEC_SYMBOL}, {"activity", SPEC_LIST}, {"ret_activity", SPEC_LIST},        \
                 {"width", SPEC_INT, OPTIONAL})

static const OpRow rows[] = {{DIFF_ROW("enzyme.fwddiff")}, {DIFF_ROW("enzyme.autodiff")}};

DEFINE_FAMILY(enzyme_diff);
