#include "dialects/memref/subscripts.h"

#include "dialects/vector/common.h"
#include "text/affine_map.h"

enum { MAX_COUNTERS = 8, TRIES = 4 };

typedef struct {
  const Counter *at[MAX_COUNTERS]; // innermost first
  int count;
} Counters;

static Subscript gen_subscript(Gen *gen, const Counters *counters, int natural, int64_t end) {
  static const int scales[] = {1, 1, 1, 1, 1, 1, 2, -1};
  if (!counters->count || gen_percent(gen, natural < counters->count ? 6 : 50))
    return (Subscript){.shift = gen_below(gen, end)};
  const Counter *first =
      counters
          ->at[natural < counters->count && gen_percent(gen, 80) ? natural
                                                                 : gen_below(gen, counters->count)];
  for (int i = 0; i < TRIES; i++) {
    Subscript drawn = {first,
                       gen_percent(gen, 10) ? counters->at[gen_below(gen, counters->count)] : NULL,
                       CHOOSE(gen->choices, scales), .divisor = gen_percent(gen, 6) ? 2 : 0};
    int64_t low = drawn.scale * (drawn.scale > 0 ? first->low : first->high) +
                  (drawn.second ? drawn.second->low : 0);
    int64_t high = drawn.scale * (drawn.scale > 0 ? first->high : first->low) +
                   (drawn.second ? drawn.second->high : 0);
    int64_t room = end * (drawn.divisor ? drawn.divisor : 1) - 1 - (high - low);
    if (room < 0)
      continue;
    // The shifts of two accesses are the distance of their dependence.
    drawn.shift =
        low >= 0 && low <= room && gen_percent(gen, 50) ? 0 : gen_between(gen, 0, room) - low;
    return drawn;
  }
  return (Subscript){first, .scale = 1, .modulus = end};
}

Subscripts gen_subscripts(Gen *gen, Dims ends, bool is_affine) {
  Counters counters = {0};
  for (const Counter *each = gen->place.counter; each && counters.count < MAX_COUNTERS;
       each = each->outer)
    if (each->is_affine || !is_affine)
      counters.at[counters.count++] = each;
  Subscripts subscripts = {0};
  for (int i = 0; i < ends.count && i < MAX_GEN_RANK; i++)
    subscripts.at[subscripts.count++] =
        gen_subscript(gen, &counters, ends.count - 1 - i, ends.at[i]);
  return subscripts;
}

Dims ends_for_vector(Dims sizes, Dims vector) {
  for (int i = 1; i <= vector.count && i <= sizes.count; i++)
    sizes.at[sizes.count - i] -= vector.at[vector.count - i] - 1;
  return sizes;
}

static int dimension_for(Gen *gen, Values *inputs, const Counter *counter) {
  for (int i = 0; i < inputs->count; i++)
    if (inputs->at[i] == counter->value)
      return i;
  values_push(gen->arena, inputs, counter->value);
  return inputs->count - 1;
}

static const char *subscript_text(Gen *gen, Values *inputs, Subscript subscript) {
  Buffer text = {.arena = gen->arena};
  if (!subscript.first)
    return arena_printf(gen->arena, "%" PRId64, subscript.shift);
  buffer_printf(&text, "(d%d", dimension_for(gen, inputs, subscript.first));
  if (subscript.scale != 1)
    buffer_printf(&text, " * %" PRId64, subscript.scale);
  if (subscript.second)
    buffer_printf(&text, " + d%d", dimension_for(gen, inputs, subscript.second));
  if (subscript.shift)
    buffer_printf(&text, " %c %" PRId64, subscript.shift < 0 ? '-' : '+', imaxabs(subscript.shift));
  buffer_putc(&text, ')');
  if (subscript.divisor)
    buffer_printf(&text, " floordiv %" PRId64, subscript.divisor);
  if (subscript.modulus)
    buffer_printf(&text, " mod %" PRId64, subscript.modulus);
  return buffer_text(&text);
}

static Value *build_with(Gen *gen, const char *name, Value *value, int64_t number, bool is_needed) {
  return is_needed ? build_op(&gen->place.builder, name, VALUES(value, gen_index(gen, number)),
                              value->type)
                   : value;
}

static Value *build_subscript(Gen *gen, Subscript subscript) {
  if (!subscript.first)
    return gen_index(gen, subscript.shift);
  Value *value =
      build_with(gen, "arith.muli", subscript.first->value, subscript.scale, subscript.scale != 1);
  if (subscript.second)
    value = build_op(&gen->place.builder, "arith.addi", VALUES(value, subscript.second->value),
                     value->type);
  value = build_with(gen, "arith.addi", value, subscript.shift, subscript.shift);
  value = build_with(gen, "arith.divui", value, subscript.divisor, subscript.divisor);
  return build_with(gen, "arith.remui", value, subscript.modulus, subscript.modulus);
}

void op_add_subscripts(Gen *gen, Op *op, const Subscripts *subscripts, bool is_affine) {
  Values inputs = {0};
  Strings results = {0};
  for (int i = 0; i < subscripts->count; i++) {
    if (is_affine)
      strings_push(gen->arena, &results, subscript_text(gen, &inputs, subscripts->at[i]));
    else
      values_push(gen->arena, &inputs, build_subscript(gen, subscripts->at[i]));
  }
  op_add_operands(gen->module, op, inputs);
  if (is_affine)
    op_set_attr(
        gen->module, op, "map",
        affine_map_from_text(gen->arena, inputs.count, 0, strings_join(gen->arena, results, ", ")));
}

void gen_indices(Gen *gen, Op *op, Dims ends) {
  if (gen->place.counter && gen_percent(gen, 80)) {
    Subscripts subscripts = gen_subscripts(gen, ends, false);
    op_add_subscripts(gen, op, &subscripts, false);
    return;
  }
  for (int i = 0; i < ends.count; i++)
    op_add_operand(gen->module, op, gen_start_index(gen, ends.at[i]));
}
