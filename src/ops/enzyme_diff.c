// Enzyme's requests for a derivative, which its `enzyme` pass answers. They have no evaluator.
#include "ops/family.h"

static const AttrSpec activity_spec = {"activity", SPEC_ENUM, .prefix = "#enzyme<activity ",
                                       .cases = CASES("enzyme_active", "enzyme_dup", "enzyme_const",
                                                      "enzyme_dupnoneed", "enzyme_activenoneed",
                                                      "enzyme_constnoneed")};

static bool check_activities(Check *check, const char *name, int count) {
  const Attr *list = op_attr(check->op, name);
  REQUIRE(list->count == count, DIAG_INVALID_ATTRIBUTE, NULL,
          "%s: expected %d entries, got %" PRId64, name, count, list->count);
  for (int i = 0; i < count; i++)
    REQUIRE(list->items[i]->kind == ATTR_ENUM &&
                spec_case(&activity_spec, list->items[i]->text) >= 0,
            DIAG_INVALID_ATTRIBUTE, NULL, "%s: expected an activity, got %s", name,
            attr_text(check->arena, list->items[i]));
  return true;
}

// Enzyme states no rule for the operand and result types.
static bool shape_diff(Check *check, const Op *op) {
  (void)op;
  const Op *callee = check_callee(check, "fn");
  return callee && check_activities(check, "activity", function_type(callee)->members.count) &&
         check_activities(check, "ret_activity", function_type(callee)->results.count);
}

static bool is_differentiable(const Type *type) {
  return type->kind == TYPE_TENSOR && elem_in(type->elem, CLASS_INEXACT);
}

static void add_activity(Gen *gen, Op *op, const char *name, const char *activity) {
  const Attr *list = op_attr(op, name);
  const Attr **items = NEW_ARRAY(gen->arena, const Attr *, list->count + 1);
  for (int64_t i = 0; i < list->count; i++)
    items[i] = list->items[i];
  items[list->count] = spec_attr(gen->arena, &activity_spec, activity);
  op_set_attr(gen->module, op, name, attr_list(gen->arena, items, list->count + 1));
}

static const Type *generate_differentiated(Gen *gen, Op *op) {
  const Op *callee = gen_callee(gen, FEATURES_DYNAMIC | FEATURE_POISON);
  op_set_attr(gen->module, op, "fn", attr_symbol(gen->arena, function_name(callee)));
  op_set_attr(gen->module, op, "activity", attr_new(gen->arena, (Attr){ATTR_LIST}));
  op_set_attr(gen->module, op, "ret_activity", attr_new(gen->arena, (Attr){ATTR_LIST}));
  return function_type(callee);
}

// A tangent follows each active argument and each active result. A width batches the tangents.
static bool generate_forward(Gen *gen, Op *op) {
  const Type *type = generate_differentiated(gen, op);
  Dims width = dims_filled(gen_percent(gen, 30), gen_between(gen, 2, 3));
  if (width.count)
    op_set_int(gen->module, op, "width", width.at[0]);
  bool any_active = false;
  for (int i = 0; i < type->members.count; i++) {
    const Type *argument = type->members.at[i];
    bool active = is_differentiable(argument) && (!any_active || gen_percent(gen, 70));
    add_activity(gen, op, "activity", active ? "enzyme_dup" : "enzyme_const");
    gen_operand_of(gen, op, argument);
    if (active)
      gen_operand_of(gen, op, type_batched(gen->arena, argument, width));
    any_active |= active;
  }
  for (int i = 0; i < type->results.count; i++) {
    const Type *result = type->results.at[i];
    bool active = is_differentiable(result), kept = !active || gen_percent(gen, 60);
    add_activity(gen, op, "ret_activity",
                 !active ? "enzyme_const"
                 : kept  ? "enzyme_dup"
                         : "enzyme_dupnoneed");
    if (kept)
      gen_result(gen, op, result);
    if (active)
      gen_result(gen, op, type_batched(gen->arena, result, width));
  }
  return any_active;
}

// (arguments..., a seed for each active result) -> (results..., a gradient for each active
// argument)
static bool generate_reverse(Gen *gen, Op *op) {
  const Type *type = generate_differentiated(gen, op);
  Types gradients = {0};
  for (int i = 0; i < type->members.count; i++) {
    const Type *argument = type->members.at[i];
    bool active = is_differentiable(argument) && (!gradients.count || gen_percent(gen, 70));
    add_activity(gen, op, "activity", active ? "enzyme_active" : "enzyme_const");
    gen_operand_of(gen, op, argument);
    if (active)
      types_push(gen->arena, &gradients, argument);
  }
  for (int i = 0; i < type->results.count; i++) {
    const Type *result = type->results.at[i];
    bool active = is_differentiable(result), kept = !active || gen_percent(gen, 50);
    add_activity(gen, op, "ret_activity",
                 !active ? "enzyme_const"
                 : kept  ? "enzyme_active"
                         : "enzyme_activenoneed");
    if (active)
      gen_operand_of(gen, op, result);
    if (kept)
      gen_result(gen, op, result);
  }
  for (int i = 0; i < gradients.count; i++)
    gen_result(gen, op, gradients.at[i]);
  return gradients.count > 0;
}

#define DIFF_ROW(op_name)                                                                          \
  .name = (op_name), .guest_of = DIALECT_HLO, .traits = OP_EFFECTS, .operands = AT_LEAST(0),       \
  .results = AT_LEAST(0), .syntax = " {$fn}({%*}){attrs} : {signature}", .shape = shape_diff,      \
  .attrs = ATTRS({"fn", SPEC_SYMBOL}, {"activity", SPEC_LIST}, {"ret_activity", SPEC_LIST},        \
                 {"width", SPEC_INT, OPTIONAL})

static const OpRow rows[] = {
    {DIFF_ROW("enzyme.fwddiff"), .generate = generate_forward},
    {DIFF_ROW("enzyme.autodiff"), .generate = generate_reverse},
};

DEFINE_FAMILY(enzyme_diff);
