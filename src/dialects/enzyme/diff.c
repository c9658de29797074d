// Enzyme's requests for a derivative, which its `enzyme` pass answers. They have no evaluator.
#include "dialects/common/family.h"

// In the order of the spec's cases.
typedef enum { ACTIVE, DUP, CONST, ACTIVE_UNNEEDED, DUP_UNNEEDED, CONST_UNNEEDED } Activity;

// Any prefix is read. This one is of Enzyme-JAX 0.0.16, and no spelling suits every version.
static const AttrSpec activity_spec = {"activity", SPEC_ENUM, .prefix = "#enzyme.activity<",
                                       .cases = CASES("enzyme_active", "enzyme_dup", "enzyme_const",
                                                      "enzyme_activenoneed", "enzyme_dupnoneed",
                                                      "enzyme_constnoneed")};

static int activity_at(const Op *op, const char *name, int i) {
  const Attr *item = op_attr(op, name)->items[i];
  return item->kind == ATTR_ENUM ? spec_case(&activity_spec, item->text) : -1;
}

static bool is_active(int activity) { return activity == ACTIVE || activity == ACTIVE_UNNEEDED; }
static bool is_dup(int activity) { return activity == DUP || activity == DUP_UNNEEDED; }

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
                  (!any || of_results || gen_percent(gen, 70));
    Activity activity = !varies ? CONST
                        : of_results && gen_percent(gen, 40)
                            ? (forward ? DUP_UNNEEDED : ACTIVE_UNNEEDED)
                            : (forward ? DUP : ACTIVE);
    items[i] = spec_attr(gen->arena, &activity_spec, activity_spec.cases[activity]);
    any |= varies;
  }
  op_set_attr(gen->module, op, name, attr_list(gen->arena, items, types.count));
  return any;
}

static bool generate_diff(Gen *gen, Op *op) {
  const Op *callee = gen_callee(gen, FEATURES_DYNAMIC | FEATURE_POISON);
  op_set_attr(gen->module, op, "fn", attr_symbol(gen->arena, function_name(callee)));
  TRY(generate_activities(gen, op, "activity", function_type(callee)->members) &&
      generate_activities(gen, op, "ret_activity", function_type(callee)->results));
  if (op_is(op, "enzyme.fwddiff") && gen_percent(gen, 30))
    op_set_int(gen->module, op, "width", gen_between(gen, 1, 3));
  const Type *type = derivative_type(gen->arena, op, function_type(callee));
  for (int i = 0; i < type->members.count; i++)
    gen_operand_of(gen, op, type->members.at[i]);
  for (int i = 0; i < type->results.count; i++)
    gen_result(gen, op, type->results.at[i]);
  return true;
}

#define DIFF_ROW(op_name)                                                                          \
  .name = (op_name), .guest_of = IN_HLO, .traits = OP_EFFECTS, .operands = AT_LEAST(0),            \
  .results = AT_LEAST(0), .read = read_diff, .shape = shape_diff, .generate = generate_diff,       \
  .weight = 3,                                                                                     \
  .attrs = ATTRS({"fn", SPEC_SYMBOL}, {"activity", SPEC_LIST}, {"ret_activity", SPEC_LIST},        \
                 {"width", SPEC_INT, OPTIONAL})

static const OpRow rows[] = {{DIFF_ROW("enzyme.fwddiff")}, {DIFF_ROW("enzyme.autodiff")}};

DEFINE_FAMILY(enzyme_diff);
