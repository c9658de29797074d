#include "dialects/stablehlo/channels.h"

#include <stdlib.h>

enum { MAX_PROCESS_IDS = 1 << 20, NO_PROCESS = -1 };

void gen_channel(Gen *gen, Op *op, ChannelType type) {
  // No value has the same number, so no two ops share a channel by chance.
  const Attr *fields[] = {attr_i64(gen->arena, gen->module->value_count + 1),
                          attr_i64(gen->arena, type)};
  op_set_attr(gen->module, op, "channel_handle",
              attr_with_fields(gen->arena, CHANNEL_PREFIX, CASES("handle", "type"), fields));
}

bool check_id_tensor(Check *check, const char *name) {
  const Attr *ids = op_attr(check->op, name);
  REQUIRE(ids->kind == ATTR_DENSE && elem_equal(ids->type->elem, ELEM_I(64)),
          DIAG_INVALID_ATTRIBUTE, NULL, "%s: expected a tensor of i64, got %s", name,
          attr_text(check->arena, ids));
  REQUIRE(dims_product(ids->type->shape) <= MAX_PROCESS_IDS, DIAG_UNSUPPORTED, NULL,
          "%s is past the limit of %d entries", name, MAX_PROCESS_IDS);
  return true;
}

static bool check_id_matrix(Check *check, const char *name, const char *constraint) {
  TRY(check_id_tensor(check, name));
  const Type *type = op_attr(check->op, name)->type;
  REQUIRE(type_rank(type) == 2, DIAG_INVALID_ATTRIBUTE, constraint, "%s: expected rank 2, got %s",
          name, TYPE_TEXT(type));
  return true;
}

static int compare_ids(const void *a, const void *b) {
  int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;
  return (x > y) - (x < y);
}

// Of the entries first, first + stride, and so on.
static bool check_ids(Check *check, const char *name, int first, int stride,
                      const GroupRule *rule) {
  const Attr *attr = op_attr(check->op, name);
  int64_t total = dims_product(attr->type->shape), count = 0;
  int64_t *ids = NEW_ARRAY(check->arena, int64_t, total);
  for (int64_t i = first; i < total; i += stride) {
    ids[count] = lane_int(attr->type->elem, attr_lane(attr, i));
    count += ids[count] != NO_PROCESS || !rule->padded;
  }
  qsort(ids, (size_t)count, sizeof *ids, compare_ids);
  for (int64_t i = 1; i < count; i++)
    REQUIRE(ids[i] != ids[i - 1], DIAG_INVALID_ATTRIBUTE, rule->unique,
            "%s: expected no repeated id, got %" PRId64 " twice", name, ids[i]);
  TRY(!count || check_at_least(check, name, DIMS(ids[0]), 0, rule->range));
  return !count || rule->sparse ||
         check_below(check, name, DIMS(ids[count - 1]), count, rule->range);
}

bool check_replica_groups(Check *check, const GroupRule *rule) {
  const Attr *groups = op_attr(check->op, "replica_groups");
  const char *spelling = groups->kind == ATTR_OPAQUE ? groups->text : groups->prefix;
  if (spelling && text_starts_with(spelling, "#stablehlo.replica_group_mesh_axes<"))
    return true;
  TRY(check_id_matrix(check, "replica_groups", rule->matrix));
  REQUIRE(!op_attr(check->op, "use_global_device_ids") || dims_product(groups->type->shape) > 0,
          DIAG_INVALID_ATTRIBUTE, NULL,
          "replica_groups: expected some id with use_global_device_ids, got %s",
          TYPE_TEXT(groups->type));
  return check_ids(check, "replica_groups", 0, 1, rule);
}

void gen_replica_groups(Gen *gen, Op *op, int size) {
  int count = gen_percent(gen, 30) ? 2 : 1;
  Dims ids = gen_subset(gen, count * size, count * size, gen_percent(gen, 70));
  op_set_attr(gen->module, op, "replica_groups",
              attr_dense_ints(gen->arena, ELEM_I(64), DIMS(count, size), ids.at));
}

bool check_source_target_pairs(Check *check) {
  const char *name = "source_target_pairs";
  TRY(check_id_matrix(check, name, "I2"));
  const Type *type = op_attr(check->op, name)->type;
  REQUIRE(type->shape.at[1] == 2, DIAG_INVALID_ATTRIBUTE, "C1", "%s: expected 2 columns, got %s",
          name, TYPE_TEXT(type));
  return check_ids(check, name, 0, 2, &(GroupRule){.unique = "C2", "C4", .sparse = true}) &&
         check_ids(check, name, 1, 2, &(GroupRule){.unique = "C3", "C4", .sparse = true});
}

void gen_source_target_pairs(Gen *gen, Op *op) {
  Dims targets = gen_permutation(gen, gen_between(gen, 1, 4)), pairs = {0};
  for (int source = gen_below(gen, 2); source < targets.count; source++)
    pairs = dims_concat(pairs, DIMS(source, targets.at[source]));
  op_set_attr(gen->module, op, "source_target_pairs",
              attr_dense_ints(gen->arena, ELEM_I(64), DIMS(pairs.count / 2, 2), pairs.at));
}
