// Collectives. They have no evaluator, since the interpreter runs one process alone.
#include "dialects/stablehlo/body.h"
#include "dialects/stablehlo/channels.h"

#define FUTURE_PREFIX "!stablehlo.future<"

static bool check_collective(Check *check, const Op *op) {
  return check_hlo_values(check, op->operands, TYPE_TENSOR, "I1") &&
         check_replica_groups(check, op->row->detail);
}

static bool check_global_channel(Check *check, int64_t lowest, const char *constraint) {
  return !op_attr(check->op, "use_global_device_ids") ||
         check_at_least(check, "channel_handle with use_global_device_ids",
                        DIMS(channel_field(check->op, "handle")), lowest, constraint);
}

// Returns the size of a group.
static int generate_peers(Gen *gen, Op *op, int size) {
  gen_replica_groups(gen, op, size);
  if (gen_percent(gen, 50))
    return size;
  gen_channel(gen, op, DEVICE_TO_DEVICE);
  if (row_attr_spec(op->row, "use_global_device_ids") && gen_percent(gen, 50))
    op_set_attr(gen->module, op, "use_global_device_ids", attr_unit(gen->arena));
  return size;
}

// One operand, and at times a second of its type.
static const Type *generate_payload(Gen *gen, Op *op, Want want) {
  const Type *type = gen_operand(gen, op, want)->type;
  if (op->row->operands != 1 && gen_percent(gen, 15))
    gen_operand_of(gen, op, type);
  return type;
}

// A group size that divides the dimension.
static int draw_divisor(Gen *gen, int64_t size) {
  int divisor = gen_between(gen, 2, 4);
  return size == DYNAMIC || size % divisor == 0 ? divisor : size % 2 == 0 ? 2 : 1;
}

static const Type *rescaled(Arena *arena, const Type *type, int64_t dim, int64_t factor,
                            int64_t divisor) {
  Dims shape = type->shape;
  if (shape.at[dim] != DYNAMIC)
    shape.at[dim] = shape.at[dim] / divisor * factor;
  return type_with_shape(arena, type, shape);
}

// The result is the operand's shape but in `dim`, where the whole is a multiple of the part.
static bool check_part_of(Check *check, const Value *part, const Value *whole, int64_t dim,
                          const char *constraint) {
  const Value *operand = part->op == check->op ? whole : part;
  Dims shape = operand->type->shape;
  shape.at[dim] = DYNAMIC;
  TRY(check_shape(check, operand == part ? whole : part, shape, constraint));
  int64_t part_size = part->type->shape.at[dim], whole_size = whole->type->shape.at[dim];
  if (part_size == DYNAMIC || whole_size == DYNAMIC)
    return true;
  REQUIRE(part_size > 0 && operand->type->shape.at[dim] > 0, DIAG_SHAPE, NULL,
          "dimension %" PRId64 ": expected a size other than 0", dim);
  REQUIRE(whole_size % part_size == 0, DIAG_SHAPE, constraint,
          "dimension %" PRId64 " of %s: expected a multiple of %" PRId64 ", got %" PRId64, dim,
          check_value_text(check, whole), part_size, whole_size);
  return true;
}

// all_gather

static bool shape_all_gather(Check *check, const Op *op) {
  int64_t dim = op_int(op, "all_gather_dim");
  // (C5) asks for a positive id, and verifiers let 0 pass.
  TRY(check_collective(check, op) && check_global_channel(check, 0, "C5"));
  REQUIRE(op->results.count == op->operands.count, DIAG_OPERAND_COUNT, "C6",
          "expected %d results, got %d", op->operands.count, op->results.count);
  for (int i = 0; i < op->operands.count; i++) {
    TRY(check_below(check, "all_gather_dim", DIMS(dim), type_rank(operand_type(op, i)), "C1"));
    TRY(check_elem(check, op->results.at[i], operand_type(op, i)->elem, "C6"));
    TRY(check_part_of(check, op->operands.at[i], op->results.at[i], dim, "C6"));
  }
  return true;
}

static bool generate_all_gather(Gen *gen, Op *op) {
  const Type *type = generate_payload(gen, op, (Want){.min_rank = 1, .nonempty = true});
  int dim = gen_below(gen, type_rank(type)), size = generate_peers(gen, op, gen_between(gen, 1, 2));
  op_set_int(gen->module, op, "all_gather_dim", dim);
  for (int i = 0; i < op->operands.count; i++)
    gen_result(gen, op, rescaled(gen->arena, type, dim, size, 1));
  return true;
}

// all_reduce, collective_reduce, collective_broadcast

// The operands but for a last one that names the root of each. False after failing the check.
static bool check_data_operands(Check *check, const Op *op, Values *data) {
  *data = op->operands;
  if (!row_attr_spec(op->row, "has_dynamic_root") || !op_attr(op, "has_dynamic_root"))
    return true;
  REQUIRE(data->count >= 2, DIAG_OPERAND_COUNT, NULL,
          "expected at least 2 operands with has_dynamic_root, got %d", data->count);
  data->count--;
  return check_equal(check, op->operands.at[data->count],
                     type_tensor(check->arena, ELEM_I(32), DIMS(data->count)), NULL);
}

static bool shape_reduction(Check *check, const Op *op) {
  bool all = op_is(op, "stablehlo.all_reduce");
  Values data;
  TRY(check_collective(check, op) && check_global_channel(check, 1, all ? "C4" : NULL) &&
      check_data_operands(check, op, &data));
  Types results = {0};
  for (int i = 0; i < data.count; i++) {
    TRY(check_reducer(check, 0, VALUES(data.at[i]), all ? "C5" : "C4"));
    types_push(check->arena, &results,
               type_with_elem(check->arena, data.at[i]->type, reducer_elem(op, 0, 0)));
  }
  for (int i = 0; all && i < results.count && i < op->results.count; i++)
    TRY(!result_type(op, i) || check_elem(check, op->results.at[i], results.at[i]->elem, "C7"));
  return check_results(check, results, all ? "C6" : "C3");
}

static bool generate_all_reduce(Gen *gen, Op *op) {
  generate_payload(gen, op, (Want){0});
  generate_peers(gen, op, gen_between(gen, 1, 3));
  gen_reducer(gen, op, values_slice(op->operands, 0, 1));
  gen_inferred_results(gen, op, op->operands.count);
  return true;
}

static bool shape_broadcast(Check *check, const Op *op) {
  Values data;
  return check_collective(check, op) && check_data_operands(check, op, &data) &&
         check_results(check, values_types(check->arena, data),
                       data.count == op->operands.count ? "C3" : "C4");
}

static bool generate_broadcast(Gen *gen, Op *op) {
  gen_operand(gen, op, (Want){0});
  generate_peers(gen, op, gen_between(gen, 1, 3));
  gen_inferred_results(gen, op, 1);
  return true;
}

// reduce_scatter

static bool shape_reduce_scatter(Check *check, const Op *op) {
  int64_t dim = op_int(op, "scatter_dimension");
  return check_collective(check, op) && check_global_channel(check, 1, "C6") &&
         check_reducer(check, 0, op->operands, "C7") &&
         check_below(check, "scatter_dimension", DIMS(dim), type_rank(operand_type(op, 0)), "C2") &&
         check_part_of(check, op->results.at[0], op->operands.at[0], dim, "C8") &&
         check_elem(check, op->results.at[0], reducer_elem(op, 0, 0), "C9");
}

static bool generate_reduce_scatter(Gen *gen, Op *op) {
  const Type *type = generate_payload(gen, op, (Want){.min_rank = 1, .nonempty = true});
  TRY(!gen->stuck);
  int dim = gen_below(gen, type_rank(type));
  int size = generate_peers(gen, op, draw_divisor(gen, type->shape.at[dim]));
  op_set_int(gen->module, op, "scatter_dimension", dim);
  gen_reducer(gen, op, op->operands);
  gen_result(
      gen, op,
      type_with_elem(gen->arena, rescaled(gen->arena, type, dim, 1, size), reducer_elem(op, 0, 0)));
  return true;
}

// all_to_all

static bool shape_all_to_all(Check *check, const Op *op) {
  int64_t split = op_int(op, "split_dimension"), concat = op_int(op, "concat_dimension");
  int64_t count = op_int(op, "split_count");
  const Attr *groups = op_attr(op, "replica_groups");
  TRY(check_at_least(check, "split_count", DIMS(count), 1, "C4") && check_collective(check, op));
  REQUIRE(groups->kind != ATTR_DENSE ||
              (groups->type->shape.at[0] > 0 && groups->type->shape.at[1] == count),
          DIAG_INVALID_ATTRIBUTE, groups->type->shape.at[0] ? "C8" : NULL,
          "replica_groups: expected groups of %" PRId64 ", got %s", count, TYPE_TEXT(groups->type));
  Types results = {0};
  for (int i = 0; i < op->operands.count; i++) {
    const Type *type = operand_type(op, i);
    TRY(check_below(check, "split_dimension", DIMS(split), type_rank(type), "C1"));
    TRY(check_below(check, "concat_dimension", DIMS(concat), type_rank(type), "C3"));
    int64_t size = type->shape.at[split];
    REQUIRE(size == DYNAMIC || size % count == 0, DIAG_SHAPE, "C2",
            "dimension %" PRId64 " of %s: expected a multiple of %" PRId64 ", got %" PRId64, split,
            check_value_text(check, op->operands.at[i]), count, size);
    types_push(
        check->arena, &results,
        rescaled(check->arena, rescaled(check->arena, type, split, 1, count), concat, count, 1));
  }
  return check_results(check, results, "C9");
}

static bool generate_all_to_all(Gen *gen, Op *op) {
  const Type *type = generate_payload(gen, op, (Want){.min_rank = 1});
  int split = gen_below(gen, type_rank(type));
  op_set_int(gen->module, op, "split_dimension", split);
  op_set_int(gen->module, op, "concat_dimension", gen_below(gen, type_rank(type)));
  op_set_int(gen->module, op, "split_count",
             generate_peers(gen, op, draw_divisor(gen, type->shape.at[split])));
  gen_inferred_results(gen, op, op->operands.count);
  return true;
}

// collective_permute, cross-replica-sum

static bool shape_permute(Check *check, const Op *op) {
  return check_hlo_values(check, op->operands, TYPE_TENSOR, "I1") &&
         check_source_target_pairs(check) && check_result(check, 0, operand_type(op, 0), "C5");
}

static bool generate_permute(Gen *gen, Op *op) {
  gen_operand(gen, op, (Want){0});
  gen_source_target_pairs(gen, op);
  if (gen_percent(gen, 50))
    gen_channel(gen, op, DEVICE_TO_DEVICE);
  return true;
}

static bool shape_cross_replica_sum(Check *check, const Op *op) {
  return check_hlo_values(check, op->operands, TYPE_TENSOR, NULL) &&
         check_id_tensor(check, "replica_groups") &&
         check_result(check, 0, operand_type(op, 0), NULL);
}

static bool generate_cross_replica_sum(Gen *gen, Op *op) {
  gen_operand(gen, op, (Want){0});
  gen_replica_groups(gen, op, gen_between(gen, 1, 3));
  return true;
}

// async_start, async_done: a future is an opaque type around the type of its value.

static const Type *future_value_type(Check *check, const Value *future) {
  const Type *type = future->type;
  const Attr *inside = NULL;
  if (type->kind == TYPE_OPAQUE && text_starts_with(type->spelling, FUTURE_PREFIX)) {
    const char *text = type->spelling + strlen(FUTURE_PREFIX);
    inside = read_lone_attr(check->arena, arena_strndup(check->arena, text, strlen(text) - 1),
                            (Location){0}, &(Diag){0});
  }
  if (inside && inside->kind == ATTR_TYPE && !type_has_opaque(inside->type))
    return inside->type;
  check_fail(check, type->kind == TYPE_OPAQUE ? DIAG_UNSUPPORTED : DIAG_ELEMENT_TYPE, NULL,
             "%s: expected the future of one tensor, got %s", check_value_text(check, future),
             TYPE_TEXT(type));
  return NULL;
}

static bool can_be_asynchronous(const Op *op) {
  const char *const *names =
      CASES("stablehlo.all_gather", "stablehlo.all_reduce", "stablehlo.all_to_all",
            "stablehlo.collective_broadcast", "stablehlo.collective_permute",
            "stablehlo.collective_reduce", "stablehlo.reduce_scatter", "stablehlo.slice",
            "stablehlo.dynamic_slice", "stablehlo.dynamic_update_slice");
  while (*names && !op_is(op, *names))
    names++;
  return *names;
}

static bool shape_async_start(Check *check, const Op *op) {
  const Block *body = op->regions[0];
  REQUIRE(body->first->next == body->last && can_be_asynchronous(body->first), DIAG_STRUCTURE, NULL,
          "region 0: expected one collective or slice and a return, got %s first",
          body->first->name);
  const Type *value = future_value_type(check, op->results.at[0]);
  return value &&
         check_region(check, 0, values_types(check->arena, op->operands), (Types){&value, 1}, NULL);
}

static bool shape_async_done(Check *check, const Op *op) {
  const Type *value = future_value_type(check, op->operands.at[0]);
  return value && check_result(check, 0, value, NULL);
}

// Builds the start as well, since no other op takes a future.
static bool generate_async_done(Gen *gen, Op *op) {
  Value *input = gen_pick(gen, (Want){TYPE_TENSOR, CLASS_HLO, .is_static = true});
  Op *start = build_start(&gen->place.builder, "stablehlo.async_start", VALUES(input));
  GenPlace outer = gen_enter_region(gen, start, (Types){&input->type, 1}, true);
  Op *permute =
      build_start(&gen->place.builder, "stablehlo.collective_permute", start->regions[0]->args);
  gen_source_target_pairs(gen, permute);
  gen_leave_region(gen, outer, VALUES(build_finish(&gen->place.builder, permute, input->type)));
  Type *future = NEW(gen->arena, Type);
  *future = (Type){TYPE_OPAQUE, .spelling = arena_printf(gen->arena, FUTURE_PREFIX "%s>",
                                                         type_text(gen->arena, input->type))};
  op_add_operand(gen->module, op, build_finish(&gen->place.builder, start, future));
  return true;
}

static Version since_collective(const Op *op) {
  const Attr *groups = op_attr(op, "replica_groups");
  if (op_attr(op, "has_dynamic_root") || op_is(op, "stablehlo.collective_reduce"))
    return VERSION(1, 20, 0);
  if (groups && groups->kind != ATTR_DENSE)
    return VERSION(1, 16, 0);
  if (text_starts_with(op->name, "stablehlo.async_"))
    return VERSION(1, 15, 0);
  if (op->operands.count != 1)
    return VERSION(1, 5, 0);
  if (!elem_equal(operand_type(op, 0)->elem, result_type(op, 0)->elem))
    return VERSION(0, 17, 0);
  return op_is(op, "stablehlo.collective_broadcast") ? VERSION(0, 16, 0) : 0;
}

#define COLLECTIVE_ROW(op_name, count)                                                             \
  HLO_ROW(op_name), .traits = OP_EFFECTS, .operands = (count), .results = (count),                 \
                    .classes = CLASS_HLO, .weight = 1, .since = since_collective
#define ONE_REGION .regions = 1, .terminator = "stablehlo.return"
#define GROUPS(...)                                                                                \
  .detail = &(const GroupRule) { __VA_ARGS__ }
#define PEER_ATTRS {"replica_groups", SPEC_ANY}, CHANNEL_ATTR(OPTIONAL)
#define FLAG_ATTR(name)                                                                            \
  { name, SPEC_UNIT, OPTIONAL }

static const OpRow rows[] = {
    {COLLECTIVE_ROW("stablehlo.all_gather", AT_LEAST(0)), GROUPS("I3", "C2", "C4"),
     .attrs = ATTRS({"all_gather_dim", SPEC_INT}, PEER_ATTRS, FLAG_ATTR("use_global_device_ids")),
     .shape = shape_all_gather, .generate = generate_all_gather},
    {COLLECTIVE_ROW("stablehlo.all_reduce", AT_LEAST(0)), ONE_REGION,
     GROUPS(NULL, "C1", "C3", .padded = true),
     .attrs = ATTRS(PEER_ATTRS, FLAG_ATTR("use_global_device_ids")), .shape = shape_reduction,
     .generate = generate_all_reduce},
    // No released compiler has this op yet, so it is not generated.
    {COLLECTIVE_ROW("stablehlo.collective_reduce", AT_LEAST(1)), ONE_REGION,
     GROUPS(NULL, "C1", "C2", .padded = true, .sparse = true),
     .attrs = ATTRS(PEER_ATTRS, FLAG_ATTR("use_global_device_ids"), FLAG_ATTR("has_dynamic_root")),
     .shape = shape_reduction},
    {COLLECTIVE_ROW("stablehlo.collective_broadcast", AT_LEAST(1)),
     GROUPS(NULL, "C1", "C2", .sparse = true),
     .attrs = ATTRS(PEER_ATTRS, FLAG_ATTR("has_dynamic_root")), .shape = shape_broadcast,
     .generate = generate_broadcast},
    {COLLECTIVE_ROW("stablehlo.reduce_scatter", 1), ONE_REGION, GROUPS("I3", "C3", "C5"),
     .attrs =
         ATTRS({"scatter_dimension", SPEC_INT}, PEER_ATTRS, FLAG_ATTR("use_global_device_ids")),
     .shape = shape_reduce_scatter, .generate = generate_reduce_scatter},
    {COLLECTIVE_ROW("stablehlo.all_to_all", AT_LEAST(0)), GROUPS("I5", "C5", "C7"),
     .attrs = ATTRS({"split_dimension", SPEC_INT}, {"concat_dimension", SPEC_INT},
                    {"split_count", SPEC_INT}, PEER_ATTRS),
     .shape = shape_all_to_all, .generate = generate_all_to_all},
    {COLLECTIVE_ROW("stablehlo.collective_permute", 1),
     .attrs = ATTRS({"source_target_pairs", SPEC_VALUE}, CHANNEL_ATTR(OPTIONAL)),
     .shape = shape_permute, .generate = generate_permute},
    {COLLECTIVE_ROW("stablehlo.cross-replica-sum", 1),
     .attrs = ATTRS({"replica_groups", SPEC_VALUE}), .shape = shape_cross_replica_sum,
     .generate = generate_cross_replica_sum},
    {"stablehlo.async_start", IN_HLO, .traits = OP_EFFECTS | OP_ISOLATED | OP_ANY_TYPES,
     .operands = AT_LEAST(0), .results = 1, ONE_REGION, .shape = shape_async_start,
     .since = since_collective},
    {"stablehlo.async_done", IN_HLO, .traits = OP_EFFECTS | OP_ANY_TYPES, .operands = 1,
     .results = 1, .shape = shape_async_done, .generate = generate_async_done, .weight = 1,
     .since = since_collective},
};

DEFINE_FAMILY(hlo_collective);
