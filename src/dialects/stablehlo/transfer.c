// Ops whose results come from outside the program: other devices, the host, or chance.
// None has an evaluator.
#include "dialects/stablehlo/channels.h"

// infeed, outfeed, send, recv

// Tensors, and then one token.
static bool check_ends_in_token(Check *check, Values values, const char *const *labels) {
  REQUIRE(values.count > 0, DIAG_OPERAND_COUNT, labels[0], "expected a token last, got nothing");
  return check_hlo_values(check, values_slice(values, 0, values.count - 1), TYPE_TENSOR,
                          labels[1]) &&
         check_kind(check, values.at[values.count - 1], TYPE_TOKEN, labels[2]);
}

static bool shape_outfeed(Check *check, const Op *op) {
  return check_ends_in_token(check, op->operands, CASES("I2", "I1", "I2")) &&
         check_result(check, 0, type_token(check->arena), NULL);
}

static bool check_incoming(Check *check, const Op *op, const char *const *labels) {
  TRY(check_kind(check, op->operands.at[0], TYPE_TOKEN, "I1") &&
      check_ends_in_token(check, op->results, labels));
  for (int i = 0; i < op->results.count; i++)
    TRY(check_static(check, op->results.at[i], NULL));
  return true;
}

static bool shape_infeed(Check *check, const Op *op) {
  TRY(check_incoming(check, op, CASES("C1", "C2", "C3")));
  const Attr *layouts = op_attr(op, "layout");
  REQUIRE(!layouts || layouts->count == op->results.count - 1, DIAG_INVALID_ATTRIBUTE, NULL,
          "layout: expected %d entries, got %" PRId64, op->results.count - 1, layouts->count);
  for (int64_t i = 0; layouts && i < layouts->count; i++)
    REQUIRE(layouts->items[i]->kind == ATTR_LIST && attr_is_int_sequence(layouts->items[i]),
            DIAG_INVALID_ATTRIBUTE, NULL, "layout: expected lists of integers, got %s",
            attr_text(check->arena, layouts->items[i]));
  return true;
}

static bool check_channel_type(Check *check, const Op *op, ChannelType with_host) {
  int expected = op_flag(op, "is_host_transfer") ? with_host : DEVICE_TO_DEVICE;
  REQUIRE(channel_field(op, "type") == expected, DIAG_INVALID_ATTRIBUTE, "C5",
          "channel_handle: expected the type %d, got %" PRId64, expected,
          channel_field(op, "type"));
  return !op_attr(op, "source_target_pairs") || check_id_tensor(check, "source_target_pairs");
}

static bool shape_send(Check *check, const Op *op) {
  return shape_outfeed(check, op) && check_channel_type(check, op, DEVICE_TO_HOST);
}

static bool shape_recv(Check *check, const Op *op) {
  return check_incoming(check, op, (const char *[]){NULL, NULL, NULL}) &&
         check_channel_type(check, op, HOST_TO_DEVICE);
}

static bool generate_outfeed(Gen *gen, Op *op) {
  gen_hlo_operands(gen, op, gen_below(gen, 3), TYPE_TENSOR, false);
  op_add_operand(gen->module, op, gen_token(gen));
  return true;
}

static bool generate_infeed(Gen *gen, Op *op) {
  op_add_operand(gen->module, op, gen_token(gen));
  for (int i = gen_below(gen, 3); i > 0; i--)
    gen_result(gen, op, gen_type(gen, (Want){TYPE_TENSOR, CLASS_HLO, .is_static = true}));
  gen_result(gen, op, type_token(gen->arena));
  return true;
}

static bool generate_route(Gen *gen, Op *op, ChannelType with_host) {
  gen_optional_flag(gen, op, "is_host_transfer", 50);
  gen_channel(gen, op, op_flag(op, "is_host_transfer") ? with_host : DEVICE_TO_DEVICE);
  return true;
}

static bool generate_send(Gen *gen, Op *op) {
  return generate_outfeed(gen, op) && generate_route(gen, op, DEVICE_TO_HOST);
}

static bool generate_recv(Gen *gen, Op *op) {
  return generate_infeed(gen, op) && generate_route(gen, op, HOST_TO_DEVICE);
}

static Version since_pairs(const Op *op) {
  return op_attr(op, "source_target_pairs") ? VERSION(1, 12, 0) : 0;
}

// partition_id, replica_id

static bool shape_process_id(Check *check, const Op *op) {
  (void)op;
  return check_result(check, 0, type_tensor(check->arena, ELEM_UI(32), (Dims){0}), NULL);
}

static bool generate_process_id(Gen *gen, Op *op) {
  (void)gen, (void)op;
  return true;
}

// rng

static bool shape_rng(Check *check, const Op *op) {
  const Value *low = op->operands.at[0], *high = op->operands.at[1], *sizes = op->operands.at[2];
  TRY(check_rank(check, low, 0, "I1") && check_class(check, low, op->row->classes, "I1"));
  TRY(check_rank(check, high, 0, "I2") && check_elem(check, high, low->type->elem, "C1"));
  TRY(check_rank(check, sizes, 1, "I3") && check_static(check, sizes, NULL) &&
      check_class(check, sizes, CLASS_INT | CLASS_INDEX, "I3"));
  TRY(!text_equal(op_attr(op, "rng_distribution")->text, "NORMAL") ||
      check_class(check, low, CLASS_FLOAT, "C2"));
  TRY(check_elem(check, op->results.at[0], low->type->elem, "C1"));
  int64_t rank = sizes->type->shape.at[0];
  TRY(check_rank(check, op->results.at[0], (int)rank, "C3"));
  const Attr *known = value_constant(sizes);
  return !known || known->kind != ATTR_DENSE ||
         check_shape(check, op->results.at[0], attr_dims(known), "C3");
}

static bool generate_rng(Gen *gen, Op *op) {
  const Type *type = gen_type(gen, (Want){TYPE_TENSOR, op->row->classes, .is_static = true});
  const Type *scalar = type_with_shape(gen->arena, type, (Dims){0});
  gen_operand_of(gen, op, scalar);
  gen_operand_of(gen, op, scalar);
  op_add_operand(gen->module, op, gen_constant_dims(gen, ELEM_I(64), type->shape));
  gen_case(gen, op, "rng_distribution", type->elem.kind == ELEM_FLOAT ? NULL : "UNIFORM");
  gen_result(gen, op, type);
  return true;
}

// rng_bit_generator

// The specification fixes the state as two or three ui64. Frameworks pass other types too.
static bool shape_bit_generator(Check *check, const Op *op) {
  unsigned classes = op->row->classes;
  return check_class(check, op->operands.at[0], classes, "I2") &&
         check_class(check, op->results.at[0], classes, NULL) &&
         check_shape(check, op->results.at[0], operand_type(op, 0)->shape, "C1") &&
         check_class(check, op->results.at[1], classes, NULL) &&
         check_static(check, op->results.at[1], NULL);
}

static bool generate_bit_generator(Gen *gen, Op *op) {
  gen_case(gen, op, "rng_algorithm", NULL);
  bool longer = text_equal(op_attr(op, "rng_algorithm")->text, "PHILOX") && gen_percent(gen, 50);
  const Type *state = type_tensor(gen->arena, ELEM_UI(64), DIMS(longer ? 3 : 2));
  gen_operand_of(gen, op, state);
  gen_result(gen, op, state);
  gen_result(gen, op, gen_type(gen, (Want){TYPE_TENSOR, op->row->classes, .is_static = true}));
  return true;
}

#define OUTSIDE_ROW(op_name, operand_count, result_count)                                          \
  .name = (op_name), .languages = IN_HLO, .traits = OP_EFFECTS, .operands = (operand_count),       \
  .results = (result_count), .weight = 1
#define ROUTE_ATTRS                                                                                \
  .attrs = ATTRS(CHANNEL_ATTR(!OPTIONAL), {"is_host_transfer", SPEC_BOOL, OPTIONAL}),              \
  .since = since_pairs
#define PROCESS_ID_ROW(op_name)                                                                    \
  HLO_ROW(op_name), .results = 1, .syntax = "{attrs} : {result}", .shape = shape_process_id,       \
                    .generate = generate_process_id, .weight = 1

static const OpRow rows[] = {
    {OUTSIDE_ROW("stablehlo.infeed", 1, AT_LEAST(0)),
     .attrs = ATTRS({"infeed_config", SPEC_STRING, OPTIONAL}, {"layout", SPEC_LIST, OPTIONAL}),
     .shape = shape_infeed, .generate = generate_infeed},
    {OUTSIDE_ROW("stablehlo.outfeed", AT_LEAST(0), 1),
     .attrs = ATTRS({"outfeed_config", SPEC_STRING, OPTIONAL}), .shape = shape_outfeed,
     .generate = generate_outfeed},
    {OUTSIDE_ROW("stablehlo.send", AT_LEAST(0), 1), ROUTE_ATTRS, .shape = shape_send,
     .generate = generate_send},
    {OUTSIDE_ROW("stablehlo.recv", 1, AT_LEAST(0)), ROUTE_ATTRS, .shape = shape_recv,
     .generate = generate_recv},
    {PROCESS_ID_ROW("stablehlo.partition_id")},
    {PROCESS_ID_ROW("stablehlo.replica_id")},
    {OUTSIDE_ROW("stablehlo.rng", 3, 1), .kinds = TYPE_TENSOR,
     .classes = CLASS_BOOL | CLASS_INT | CLASS_FLOAT,
     .attrs = ATTRS({"rng_distribution", SPEC_ENUM, .prefix = "#stablehlo<rng_distribution ",
                     .cases = CASES("UNIFORM", "NORMAL")}),
     .syntax = " {%}, {%}, {%}, distribution = {$rng_distribution}{attrs} : {signature}",
     .shape = shape_rng, .generate = generate_rng},
    {HLO_ROW("stablehlo.rng_bit_generator"), .operands = 1, .results = 2,
     .classes = CLASS_INT | CLASS_FLOAT,
     .attrs = ATTRS({"rng_algorithm", SPEC_ENUM, .prefix = "#stablehlo<rng_algorithm ",
                     .cases = CASES("DEFAULT", "THREE_FRY", "PHILOX")}),
     .syntax = " {%}, algorithm = {$rng_algorithm}{attrs} : {signature}",
     .shape = shape_bit_generator, .generate = generate_bit_generator, .weight = 1},
};

DEFINE_FAMILY(hlo_transfer);
