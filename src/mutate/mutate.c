#include "mutate/mutate.h"

#include "gen/gen.h"
#include "gen/numbers.h"
#include "ir/census.h"
#include "ir/function.h"
#include "reference/passes.h"
#include "verify/verify.h"

enum { TRIES = 4 };

typedef struct {
  Gen gen; // placed before `op`
  Op *op;
  const Module *donor;
} Site;

// Makes the function return the value, so that no pass drops it as dead.
static bool return_value(Gen *gen, Value *value) {
  Op *end = gen->place.open_function ? function_return(gen->place.open_function) : NULL;
  TRY(end && gen->place.builder.block == end->block);
  op_add_operand(gen->module, end, value);
  return true;
}

// Feeds the value to the op or to a later one, or else returns it.
static bool use_value(Site *site, Value *value) {
  for (Op *user = site->op; user; user = user->next) {
    for (int i = 0; i < user->operands.count; i++) {
      if (type_equal(operand_type(user, i), value->type) &&
          gen_percent(&site->gen, ODDS_OF_FEEDING_USER)) {
        user->operands.at[i] = value;
        return true;
      }
    }
  }
  return return_value(&site->gen, value);
}

static bool insert_ops(Site *site) {
  Gen *gen = &site->gen;
  const Op *before = site->op->previous;
  gen_ops(gen, gen_between(gen, 1, 3), 0);
  const Op *last = site->op->previous;
  return last != before && (!last->results.count || use_value(site, last->results.at[0]));
}

static bool replace_operand(Site *site) {
  Values operands = site->op->operands;
  TRY(operands.count);
  Value **operand = &operands.at[gen_below(&site->gen, operands.count)];
  Value *other = gen_value(&site->gen, (*operand)->type);
  TRY(other != *operand);
  *operand = other;
  return true;
}

static bool swap_operands(Site *site) {
  Values operands = site->op->operands;
  TRY(operands.count > 1);
  int first = gen_below(&site->gen, operands.count - 1);
  Value *saved = operands.at[first];
  operands.at[first] = operands.at[first + 1];
  operands.at[first + 1] = saved;
  return operands.at[first] != saved;
}

static bool change_constant(Site *site) {
  Gen *gen = &site->gen;
  const Attr *old =
      op_has(site->op, OP_CONSTANT) ? op_attr(site->op, constant_attr_name(site->op)) : NULL;
  TRY(old && old->lanes && old->count);
  Attr changed = *old;
  Lane *lanes = arena_copy(gen->arena, old->lanes, (size_t)old->count * sizeof(Lane));
  lanes[gen_below(gen, old->count)] = random_lane(gen->choices, old->type->elem, 50);
  changed.lanes = lanes;
  op_set_attr(gen->module, site->op, constant_attr_name(site->op),
              gen_percent(gen, ODDS_OF_ONE_LANE_CHANGED)
                  ? attr_new(gen->arena, changed)
                  : gen_constant_attr(gen, old->type, gen_percent(gen, ODDS_OF_NEW_SPLAT)));
  return true;
}

// The relative that gen_start drew, where it takes the same operands.
static bool change_op(Site *site) {
  const OpRow *row = site->gen.rows[site->gen.palette->focus != NULL];
  TRY(op_has(site->op, OP_ELEMENTWISE) && row->traits & OP_ELEMENTWISE && row != site->op->row);
  site->op->row = row;
  site->op->name = row->name;
  site->op->attrs = (AttrDict){0};
  return true;
}

static bool change_case(Site *site) {
  bool changed = false;
  for (const AttrSpec *spec = site->op->row->attrs; spec && spec->name; spec++) {
    if (spec->kind != SPEC_ENUM && spec->kind != SPEC_CASE && spec->kind != SPEC_FLAGS)
      continue;
    gen_case(&site->gen, site->op, spec->name, NULL);
    if (spec->optional && gen_percent(&site->gen, ODDS_OF_ATTR_DROPPED))
      op_set_attr(site->gen.module, site->op, spec->name, NULL);
    changed = true;
  }
  return changed;
}

static bool delete_op(Site *site) {
  TRY(!op_has(site->op, OP_TERMINATOR));
  Values others = {0};
  for (int i = 0; i < site->op->results.count; i++)
    values_push(site->gen.arena, &others, gen_value(&site->gen, result_type(site->op, i)));
  op_replace(site->op, others);
  module_resolve(site->gen.module);
  erase_dead_ops(site->gen.module);
  return true;
}

// Real passes then meet what an earlier pass would have left.
static bool run_builtin_pass(Site *site) {
  Module *module = site->gen.module;
  int before = module_op_count(module);
  bool batch = gen_percent(&site->gen, 50);
  return (batch ? pass_batch : pass_expand)(module, (PassOptions){OLDEST_VERSION}, &(Diag){0}) &&
         module_op_count(module) != before;
}

// The donor's other functions come along, so a name that both have must not be needed.
static bool splice_donor(Site *site) {
  Gen *gen = &site->gen;
  Ops entries = module_entries(site->donor);
  // Inside a callee, a spliced call could make it recursive.
  TRY(gen->place.open_function && entries.count && !function_body(entries.at[0])->next);
  Cloner cloner = cloner_new(site->donor, gen->module);
  FOR_EACH_OP (function, &site->donor->body)
    if (function != entries.at[0] && !function_find(gen->module, function_name(function)))
      op_insert(&gen->module->body, NULL, clone_op(&cloner, function));
  const Block *body = function_body(entries.at[0]);
  for (int i = 0; i < body->args.count; i++) {
    Value *known = gen_newest(gen, body->args.at[i]->type);
    value_map_set(cloner.map, body->args.at[i],
                  known ? known : gen_leaf(gen, body->args.at[i]->type));
  }
  for (const Op *op = body->first; op != body->last; op = op->next)
    op_insert(site->op->block, site->op, clone_op(&cloner, op));
  Values returned = body->last->operands;
  return returned.count &&
         use_value(site, value_map_get(cloner.map, returned.at[gen_below(gen, returned.count)]));
}

static bool is_site(const Op *op) { return op->row && op_parent(op) && !op_has_opaque_type(op); }

static Module *try_mutation(const Module *original, const Module *donor, const Palette *palette,
                            Choices *choices, bool (*mutation)(Site *site)) {
  Module *module = module_clone(original->arena, original);
  Ops ops = module_ops(module);
  Site site = {.op = ops.count ? ops.at[choose_below(choices, ops.count)] : NULL, .donor = donor};
  if (!site.op || !is_site(site.op) || !function_of(site.op))
    return NULL;
  gen_start(&site.gen, module, palette, choices, site.op->previous ? site.op->previous : site.op);
  gen_move_before(&site.gen, site.op);
  Op *open_function = site.gen.place.open_function;
  if (!mutation(&site) || site.gen.stuck)
    return NULL;
  if (open_function)
    function_update_type(module, open_function);
  return verifies_like(module, original) ? module : NULL;
}

Module *mutate_module(const Module *module, const Palette *palette, Choices *choices) {
  static bool (*const mutations[])(Site *) = {insert_ops,      replace_operand, swap_operands,
                                              change_constant, change_op,       change_case,
                                              delete_op,       run_builtin_pass};
  int weights[COUNT_OF(mutations)] = {40, 15, 4, 20, 8, 5, 10, 1};
  // An engine stacks mutations, so a program past the usual size must shrink as often as it grows.
  if (module_op_count(module) > palette->size)
    weights[0] = 15, weights[6] = 30;
  Module *mutant = NULL;
  for (int i = 0; i < TRIES && !mutant; i++)
    mutant = try_mutation(module, NULL, palette, choices,
                          mutations[choose_weighted(choices, weights, COUNT_OF(weights))]);
  return mutant;
}

Module *cross_modules(const Module *module, const Module *donor, const Palette *palette,
                      Choices *choices) {
  if (module_op_count(module) + module_op_count(donor) > 4 * palette->size ||
      module_language(module) != module_language(donor))
    return NULL;
  Module *child = NULL;
  for (int i = 0; i < TRIES && !child; i++)
    child = try_mutation(module, donor, palette, choices, splice_donor);
  if (child)
    erase_dead_ops(child);
  return child;
}
