// Shardy's annotations. Its ops are on whole tensors, and only say where their parts are held, so
// each gives the values of its operand. Only the generic forms are read and printed.
#include "dialects/common/constants.h"
#include "dialects/common/lanes.h"
#include "ir/function.h"

static bool shape_identity(Check *check, const Op *op) {
  return check_result(check, 0, operand_type(op, 0), NULL);
}

static void evaluate_identity(Eval *eval, const Op *op, const Tensor *const *in,
                              const Tensor **out) {
  (void)eval;
  if (op->results.count)
    out[0] = in[0];
}

static void gen_mesh(Gen *gen) {
  FOR_EACH_OP (op, &gen->module->body)
    if (op_is(op, "sdy.mesh"))
      return;
  Op *mesh = op_new_named(gen->module, "sdy.mesh");
  op_set_attr(gen->module, mesh, "sym_name", attr_string(gen->arena, "mesh"));
  op_set_attr(gen->module, mesh, "mesh",
              attr_new(gen->arena, (Attr){ATTR_OPAQUE, .text = "#sdy.mesh<[\"x\"=2, \"y\"=2]>"}));
  op_insert(&gen->module->body, NULL, mesh);
}

// Each axis of the mesh divides at most one dimension. `?` leaves a dimension open to propagation.
static bool generate_constraint(Gen *gen, Op *op) {
  Dims shape = gen_operand(gen, op,
                           (Want){TYPE_TENSOR, CLASS_HLO, .min_rank = 1, .is_static = true,
                                  .nonempty = true})
                   ->type->shape;
  const int divided[] = {gen_below(gen, shape.count), gen_below(gen, shape.count + 1)};
  Strings dimensions = {0};
  for (int i = 0; i < shape.count; i++) {
    Strings axes = {0};
    for (int axis = 0; axis < 2; axis++)
      if (divided[axis] == i && shape.at[i] % (2 << axes.count) == 0)
        strings_push(gen->arena, &axes, axis ? "\"y\"" : "\"x\"");
    if (gen_percent(gen, 30))
      strings_push(gen->arena, &axes, "?");
    strings_push(gen->arena, &dimensions,
                 arena_printf(gen->arena, "{%s}", strings_join(gen->arena, axes, ", ")));
  }
  const char *text = arena_printf(gen->arena, "#sdy.sharding<@mesh, [%s]>",
                                  strings_join(gen->arena, dimensions, ", "));
  op_set_attr(gen->module, op, "sharding", attr_new(gen->arena, (Attr){ATTR_OPAQUE, .text = text}));
  gen_mesh(gen);
  return true;
}

static bool shape_named(Check *check, const Op *op) {
  return check_region(check, 0, values_types(check->arena, op->operands),
                      values_types(check->arena, op->results), NULL);
}

static void evaluate_named(Eval *eval, const Op *op, const Tensor *const *in, const Tensor **out) {
  Tensors results = eval_region(eval, op, 0, (Tensors){(const Tensor **)in, op->operands.count});
  for (int i = 0; i < results.count; i++)
    out[i] = results.at[i];
}

#define IDENTITY_ROW(op_name)                                                                      \
  "sdy." op_name, .traits = OP_MOVES_DATA, .operands = 1, .results = 1, .shape = shape_identity,   \
                  .evaluate = evaluate_identity

static const OpRow rows[] = {
    {IDENTITY_ROW("sharding_constraint"), .guest_of = IN_HLO, .generate = generate_constraint,
     .weight = 1},
    {IDENTITY_ROW("reshard")},
    {IDENTITY_ROW("propagation_barrier")},
    {IDENTITY_ROW("data_flow_edge")},
    {IDENTITY_ROW("func_data_flow_edge")},
    {IDENTITY_ROW("all_gather")},
    {IDENTITY_ROW("all_slice")},
    {IDENTITY_ROW("all_to_all")},
    {IDENTITY_ROW("all_reduce")},
    {IDENTITY_ROW("reduce_scatter")},
    {IDENTITY_ROW("collective_permute")},
    {IDENTITY_ROW("replicated_to_unreduced")},
    {IDENTITY_ROW("sharded_to_unreduced")},
    {"sdy.sharding_group", .traits = OP_MOVES_DATA, .operands = 1, .evaluate = evaluate_identity},
    {"sdy.mesh", .traits = OP_EFFECTS},
    {"sdy.constant", .traits = OP_CONSTANT | OP_MOVES_DATA, .results = 1,
     .attrs = ATTRS({"value", SPEC_VALUE}), .kinds = TYPE_TENSOR, .classes = CLASS_HLO,
     .shape = shape_constant, .evaluate = evaluate_constant},
    {"sdy.named_computation", .traits = OP_MOVES_DATA | OP_SIZES_ITSELF | OP_ORDERS_EFFECTS,
     .operands = AT_LEAST(0), .results = AT_LEAST(0), .regions = 1, .terminator = "sdy.return",
     .shape = shape_named, .evaluate = evaluate_named},
    {"sdy.return", .traits = OP_TERMINATOR, .operands = AT_LEAST(0)},
};
static DEFINE_FAMILY(sdy);

const Dialect sdy_dialect = {"sdy", FAMILIES(&sdy_family)};
