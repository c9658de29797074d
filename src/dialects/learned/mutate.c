// Changes one part of a program of learned ops, and keeps the rest as its context.
#include "dialects/learned/compose.h"
#include "dialects/learned/roles.h"
#include "dialects/learned/vary.h"
#include "ir/function.h"
#include "verify/verify.h"

enum { TRIES = 8, MOST_EDITS = 3, MOST_OPS_TO_GROW = 60, ODDS_OF_FEEDING_USER = 60 };
// Of the variations that the verifier has mostly refused for an op.
enum { ODDS_OF_DOUBTFUL_VARIATION = 5 };

static Choices *choices_of(const Place *place) { return place->composer->choices; }
static bool stays_faithful(const Place *place) { return place->composer->lowerings; }

// A dimension or a mode must fit the op's types, which its verifier may not check.
static bool may_replace(const Place *place, const Value *operand) {
  return !stays_faithful(place) || !value_is_fixed(operand, 2);
}

static void feed_later_op(const Place *place, Value *value) {
  for (Op *user = place->before; user; user = user->next) {
    for (int i = 0; i < user->operands.count; i++) {
      if (type_equal(operand_type(user, i), value->type) &&
          may_replace(place, user->operands.at[i]) &&
          choose_percent(choices_of(place), ODDS_OF_FEEDING_USER)) {
        user->operands.at[i] = value;
        return;
      }
    }
  }
}

static bool insert(const Place *place, const Module *donor) {
  Values results;
  TRY(module_ops(place->module).count < MOST_OPS_TO_GROW && insert_body(place, donor, &results));
  if (results.count)
    feed_later_op(place, results.at[choose_below(choices_of(place), results.count)]);
  return true;
}

static bool grow(const Place *place) {
  const Template *template = draw_template(place);
  return template && insert(place, template->module);
}

static bool splice(const Place *place) {
  const LearnedTest *donor = draw_test(place->composer);
  return donor && insert(place, donor->module);
}

static Value **draw_operand(const Place *place) {
  Values operands = place->before->operands;
  Value **operand =
      operands.count ? &operands.at[choose_below(choices_of(place), operands.count)] : NULL;
  return operand && may_replace(place, *operand) ? operand : NULL;
}

static bool replace_operand_by(const Place *place, Value *(*make)(const Place *, const Type *)) {
  Value **operand = draw_operand(place), *other = operand ? make(place, (*operand)->type) : NULL;
  TRY(other && other != *operand);
  *operand = other;
  return true;
}

static bool rewire(const Place *place) { return replace_operand_by(place, value_of_type); }
static bool use_constant(const Place *place) { return replace_operand_by(place, constant_of_type); }

static bool repeat_or_swap_operands(const Place *place) {
  Value **first = draw_operand(place), **second = draw_operand(place);
  TRY(first && second && *first != *second && type_equal((*first)->type, (*second)->type));
  Value *saved = *first;
  *first = *second;
  if (choose_percent(choices_of(place), 50))
    *second = saved;
  return true;
}

static bool renumber(const Place *place) {
  Module *module = place->module;
  Ops ops = module_ops(module);
  Op *constant = NULL;
  for (int i = 0, seen = 0; i < ops.count; i++)
    if (op_is_like_constant(ops.at[i]) && !choose_below(choices_of(place), ++seen))
      constant = ops.at[i];
  return constant && constant_is_data(module->arena, constant, ops) &&
         renumber_constant(module, constant, module_integer_limit(module), choices_of(place));
}

// Another op of the same types takes its place.
static bool change_op(const Place *place) {
  const Composer *composer = place->composer;
  Op *op = place->before;
  const Template *other =
      pool_draw(templates_like(composer->learned, composer->arena, op), composer->choices);
  TRY(op->next && op->operands.count && !op->region_count && may_draw(composer, other) &&
      !op_is(op, other->op->name) && !other->module->body.first->next);
  for (int i = 0; i < op->operands.count; i++)
    TRY(may_replace(place, op->operands.at[i]) && may_replace(place, other->op->operands.at[i]));
  op->row = other->op->row;
  op->name = other->op->name;
  op->attrs = other->op->attrs;
  return true;
}

static bool delete_op(const Place *place) {
  Op *op = place->before;
  TRY(op->next && (op->next->next || op->previous));
  Values others = {0};
  for (int i = 0; i < op->results.count; i++) {
    Value *other =
        may_replace(place, op->results.at[i]) ? value_of_type(place, result_type(op, i)) : NULL;
    TRY(other);
    values_push(place->module->arena, &others, other);
  }
  op_replace(op, others);
  module_resolve(place->module);
  return true;
}

static bool was_mostly_accepted(const Learned *learned, const Op *op, Variation variation) {
  const LearnedOp *known = op_is_foreign(op) ? learned_find_op(learned, op->name) : NULL;
  return !known || 3 * known->accepted[variation] >= 2 * known->tried[variation];
}

static bool vary_op(const Place *place) {
  const Learned *learned = place->composer->learned;
  Variation variation = choose_below(choices_of(place), VARIATIONS);
  // A verifier that checks types seldom takes a change of one, so those come from templates.
  TRY(variation != VARY_ONE_TYPE);
  bool is_likely = was_mostly_accepted(learned, place->before, variation);
  // These reach every op that shares a type with this one.
  Ops ops = variation < VARY_ONE_TYPE ? module_ops(place->module) : (Ops){0};
  for (int i = 0; i < ops.count; i++)
    is_likely &= was_mostly_accepted(learned, ops.at[i], variation);
  TRY(place->before->next &&
      (is_likely || choose_percent(choices_of(place), ODDS_OF_DOUBTFUL_VARIATION)));
  return vary(learned, place->module, place->before, variation, choices_of(place)) &&
         (!stays_faithful(place) || variation_is_faithful(place->module, variation));
}

// A failed edit may leave the module half changed, so each is made on a copy.
static Module *edited(const Composer *composer, const Module *parent) {
  static bool (*const edits[])(const Place *) = {
      grow,     splice,    rewire,    use_constant, repeat_or_swap_operands,
      renumber, change_op, delete_op, vary_op};
  static const int weights[COUNT_OF(edits)] = {16, 4, 8, 10, 8, 12, 12, 5, 60};
  Place place = {composer, module_clone(composer->arena, parent)};
  Ops ops = module_ops(place.module);
  for (int i = 0, seen = 0; i < ops.count; i++)
    if (enclosing_function(ops.at[i]) && !op_is_like_constant(ops.at[i]) &&
        !choose_below(composer->choices, ++seen))
      place.before = ops.at[i];
  if (!place.before)
    return NULL;
  place.function = enclosing_function(place.before);
  place.end = open_end(place.module, place.function);
  if (!edits[choose_weighted(composer->choices, weights, COUNT_OF(edits))](&place))
    return NULL;
  finish_function(&place);
  Diag diag = {0};
  return verify_module(place.module, &diag) || diag.kind == DIAG_UNSUPPORTED ? place.module : NULL;
}

Module *compose_mutant(const Composer *composer, const Module *parent) {
  Module *mutant = NULL;
  int wanted =
      choose_between(composer->choices, 1, choose_between(composer->choices, 1, MOST_EDITS));
  for (int tries = 0; wanted && tries < TRIES; tries++) {
    Module *next = edited(composer, mutant ? mutant : parent);
    wanted -= next != NULL;
    mutant = next ? next : mutant;
  }
  return mutant;
}
