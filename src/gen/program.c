// Whole programs: the swarm of one program, and its functions.
#include "gen/gen.h"

#include "ir/census.h"
#include "ir/edit.h"
#include "ir/function.h"
#include "ir/memref.h"

enum { MAX_ROUNDS = 20, TRIES_FOR_FOCUS = 3 };

const OpRow *gen_row(const Gen *gen) {
  enum { TRIES_FOR_BUFFERS = 6 };
  const Palette *palette = gen->palette;
  for (int tries = 1;; tries++) {
    const OpRow *row =
        palette->table
            ->rows[choose_weighted(gen->choices, palette->row_weights, palette->row_count)];
    if (!palette->needs_buffers || row->generate_on_buffers || tries == TRIES_FOR_BUFFERS)
      return row;
  }
}

static const OpRow *draw_relative(Gen *gen, const OpRow *row) {
  int total = 0;
  for (const OpRow *each = row->first_relative; each; each = each->next_relative)
    total += palette_weight(gen->palette, each);
  int drawn = gen_below(gen, total);
  for (const OpRow *each = row->first_relative; each; each = each->next_relative) {
    drawn -= palette_weight(gen->palette, each);
    if (drawn < 0)
      return each;
  }
  return gen_row(gen);
}

static void draw_from_kin(Gen *gen) {
  Ops ops = module_ops(gen->palette->kin);
  for (int tries = 0; ops.count && tries < MAX_ACTIVE_ROWS - 4; tries++) {
    const Op *op = ops.at[gen_below(gen, ops.count)];
    if (!palette_has_row(gen->palette, op->row) || op_has(op, OP_CONSTANT))
      continue;
    gen->rows[gen->row_count++] = op->row;
    const Type *type = op->results.count ? result_type(op, 0) : NULL;
    if (type && type->kind & TYPE_DATA && palette_has_elem(gen->palette, type->elem) &&
        gen->elem_count < MAX_ACTIVE_ELEMS && gen_percent(gen, ODDS_OF_ELEM_FROM_KIN))
      gen->elems[gen->elem_count++] = type->elem;
  }
}

static void draw_rows(Gen *gen, const Op *near) {
  if (gen->palette->focus)
    gen->rows[gen->row_count++] = gen->palette->focus;
  if (gen->palette->companion)
    gen->rows[gen->row_count++] = gen->palette->companion;
  if (near && near->row)
    gen->rows[gen->row_count++] = draw_relative(gen, near->row);
  if (gen->palette->kin)
    draw_from_kin(gen);
  int count = gen_percent(gen, ODDS_OF_FEW_ROWS) ? gen_between(gen, 1, 2)
                                                 : gen_between(gen, 3, MAX_ACTIVE_ROWS);
  for (; gen->row_count < count; gen->row_count++) {
    bool related = gen->row_count && gen_percent(gen, ODDS_OF_RELATIVE);
    gen->rows[gen->row_count] =
        related ? draw_relative(gen, gen->rows[gen_below(gen, gen->row_count)]) : gen_row(gen);
  }
}

static unsigned draw_features(Gen *gen) {
  static const struct {
    Feature feature;
    int percent;
  } odds[] = {{FEATURE_DYNAMIC, 25},    {FEATURE_BOUNDS, 30}, {FEATURE_LOOSE_RESULTS, 12},
              {FEATURE_SCALABLE, 12},   {FEATURE_EMPTY, 8},   {FEATURE_POISON, 25},
              {FEATURE_BOUNDARIES, 45}, {FEATURE_UNUSED, 15}, {FEATURE_BUFFERS, ODDS_OF_BUFFERS}};
  unsigned features = 0;
  for (int i = 0; i < COUNT_OF(odds); i++)
    features |= gen_percent(gen, odds[i].percent) ? odds[i].feature : 0;
  if (!palette_has_row(gen->palette, op_table_with(gen->palette->table, OP_POISON)))
    features &= ~FEATURE_POISON;
  return features & gen->palette->features;
}

static TypeKind draw_kind(Gen *gen) {
  unsigned kinds = gen->palette->language->kinds;
  const int weights[] = {!!(kinds & TYPE_SCALAR), !!(kinds & TYPE_TENSOR), !!(kinds & TYPE_VECTOR)};
  return 1 << choose_weighted(gen->choices, weights, COUNT_OF(weights));
}

static void draw_idiom(Gen *gen) {
  const OpTable *table = gen->palette->table;
  for (int i = 0, seen = 0; i < table->dialect_count; i++)
    if (table->dialects[i]->idiom_languages & gen->palette->language->bit &&
        !gen_below(gen, ++seen))
      gen->idiom = table->dialects[i]->idiom;
}

void gen_start(Gen *gen, Module *module, const Palette *palette, Choices *choices, const Op *near) {
  // Arguments, splats, dense constants and poison: mixed, all constant, and mostly arguments.
  static const int leaf_mixes[][LEAF_KINDS] = {
      {30, 20, 20, 12}, {30, 20, 20, 12}, {0, 20, 40, 12}, {60, 10, 5, 8}};
  *gen = (Gen){module, module->arena, choices, palette};
  gen->place.features = draw_features(gen);
  gen->kind = draw_kind(gen);
  gen->attr_percent = gen_percent(gen, ODDS_OF_MANY_ATTRS) ? ODDS_OF_ATTR_AMONG_MANY : ODDS_OF_ATTR;
  gen->boundary_percent =
      gen_percent(gen, ODDS_OF_MANY_BOUNDARIES) ? ODDS_OF_BOUNDARY_AMONG_MANY : ODDS_OF_BOUNDARY;
  gen->prefers_rank_0 = gen_percent(gen, palette->language->rank_0_percent);
  if (gen_percent(gen, palette->language->idiom_percent))
    draw_idiom(gen);
  draw_rows(gen, near);
  bool needs_buffers = palette->needs_buffers || (near && op_has_buffers(near));
  for (int i = 0; i < gen->row_count; i++)
    needs_buffers |= !gen->rows[i]->generate;
  gen->place.features |= needs_buffers ? palette->features & FEATURE_BUFFERS : 0;
  for (int count = gen_between(gen, 1, MAX_ACTIVE_ELEMS); gen->elem_count < count;)
    gen->elems[gen->elem_count++] =
        palette->elems[choose_weighted(choices, palette->elem_weights, palette->elem_count)];
  const int *mix = CHOOSE(choices, leaf_mixes);
  for (int kind = 0; kind < LEAF_KINDS; kind++)
    gen->leaf_weights[kind] = mix[kind];
}

static void note_uses(const Block *block, bool *used) {
  FOR_EACH_OP (op, block) {
    for (int i = 0; i < op->operands.count; i++)
      used[op->operands.at[i]->id] = true;
    FOR_EACH_BLOCK (nested, op)
      note_uses(nested, used);
  }
}

// What was written to a new buffer is seen only if that is returned. A pass may change the shape of
// one with an affine map.
static bool is_worth_returning(Gen *gen, const Value *buffer, bool is_used) {
  return buffer->op && value_outlives_call(buffer) && memref_has_strides(buffer->type) &&
         (!is_used ||
          (op_has(buffer->op, OP_EFFECTS) && gen_percent(gen, ODDS_OF_RETURNED_BUFFER)));
}

// Returns the results that nothing uses, so that no pass can drop the work as dead.
static void end_function(Gen *gen, Op *function) {
  bool *used = NEW_ARRAY(gen->arena, bool, gen->module->value_count);
  FOR_EACH_BLOCK (block, function)
    note_uses(block, used);
  Values returned = {0}, pool = gen->place.pool;
  for (int i = 0; i < pool.count; i++) {
    bool dropped = gen_has(gen, FEATURE_UNUSED) && gen_percent(gen, ODDS_OF_UNUSED_RESULT);
    if (pool.at[i]->type->kind == TYPE_EXTENTS)
      continue;
    if (pool.at[i]->type->kind == TYPE_MEMREF
            ? is_worth_returning(gen, pool.at[i], used[pool.at[i]->id])
            : i == pool.count - 1 || (pool.at[i]->op && !used[pool.at[i]->id] && !dropped))
      values_push(gen->arena, &returned, pool.at[i]);
  }
  build_return(&gen->place.builder, returned);
  function_update_type(gen->module, function);
}

static void begin_function(Gen *gen, Op *function) {
  gen->place.builder = (Builder){gen->module, gen->arena, function_body(function)};
  gen->place.pool = (Values){0};
  gen->place.open_function = function;
  gen->place.counter = NULL;
}

Op *gen_callee(Gen *gen, unsigned without_features) {
  GenPlace caller = gen->place;
  gen->next_pick = NULL;
  Op *function = function_new(gen->module, function_unused_name(gen->module, "callee"), true);
  begin_function(gen, function);
  gen->place.features &= ~without_features;
  if (gen->place.depth++ < 2)
    gen_ops(gen, gen_between(gen, 0, 3), 0);
  // What a pass may do with a call depends on whether the callee has effects.
  if (gen->palette->language->effect && gen_percent(gen, ODDS_OF_EFFECT_IN_CALLEE))
    gen_named(gen, gen->palette->language->effect);
  if (!gen->place.pool.count)
    gen_pick(gen, (Want){0});
  end_function(gen, function);
  gen->place = caller;
  return function;
}

// Its last float is its one result.
static void keep_one_result(Gen *gen, Op *function) {
  Values pool = gen->place.pool;
  while (pool.count > 1 &&
         !type_is_wanted(pool.at[pool.count - 1]->type, (Want){.classes = CLASS_FLOAT}))
    pool.count--;
  gen->place.pool = values_slice(pool, pool.count - 1, pool.count);
  end_function(gen, function);
}

// A folder may be wrong for one pair of extreme values, and a scalar op holds only one pair.
static void gen_table(Gen *gen, const OpRow *row) {
  gen->place.features |= gen->palette->features & FEATURE_BOUNDARIES;
  gen->boundary_percent = ODDS_OF_BOUNDARY_IN_TABLE;
  gen->leaf_weights[LEAF_ARGUMENT] *= !gen_percent(gen, ODDS_OF_CONSTANT_TABLE);
  Values all = gen->place.pool;
  for (int i = 0; i < gen->palette->size * 2 / 3; i++) {
    gen->place.pool = (Values){0};
    gen_op(gen, row);
    for (int j = 0; j < gen->place.pool.count; j++)
      values_push(gen->arena, &all, gen->place.pool.at[j]);
  }
  gen->place.pool = all;
}

Module *gen_program(Arena *arena, const Palette *palette, Choices *choices) {
  Module *module = module_new(arena, palette->table);
  Gen gen;
  gen_start(&gen, module, palette, choices, NULL);
  bool is_model = palette->language->model && !palette->focus && !palette->kin &&
                  !palette->is_real_function && palette->size == DEFAULT_PROGRAM_SIZE &&
                  gen_percent(&gen, palette->has_real_sizes ? ODDS_OF_MODEL_TO_RUN : ODDS_OF_MODEL);
  Module *model = is_model ? palette->language->model(&gen) : NULL;
  if (model)
    return model;
  Op *main = function_new(module, "main", false);
  begin_function(&gen, main);
  if (palette->is_real_function) {
    gen.elems[0] = gen_elem(&gen, CLASS_FLOAT);
    gen.elem_count = 1;
    gen_unknown(&gen, gen_type(&gen, (Want){.is_static = true}));
    gen.place.open_function = NULL;
    gen.stuck = false;
  }
  if (palette->focus)
    for (int tries = 0; tries < TRIES_FOR_FOCUS && !gen_any_form(&gen, palette->focus); tries++)
      continue;
  bool is_table = !palette->focus && !palette->is_real_function &&
                  gen.rows[0]->traits & OP_ELEMENTWISE && gen_percent(&gen, ODDS_OF_TABLE);
  if (is_table)
    gen_table(&gen, gen.rows[0]);
  // An op brings about two constants or nested ops with it, so aim short and count again.
  int wanted = gen_between(&gen, (palette->size + 1) / 2, 3 * palette->size / 2);
  int missing = is_table ? wanted - module_op_count(module) : wanted;
  for (int round = 0; round < MAX_ROUNDS && (missing > 1 || !gen.place.pool.count); round++) {
    gen_ops(&gen, missing / 4 + 1, 0);
    int before = missing;
    missing = wanted - module_op_count(module);
    // Its few rows, or its idiom, may need what this program lacks.
    if (missing == before)
      gen.idiom = NULL;
    if (missing == before && gen.row_count < MAX_ACTIVE_ROWS)
      gen.rows[gen.row_count++] = gen_row(&gen);
  }
  (palette->is_real_function ? keep_one_result : end_function)(&gen, main);
  return module;
}
